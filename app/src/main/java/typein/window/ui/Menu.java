package typein.window.ui;

import java.util.List;
import java.util.function.IntConsumer;

/** One of the menu bar's menus. Lines are drawn between its groups of items. */
public record Menu(String title, List<List<Item>> groups) {
    List<Item> items() {
        return groups.stream().flatMap(List::stream).toList();
    }

    /** A row of a menu. */
    public sealed interface Item {
        String label();
    }

    /** Something to do, or to switch on and off. */
    public record Action(String label, String shortcut, boolean ticked, Runnable action) implements Item {
        public Action(String label, Runnable action) {
            this(label, "", false, action);
        }
    }

    /**
     * A row of buttons.
     *
     * @param chosen the one that is lit, or -1
     */
    public record Choice(String label, List<String> options, int chosen, IntConsumer action) implements Item {}
}
