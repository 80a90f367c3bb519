package typein.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import typein.cpc.basic.Dialect;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Spelling;
import typein.runner.check.Checked;
import typein.runner.check.FileCheck;

/** {@code typein check}. */
final class CheckCommand extends Subcommand {

    private final Argument<List<String>> files = parameters(
            ValueForm.text("FILE"),
            "A listing, a saved program, a disc or tape, IMAGE:NAME, a folder, or - for standard input.");
    private final Argument<Boolean> strict = flag("--strict", "Exit with 1 on a warning too.");
    private final Argument<Dialect> basic =
            option("--basic", ValueForm.BASIC, "Judge for this BASIC, not the one that the listing asks for.");
    private final Argument<Country> country =
            option("--country", ValueForm.COUNTRY, "Judge for a CPC of this country.");

    private int programs;
    private int errors;
    private int warnings;
    private int refusals;
    private boolean hasPrinted;

    CheckCommand(Terminal terminal) {
        super(terminal, "Find typing slips in BASIC or calculator listings.", """
                An error stops the program whenever its line runs. A warning is a likely slip.

                Examples:
                  typein check game.bas
                  typein check --strict magazines/ race.hp32s
                  typein scan page.png | typein check -
                """);
    }

    @Override
    int run() {
        FileCheck check = new FileCheck(basic.given(), country.given());
        List<Supplier<List<Checked>>> jobs = new ArrayList<>();
        for (String name : files.get()) {
            if (ProgramFolder.isFolder(name)) {
                jobs.addAll(ProgramFolder.jobs(Path.of(name), check));
            } else {
                jobs.add(() -> check.of(terminal.read(name)));
            }
        }
        for (Supplier<List<Checked>> job : jobs) {
            try {
                job.get().forEach(this::show);
            } catch (InputException e) {
                terminal.note(e.getMessage());
                refusals++;
            }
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
        return errors + refusals + (strict.get() ? warnings : 0) > 0 ? ExitCode.FAILED : ExitCode.OK;
    }

    private void show(Checked program) {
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
