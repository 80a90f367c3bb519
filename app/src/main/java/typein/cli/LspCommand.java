package typein.cli;

import typein.lsp.Server;

/** {@code typein lsp}. */
final class LspCommand extends Subcommand {
    LspCommand(Terminal terminal) {
        super(
                terminal,
                "Serve your editor as a language server, on standard input and output.",
                "See docs/editors.md for the set-up of Neovim, Helix and Emacs.");
        flag("--stdio", "Changes nothing; some editors always give it.");
    }

    @Override
    int run() {
        return Server.serve(terminal.in(), terminal.bytesOut(), terminal::note) ? ExitCode.OK : ExitCode.FAILED;
    }
}
