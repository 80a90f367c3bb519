package typein.window.ui;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** One of the menu bar's menus. Its items are made only while it is open, and lines are drawn between their groups. */
public record Menu(String title, Supplier<List<List<Item>>> groups) {
    List<Item> items() {
        return groups.get().stream().flatMap(List::stream).toList();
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
