package typein.window.ui;

import java.util.List;
import org.jspecify.annotations.Nullable;
import typein.runner.play.HostKey;
import typein.window.ui.Canvas.Style;

/** Shows a {@link Sheet}. It scrolls if the window is too small for it, and typing narrows a long one. */
final class SheetOverlay {
    private static final float MARGIN = 12;
    private static final float PADDING = 18;
    private static final float HEADER = 44;
    private static final float LINE = 17.5f;
    private static final float COLUMN = 290;
    private static final float WIDEST = 800;
    private static final float WIDEST_QUESTION = 540;
    private static final int FEWEST_TO_NARROW = 9;
    private static final int PAGE_LINES = 15;
    private static final Style KEY = Style.strong(Theme.ACCENT).sized(12.5f);

    private final Widgets ui;
    private @Nullable Sheet sheet;
    private String query = "";
    private float scroll;
    /** The card keeps its size while typing narrows it. */
    private float heldHeight;

    private int chosen;
    private boolean revealing;

    SheetOverlay(Widgets ui) {
        this.ui = ui;
    }

    boolean isOpen() {
        return sheet != null;
    }

    boolean shows(String title) {
        return sheet != null && sheet.title().equals(title);
    }

    void show(@Nullable Sheet other) {
        sheet = other;
        ask("");
    }

    void keyDown(HostKey key) {
        List<Sheet.Row> choices = choices();
        int direction = key.code().endsWith("Up") || key.withShift() ? -1 : 1;
        switch (key.code()) {
            case "Escape" -> show(null);
            case "Enter", "NumpadEnter" -> choose(choices.isEmpty() ? new Sheet.Row("", "") : choices.get(chosen));
            case "Backspace" -> ask(query.replaceFirst(".$", ""));
            case "ArrowUp", "ArrowDown", "Tab", "PageUp", "PageDown" -> {
                int steps = direction * (key.code().startsWith("Page") ? PAGE_LINES : 1);
                scroll += choices.isEmpty() ? 2 * steps * LINE : 0;
                chosen = Math.max(0, Math.min(chosen + steps, choices.size() - 1));
                revealing = true;
            }
            default -> {}
        }
    }

    void character(int codePoint) {
        if (sheet != null && sheet.rows().size() >= FEWEST_TO_NARROW) {
            ask(query + Character.toString(codePoint));
        }
    }

    void draw(Box area) {
        if (sheet == null) {
            return;
        }
        boolean longOne = sheet.rows().size() >= FEWEST_TO_NARROW;
        Sheet shown = sheet.narrowed(query);
        float width = Math.min(longOne ? WIDEST : WIDEST_QUESTION, area.width() - 2 * MARGIN);
        int columns =
                longOne && width - 3 * PADDING >= 2 * COLUMN && shown.sections().size() > 1 ? 2 : 1;
        float column = (width - PADDING) / columns - PADDING;
        float needed = flow(shown, new Box(0, 0, column, 0), columns, null);
        float height = Math.min(query.isEmpty() ? HEADER + needed + MARGIN : heldHeight, area.height() - 2 * MARGIN);
        heldHeight = height;
        Box card = area.inset(Math.round((area.width() - width) / 2), Math.round((area.height() - height) / 2));
        Box body = card.belowTop(HEADER).aboveBottom(MARGIN);
        scroll = Math.max(0, Math.min(scroll, needed - body.height()));

        ui.fill(area, 0, Theme.VEIL);
        ui.pointer.offer(area, () -> show(null));
        ui.pointer.offerWheel(area, lines -> scroll += lines * LINE);
        ui.card(card, () -> {});
        float y = card.y() + HEADER / 2 + 2;
        float right = ui.button("Back", "Esc", false, card.right() - PADDING, y, () -> show(null));
        Style title = Style.strong(Theme.TEXT).sized(17);
        float left = ui.label(shown.title(), card.x() + PADDING, right, y, title) + PADDING;
        ui.label(query, left, right, y, Style.code(Theme.ACCENT));
        ui.label(longOne && query.isEmpty() ? "Type to search" : "", left, right, y, Widgets.FAINT);
        Box first = new Box(card.x() + PADDING, body.y() - scroll, column, 0);
        ui.clipped(body, () -> flow(shown, first, columns, body));
        ui.scrollBar(body, scroll, body.height(), needed, to -> scroll = (float) to);
    }

    private void ask(String other) {
        query = other;
        scroll = 0;
        chosen = 0;
    }

    private List<Sheet.Row> choices() {
        return sheet == null
                ? List.of()
                : sheet.narrowed(query).rows().stream()
                        .filter(row -> row.action().isPresent())
                        .toList();
    }

    private void choose(Sheet.Row row) {
        show(null);
        row.action().ifPresent(Runnable::run);
    }

    /**
     * Puts each section in the shortest column so far, and returns the longest's height.
     *
     * @param body what shows of it; null only to measure
     */
    private float flow(Sheet shown, Box first, int columns, @Nullable Box body) {
        float[] heights = new float[columns];
        for (Sheet.Section section : shown.sections()) {
            int shortest = heights[columns - 1] < heights[0] ? columns - 1 : 0;
            Box place = first.moved(shortest * (first.width() + PADDING), heights[shortest]);
            heights[shortest] += section(section, place, body);
        }
        return Math.max(heights[0], heights[columns - 1]);
    }

    private float section(Sheet.Section section, Box place, @Nullable Box body) {
        float y = place.y();
        if (!section.heading().isEmpty()) {
            if (body != null) {
                ui.text(section.heading(), place.x(), y + LINE / 2, Widgets.HEADING.sized(12));
                ui.rule(place.moved(0, LINE));
            }
            y += LINE + 4;
        }
        double widestKeys = section.rows().stream()
                .mapToDouble(row -> ui.width(row.keys(), KEY))
                .max()
                .orElse(0);
        float keys = (float) Math.min(widestKeys + PADDING, place.width() * 0.45);
        Style style = sheet != null && sheet.quoting() ? Widgets.QUOTING : Widgets.SMALL;
        List<Sheet.Row> choices = choices();
        for (Sheet.Row row : section.rows()) {
            float indent = row.keys().isEmpty() ? 0 : keys;
            List<String> names = ui.wrapped(row.keys(), keys - 8, KEY);
            List<String> lines = ui.wrapped(row.text(), place.width() - indent, style);
            float space = row.action().isPresent() ? 8 : names.size() > 1 || lines.size() > 1 ? 4 : 0;
            Box box = new Box(
                    place.x(), y, place.width(), Math.max(1, Math.max(names.size(), lines.size())) * LINE + space);
            if (body != null && row.action().isPresent()) {
                offer(row, box.inset(-6, 0), body, row.equals(choices.get(chosen)));
            }
            if (body != null && box.within(body).height() > 0) {
                ui.lines(names, box.x(), y + space / 2, LINE, KEY);
                ui.lines(lines, box.x() + indent, y + space / 2, LINE, style);
            }
            y += box.height();
        }
        return y - place.y() + LINE / 2;
    }

    private void offer(Sheet.Row row, Box box, Box body, boolean isChosen) {
        if (ui.pointer.offer(box.within(body), () -> choose(row)) || isChosen) {
            ui.fill(box, 4, Theme.RAISED);
        }
        if (isChosen && revealing) {
            revealing = false;
            // It takes effect in the next frame, so it begins a few rows before the edge.
            scroll += Math.max(0, box.bottom() + 3 * LINE - body.bottom()) - Math.max(0, body.y() + 3 * LINE - box.y());
        }
    }
}
