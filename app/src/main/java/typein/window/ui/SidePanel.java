package typein.window.ui;

import static typein.window.ui.Widgets.PADDING;

import java.util.List;
import typein.window.editor.Preface;
import typein.window.engine.RunState.Variable;
import typein.window.engine.View;

/** What the calculator's one line cannot show: the stack, the variables in use, and what its program is about. */
final class SidePanel {
    private static final float LINE = VariableTable.ROW;
    private static final float HEADING = 26;
    private static final int VALUE_ROWS = 5;
    private static final float STACK_WIDTH = 184;
    /** Of the panel's height, at most. */
    private static final float PREFACE_SHARE = 0.27f;

    private final Widgets ui;
    private final VariableTable stack;
    private final VariableTable variables;
    private final Scroll preface = new Scroll();

    SidePanel(Widgets ui) {
        this.ui = ui;
        stack = new VariableTable(ui, true);
        variables = new VariableTable(ui, true);
    }

    /** Draws at the top of an area, and returns what is left for the listing. */
    Box draw(Box area, List<Variable> levels, View view) {
        Box values = area.top(HEADING + VALUE_ROWS * LINE + 6);
        Box left = values.left(Math.min(values.width() / 2, STACK_WIDTH));
        table("STACK", left, stack, levels);
        table(
                "VARIABLES",
                values.right(values.width() - left.width()),
                variables,
                view.run().variables());
        Box rest = area.belowTop(values.height());
        List<String> paragraphs = Preface.of(view.document().text().string()).paragraphs();
        if (!paragraphs.isEmpty()) {
            rest = preface(rest, paragraphs, (int) (area.height() * PREFACE_SHARE / LINE));
        }
        ui.rule(rest);
        return rest.belowTop(1);
    }

    private void table(String heading, Box box, VariableTable table, List<Variable> all) {
        ui.text(heading, box.x() + PADDING, box.y() + HEADING / 2 + 2, Widgets.HEADING);
        if (all.isEmpty()) {
            ui.label("All are zero.", box.x() + PADDING, box.right(), box.y() + HEADING + LINE / 2, Widgets.FAINT);
        }
        table.draw(box.belowTop(HEADING), table.inRows(all, box.width()));
    }

    private Box preface(Box area, List<String> paragraphs, int mostLines) {
        List<String> lines = paragraphs.stream()
                .flatMap(text -> ui.wrapped(text, area.width() - 2 * PADDING - 4, Widgets.SMALL).stream())
                .toList();
        int shown = Math.min(lines.size(), mostLines);
        int first = preface.first(shown, lines.size());
        Box box = area.top(shown * LINE + PADDING);
        ui.fill(box, 0, Theme.PANEL);
        ui.lines(lines.subList(first, first + shown), box.x() + PADDING, box.y() + PADDING / 2, LINE, Widgets.SMALL);
        preface.offer(ui, box, shown, lines.size());
        return area.belowTop(box.height());
    }
}
