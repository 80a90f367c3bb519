package typein.window.ui;

import java.util.List;
import typein.window.engine.Display;
import typein.window.engine.RunState.Variable;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** What the calculator's one line cannot show: the stack, the variables in use, and what its program is about. */
final class SidePanel {
    private static final float PADDING = ListingPane.PADDING;
    private static final float LINE = 18;
    private static final float HEADING = 26;
    private static final int VALUE_ROWS = 5;
    private static final float VARIABLE_WIDTH = 160;
    /** Of the panel's height, at most. */
    private static final float PREFACE_SHARE = 0.27f;

    private final Widgets widgets;
    private final Canvas canvas;
    private int firstVariableRow;
    private int firstPrefaceLine;

    SidePanel(Widgets widgets) {
        this.widgets = widgets;
        canvas = widgets.canvas();
    }

    /** Draws at the top of an area, and returns what is left for the listing. */
    Box draw(Box area, Display.Insides insides, List<String> preface) {
        canvas.fill(area, 0, Theme.BAR);
        Box values = area.top(HEADING + VALUE_ROWS * LINE + 6);
        Box stack = values.left(Math.min(values.width() / 2, VARIABLE_WIDTH + 2 * PADDING));
        values(heading("STACK", stack), insides.stack(), 1, 0);
        variables(heading("VARIABLES", values.right(values.width() - stack.width())), insides.variables());
        Box rest = area.belowTop(values.height());
        if (!preface.isEmpty()) {
            rest = preface(rest, preface, (int) (area.height() * PREFACE_SHARE / LINE));
        }
        widgets.rule(rest);
        return rest.belowTop(1);
    }

    private Box heading(String text, Box box) {
        canvas.text(text, box.x() + PADDING, box.y() + HEADING / 2 + 2, Align.LEFT, Widgets.HEADING);
        return box.belowTop(HEADING);
    }

    private void variables(Box box, List<Variable> variables) {
        if (variables.isEmpty()) {
            widgets.label("All are zero.", box.x() + PADDING, box.right(), box.y() + LINE / 2, Widgets.FAINT);
        }
        int across = Math.max(1, (int) (box.width() / VARIABLE_WIDTH));
        int rows = (variables.size() + across - 1) / across;
        firstVariableRow = Math.max(0, Math.min(firstVariableRow, rows - VALUE_ROWS));
        values(box, variables, across, firstVariableRow);
        widgets.pointer().offerWheel(box, lines -> firstVariableRow += Integer.signum(lines));
        widgets.scrollBar(box, firstVariableRow, VALUE_ROWS, rows, first -> firstVariableRow = (int) Math.round(first));
    }

    private void values(Box box, List<Variable> values, int across, int firstRow) {
        float width = box.width() / across;
        int first = firstRow * across;
        for (int i = first; i < Math.min(values.size(), first + VALUE_ROWS * across); i++) {
            int row = (i - first) / across;
            Box place = new Box(box.x() + i % across * width, box.y() + row * LINE, width, LINE).inset(PADDING, 0);
            Style name = Style.strong(Theme.ACCENT).sized(Widgets.SMALL.size());
            float left = canvas.text(values.get(i).name(), place.x(), place.centreY(), Align.LEFT, name) + 4;
            String value = canvas.shortened(values.get(i).value(), place.right() - left, Widgets.SMALL);
            canvas.text(value, place.right() - 2, place.centreY(), Align.RIGHT, Widgets.SMALL);
        }
    }

    private Box preface(Box area, List<String> paragraphs, int mostLines) {
        List<String> lines = paragraphs.stream()
                .flatMap(text -> canvas.wrapped(text, area.width() - 2 * PADDING - 4, Widgets.SMALL).stream())
                .toList();
        int shown = Math.min(lines.size(), mostLines);
        firstPrefaceLine = Math.max(0, Math.min(firstPrefaceLine, lines.size() - shown));
        Box box = area.top(shown * LINE + PADDING);
        canvas.fill(box, 0, Theme.PANEL);
        for (int i = 0; i < shown; i++) {
            float y = box.y() + PADDING / 2 + (i + 0.5f) * LINE;
            canvas.text(lines.get(firstPrefaceLine + i), box.x() + PADDING, y, Align.LEFT, Widgets.SMALL);
        }
        widgets.pointer().offerWheel(box, notches -> firstPrefaceLine += notches);
        widgets.scrollBar(
                box, firstPrefaceLine, shown, lines.size(), first -> firstPrefaceLine = (int) Math.round(first));
        return area.belowTop(box.height());
    }
}
