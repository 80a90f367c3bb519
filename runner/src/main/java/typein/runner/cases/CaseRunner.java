package typein.runner.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import typein.machine.InputException;
import typein.machine.Machine;
import typein.runner.cpc.CpcSession;
import typein.runner.cpc.media.Medium;
import typein.runner.files.FileNames;
import typein.runner.script.Script;
import typein.runner.session.MachineSession;

/** Runs each case on a machine of its own. */
public final class CaseRunner {
    /** Until Java has optimised the emulator, threads would fight over its counters. So cases take turns for this long. */
    private static final long WARM_UP_MICROS = 300 * Machine.MICROS_PER_SECOND;

    /** What makes one CPC's start differ from another's. */
    private record Start(CaseMachine machine, boolean withDisc) {}

    /** Starting up is a third of a short case, so each kind of CPC does it once. */
    private final Map<Start, byte[]> states = new ConcurrentHashMap<>();

    private final CaseMachine machine;
    private final long limitMicros;

    /** @param machine for what a case leaves open */
    public CaseRunner(CaseMachine machine, long limitMicros) {
        this.machine = machine;
        this.limitMicros = limitMicros;
    }

    /** The outcomes come in the cases' order. */
    public List<Outcome> runAll(List<Case> cases) {
        List<Outcome> outcomes = new ArrayList<>();
        for (long micros = 0; micros < WARM_UP_MICROS && outcomes.size() < cases.size(); ) {
            Outcome outcome = run(cases.get(outcomes.size()));
            outcomes.add(outcome);
            micros += outcome.emulatedMicros();
        }
        outcomes.addAll(cases.subList(outcomes.size(), cases.size()).parallelStream()
                .map(this::run)
                .toList());
        return outcomes;
    }

    public Outcome run(Case subject) {
        StringBuilder printed = new StringBuilder();
        Optional<String> fault = Optional.empty();
        CaseMachine named = subject.machine().or(machine);
        try (MachineSession session = named.newSession(subject)) {
            try {
                session.steps().lookIn(subject.folder());
                if (session instanceof CpcSession cpc) {
                    prepare(cpc, new Start(named, FileNames.of(subject.file()).startsWith("disc")));
                }
                session.setLimitMicros(limitMicros);
                Script.ofLines(subject.file().toString(), subject.row() + 1, subject.steps())
                        .run(session, printed::append);
            } catch (InputException e) {
                fault = Optional.of(e.getMessage() + "\nThe display then showed:\n" + display(session));
            }
            List<String> lines = Case.withoutBlankEnd(printed.toString().lines().toList());
            return new Outcome(subject, lines, fault, session.machine().timeMicros());
        }
    }

    private void prepare(CpcSession cpc, Start start) {
        if (start.withDisc) {
            cpc.media().insertBlank(Medium.DISC_A);
        }
        cpc.media().insertBlank(Medium.TAPE);
        cpc.restoreState(states.computeIfAbsent(start, any -> boot(cpc)));
        cpc.step("ready");
    }

    private static byte[] boot(CpcSession cpc) {
        cpc.step("type CLS");
        cpc.step("ready");
        return cpc.machine().saveState();
    }

    private static String display(MachineSession session) {
        try {
            return session.screenText().stripTrailing();
        } catch (InputException e) {
            return e.getMessage();
        }
    }
}
