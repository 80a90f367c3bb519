package typein.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;

/** An option or a parameter, which has its value once the command line has been parsed. */
record Argument<T>(ArgSpec spec) {
    /** For a flag, a list, or a parameter that cannot be left out. */
    T get() {
        return spec.getValue();
    }

    Optional<T> given() {
        return Optional.ofNullable(spec.getValue());
    }

    boolean isGiven() {
        return given().isPresent();
    }

    void set(@Nullable T value) {
        spec.setValue(value);
    }
}
