package typein.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;
import typein.runner.script.Script;

/** The options that both machines take. */
final class RunOptions {
    @Option(names = "--headless", description = "No window or sound, at full speed. With no steps: ready, then screen.")
    boolean headless;

    @Option(names = "-e", paramLabel = "STEP", description = "A step to run once FILE has started. May be repeated.")
    List<String> steps = new ArrayList<>();

    @Option(names = "--script", paramLabel = "FILE", description = "Steps, one a line; - is standard input.")
    List<Path> scripts = new ArrayList<>();

    @Option(names = "--empty", description = "Start with nothing loaded.")
    boolean empty;

    @Option(
            names = "--speed",
            paramLabel = "N|max",
            converter = Speed.class,
            description = "Run at a multiple of real time.")
    @Nullable
    Double speed;

    @Option(names = "--render", description = "Headless, but draw every frame and mix every sample; for benchmarks.")
    boolean render;

    @Option(
            names = "--limit",
            paramLabel = "SECONDS",
            converter = Positive.class,
            description = "Emulated time that a step may wait (default: 120).")
    double limitSeconds = 120;

    @Option(names = "--watch", description = "Check, reload and rerun FILE whenever it is saved.")
    boolean watch;

    @Option(names = "--debug", description = "Give a prompt for steps in the terminal; FILE is loaded, not started.")
    boolean debug;

    boolean isHeadless() {
        return headless || render;
    }

    OptionalDouble speed() {
        return speed == null ? OptionalDouble.empty() : OptionalDouble.of(speed);
    }

    /** The steps and scripts, in the order in which they were given. */
    List<Script> scripts(ParseResult parsed, InputStream in) {
        List<Script> all = new ArrayList<>();
        Iterator<String> step = steps.iterator();
        Iterator<Path> file = scripts.iterator();
        for (OptionSpec option : parsed.matchedOptions()) {
            if (option.longestName().equals("-e")) {
                step.next().lines().forEach(line -> all.add(Script.ofStep("-e '" + line + "'", line)));
            } else if (option.longestName().equals("--script")) {
                Path path = file.next();
                all.add(path.toString().equals("-") ? Script.ofStream("standard input", in) : Script.ofFile(path));
            }
        }
        return all;
    }

    /** A number above zero. */
    static final class Positive implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!text.matches("\\d{1,9}(\\.\\d*)?|\\.\\d+") || Double.parseDouble(text) == 0) {
                throw new TypeConversionException("'" + text + "' is not a number above 0");
            }
            return Double.valueOf(text);
        }
    }

    /** A number above zero, or {@code max}. */
    static final class Speed implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return text.equalsIgnoreCase("max")
                    ? Double.valueOf(Double.POSITIVE_INFINITY)
                    : new Positive().convert(text);
        }
    }
}
