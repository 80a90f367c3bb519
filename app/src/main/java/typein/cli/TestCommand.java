package typein.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;
import typein.cpc.basic.Dialect;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.machine.Machine;
import typein.runner.cases.Case;
import typein.runner.cases.CaseFile;
import typein.runner.cases.CaseMachine;
import typein.runner.cases.CaseRunner;
import typein.runner.cases.JunitReport;
import typein.runner.cases.Outcome;
import typein.runner.cpc.Wanted;
import typein.runner.files.Format;
import typein.runner.files.HostWriter;

/** {@code typein test}. */
@Command(
        name = "test",
        abbreviateSynopsis = true,
        sortOptions = false,
        description = "Run case files: steps, and what they should print.",
        footer = {
            "%nA case:",
            "  === six times seven",
            "  type PRINT #8,HEX$(6*7)",
            "  ready",
            "  printer",
            "  ---",
            "  2A",
            "%nExamples:",
            "  typein test --record game.txt",
            "  typein test --junit report.xml tests/*.txt"
        })
final class TestCommand extends Subcommand implements Callable<Integer> {

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Case files.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--machine",
            paramLabel = "NAME",
            description = "464, 664, 6128, 32s, 32sii or saturn, for cases that name none. Default: by their steps.",
            converter = MachineName.class)
    CaseMachine machine = CaseMachine.ANY;

    @Option(names = "--basic", paramLabel = "1.0|1.1", description = "The BASIC, for cases that name none.")
    @Nullable
    Dialect basic;

    @Option(names = "--country", paramLabel = "uk|fr|es", description = "The country, for cases that name none.")
    @Nullable
    Country country;

    @Option(names = "--only", paramLabel = "REGEX", description = "Run only the cases with this in their name.")
    Pattern only = Pattern.compile("");

    @Option(names = "--record", description = "Write what each case prints into its file, as what it should print.")
    boolean record;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write a JUnit XML report.")
    @Nullable
    Path junit;

    @Option(
            names = "--limit",
            paramLabel = "SECONDS",
            converter = RunOptions.Positive.class,
            description = "Emulated time that a step may wait (default: 600).")
    double limitSeconds = 600;

    TestCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        HostWriter writer = new HostWriter(terminal::note);
        if (junit != null) {
            HostWriter.requireKind(junit, Format.XML);
        }
        List<CaseFile> read = files.stream().distinct().map(CaseFile::read).toList();
        List<Case> cases = read.stream()
                .flatMap(file -> file.cases().stream())
                .filter(subject -> only.matcher(subject.name()).find())
                .toList();
        if (cases.isEmpty()) {
            throw new InputException("no case has " + only + " in its name; check --only");
        }
        long limitMicros = (long) (limitSeconds * Machine.MICROS_PER_SECOND);
        Wanted firmware = new Wanted(Optional.empty(), Optional.ofNullable(basic), Optional.ofNullable(country));
        CaseMachine usual = new CaseMachine(machine.calculator(), firmware.or(machine.cpc()));
        List<Outcome> outcomes = new CaseRunner(usual, limitMicros).runAll(cases);
        if (record) {
            read.forEach(file -> file.record(outcomes, writer));
        }
        if (junit != null) {
            writer.write(junit, JunitReport.of(outcomes));
        }
        return report(outcomes);
    }

    private int report(List<Outcome> outcomes) {
        int failed = 0;
        for (Outcome outcome : outcomes) {
            Case subject = outcome.subject();
            String heading = subject.file() + ":" + subject.row() + ": " + subject.name();
            if (record && CaseFile.isRecordable(outcome)) {
                terminal.print(heading + ": recorded\n");
            } else if (!outcome.passed()) {
                failed++;
                terminal.print(heading + ": FAILED\n" + outcome.explanation() + "\n");
                if (record && outcome.fault().isEmpty()) {
                    terminal.note(heading
                            + ": not recorded, since a line that it prints would start a new case; print it indented");
                }
            }
        }
        terminal.print((outcomes.size() - failed) + " passed, " + failed + " failed\n");
        return failed == 0 ? ExitCode.OK : ExitCode.FAILED;
    }

    /** A machine by its name. */
    static final class MachineName implements ITypeConverter<CaseMachine> {
        @Override
        public CaseMachine convert(String text) {
            try {
                return CaseMachine.parse(text);
            } catch (InputException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }
}
