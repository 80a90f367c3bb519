package typein.window.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import typein.cpc.basic.Listing;
import typein.machine.text.Finding;
import typein.runner.check.Analysis;
import typein.runner.check.Span;
import typein.window.editor.Editor;
import typein.window.editor.Rows;
import typein.window.editor.Text;
import typein.window.editor.TextGrid;
import typein.window.editor.TextGrid.Strip;
import typein.window.engine.RunState;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** One frame of a listing's text: its margin, its colours and its marks. */
final class TextArea {
    private static final float MARGIN = 24;
    private static final float LENGTHS = 42;
    private static final float TOP = 6;
    private static final float LINE = 18;
    private static final Style CODE = Style.code(Theme.TEXT);
    private static final Style LENGTH = Style.plain(Theme.DIM).sized(10.5f);

    private final Widgets ui;
    private final Box area;
    private final Workbench bench;
    private final Editor editor;
    private final Text text;
    private final Analysis analysis;
    private final TextGrid grid;
    private final float cell;
    private final int height;
    private final int top;

    TextArea(Widgets ui, Box area, Workbench bench) {
        this.ui = ui;
        this.area = area;
        this.bench = bench;
        editor = bench.editor();
        text = editor.document().text();
        analysis = editor.analysis();
        cell = ui.width("0".repeat(100), CODE) / 100;
        height = (int) ((area.height() - TOP) / LINE);
        editor.sight().resize((int) ((area.width() - MARGIN - LENGTHS) / cell), height);
        grid = editor.sight().grid(text);
        top = editor.sight().top();
    }

    static int colourOf(Finding.Severity severity) {
        return switch (severity) {
            case ERROR -> Theme.ERROR;
            case WARNING -> Theme.WARNING;
            case NOTE -> Theme.FAINT;
        };
    }

    /** @param invitation is shown if there is no text */
    void draw(RunState run, String invitation) {
        ui.fill(area, 0, Theme.BACKGROUND);
        ui.pointer.offer(area, Pointer.Shape.TEXT, this::touch);
        ui.pointer.offerWheel(area, editor.sight()::scroll);
        ui.clipped(area, () -> {
            shadeLines(run);
            shadeCharacters();
            List<Span> spans = List.of();
            for (int index = top; index < end(); index++) {
                Strip strip = grid.strips().get(index);
                if (index == top || strip.indent() == 0) {
                    spans = editor.language().colours(grid.rows().text(strip.row()));
                }
                drawStrip(index, spans);
                drawMargins(index, run);
            }
            analysis.findings().forEach(this::underline);
            if (bench.hasFocus() && !editor.search().isOpen()) {
                int index = grid.stripOf(text.caret());
                Box caret = cells(index, text.caret(), text.caret());
                ui.fill(new Box(Math.round(caret.x()) - 1, caret.y(), 2, LINE), 0, Theme.ACCENT);
            }
            if (text.string().isEmpty()) {
                List<String> lines = ui.wrapped(invitation, area.width() - 2 * MARGIN, Widgets.FAINT);
                ui.lines(lines, area.x() + MARGIN, band(2).y(), LINE, Widgets.FAINT);
            }
        });
        ui.scrollBar(
                area,
                top,
                height,
                grid.strips().size(),
                first -> editor.sight()
                        .scroll((int) Math.round(first) - editor.sight().top()));
    }

    private void touch(Pointer.Touch touch) {
        bench.setFocus(true);
        int strip = editor.sight().top() + (int) Math.floor((touch.y() - area.y() - TOP) / LINE);
        float column = (touch.x() - area.x() - MARGIN) / cell;
        editor.point(strip, column, Math.max(1, touch.clicks()), touch.shift() || touch.clicks() == 0);
    }

    private void shadeLines(RunState run) {
        if (bench.hasFocus()) {
            shadeRows(editor.row(), editor.row(), Theme.CARET_ROW);
        }
        shadeLine(run.errorLine(), Theme.veiled(Theme.ERROR, 0x30));
        shadeLine(run.line(), Theme.veiled(Theme.ACCENT, 0x30));
    }

    private void shadeLine(String name, int colour) {
        analysis.named(name).ifPresent(line -> shadeRows(line.firstRow(), line.lastRow(), colour));
    }

    private void shadeRows(int first, int last, int colour) {
        for (int index = top; index < end(); index++) {
            int row = grid.strips().get(index).row();
            if (row >= first && row <= last) {
                ui.fill(band(index), 0, colour);
            }
        }
    }

    private void shadeCharacters() {
        editor.proof().unsure().forEach(at -> shade(at, at + 1, Theme.UNSURE));
        if (editor.search().isOpen()) {
            int length = editor.search().query().length();
            editor.search().placesIn(text.string()).forEach(at -> shade(at, at + length, Theme.FOUND));
        }
        shade(text.from(), text.to(), bench.hasFocus() ? Theme.SELECTED : Theme.RAISED);
    }

    private void shade(int from, int to, int colour) {
        boxes(from, to).forEach(box -> ui.fill(box, 2, colour));
    }

    private void drawStrip(int index, List<Span> spans) {
        Strip strip = grid.strips().get(index);
        int start = grid.rows().start(strip.row());
        int at = strip.from();
        for (Span span : spans) {
            int from = Math.max(at, Math.min(start + span.from(), strip.to()));
            int to = Math.max(from, Math.min(start + span.to(), strip.to()));
            write(index, at, from, Span.Ink.NAME);
            write(index, from, to, span.ink());
            at = to;
        }
        write(index, at, strip.to(), Span.Ink.NAME);
    }

    /** A character beyond ASCII may come from another font, so it is placed by itself. */
    private void write(int index, int from, int to, Span.Ink ink) {
        String string = text.string();
        int at = from;
        while (at < to) {
            int end = at;
            while (end < to && string.charAt(end) >= ' ' && string.charAt(end) <= '~') {
                end++;
            }
            end = end > at ? end : Math.min(to, string.offsetByCodePoints(at, 1));
            Box box = cells(index, at, end);
            if (string.charAt(at) >= ' ') {
                ui.text(string.substring(at, end), box.x(), box.centreY(), Style.code(Theme.of(ink)));
            }
            at = end;
        }
    }

    private void drawMargins(int index, RunState run) {
        Strip strip = grid.strips().get(index);
        Optional<Analysis.Line> found = analysis.inRow(strip.row());
        if (found.isEmpty() || strip.indent() > 0 || found.get().firstRow() != strip.row()) {
            return;
        }
        Analysis.Line line = found.get();
        Box margin = band(index).left(MARGIN - 2);
        boolean hovered = ui.pointer.offer(margin.within(area), () -> bench.toggleBreakpoint(line.name()));
        boolean set = run.breakpoints().contains(line.name());
        if (set || hovered) {
            ui.fill(margin.inset(6, 4), 5, Theme.veiled(Theme.ERROR, set ? 0xFF : 0x60));
        }
        if (run.line().equals(line.name())) {
            float x = margin.centreX();
            float y = margin.centreY();
            ui.polygon(set ? Theme.TEXT : Theme.ACCENT, x - 2.5f, y - 4, x + 4, y, x - 2.5f, y + 4);
        }
        if (line.length() > 0) {
            Style style = line.length() > Listing.LONGEST_LINE
                    ? Style.strong(Theme.ERROR).sized(LENGTH.size())
                    : LENGTH;
            ui.text(String.valueOf(line.length()), area.right() - 14, margin.centreY(), Align.RIGHT, style);
        } else if (!grid.rows().text(strip.row()).stripLeading().startsWith(line.name())) {
            ui.text(line.name(), area.right() - 14, margin.centreY(), Align.RIGHT, LENGTH);
        }
    }

    private void underline(Finding finding) {
        Rows rows = grid.rows();
        int from = rows.offsetOf(finding.range().start());
        int to = rows.offsetOf(finding.range().end());
        int index = grid.stripOf(from);
        List<Box> boxes =
                to > from || index < top || index >= end() ? boxes(from, to) : List.of(cells(index, from, to));
        for (Box box : boxes) {
            ui.wave(box.x(), box.x() + Math.max(cell, box.width()), box.bottom() - 1.5f, colourOf(finding.severity()));
        }
    }

    /** Those parts of a stretch of the text that show. A line feed is half a cell wide. */
    private List<Box> boxes(int from, int to) {
        int first = Math.max(top, grid.stripOf(from));
        int last = to > from ? Math.min(end() - 1, grid.stripOf(to - 1)) : -1;
        return IntStream.rangeClosed(first, last)
                .mapToObj(index -> {
                    Box box = cells(index, from, to);
                    return box.width() > 0 ? box : box.left(cell / 2);
                })
                .toList();
    }

    private Box cells(int index, int from, int to) {
        Strip strip = grid.strips().get(index);
        int column = grid.columnOf(strip, from);
        return new Box(
                area.x() + MARGIN + column * cell, band(index).y(), (grid.columnOf(strip, to) - column) * cell, LINE);
    }

    private Box band(int index) {
        return new Box(area.x(), area.y() + TOP + (index - top) * LINE, area.width(), LINE);
    }

    private int end() {
        return Math.min(grid.strips().size(), top + height + 1);
    }
}
