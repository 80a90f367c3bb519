package typein.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import typein.hp.panel.Faceplate;
import typein.machine.InputException;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.ModelSession;
import typein.runner.saturn.SaturnOptions;
import typein.runner.saturn.SaturnSession;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;
import typein.window.engine.Fitting;

/** {@code typein hp32s}. */
@Command(
        name = "hp32s",
        abbreviateSynopsis = true,
        sortOptions = false,
        description = {
            "Run a program on an HP-32S or 32SII.",
            "With no FILE: the memory from last time, and at first the pawn race (XEQ A)."
        },
        footer = {
            "%nExamples:",
            "  typein hp32s program.txt",
            "  typein hp32s --saturn",
            "  typein hp32s --headless --empty -e 'keys 2 ENTER 3 +' -e screen"
        })
final class Hp32sCommand extends MachineCommand {
    @Option(
            names = "--model",
            paramLabel = "32s|32sii",
            converter = ModelName.class,
            description = "Default: the 32S, unless the listing needs a 32SII.")
    @Nullable
    Faceplate model;

    @Option(names = "--state", paramLabel = "FILE", description = "Where continuous memory is kept.")
    @Nullable
    Path state;

    @Option(names = "--saturn", description = "Run our firmware on the emulated Saturn.")
    boolean saturn;

    @Option(names = "--rom", paramLabel = "FILE", description = "Run your own ROM dump on the emulated Saturn.")
    @Nullable
    Path rom;

    Hp32sCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    MachineKind kind() {
        return MachineKind.HP32S;
    }

    @Override
    Fitting fitting() {
        String name = model == null ? "" : model.modelName().toLowerCase(Locale.ROOT);
        return new Fitting(isSaturn() ? "saturn" : name, "");
    }

    @Override
    void refit(Fitting fitting) {
        boolean wanted = fitting.model().equals("saturn");
        if (wanted != isSaturn() && (rom != null || state != null)) {
            throw new InputException(
                    "--rom and --state belong to the calculator that they were given for; start without them");
        }
        saturn = wanted;
        model = wanted || fitting.model().isEmpty() ? null : new ModelName().convert(fitting.model());
    }

    @Override
    void validate() {
        require(!isSaturn() || model != Faceplate.HP32SII, "the Saturn hardware is the 32S's; leave out --model 32sii");
    }

    private boolean isSaturn() {
        return saturn || rom != null;
    }

    @Override
    MachineSession newSession(OptionalLong chance) {
        Optional<Path> memory = Optional.ofNullable(state);
        if (isSaturn()) {
            SaturnOptions options =
                    new SaturnOptions(Optional.ofNullable(rom).map(SaturnOptions::readRom), memory, chance);
            return new SaturnSession(chance.isPresent() ? options.orUsualStateFile() : options);
        }
        if (chance.isPresent()) {
            memory = memory.or(() -> Optional.of(CalculatorOptions.usualStateFile()));
        }
        return new ModelSession(new CalculatorOptions(Optional.ofNullable(model), memory, chance));
    }

    /** A model by its name. */
    static final class ModelName implements ITypeConverter<Faceplate> {
        @Override
        public Faceplate convert(String text) {
            return switch (text.toLowerCase(Locale.ROOT)) {
                case "32s" -> Faceplate.HP32S;
                case "32sii" -> Faceplate.HP32SII;
                default -> throw new TypeConversionException("'" + text + "' is not 32s or 32sii");
            };
        }
    }
}
