package typein.web;

import java.nio.file.Path;
import java.util.stream.Collectors;
import typein.machine.InputException;
import typein.runner.cases.CaseFile;
import typein.runner.cases.CaseMachine;
import typein.runner.cases.CaseRunner;
import typein.runner.cases.Outcome;
import typein.runner.check.Checked;
import typein.runner.check.FileCheck;
import typein.runner.files.Recogniser;
import typein.runner.session.MachineSession;

/**
 * What {@code typein test} and {@code typein check} find, as text. Some of TeaVM's differences compile cleanly and then
 * misread input, so the same calls are made in a browser and on the JVM, and compared.
 */
final class ParityProbe {
    private ParityProbe() {}

    /** What every {@code stride}th case of a file prints, and how long it takes the machine. */
    static String cases(Path file, String machine, int stride) {
        CaseRunner runner = new CaseRunner(
                machine.isEmpty() ? CaseMachine.ANY : CaseMachine.parse(machine), MachineSession.DEFAULT_LIMIT_MICROS);
        StringBuilder report = new StringBuilder();
        int count = 0;
        for (var subject : CaseFile.read(file).cases()) {
            if (count++ % stride == 0) {
                Outcome outcome = runner.run(subject);
                report.append("=== " + subject.name() + ": " + outcome.emulatedMicros() + " us\n");
                outcome.printed().forEach(line -> report.append(line).append('\n'));
                outcome.fault().ifPresent(fault -> report.append(fault).append('\n'));
            }
        }
        return report.toString();
    }

    /** The findings in a file, each with its cure; or why it is refused. */
    static String check(Path file) {
        try {
            return FileCheck.check(Recogniser.read(file)).stream()
                    .map(ParityProbe::withCures)
                    .collect(Collectors.joining());
        } catch (InputException e) {
            return e.getMessage();
        }
    }

    private static String withCures(Checked checked) {
        return checked.full()
                + checked.findings().stream()
                        .flatMap(finding -> finding.cure().stream())
                        .map(cure -> cure.range().start().row() + ":"
                                + cure.range().start().column() + " " + cure.text() + "\n")
                        .collect(Collectors.joining());
    }
}
