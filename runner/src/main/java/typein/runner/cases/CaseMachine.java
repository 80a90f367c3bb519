package typein.runner.cases;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import typein.hp.panel.Faceplate;
import typein.machine.InputException;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.cpc.Wanted;
import typein.runner.files.Content;
import typein.runner.files.Recogniser;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.ModelSession;
import typein.runner.saturn.SaturnOptions;
import typein.runner.saturn.SaturnSession;
import typein.runner.script.Arguments;
import typein.runner.session.MachineSession;

/**
 * The machine that a case runs on, as far as it has been named. None writes to the files that it opens.
 *
 * @param calculator {@code 32s}, {@code 32sii} or {@code saturn}
 */
public record CaseMachine(Optional<String> calculator, Wanted cpc) {
    /** A calculator if the case has a calculator's steps or opens its program, and otherwise a CPC. */
    public static final CaseMachine ANY = new CaseMachine(Optional.empty(), Wanted.ANY);

    private static final Map<String, Supplier<MachineSession>> CALCULATORS = Map.of(
            "32s", () -> new ModelSession(CalculatorOptions.PLAIN),
            "32sii", () -> new ModelSession(CalculatorOptions.PLAIN.withModel(Faceplate.HP32SII)),
            "saturn", () -> new SaturnSession(SaturnOptions.PLAIN));

    private static final Set<String> CALCULATOR_STEPS = Set.of("keys", "annunciators", "stack");

    /** From a calculator's name, or words such as {@code 464 1.1 fr}. */
    public static CaseMachine parse(String words) {
        String text = words.replace('\u00A0', ' ').strip().toLowerCase(Locale.ROOT);
        if (CALCULATORS.containsKey(text)) {
            return new CaseMachine(Optional.of(text), Wanted.ANY);
        }
        try {
            return new CaseMachine(Optional.empty(), Wanted.parse(List.of(text.split("\\s+"))));
        } catch (InputException e) {
            throw new InputException(
                    "'" + words
                            + "' is not 464, 664, 6128, 32s, 32sii or saturn; a CPC may add 1.0 or 1.1, and uk, fr or es",
                    e);
        }
    }

    /** With what this leaves open taken from the other, if that is of the same kind. */
    public CaseMachine or(CaseMachine other) {
        if (calculator.isPresent()) {
            return this;
        }
        return equals(ANY) ? other : new CaseMachine(Optional.empty(), cpc.or(other.cpc));
    }

    MachineSession newSession(Case subject) {
        return calculator
                .or(() -> Optional.of("32s").filter(any -> equals(ANY) && isForCalculator(subject)))
                .map(CALCULATORS::get)
                .map(Supplier::get)
                .orElseGet(() -> new CpcSession(CpcOptions.of(cpc).asReadOnly()));
    }

    private static boolean isForCalculator(Case subject) {
        return subject.steps().stream().anyMatch(step -> isForCalculator(new Arguments(step, subject.folder())));
    }

    private static boolean isForCalculator(Arguments step) {
        String name = step.word().toLowerCase(Locale.ROOT);
        try {
            return CALCULATOR_STEPS.contains(name)
                    || (name.equals("open") && Recogniser.read(step.path()) instanceof Content.CalculatorText);
        } catch (InputException e) {
            return false; // The step itself will say what is wrong.
        }
    }
}
