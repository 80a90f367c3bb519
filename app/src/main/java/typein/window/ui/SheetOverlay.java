package typein.window.ui;

import java.util.List;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** Draws a {@link Sheet}, which scrolls if the window is too small for it. */
final class SheetOverlay {
    private static final float MARGIN = 12;
    private static final float PADDING = 18;
    private static final float HEADER = 44;
    private static final float LINE = 17.5f;
    private static final float COLUMN = 290;
    private static final float KEYS = 118;
    private static final float WIDEST = 780;
    private static final Style TEXT = Style.plain(Theme.TEXT).sized(12.5f);
    private static final Style KEY = Style.strong(Theme.ACCENT).sized(12.5f);

    private final Canvas canvas;
    private float scroll;

    SheetOverlay(Canvas canvas) {
        this.canvas = canvas;
    }

    void scroll(float lines) {
        scroll += lines * LINE;
    }

    void toTop() {
        scroll = 0;
    }

    void draw(Box area, Sheet sheet) {
        float width = Math.min(WIDEST, area.width() - 2 * MARGIN);
        int columns = width - 3 * PADDING >= 2 * COLUMN && sheet.sections().size() > 1 ? 2 : 1;
        float column = (width - PADDING) / columns - PADDING;
        float needed = flow(sheet, new Box(0, 0, column, 0), columns, false);
        float height = Math.min(HEADER + needed + MARGIN, area.height() - 2 * MARGIN);
        Box card = area.inset((area.width() - width) / 2, (area.height() - height) / 2);
        Box body = new Box(card.x(), card.y() + HEADER, width, height - HEADER - MARGIN);
        scroll = Math.max(0, Math.min(scroll, needed - body.height()));

        canvas.fill(area, 0, Theme.VEIL);
        canvas.card(card);
        float titleY = card.y() + HEADER / 2 + 2;
        canvas.text(
                sheet.title(),
                card.x() + PADDING,
                titleY,
                Align.LEFT,
                Style.strong(Theme.TEXT).sized(17));
        canvas.text(
                "Esc closes",
                card.right() - PADDING,
                titleY,
                Align.RIGHT,
                Style.plain(Theme.FAINT).sized(12));
        Box first = new Box(card.x() + PADDING, body.y() - scroll, column, 0);
        canvas.clipped(body, () -> flow(sheet, first, columns, true));
        if (needed > body.height() + 1) {
            float share = body.height() / needed;
            canvas.fill(new Box(card.right() - 8, body.y() + scroll * share, 4, body.height() * share), 2, Theme.FAINT);
        }
    }

    /** Puts each section in the shortest column so far, and returns the longest's height. */
    private float flow(Sheet sheet, Box first, int columns, boolean drawing) {
        float[] heights = new float[columns];
        for (Sheet.Section section : sheet.sections()) {
            int shortest = heights[columns - 1] < heights[0] ? columns - 1 : 0;
            Box place = first.moved(shortest * (first.width() + PADDING), heights[shortest]);
            heights[shortest] += section(section, place, drawing);
        }
        return Math.max(heights[0], heights[columns - 1]);
    }

    private float section(Sheet.Section section, Box place, boolean drawing) {
        float y = place.y() + LINE / 2;
        if (drawing) {
            canvas.text(
                    section.heading(),
                    place.x(),
                    y,
                    Align.LEFT,
                    Style.strong(Theme.FAINT).sized(12));
            canvas.fill(new Box(place.x(), Math.round(y + LINE / 2), place.width(), 1), 0, Theme.LINE);
        }
        y += LINE + 4;
        for (Sheet.Row row : section.rows()) {
            float indent = row.keys().isEmpty() ? 0 : KEYS;
            List<String> lines = canvas.wrapped(row.text(), place.width() - indent, TEXT);
            for (int i = 0; drawing && i < lines.size(); i++) {
                canvas.text(i == 0 ? row.keys() : "", place.x(), y, Align.LEFT, KEY);
                canvas.text(lines.get(i), place.x() + indent, y + i * LINE, Align.LEFT, TEXT);
            }
            y += lines.size() * LINE;
        }
        return y - place.y();
    }
}
