package typein.window.ui;

import java.util.List;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** The bar along the top, and the menu that hangs from it. */
final class MenuBar {
    static final float HEIGHT = 28;

    private static final int CLOSED = -1;
    private static final float ROW = 26;
    private static final float GAP = 9;
    private static final float PADDING = 5;
    private static final float TICK_ROOM = 28;
    private static final float OPTION_PADDING = 8;
    private static final Style TEXT = Style.plain(Theme.TEXT);
    private static final Style FAINT = Style.plain(Theme.FAINT).sized(12.5f);

    private final Canvas canvas;
    private final Pointer pointer;
    private int open = CLOSED;
    private int clicked = CLOSED;

    MenuBar(Canvas canvas, Pointer pointer) {
        this.canvas = canvas;
        this.pointer = pointer;
    }

    boolean isOpen() {
        return open != CLOSED;
    }

    void close() {
        open = CLOSED;
    }

    void draw(Box window, List<Menu> menus) {
        if (isOpen()) {
            pointer.offer(window, this::close);
        }
        canvas.fill(new Box(0, 0, window.width(), HEIGHT), 0, Theme.BAR);
        Box[] titles = new Box[menus.size()];
        boolean[] hovered = new boolean[titles.length];
        for (int i = 0; i < titles.length; i++) {
            int index = i;
            float left = i == 0 ? PADDING : titles[i - 1].right();
            titles[i] = new Box(left, 0, canvas.width(menus.get(i).title(), TEXT) + 20, HEIGHT);
            hovered[i] = pointer.offer(titles[i], () -> click(index));
            open = isOpen() && hovered[i] ? i : open;
        }
        for (int i = 0; i < titles.length; i++) {
            if (hovered[i] || open == i) {
                canvas.fill(titles[i].inset(0, 3), 5, Theme.RAISED);
            }
            canvas.text(menus.get(i).title(), titles[i].centreX(), HEIGHT / 2, Align.CENTRE, TEXT);
        }
        if (isOpen() && open < titles.length) {
            drawMenu(menus.get(open), titles[open].x(), window);
        }
    }

    /** A second click on a title closes its menu; a first does not, though the mouse's coming has opened it. */
    private void click(int title) {
        open = isOpen() && clicked == title ? CLOSED : title;
        clicked = title;
    }

    private void drawMenu(Menu menu, float left, Box window) {
        List<List<Menu.Item>> groups =
                menu.groups().stream().filter(group -> !group.isEmpty()).toList();
        List<Menu.Item> items = groups.stream().flatMap(List::stream).toList();
        float width = (float) items.stream().mapToDouble(this::width).max().orElse(0);
        float frame = 2 * PADDING + GAP * (groups.size() - 1);
        // Rows close up rather than run off a small window.
        float row = Math.min(ROW, (window.height() - HEIGHT - frame) / items.size());
        Box card =
                new Box(Math.max(0, Math.min(left, window.width() - width)), HEIGHT, width, frame + row * items.size());
        canvas.card(card);
        pointer.offer(card, () -> {});
        float y = card.y() + PADDING;
        for (List<Menu.Item> group : groups) {
            if (y > card.y() + PADDING) {
                canvas.fill(new Box(card.x() + 10, Math.round(y - GAP / 2), width - 20, 1), 0, Theme.LINE);
            }
            for (Menu.Item item : group) {
                Box box = new Box(card.x() + PADDING, y, width - 2 * PADDING, row);
                if (item instanceof Menu.Action action) {
                    drawAction(action, box);
                } else if (item instanceof Menu.Choice choice) {
                    drawOptions(choice, box);
                }
                canvas.text(item.label(), card.x() + TICK_ROOM, box.centreY(), Align.LEFT, fitted(TEXT, box));
                y += row;
            }
            y += GAP;
        }
    }

    private void drawAction(Menu.Action action, Box box) {
        if (pointer.offer(box, () -> choose(action.action()))) {
            canvas.fill(box, 4, Theme.RAISED);
        }
        if (action.ticked()) {
            canvas.text("✓", box.x() + 11, box.centreY(), Align.CENTRE, Style.plain(Theme.ACCENT));
        }
        canvas.text(action.shortcut(), box.right() - OPTION_PADDING, box.centreY(), Align.RIGHT, fitted(FAINT, box));
    }

    private void drawOptions(Menu.Choice choice, Box box) {
        float right = box.right();
        for (int i = choice.options().size() - 1; i >= 0; i--) {
            int index = i;
            String option = choice.options().get(i);
            Box button = new Box(right - optionWidth(option), box.y(), optionWidth(option), box.height());
            boolean hovered =
                    pointer.offer(button, () -> choose(() -> choice.action().accept(index)));
            boolean lit = i == choice.chosen();
            canvas.fill(button.inset(1, 3), 4, lit ? Theme.ACCENT : hovered ? Theme.RAISED : Theme.BAR);
            Style style = new Style(FAINT.size(), lit, lit ? Theme.ON_ACCENT : Theme.TEXT);
            canvas.text(option, button.centreX(), box.centreY(), Align.CENTRE, style);
            right = button.x();
        }
    }

    /** Text shrinks with rows that have closed up. */
    private static Style fitted(Style style, Box row) {
        return style.sized(Math.min(style.size(), row.height()));
    }

    private void choose(Runnable action) {
        close();
        action.run();
    }

    private float width(Menu.Item item) {
        float width = TICK_ROOM + canvas.width(item.label(), TEXT) + 24;
        if (item instanceof Menu.Choice choice) {
            return width
                    + (float) choice.options().stream()
                            .mapToDouble(this::optionWidth)
                            .sum();
        }
        return width + canvas.width(((Menu.Action) item).shortcut(), FAINT) + 2 * OPTION_PADDING;
    }

    private float optionWidth(String option) {
        return canvas.width(option, FAINT) + 2 * OPTION_PADDING;
    }
}
