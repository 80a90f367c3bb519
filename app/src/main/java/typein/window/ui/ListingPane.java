package typein.window.ui;

import static typein.window.ui.Widgets.PADDING;

import java.util.List;
import java.util.Optional;
import typein.cpc.basic.Listing;
import typein.machine.text.Finding;
import typein.runner.check.Analysis;
import typein.runner.play.Motion;
import typein.window.editor.Document;
import typein.window.editor.Editor;
import typein.window.editor.Text;
import typein.window.editor.TextSearch;
import typein.window.engine.RunState;
import typein.window.engine.View;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** A listing with its buttons above it, and below it what is wrong with it or, at a stop, its variables. */
final class ListingPane {
    static final float HEADER = 36;

    private static final float FOOTER = 24;
    private static final float ROW = 26;
    private static final float HEADING = 30;
    private static final float WRAPPED = 17;
    private static final int MOST_FINDINGS = 5;
    private static final int MOST_VARIABLE_ROWS = 7;
    private static final float PLACE_WIDTH = 66;

    private final Widgets ui;
    private final Workbench bench;
    private final VariableTable variables;
    private final Scroll findings = new Scroll();
    private int followedFinding;
    private String revealed = "";

    ListingPane(Widgets ui, Workbench bench) {
        this.ui = ui;
        this.bench = bench;
        variables = new VariableTable(ui, false);
    }

    void draw(Box area) {
        View view = bench.view();
        ui.pointer.offer(area, () -> bench.setFocus(true));
        RunState run = view.run();
        Editor editor = bench.editor();
        header(area.top(HEADER));
        footer(area.bottom(FOOTER), editor);
        Box rest = area.belowTop(HEADER).aboveBottom(FOOTER);
        if (editor.search().isOpen()) {
            findBar(rest.top(ROW + 6), editor);
            rest = rest.belowTop(ROW + 6);
        }
        boolean stopped = view.motion() == Motion.STOPPED && view.isCpc();
        rest = stopped ? variables(rest, run) : error(findings(rest), run);
        follow(run.line().isEmpty() ? run.errorLine() : run.line(), editor);
        String invitation = view.isCpc()
                ? "Type or paste a listing here, or drop a picture of its page on the window. F5 runs it."
                : "Type a program here, one instruction a row, beginning with LBL A. F5 runs it.";
        new TextArea(ui, rest, bench).draw(run, invitation);
        ui.fill(rest.top(bench.hasFocus() ? 2 : 1), 0, bench.hasFocus() ? Theme.ACCENT : Theme.LINE);
    }

    /** Scrolls to the line at which the program has stopped, once. */
    private void follow(String name, Editor editor) {
        if (!name.equals(revealed)) {
            Optional<Analysis.Line> line = editor.analysis().named(name);
            line.ifPresent(it -> editor.sight().revealRow(it.firstRow()));
            revealed = line.isPresent() ? name : "";
        }
    }

    private void header(Box box) {
        float y = box.centreY();
        float right = box.right() - PADDING;
        if (bench.view().motion() == Motion.STOPPED) {
            right = ui.button("Go on", "F8", true, right, y, bench::resume);
            right = ui.button("Step", "F10", false, right, y, bench::step);
            right = ui.button("Run", "F5", false, right, y, bench::run);
        } else {
            String key = bench.view().isCpc() || bench.hasFocus() ? "F5" : "";
            right = ui.button("▶ Run", key, true, right, y, bench::run);
        }
        Document document = bench.editor().document();
        String name = document.origin().name();
        float left =
                ui.label(name.isEmpty() ? "Untitled" : name, box.x() + PADDING, right, y, Style.strong(Theme.TEXT));
        ui.label(document.isSaved() ? "" : "not saved", left + 8, right, y, Widgets.FAINT);
    }

    private void footer(Box box, Editor editor) {
        ui.rule(box);
        Document document = editor.document();
        Analysis analysis = editor.analysis();
        String here = analysis.inRow(editor.row())
                .filter(line -> line.length() > 0)
                .map(line ->
                        "Line " + line.name() + ": " + line.length() + " of " + Listing.LONGEST_LINE + " characters")
                .orElse("");
        float y = box.centreY();
        String size = (document.isSent() ? "" : "Not sent yet   ") + analysis.size();
        float left = box.right() - PADDING - ui.width(size, Widgets.FAINT);
        ui.text(size, left, y, Widgets.FAINT);
        ui.label(here, box.x() + PADDING, left - PADDING, y, Widgets.FAINT);
    }

    private void findBar(Box box, Editor editor) {
        TextSearch search = editor.search();
        Text text = editor.document().text();
        List<Integer> places = search.placesIn(text.string());
        String count = search.query().isEmpty()
                ? ""
                : places.isEmpty() ? "none" : places.indexOf(text.from()) + 1 + " of " + places.size();
        float y = box.centreY() - 3;
        float left = ui.text("Find", box.x() + PADDING, y, Widgets.FAINT) + 8;
        Box field = new Box(left, y - 11, box.right() - left - 90, 22);
        ui.fill(field, 4, search.isFresh() && !search.query().isEmpty() ? Theme.SELECTED : Theme.BACKGROUND);
        float end = ui.label(search.query(), left + 6, field.right() - 6, y, Style.code(Theme.TEXT));
        ui.fill(new Box(Math.round(end), y - 8, 2, 16), 0, Theme.ACCENT);
        ui.text(count, box.right() - PADDING, y, Align.RIGHT, Widgets.FAINT);
    }

    /** Draws them at the bottom of an area, and returns the rest. That at the caret is never cut short. */
    private Box findings(Box area) {
        Editor editor = bench.editor();
        List<Finding> all = editor.analysis().findings();
        int shown = Math.min(all.size(), Math.min(MOST_FINDINGS, (int) (area.height() / 3 / ROW)));
        if (shown == 0) {
            return area;
        }
        int at = editor.findingAtCaret().map(all::indexOf).orElse(-1);
        if (at >= 0 && at != followedFinding) {
            findings.reveal(at, shown);
        }
        followedFinding = at;
        int first = findings.first(shown, all.size());
        Box rest = area;
        for (int i = first + shown - 1; i >= first; i--) {
            rest = finding(rest, all.get(i), i == at);
        }
        findings.offer(ui, area.belowTop(rest.height()), shown, all.size());
        Box title = rest.bottom(HEADING);
        float right = title.right() - PADDING - 2;
        if (bench.view().isCpc() && all.size() > 1) {
            right = ui.button("Mend all", "", false, right, title.centreY() + 1, bench::mendAll) - 6;
        }
        ui.text("Tab: next    F4: mend", right, title.centreY() + 1, Align.RIGHT, Widgets.FAINT.sized(11));
        return heading(rest, all.size() + " TO LOOK AT");
    }

    private Box finding(Box area, Finding finding, boolean whole) {
        float room = area.width() - PLACE_WIDTH - 2 * PADDING - 62;
        List<String> lines = whole
                ? ui.wrapped(finding.message(), room, Widgets.QUOTING).stream()
                        .limit(4)
                        .toList()
                : List.of(ui.shortened(finding.message(), room, Widgets.QUOTING));
        Box row = area.bottom(ROW + (lines.size() - 1) * WRAPPED);
        Editor editor = bench.editor();
        boolean hovered = ui.pointer.offer(row, () -> {
            bench.setFocus(true);
            editor.goTo(finding);
        });
        if (hovered || whole) {
            ui.fill(row, 0, Theme.PANEL);
        }
        String place = editor.analysis()
                .inRow(finding.row() - 1)
                .filter(line -> line.length() > 0)
                .map(Analysis.Line::name)
                .orElse("row " + finding.row());
        remark(row, place, lines, TextArea.colourOf(finding.severity()));
        if (finding.cure().isPresent()) {
            ui.button("Mend", "", false, row.right() - PADDING - 2, row.y() + ROW / 2, () -> {
                bench.setFocus(true);
                editor.cure(finding);
            });
        }
        return area.aboveBottom(row.height());
    }

    private Box error(Box area, RunState run) {
        if (bench.editor().analysis().named(run.errorLine()).isEmpty()) {
            return area;
        }
        Box row = area.bottom(ROW + 2);
        ui.fill(row, 0, Theme.veiled(Theme.ERROR, 0x30));
        ui.pointer.offer(row, () -> {
            bench.setFocus(true);
            bench.editor().goToLine(run.errorLine());
        });
        remark(row.belowTop(1), "Run", List.of(run.error()), Theme.ERROR);
        return area.aboveBottom(row.height());
    }

    private void remark(Box row, String place, List<String> lines, int colour) {
        float y = row.y() + ROW / 2;
        ui.text(place, ui.dot(row.x() + PADDING, y, colour), y, Widgets.FAINT);
        ui.lines(lines, row.x() + PADDING + PLACE_WIDTH, y - WRAPPED / 2, WRAPPED, Widgets.QUOTING);
    }

    private Box variables(Box area, RunState run) {
        List<List<RunState.Variable>> rows = variables.inRows(run.variables(), area.width());
        Box list = area.bottom(Math.min(rows.size(), MOST_VARIABLE_ROWS) * VariableTable.ROW + 6);
        variables.draw(list, rows);
        String place = run.line().isEmpty() ? "" : " BEFORE LINE " + run.line();
        return heading(area.aboveBottom(list.height()), (rows.isEmpty() ? "NO VARIABLES" : "VARIABLES") + place);
    }

    private Box heading(Box area, String title) {
        Box row = area.bottom(HEADING);
        ui.rule(row);
        ui.text(title, row.x() + PADDING, row.centreY() + 1, Widgets.HEADING);
        return area.aboveBottom(HEADING);
    }
}
