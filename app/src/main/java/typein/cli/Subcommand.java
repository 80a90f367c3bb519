package typein.cli;

import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** What every command has: the standard streams, and {@code --help}. */
abstract class Subcommand {
    final Terminal terminal;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 1,
            description = "Show this help.")
    boolean help;

    Subcommand(Terminal terminal) {
        this.terminal = terminal;
    }
}
