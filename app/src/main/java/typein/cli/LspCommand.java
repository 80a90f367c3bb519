package typein.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import typein.lsp.Server;

/** {@code typein lsp}. */
@Command(
        name = "lsp",
        description = "Serve your editor as a language server, on standard input and output.",
        footer = {"%nSee docs/editors.md for the set-up of Neovim, Helix and Emacs."})
final class LspCommand extends Subcommand implements Callable<Integer> {

    @Option(names = "--stdio", description = "Changes nothing; some editors always give it.")
    boolean stdio;

    LspCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        return Server.serve(terminal.in(), terminal.bytesOut(), terminal::note) ? ExitCode.OK : ExitCode.FAILED;
    }
}
