package typein.window.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import typein.cpc.basic.Listing;
import typein.machine.text.Finding;
import typein.runner.check.Analysis;
import typein.runner.play.Motion;
import typein.runner.session.MachineKind;
import typein.window.editor.Document;
import typein.window.editor.Editor;
import typein.window.editor.Rows;
import typein.window.editor.Text;
import typein.window.editor.TextSearch;
import typein.window.engine.RunState;
import typein.window.engine.View;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** A listing with its buttons above it, and below it what is wrong with it or, at a stop, its variables. */
final class ListingPane {
    static final float HEADER = 36;
    static final float PADDING = 12;

    private static final float FOOTER = 24;
    private static final float ROW = 26;
    private static final float HEADING = 30;
    private static final float WRAPPED = 17;
    private static final int MOST_FINDINGS = 5;
    private static final int MOST_VARIABLE_ROWS = 7;
    private static final float VARIABLE_WIDTH = 170;
    private static final float PLACE_WIDTH = 66;

    private final Widgets widgets;
    private final Canvas canvas;
    private int firstFinding;
    private int followedFinding;
    private int firstVariableRow;
    private String revealed = "";

    ListingPane(Widgets widgets) {
        this.widgets = widgets;
        canvas = widgets.canvas();
    }

    void draw(Box area, View view, Bench bench) {
        canvas.fill(area, 0, Theme.BAR);
        widgets.pointer().offer(area, () -> bench.setFocus(true));
        RunState run = view.run();
        Editor editor = bench.editor();
        header(area.top(HEADER), view, bench);
        footer(area.bottom(FOOTER), editor);
        Box rest = area.belowTop(HEADER).aboveBottom(FOOTER);
        if (editor.search().isOpen()) {
            findBar(rest.top(ROW + 6), editor);
            rest = rest.belowTop(ROW + 6);
        }
        boolean stopped = view.motion() == Motion.STOPPED && view.kind() == MachineKind.CPC;
        rest = stopped ? variables(rest, run) : error(findings(rest, view, bench), run, bench);
        TextArea text = new TextArea(widgets, rest, bench);
        follow(run.line().isEmpty() ? run.errorLine() : run.line(), editor);
        text.draw(
                run,
                view.kind() == MachineKind.CPC
                        ? "Type or paste a listing here, or drop a picture of its page on the window. F5 runs it."
                        : "Type a program here, one instruction a row, beginning with LBL A. F5 runs it.");
        canvas.fill(rest.top(bench.hasFocus() ? 2 : 1), 0, bench.hasFocus() ? Theme.ACCENT : Theme.LINE);
    }

    /** Scrolls to the line at which the program has stopped, once. */
    private void follow(String name, Editor editor) {
        if (!name.equals(revealed)) {
            Optional<Analysis.Line> line = editor.analysis().named(name);
            line.ifPresent(it -> editor.reveal(it.firstRow()));
            revealed = line.isPresent() ? name : "";
        }
    }

    private void header(Box box, View view, Bench bench) {
        float y = box.centreY();
        float right = box.right() - PADDING;
        if (view.motion() == Motion.STOPPED) {
            right = widgets.button("Go on", "F8", true, right, y, bench::resume);
            right = widgets.button("Step", "F10", false, right, y, bench::step);
            right = widgets.button("Run", "F5", false, right, y, bench::run);
        } else {
            right = widgets.button(
                    "▶ Run",
                    view.kind() == MachineKind.CPC || bench.hasFocus() ? "F5" : "",
                    true,
                    right,
                    y,
                    bench::run);
        }
        Document document = bench.editor().document();
        String name = document.origin().name();
        float left = widgets.label(
                name.isEmpty() ? "Untitled" : name, box.x() + PADDING, right, y, Style.strong(Theme.TEXT));
        widgets.label(document.isSaved() ? "" : "not saved", left + 8, right, y, Widgets.FAINT);
    }

    private void footer(Box box, Editor editor) {
        widgets.rule(box);
        Document document = editor.document();
        Analysis analysis = editor.analysis();
        Text text = document.text();
        Rows rows = editor.grid(text).rows();
        String here = analysis.inRow(rows.rowOf(text.caret()))
                .filter(line -> line.length() > 0)
                .map(line ->
                        "Line " + line.name() + ": " + line.length() + " of " + Listing.LONGEST_LINE + " characters")
                .orElse("");
        float y = box.centreY();
        String size = (document.isSent() ? "" : "Not sent yet   ") + analysis.size();
        canvas.text(size, box.right() - PADDING, y, Align.RIGHT, Widgets.FAINT);
        widgets.label(
                here,
                box.x() + PADDING,
                box.right() - 2 * PADDING - canvas.width(size, Widgets.FAINT),
                y,
                Widgets.FAINT);
    }

    private void findBar(Box box, Editor editor) {
        TextSearch search = editor.search();
        Text text = editor.document().text();
        List<Integer> places = search.placesIn(text.string());
        String count = search.query().isEmpty()
                ? ""
                : places.isEmpty() ? "none" : places.indexOf(text.from()) + 1 + " of " + places.size();
        float y = box.centreY() - 3;
        float left = canvas.text("Find", box.x() + PADDING, y, Align.LEFT, Widgets.FAINT) + 8;
        Box field = new Box(left, y - 11, box.right() - left - 90, 22);
        canvas.fill(field, 4, search.isFresh() && !search.query().isEmpty() ? Theme.SELECTED : Theme.BACKGROUND);
        float end = widgets.label(search.query(), left + 6, field.right() - 6, y, Style.code(Theme.TEXT));
        canvas.fill(new Box(Math.round(end), y - 8, 2, 16), 0, Theme.ACCENT);
        canvas.text(count, box.right() - PADDING, y, Align.RIGHT, Widgets.FAINT);
    }

    /** Draws them at the bottom of an area, and returns the rest. That at the caret is never cut short. */
    private Box findings(Box area, View view, Bench bench) {
        Editor editor = bench.editor();
        List<Finding> all = editor.analysis().findings();
        int shown = Math.min(all.size(), Math.min(MOST_FINDINGS, (int) (area.height() / 3 / ROW)));
        Finding current = editor.findingAtCaret().orElse(null);
        int at = current == null ? -1 : all.indexOf(current);
        if (at >= 0 && at != followedFinding) {
            firstFinding = Math.max(at + 1 - shown, Math.min(firstFinding, at));
        }
        followedFinding = at;
        firstFinding = Math.max(0, Math.min(firstFinding, all.size() - shown));
        Box rest = area;
        for (int i = firstFinding + shown - 1; i >= firstFinding; i--) {
            rest = finding(rest, all.get(i), i == at, bench);
        }
        if (shown == 0) {
            return area;
        }
        Box list = area.belowTop(rest.height());
        widgets.pointer().offerWheel(list, lines -> firstFinding += Integer.signum(lines));
        widgets.scrollBar(list, firstFinding, shown, all.size(), first -> firstFinding = (int) Math.round(first));
        Box title = rest.bottom(HEADING);
        float right = title.right() - PADDING - 2;
        if (view.kind() == MachineKind.CPC && all.size() > 1) {
            right = widgets.button("Mend all", "", false, right, title.centreY() + 1, bench::mendAll) - 6;
        }
        canvas.text("Tab: next    F4: mend", right, title.centreY() + 1, Align.RIGHT, Widgets.FAINT.sized(11));
        return heading(rest, all.size() + " TO LOOK AT");
    }

    private Box finding(Box area, Finding finding, boolean whole, Bench bench) {
        float room = area.width() - PLACE_WIDTH - 2 * PADDING - 62;
        List<String> lines = whole
                ? canvas.wrapped(finding.message(), room, Widgets.SMALL).stream()
                        .limit(4)
                        .toList()
                : List.of(canvas.shortened(finding.message(), room, Widgets.SMALL));
        Box row = area.bottom(ROW + (lines.size() - 1) * WRAPPED);
        Editor editor = bench.editor();
        boolean hovered = widgets.pointer().offer(row, () -> {
            bench.setFocus(true);
            editor.goTo(finding);
        });
        if (hovered || whole) {
            canvas.fill(row, 0, Theme.PANEL);
        }
        String place = editor.analysis()
                .inRow(finding.row() - 1)
                .filter(line -> line.length() > 0)
                .map(line -> line.name())
                .orElse("row " + finding.row());
        remark(row, place, lines, TextArea.colourOf(finding.severity()));
        if (finding.cure().isPresent()) {
            widgets.button("Mend", "", false, row.right() - PADDING - 2, row.y() + ROW / 2, () -> {
                bench.setFocus(true);
                editor.cure(finding);
            });
        }
        return area.aboveBottom(row.height());
    }

    private Box error(Box area, RunState run, Bench bench) {
        if (bench.editor().analysis().named(run.errorLine()).isEmpty()) {
            return area;
        }
        Box row = area.bottom(ROW + 2);
        canvas.fill(row, 0, Theme.veiled(Theme.ERROR, 0x30));
        widgets.pointer().offer(row, () -> {
            bench.setFocus(true);
            bench.editor().goToLine(run.errorLine());
        });
        remark(row.belowTop(1), "Run", List.of(run.error()), Theme.ERROR);
        return area.aboveBottom(row.height());
    }

    private void remark(Box row, String place, List<String> lines, int colour) {
        float y = row.y() + ROW / 2;
        canvas.fill(new Box(row.x() + PADDING, y - 4, 8, 8), 4, colour);
        canvas.text(place, row.x() + PADDING + 14, y, Align.LEFT, Widgets.FAINT);
        for (int i = 0; i < lines.size(); i++) {
            canvas.text(lines.get(i), row.x() + PADDING + PLACE_WIDTH, y + i * WRAPPED, Align.LEFT, Widgets.SMALL);
        }
    }

    private Box variables(Box area, RunState run) {
        List<RunState.Variable> all = run.variables();
        int across = Math.max(1, (int) ((area.width() - PADDING) / VARIABLE_WIDTH));
        List<List<RunState.Variable>> rows = inRows(all, across);
        int shown = Math.min(rows.size(), MOST_VARIABLE_ROWS);
        firstVariableRow = Math.max(0, Math.min(firstVariableRow, rows.size() - shown));
        Box list = area.bottom(shown * (WRAPPED + 2) + 6);
        for (int i = 0; i < shown; i++) {
            List<RunState.Variable> row = rows.get(firstVariableRow + i);
            float width = (area.width() - PADDING) / (isLong(row.get(0)) ? 1 : across);
            for (int column = 0; column < row.size(); column++) {
                float left = list.x() + PADDING + column * width;
                float right = left + width - PADDING;
                float y = list.y() + (i + 0.5f) * (WRAPPED + 2);
                left = widgets.label(row.get(column).name(), left, right, y, Style.code(Theme.ACCENT));
                widgets.label(row.get(column).value(), left + 8, right, y, Style.code(Theme.TEXT));
            }
        }
        widgets.pointer().offerWheel(list, lines -> firstVariableRow += Integer.signum(lines));
        widgets.scrollBar(
                list, firstVariableRow, shown, rows.size(), first -> firstVariableRow = (int) Math.round(first));
        String place = run.line().isEmpty() ? "" : " BEFORE LINE " + run.line();
        return heading(area.aboveBottom(list.height()), (all.isEmpty() ? "NO VARIABLES" : "VARIABLES") + place);
    }

    /** A long one has a row to itself. */
    private static List<List<RunState.Variable>> inRows(List<RunState.Variable> all, int across) {
        List<List<RunState.Variable>> rows = new ArrayList<>();
        List<RunState.Variable> brief = all.stream().filter(it -> !isLong(it)).toList();
        for (int i = 0; i < brief.size(); i += across) {
            rows.add(brief.subList(i, Math.min(brief.size(), i + across)));
        }
        all.stream().filter(ListingPane::isLong).map(List::of).forEach(rows::add);
        return rows;
    }

    private static boolean isLong(RunState.Variable variable) {
        return variable.name().length() + variable.value().length() > 18;
    }

    private Box heading(Box area, String title) {
        Box row = area.bottom(HEADING);
        widgets.rule(row);
        canvas.text(title, row.x() + PADDING, row.centreY() + 1, Align.LEFT, Widgets.HEADING);
        return area.aboveBottom(HEADING);
    }
}
