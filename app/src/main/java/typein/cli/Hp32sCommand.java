package typein.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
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
final class Hp32sCommand extends MachineCommand {
    private static final ValueForm<Faceplate> MODEL = ValueForm.oneOf(Faceplate.class, Faceplate::modelName);

    private final Argument<Faceplate> model =
            option("--model", MODEL, "Default: the 32S, unless the listing needs a 32SII.");
    private final Argument<Path> state = option("--state", ValueForm.FILE, "Where continuous memory is kept.");
    private final Argument<Boolean> saturn = flag("--saturn", "Run our firmware on the emulated Saturn.");
    private final Argument<Path> rom = option("--rom", ValueForm.FILE, "Run your own ROM dump on the emulated Saturn.");

    Hp32sCommand(Terminal terminal) {
        super(terminal, """
                Run a program on an HP-32S or 32SII.
                With no FILE: the memory from last time, and at first the pawn race (XEQ A).
                """, """
                Examples:
                  typein hp32s program.txt
                  typein hp32s --saturn
                  typein hp32s --headless --empty -e 'keys 2 ENTER 3 +' -e screen
                """);
    }

    @Override
    MachineKind kind() {
        return MachineKind.HP32S;
    }

    @Override
    Fitting fitting() {
        String name = model.given().map(Faceplate::modelName).orElse("").toLowerCase(Locale.ROOT);
        return new Fitting(isSaturn() ? "saturn" : name, "");
    }

    @Override
    void refit(Fitting fitting) {
        boolean wanted = fitting.model().equals("saturn");
        if (wanted != isSaturn() && (rom.isGiven() || state.isGiven())) {
            throw new InputException(
                    "--rom and --state belong to the calculator that they were given for; start without them");
        }
        saturn.set(wanted);
        model.set(wanted ? null : MODEL.readIfAny(fitting.model()));
    }

    @Override
    void validate() {
        require(
                !isSaturn() || model.given().orElse(null) != Faceplate.HP32SII,
                "the Saturn hardware is the 32S's; leave out --model 32sii");
    }

    private boolean isSaturn() {
        return saturn.get() || rom.isGiven();
    }

    @Override
    MachineSession newSession(OptionalLong chance) {
        Optional<Path> memory = state.given();
        if (isSaturn()) {
            SaturnOptions options = new SaturnOptions(rom.given().map(SaturnOptions::readRom), memory, chance);
            return new SaturnSession(chance.isPresent() ? options.orUsualStateFile() : options);
        }
        if (chance.isPresent()) {
            memory = memory.or(() -> Optional.of(CalculatorOptions.usualStateFile()));
        }
        return new ModelSession(new CalculatorOptions(model.given(), memory, chance));
    }
}
