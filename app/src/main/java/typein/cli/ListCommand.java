package typein.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import typein.runner.cpc.ProgramFile;

/** {@code typein list}. */
@Command(
        name = "list",
        description = "Print a BASIC program as text that loads back.",
        footer = {"%nExamples:", "  typein list GAME.BAS > game.txt", "  typein list games.dsk:MENU"})
final class ListCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE[:NAME]", description = "A program, or a disc or tape and a file on it.")
    String name = "";

    @Mixin
    HelpOption help = new HelpOption();

    ListCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        ProgramName program = ProgramName.of(name);
        terminal.print(ProgramFile.read(program.file(), program.inside(), terminal::note)
                .list());
    }
}
