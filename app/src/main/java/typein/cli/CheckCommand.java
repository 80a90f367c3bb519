package typein.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import typein.cpc.basic.Dialect;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Spelling;
import typein.runner.check.Checked;
import typein.runner.check.FileCheck;

/** {@code typein check}. */
@Command(
        name = "check",
        description = "Find typing slips in BASIC or calculator listings.",
        footer = {
            "%nAn error stops the program whenever its line runs. A warning is a likely slip.",
            "%nExamples:",
            "  typein check game.bas",
            "  typein check --strict magazines/ race.hp32s",
            "  typein scan page.png | typein check -"
        })
final class CheckCommand extends Subcommand implements Callable<Integer> {
    /** How many files are checked side by side before their findings are printed. */
    private static final int BATCH = 64;

    /** What came of one file: its programs, or why it cannot be used. */
    private record Outcome(List<Checked> programs, Optional<String> refusal) {}

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "A listing, a saved program, a disc or tape, IMAGE:NAME, a folder, or - for standard input.")
    List<String> files = new ArrayList<>();

    @Option(names = "--strict", description = "Exit with 1 on a warning too.")
    boolean strict;

    @Option(
            names = "--basic",
            paramLabel = "1.0|1.1",
            description = "Judge for this BASIC, not the one that the listing asks for.")
    @Nullable
    Dialect dialect;

    @Option(names = "--country", paramLabel = "uk|fr|es", description = "Judge for a CPC of this country.")
    @Nullable
    Country country;

    private int programs;
    private int errors;
    private int warnings;
    private int refusals;
    private boolean hasPrinted;

    CheckCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        FileCheck check = new FileCheck(Optional.ofNullable(dialect), Optional.ofNullable(country));
        List<Supplier<List<Checked>>> jobs = new ArrayList<>();
        for (String name : files) {
            if (ProgramFolder.isFolder(name)) {
                jobs.addAll(ProgramFolder.jobs(Path.of(name), check));
            } else {
                jobs.add(() -> check.of(terminal.read(name)));
            }
        }
        for (int first = 0; first < jobs.size(); first += BATCH) {
            List<Supplier<List<Checked>>> batch = jobs.subList(first, Math.min(jobs.size(), first + BATCH));
            (batch.size() > 1 ? batch.parallelStream() : batch.stream())
                    .map(CheckCommand::outcome)
                    .toList()
                    .forEach(this::show);
        }
        String count = Spelling.count(errors, "error") + " and " + Spelling.count(warnings, "warning") + " in "
                + Spelling.count(programs, "program")
                + (refusals > 0 ? "; " + Spelling.count(refusals, "file") + " could not be checked" : "");
        // With nothing to report, standard output stays empty.
        if (hasPrinted) {
            terminal.print(count + "\n");
        } else if (programs > 0) {
            terminal.note(count);
        }
        return errors + refusals + (strict ? warnings : 0) > 0 ? ExitCode.FAILED : ExitCode.OK;
    }

    private static Outcome outcome(Supplier<List<Checked>> job) {
        try {
            return new Outcome(job.get(), Optional.empty());
        } catch (InputException e) {
            return new Outcome(List.of(), Optional.of(e.getMessage()));
        }
    }

    private void show(Outcome outcome) {
        outcome.refusal.ifPresent(terminal::note);
        refusals += outcome.refusal.isPresent() ? 1 : 0;
        for (Checked program : outcome.programs) {
            programs++;
            for (Finding finding : program.findings()) {
                errors += finding.isError() ? 1 : 0;
                warnings += finding.severity() == Severity.WARNING ? 1 : 0;
            }
            if (!program.findings().isEmpty()) {
                terminal.print(program.full());
                hasPrinted = true;
            }
        }
    }
}
