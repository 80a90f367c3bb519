package typein.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import typein.lsp.Server;

/** {@code typein lsp}. */
@Command(
        name = "lsp",
        description = "Be a language server for BASIC and calculator listings, on standard input and output.",
        footer = {"%nYour editor starts it. docs/editors.md has the set-up for Neovim, Helix and Emacs."})
final class LspCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--stdio", description = "Changes nothing; some editors always give it.")
    boolean stdio;

    @Mixin
    HelpOption help = new HelpOption();

    LspCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        return Server.serve(terminal.in(), terminal.bytesOut(), terminal::note) ? ExitCode.OK : ExitCode.FAILED;
    }
}
