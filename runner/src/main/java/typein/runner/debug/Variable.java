package typein.runner.debug;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A variable, or an array with the first of its elements.
 *
 * @param bounds an array's highest subscripts
 */
public record Variable(String name, List<Integer> bounds, List<Value> values) {
    /** Such as {@code GRID%(2,1)}. */
    public String heading() {
        return bounds.isEmpty()
                ? name
                : bounds.stream().map(String::valueOf).collect(Collectors.joining(",", name + "(", ")"));
    }

    /** Such as {@code 0, 2.5, ...}. */
    public String text() {
        boolean cut = bounds.stream().reduce(1, (count, bound) -> count * (bound + 1)) > values.size();
        return values.stream().map(Value::text).collect(Collectors.joining(", ", "", cut ? ", ..." : ""));
    }
}
