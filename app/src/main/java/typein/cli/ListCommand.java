package typein.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import typein.machine.InputException;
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

    /** Either part may hold a colon, so the first part that is a file wins. */
    @Override
    public void run() {
        int colon = isFile(name) ? -1 : name.indexOf(':');
        while (colon >= 0 && !isFile(name.substring(0, colon))) {
            colon = name.indexOf(':', colon + 1);
        }
        try {
            Path file = Path.of(colon < 0 ? name : name.substring(0, colon));
            Optional<String> inside = colon < 0 ? Optional.empty() : Optional.of(name.substring(colon + 1));
            terminal.print(ProgramFile.read(file, inside, terminal::note).list());
        } catch (InvalidPathException e) {
            throw new InputException(name + ": no such file; check the name and the folder", e);
        }
    }

    private static boolean isFile(String name) {
        try {
            return Files.isRegularFile(Path.of(name));
        } catch (InvalidPathException e) {
            return false;
        }
    }
}
