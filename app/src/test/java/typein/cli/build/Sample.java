package typein.cli.build;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Every kind of lambda and of record component, and what they give. */
public class Sample implements Supplier<List<Object>> {
    private record Mixed(int whole, long wide, double real, char letter, boolean flag, String text) {}

    private record Empty() {}

    interface Greeter {
        default Supplier<String> greeting() {
            return () -> "hello " + getClass().isInterface();
        }
    }

    private static final class Inner implements Greeter {
        private long secret(long number) {
            return number + 1;
        }

        Supplier<Integer> nested() {
            return () -> twice(21);
        }
    }

    private int calls;

    private static int twice(int number) {
        return 2 * number;
    }

    private static Runnable idle() {
        return () -> {};
    }

    @Override
    @SuppressWarnings({"unchecked", "rawtypes"})
    public List<Object> get() {
        List<Object> seen = new ArrayList<>();
        long wide = 1L << 40;
        double real = 0.5;
        seen.add(((LongSupplier) () -> wide + (long) (4 * real) + ++calls).getAsLong());
        seen.add(((Function<Integer, Integer>) Sample::twice).apply(4));
        seen.add(((Function<Character, Integer>) Sample::twice).apply('A'));
        seen.add(((ToLongFunction<Character>) new Inner()::secret).applyAsLong('A'));
        seen.add(((BiFunction<Inner, Integer, Long>) Inner::secret).apply(new Inner(), 7));
        seen.add(((IntToDoubleFunction) Sample::twice).applyAsDouble(3));
        seen.add(((ToLongFunction<List<?>>) List::size).applyAsLong(seen));
        seen.add(((LongSupplier) ((Supplier<Integer>) () -> 9)::get).getAsLong());
        seen.add(((Function<String, StringBuilder>) StringBuilder::new)
                .apply("made")
                .toString());
        seen.add(((IntFunction<int[]>) int[]::new).apply(3).length);
        seen.add(((Supplier<List<Object>>) List::of).get());
        seen.add(((Supplier<Boolean>) () -> super.equals(this)).get());
        seen.add(new Inner().greeting().get());
        seen.add(new Inner().nested().get());
        seen.add(idle() == idle());
        ((Consumer<String>) seen::add).accept("a result that is dropped");
        ((Consumer<Long>) new Inner()::secret).accept(1L);
        try {
            ((Consumer) (Consumer<String>) seen::add).accept(1);
        } catch (ClassCastException e) {
            seen.add("refused");
        }
        List<Object> records = List.of(
                new Mixed(1000, wide, Double.NaN, 'a', true, "x"),
                new Mixed(1000, wide, Double.NaN, 'a', true, new String("x")),
                new Mixed(1000, wide, 0.0, 'a', true, null),
                new Mixed(1000, wide, -0.0, 'a', true, null),
                new Mixed(1001, wide, 0.0, 'a', true, null),
                new Mixed(1000, wide, 0.0, 'a', false, null),
                new Empty(),
                new Empty());
        for (Object one : records) {
            seen.add(one + " " + one.hashCode() + " " + one.equals(null));
            records.forEach(other -> seen.add(one.equals(other)));
        }
        return seen;
    }
}
