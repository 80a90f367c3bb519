package typein.cli;

import java.util.Optional;
import typein.cpc.text.Country;
import typein.runner.cpc.media.CpcProgram;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.files.Content;

/** {@code typein list}. */
final class ListCommand extends Subcommand {
    private final Argument<String> name = parameter(
            ValueForm.text("FILE[:NAME]"), "A program, a disc or tape and a file on it, or - for standard input.");
    private final Argument<Country> country =
            option("--country", ValueForm.COUNTRY, "Show the letters of this country's CPC.");

    ListCommand(Terminal terminal) {
        super(terminal, "Print a BASIC program as text that loads back.", """
                Examples:
                  typein list GAME.BAS > game.txt
                  typein list games.dsk:MENU
                """);
    }

    @Override
    int run() {
        Content content = terminal.read(name.get());
        if (content instanceof Content.Image) {
            MediaFiles files = new MediaFiles(content);
            files.remains().ifPresent(this::list); // The damage is reported next, as the error.
            content = files.program();
        }
        list(content);
        return ExitCode.OK;
    }

    private void list(Content program) {
        CpcProgram read = CpcProgram.of(program, Optional.empty(), country.given(), terminal::note);
        terminal.print(read.list());
        read.reason().ifPresent(terminal::note);
    }
}
