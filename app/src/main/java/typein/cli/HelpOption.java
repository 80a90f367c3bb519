package typein.cli;

import picocli.CommandLine.Option;

/** Gives a command {@code --help}. */
final class HelpOption {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean wanted;
}
