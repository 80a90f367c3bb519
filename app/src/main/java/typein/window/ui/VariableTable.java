package typein.window.ui;

import java.util.ArrayList;
import java.util.List;
import typein.window.engine.RunState.Variable;
import typein.window.ui.Canvas.Style;

/** Names and their values, in as many columns as fit. One that is too long for a column has a row to itself. */
final class VariableTable {
    static final float ROW = 18;

    private static final float NARROWEST_COLUMN = 160;
    private static final float GAP = 8;
    private static final Style NAME = Style.strong(Theme.ACCENT).sized(Widgets.SMALL.size());

    private final Widgets ui;
    private final boolean numbers;
    private final Style value;
    private final Scroll scroll = new Scroll();

    /** @param numbers whether all values are, so that they line up on the right */
    VariableTable(Widgets ui, boolean numbers) {
        this.ui = ui;
        this.numbers = numbers;
        value = numbers ? Widgets.SMALL : Style.code(Theme.TEXT);
    }

    List<List<Variable>> inRows(List<Variable> all, float width) {
        List<List<Variable>> rows = new ArrayList<>();
        int free = 0;
        for (Variable variable : all) {
            int columns = isLong(variable, width) ? across(width) : 1;
            if (columns > free) {
                rows.add(new ArrayList<>());
                free = across(width);
            }
            rows.get(rows.size() - 1).add(variable);
            free -= columns;
        }
        return rows;
    }

    void draw(Box area, List<List<Variable>> rows) {
        int shown = (int) (area.height() / ROW);
        int first = scroll.first(shown, rows.size());
        for (int i = first; i < Math.min(rows.size(), first + shown); i++) {
            Box place = area.top(ROW).moved(0, (i - first) * ROW);
            for (Variable variable : rows.get(i)) {
                place = place.left(area.width() / (isLong(variable, area.width()) ? 1 : across(area.width())));
                draw(variable, place.inset(Widgets.PADDING, 0));
                place = place.moved(place.width(), 0);
            }
        }
        scroll.offer(ui, area, shown, rows.size());
    }

    private void draw(Variable variable, Box place) {
        float left = ui.label(variable.name(), place.x(), place.right(), place.centreY(), NAME) + GAP;
        String text = ui.shortened(variable.value(), place.right() - left, value);
        ui.text(text, numbers ? place.right() - ui.width(text, value) : left, place.centreY(), value);
    }

    private boolean isLong(Variable variable, float width) {
        float room = width / across(width) - 2 * Widgets.PADDING - GAP - ui.width(variable.name(), NAME);
        return !ui.shortened(variable.value(), room, value).equals(variable.value());
    }

    private static int across(float width) {
        return Math.max(1, (int) (width / NARROWEST_COLUMN));
    }
}
