package typein.runner.cases;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import typein.cpc.Model;
import typein.hp.panel.Faceplate;
import typein.machine.InputException;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.files.Content;
import typein.runner.files.Recogniser;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.ModelSession;
import typein.runner.saturn.SaturnOptions;
import typein.runner.saturn.SaturnSession;
import typein.runner.session.MachineSession;

/** The machines that a case can run on. None of them writes to the files that it opens. */
public enum CaseMachine {
    CPC464("464", () -> cpc(Model.CPC464)),
    CPC664("664", () -> cpc(Model.CPC664)),
    CPC6128("6128", () -> cpc(Model.CPC6128)),
    HP32S("32s", () -> new ModelSession(CalculatorOptions.PLAIN)),
    HP32SII("32sii", () -> new ModelSession(CalculatorOptions.PLAIN.withModel(Faceplate.HP32SII))),
    SATURN("saturn", () -> new SaturnSession(SaturnOptions.PLAIN));

    public static final String NAMES = "464, 664, 6128, 32s, 32sii or saturn";

    private static final Set<String> CALCULATOR_STEPS = Set.of("keys", "annunciators", "stack");

    private final String shortName;
    private final Supplier<MachineSession> sessions;

    CaseMachine(String shortName, Supplier<MachineSession> sessions) {
        this.shortName = shortName;
        this.sessions = sessions;
    }

    public static Optional<CaseMachine> named(String name) {
        return Arrays.stream(values())
                .filter(machine -> machine.shortName.equalsIgnoreCase(name))
                .findFirst();
    }

    /** A calculator if the case has a calculator's steps or opens its program, and otherwise a 6128. */
    static CaseMachine suiting(Case subject) {
        for (String step : subject.steps()) {
            String[] words = step.strip().split("\\s+", 2);
            if (CALCULATOR_STEPS.contains(words[0])
                    || (words[0].equals("open") && words.length == 2 && isForCalculator(subject.file(), words[1]))) {
                return HP32S;
            }
        }
        return CPC6128;
    }

    private static boolean isForCalculator(Path caseFile, String name) {
        try {
            Path beside = caseFile.resolveSibling(name);
            return Recogniser.read(Files.exists(beside) ? beside : Path.of(name)) instanceof Content.CalculatorText;
        } catch (InputException | InvalidPathException e) {
            return false; // The step itself will say what is wrong.
        }
    }

    MachineSession newSession() {
        return sessions.get();
    }

    private static MachineSession cpc(Model model) {
        return new CpcSession(CpcOptions.of(model).asReadOnly());
    }
}
