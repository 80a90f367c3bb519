package typein.window.ui;

import java.util.List;
import java.util.stream.IntStream;
import typein.runner.play.HostKey;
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
    private static final Style FAINT = Widgets.FAINT;

    private final Widgets ui;
    private int open = CLOSED;
    private int clicked = CLOSED;
    /** The item that the keyboard is on, or -1; and which of its options. */
    private int item = -1;

    private int option;

    MenuBar(Widgets ui) {
        this.ui = ui;
    }

    boolean isOpen() {
        return open != CLOSED;
    }

    void close() {
        open = CLOSED;
        item = -1;
    }

    /** For the keyboard, which starts on the first item. */
    void open(int index) {
        open = index;
        item = 0;
        option = 0;
    }

    /** Left and Right go through a row's options, and beyond them to the next menu. A letter goes to its next item. */
    void keyDown(HostKey key, List<Menu> menus) {
        List<Menu.Item> items = menus.get(open).items();
        Menu.Item current = item < 0 || item >= items.size() ? null : items.get(item);
        switch (key.code()) {
            case "Escape" -> close();
            case "ArrowDown" -> moveTo(item + 1, items);
            case "ArrowUp" -> moveTo(Math.max(0, item) - 1, items);
            case "ArrowLeft", "ArrowRight" -> {
                int direction = key.is("ArrowLeft") ? -1 : 1;
                option += direction;
                if (!(current instanceof Menu.Choice choice)
                        || option < 0
                        || option >= choice.options().size()) {
                    open(Math.floorMod(open + direction, menus.size()));
                }
            }
            case "Enter", "NumpadEnter", "Space" -> {
                if (current instanceof Menu.Action action) {
                    choose(action.action());
                } else if (current instanceof Menu.Choice choice) {
                    choose(() -> choice.action().accept(option));
                }
            }
            default ->
                IntStream.rangeClosed(item + 1, item + items.size())
                        .filter(at -> Character.toLowerCase(
                                        items.get(at % items.size()).label().charAt(0))
                                == key.chordCharacter())
                        .findFirst()
                        .ifPresent(at -> moveTo(at, items));
        }
    }

    private void moveTo(int index, List<Menu.Item> items) {
        item = Math.floorMod(index, items.size());
        option = items.get(item) instanceof Menu.Choice choice ? Math.max(0, choice.chosen()) : 0;
    }

    void draw(Box window, List<Menu> menus) {
        if (isOpen()) {
            ui.pointer.offer(window, this::close);
        }
        ui.fill(new Box(0, 0, window.width(), HEIGHT), 0, Theme.BAR);
        Box[] titles = new Box[menus.size()];
        boolean[] hovered = new boolean[titles.length];
        for (int i = 0; i < titles.length; i++) {
            int index = i;
            float left = i == 0 ? PADDING : titles[i - 1].right();
            titles[i] = new Box(left, 0, ui.width(menus.get(i).title(), TEXT) + 20, HEIGHT);
            hovered[i] = ui.pointer.offer(titles[i], () -> click(index));
            open = isOpen() && hovered[i] && item < 0 ? i : open;
        }
        for (int i = 0; i < titles.length; i++) {
            if (hovered[i] || open == i) {
                ui.fill(titles[i].inset(0, 3), 5, Theme.RAISED);
            }
            ui.text(menus.get(i).title(), titles[i].centreX(), HEIGHT / 2, Align.CENTRE, TEXT);
        }
        if (isOpen() && open < titles.length) {
            drawMenu(menus.get(open), titles[open].x(), window);
        }
    }

    /** A second click on a title closes its menu; a first does not, though the mouse's coming has opened it. */
    private void click(int title) {
        open = isOpen() && clicked == title ? CLOSED : title;
        clicked = title;
        item = -1;
    }

    private void drawMenu(Menu menu, float left, Box window) {
        List<List<Menu.Item>> groups = menu.shown();
        List<Menu.Item> items = groups.stream().flatMap(List::stream).toList();
        float width = (float) items.stream().mapToDouble(this::width).max().orElse(0);
        float frame = 2 * PADDING + GAP * (groups.size() - 1);
        // Rows close up rather than run off a small window.
        float row = Math.min(ROW, (window.height() - HEIGHT - frame) / items.size());
        Box card =
                new Box(Math.max(0, Math.min(left, window.width() - width)), HEIGHT, width, frame + row * items.size());
        ui.card(card, () -> {});
        float y = card.y() + PADDING;
        int index = 0;
        for (List<Menu.Item> group : groups) {
            if (y > card.y() + PADDING) {
                ui.fill(new Box(card.x() + 10, Math.round(y - GAP / 2), width - 20, 1), 0, Theme.LINE);
            }
            for (Menu.Item each : group) {
                boolean current = index++ == item;
                Box box = new Box(card.x() + PADDING, y, width - 2 * PADDING, row);
                if (each instanceof Menu.Action action) {
                    drawAction(action, box, current);
                } else if (each instanceof Menu.Choice choice) {
                    drawOptions(choice, box, current ? option : -1);
                }
                ui.text(each.label(), card.x() + TICK_ROOM, box.centreY(), fitted(TEXT, box));
                y += row;
            }
            y += GAP;
        }
    }

    private void drawAction(Menu.Action action, Box box, boolean current) {
        if (ui.pointer.offer(box, () -> choose(action.action())) || current) {
            ui.fill(box, 4, Theme.RAISED);
        }
        if (action.ticked()) {
            ui.text("✓", box.x() + 11, box.centreY(), Align.CENTRE, Style.plain(Theme.ACCENT));
        }
        ui.text(action.shortcut(), box.right() - OPTION_PADDING, box.centreY(), Align.RIGHT, fitted(FAINT, box));
    }

    private void drawOptions(Menu.Choice choice, Box box, int current) {
        float right = box.right();
        for (int i = choice.options().size() - 1; i >= 0; i--) {
            int index = i;
            String name = choice.options().get(i);
            Box button = new Box(right - optionWidth(name), box.y(), optionWidth(name), box.height());
            boolean hovered =
                    ui.pointer.offer(button, () -> choose(() -> choice.action().accept(index)));
            boolean lit = i == choice.chosen();
            ui.fill(button.inset(1, 3), 4, lit ? Theme.ACCENT : hovered ? Theme.RAISED : Theme.BAR);
            Style style = new Style(FAINT.size(), lit, lit ? Theme.ON_ACCENT : Theme.TEXT);
            if (i == current) {
                ui.outline(button.inset(0, 2), 5, 1.5f, Theme.TEXT);
            }
            ui.text(name, button.centreX(), box.centreY(), Align.CENTRE, style);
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
        float width = TICK_ROOM + ui.width(item.label(), TEXT) + 24;
        if (item instanceof Menu.Choice choice) {
            return width
                    + (float) choice.options().stream()
                            .mapToDouble(this::optionWidth)
                            .sum();
        }
        return width + ui.width(((Menu.Action) item).shortcut(), FAINT) + 2 * OPTION_PADDING;
    }

    private float optionWidth(String option) {
        return ui.width(option, FAINT) + 2 * OPTION_PADDING;
    }
}
