package typein.cli;

import picocli.AutoComplete;
import picocli.CommandLine;

/** {@code typein generate-completion}. */
final class CompletionCommand extends Subcommand {
    CompletionCommand(Terminal terminal) {
        super(
                terminal,
                "Print a script with which bash or zsh completes these commands.",
                "Example:\n  source <(typein generate-completion)");
    }

    @Override
    int run() {
        terminal.print(AutoComplete.bash("typein", new CommandLine(new Overview(terminal).spec.name("typein"))));
        return ExitCode.OK;
    }
}
