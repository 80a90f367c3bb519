package typein.window.ui;

import java.util.List;
import typein.window.engine.Display;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** What the calculator's one line cannot show: the stack, the variables in use, and the program. */
final class SidePanel {
    static final float WIDTH = 250;

    private static final float PADDING = 14;
    private static final float LINE = 19;
    private static final float HEADING = 32;
    private static final int FEWEST_PROGRAM_LINES = 5;
    private static final Style VALUE = Style.plain(Theme.TEXT);
    private static final Style FAINT = Style.plain(Theme.FAINT);

    private final Canvas canvas;
    /** How far the user has scrolled from the current line. It lasts until that moves. */
    private int scrolled;

    private int scrolledFrom;

    SidePanel(Canvas canvas) {
        this.canvas = canvas;
    }

    void scroll(int lines) {
        scrolled += lines;
    }

    void draw(Box area, Display.Insides insides) {
        Box card = new Box(area.x(), area.y() + 10, area.width() - 10, area.height() - 20);
        canvas.fill(card, 10, Theme.BAR);
        Box column = card.inset(PADDING, 4);
        if (insides.stack().isEmpty()) {
            float y = heading("MEMORY", column, column.y());
            canvas.text("Only our firmware's can be read.", column.x(), y + LINE / 2, Align.LEFT, FAINT);
            return;
        }
        canvas.clipped(card, () -> {
            float y = values(insides.stack(), column, heading("STACK", column, column.y()));
            y = heading("VARIABLES", column, y);
            int room = (int) ((column.bottom() - y - HEADING) / LINE) - FEWEST_PROGRAM_LINES;
            y = variables(insides.variables(), column, y, Math.max(2, room));
            program(insides, column, heading("PROGRAM", column, y));
        });
    }

    private float heading(String text, Box column, float y) {
        canvas.text(
                text,
                column.x(),
                y + HEADING - 14,
                Align.LEFT,
                Style.strong(Theme.FAINT).sized(11));
        canvas.fill(new Box(column.x(), Math.round(y + HEADING - 5), column.width(), 1), 0, Theme.LINE);
        return y + HEADING;
    }

    private float variables(List<Display.Named> variables, Box column, float top, int room) {
        int shown = variables.size() > room ? room - 1 : variables.size();
        float y = values(variables.subList(0, shown), column, top);
        if (shown == variables.size() && shown > 0) {
            return y;
        }
        String rest = variables.isEmpty() ? "All are zero." : "and " + (variables.size() - shown) + " more";
        canvas.text(rest, column.x(), y + LINE / 2, Align.LEFT, FAINT);
        return y + LINE;
    }

    private float values(List<Display.Named> values, Box column, float top) {
        float y = top;
        for (Display.Named value : values) {
            canvas.text(value.name(), column.x(), y + LINE / 2, Align.LEFT, Style.strong(Theme.ACCENT));
            canvas.text(value.value(), column.right(), y + LINE / 2, Align.RIGHT, VALUE);
            y += LINE;
        }
        return y;
    }

    private void program(Display.Insides insides, Box column, float top) {
        List<String> lines = insides.program();
        int current = insides.currentLine();
        int room = Math.max(1, (int) ((column.bottom() - top) / LINE));
        int last = Math.max(0, lines.size() - room);
        int centred = Math.max(0, Math.min(current - room / 2, last));
        int first = Math.max(0, Math.min(centred + (current == scrolledFrom ? scrolled : 0), last));
        scrolled = first - centred;
        scrolledFrom = current;
        for (int i = first; i < Math.min(lines.size(), first + room); i++) {
            Box row = new Box(column.x(), top + (i - first) * LINE, column.width(), LINE);
            if (i == current) {
                canvas.fill(row.inset(-6, 0), 4, Theme.RAISED);
            }
            String[] parts = i == 0 ? new String[] {lines.get(i)} : lines.get(i).split(" ", 2);
            Style number = i == current ? Style.strong(Theme.ACCENT) : FAINT;
            float right = canvas.text(parts[0], row.x(), row.centreY(), Align.LEFT, number);
            if (parts.length > 1) {
                float x = Math.max(row.x() + 42, right + 4);
                canvas.text(canvas.shortened(parts[1], row.right() - x, VALUE), x, row.centreY(), Align.LEFT, VALUE);
            }
        }
    }
}
