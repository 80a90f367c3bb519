package typein.runner.hp;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import typein.hp.panel.Faceplate;
import typein.runner.files.UserFolders;

/**
 * How a calculator starts.
 *
 * @param model if empty, the one that the memory or a listing needs, and otherwise the 32S
 * @param stateFile where continuous memory is kept; if empty, nowhere
 * @param seed any number, from which RANDOM starts while memory has no seed of its own
 */
public record CalculatorOptions(Optional<Faceplate> model, Optional<Path> stateFile, OptionalLong seed) {
    /** Keeps nothing, and does the same every time. */
    public static final CalculatorOptions PLAIN =
            new CalculatorOptions(Optional.empty(), Optional.empty(), OptionalLong.empty());

    public static Path usualStateFile() {
        return UserFolders.data().resolve("hp32s-memory.txt");
    }

    public CalculatorOptions withModel(Faceplate chosen) {
        return new CalculatorOptions(Optional.of(chosen), stateFile, seed);
    }
}
