package typein.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import typein.machine.InputException;
import typein.machine.text.Finding.Severity;
import typein.runner.check.Checked;
import typein.runner.check.FileCheck;
import typein.runner.files.Recogniser;

/** {@code typein check}. */
@Command(
        name = "check",
        description = "Find typing slips in BASIC or calculator listings, without running them.",
        footer = {
            "%nAn error is sure to stop the line whenever it runs; the rest are warnings.",
            "%nExamples:",
            "  typein check game.bas",
            "  typein check --strict *.bas race.hp32s"
        })
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "A listing, a saved program, a disc or tape, or IMAGE:NAME.")
    List<String> files = new ArrayList<>();

    @Option(names = "--strict", description = "Exit with 1 on a warning too.")
    boolean strict;

    @Mixin
    HelpOption help = new HelpOption();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        boolean failed = false;
        for (String file : files) {
            try {
                List<Checked> found = FileCheck.check(Recogniser.read(file));
                terminal.print(found.stream().map(Checked::full).collect(Collectors.joining()));
                failed |= found.stream()
                        .flatMap(checked -> checked.findings().stream())
                        .anyMatch(finding -> finding.isError() || (strict && finding.severity() == Severity.WARNING));
            } catch (InputException e) {
                terminal.note(String.valueOf(e.getMessage()));
                failed = true;
            }
        }
        return failed ? ExitCode.FAILED : ExitCode.OK;
    }
}
