package typein.cli;

import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import typein.cpc.text.Country;
import typein.runner.cpc.media.CpcProgram;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.files.Content;

/** {@code typein list}. */
@Command(
        name = "list",
        description = "Print a BASIC program as text that loads back.",
        footer = {"%nExamples:", "  typein list GAME.BAS > game.txt", "  typein list games.dsk:MENU"})
final class ListCommand extends Subcommand implements Runnable {

    @Parameters(
            paramLabel = "FILE[:NAME]",
            description = "A program, a disc or tape and a file on it, or - for standard input.")
    String name = "";

    @Option(names = "--country", paramLabel = "uk|fr|es", description = "Show the letters of this country's CPC.")
    Optional<Country> country = Optional.empty();

    ListCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public void run() {
        Content content = terminal.read(name);
        if (content instanceof Content.Image) {
            MediaFiles files = new MediaFiles(content);
            files.remains().ifPresent(this::list); // The damage is reported next, as the error.
            content = files.program();
        }
        list(content);
    }

    private void list(Content program) {
        CpcProgram read = CpcProgram.of(program, Optional.empty(), country, terminal::note);
        terminal.print(read.list());
        read.reason().ifPresent(terminal::note);
    }
}
