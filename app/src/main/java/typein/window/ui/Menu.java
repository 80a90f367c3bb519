package typein.window.ui;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** One of the menu bar's menus. Its items are made only while it is open, and lines are drawn between their groups. */
public record Menu(String title, Supplier<List<List<Item>>> groups) {
    private static final Item ABSENT = new Action("", () -> {});

    /** Such as {@code 0.5×}. */
    public static String nameOfSpeed(double speed) {
        return Double.isInfinite(speed)
                ? "max"
                : BigDecimal.valueOf(speed).stripTrailingZeros().toPlainString() + "×";
    }

    /** Without the items that are absent, and the groups that they leave empty. */
    List<List<Item>> shown() {
        return groups.get().stream()
                .map(group ->
                        group.stream().filter(item -> !item.label().isEmpty()).toList())
                .filter(group -> !group.isEmpty())
                .toList();
    }

    List<Item> items() {
        return shown().stream().flatMap(List::stream).toList();
    }

    /** A row of a menu. */
    public sealed interface Item {
        String label();

        /** Otherwise the menu lacks it. */
        default Item onlyIf(boolean wanted) {
            return wanted ? this : ABSENT;
        }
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
    public record Choice(String label, List<String> options, int chosen, IntConsumer action) implements Item {
        /** Of some values, each by its name. */
        public static <T> Choice of(String label, List<T> values, Function<T, String> name, T now, Consumer<T> action) {
            return new Choice(
                    label, values.stream().map(name).toList(), values.indexOf(now), i -> action.accept(values.get(i)));
        }
    }
}
