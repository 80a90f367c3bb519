package typein.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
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
final class TestCommand extends Subcommand {
    private static final double USUAL_LIMIT_SECONDS = 600;

    private final Argument<List<Path>> files = parameters(ValueForm.FILE, "Case files.");
    private final Argument<CaseMachine> machine = option(
            "--machine",
            new ValueForm<>("NAME", CaseMachine.class, CaseMachine::parse),
            "464, 664, 6128, 32s, 32sii or saturn, for cases that name none. Default: by their steps.");
    private final Argument<Dialect> basic = option("--basic", ValueForm.BASIC, "The BASIC, for cases that name none.");
    private final Argument<Country> country =
            option("--country", ValueForm.COUNTRY, "The country, for cases that name none.");
    private final Argument<Pattern> only = option(
            "--only",
            new ValueForm<>("REGEX", Pattern.class, TestCommand::pattern),
            "Run only the cases with this in their name.");
    private final Argument<Boolean> record =
            flag("--record", "Write what each case prints into its file, as what it should print.");
    private final Argument<Path> junit = option("--junit", ValueForm.FILE, "Write a JUnit XML report.");
    private final Argument<Double> limit =
            option("--limit", ValueForm.SECONDS, "Emulated time that a step may wait (default: 600).");

    TestCommand(Terminal terminal) {
        super(terminal, "Run case files: steps, and what they should print.", """
                A case:
                  === six times seven
                  type PRINT #8,HEX$(6*7)
                  ready
                  printer
                  ---
                  2A

                Examples:
                  typein test --record game.txt
                  typein test --junit report.xml tests/*.txt
                """);
        spec.usageMessage().abbreviateSynopsis(true);
    }

    private static Pattern pattern(String word) {
        try {
            return Pattern.compile(word);
        } catch (PatternSyntaxException e) {
            throw new InputException(
                    "'" + word + "' is no regular expression; put a \\ before a sign such as ( or *", e);
        }
    }

    @Override
    int run() {
        HostWriter writer = new HostWriter(terminal::note);
        junit.given().ifPresent(report -> HostWriter.requireKind(report, Format.XML));
        List<CaseFile> read =
                files.get().stream().distinct().map(CaseFile::read).toList();
        Pattern wanted = only.given().orElse(Pattern.compile(""));
        List<Case> cases = read.stream()
                .flatMap(file -> file.cases().stream())
                .filter(subject -> wanted.matcher(subject.name()).find())
                .toList();
        if (cases.isEmpty()) {
            throw new InputException("no case has " + wanted + " in its name; check --only");
        }
        long limitMicros = (long) (limit.given().orElse(USUAL_LIMIT_SECONDS) * Machine.MICROS_PER_SECOND);
        CaseMachine named = machine.given().orElse(CaseMachine.ANY);
        Wanted firmware = new Wanted(Optional.empty(), basic.given(), country.given());
        CaseMachine usual = new CaseMachine(named.calculator(), firmware.or(named.cpc()));
        List<Outcome> outcomes = new CaseRunner(usual, limitMicros).runAll(cases);
        if (record.get()) {
            read.forEach(file -> file.record(outcomes, writer));
        }
        junit.given().ifPresent(report -> writer.write(report, JunitReport.of(outcomes)));
        return report(outcomes);
    }

    private int report(List<Outcome> outcomes) {
        int failed = 0;
        for (Outcome outcome : outcomes) {
            Case subject = outcome.subject();
            String heading = subject.file() + ":" + subject.row() + ": " + subject.name();
            if (record.get() && CaseFile.isRecordable(outcome)) {
                terminal.print(heading + ": recorded\n");
            } else if (!outcome.passed()) {
                failed++;
                terminal.print(heading + ": FAILED\n" + outcome.explanation() + "\n");
                if (record.get() && outcome.fault().isEmpty()) {
                    terminal.note(heading
                            + ": not recorded, since a line that it prints would start a new case; print it indented");
                }
            }
        }
        terminal.print((outcomes.size() - failed) + " passed, " + failed + " failed\n");
        return failed == 0 ? ExitCode.OK : ExitCode.FAILED;
    }
}
