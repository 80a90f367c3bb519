package typein.cli;

import picocli.CommandLine.Model.OptionSpec;

/** {@code typein --help}: the command that has all the others. */
final class Overview extends Subcommand {
    Overview(Terminal terminal) {
        super(
                terminal,
                "Runs 1980s type-in listings on an emulated Amstrad CPC or HP-32S, with no ROM to find.%n",
                """
                Examples:
                  typein                          Mastermind on a CPC: type RUN
                  typein hp32s                    the pawn race on an HP-32S: press XEQ A
                  typein game.bas                 run a listing, disc, tape or snapshot
                  typein page.jpg                 read a listing from a picture, and run it
                  typein game.bas --headless      run it with no window and print the screen
                  typein check game.bas           find typing slips
                  typein mend --write game.bas    undo them
                  typein export game.bas x.html   make one file that anyone can play
                  typein cpc --help               the options and script steps

                Exit codes:
                  0  all went well
                  1  a file or step could not be used, a save was not kept, or a check failed
                  2  the options are wrong
                  3  in a headless run, the program stopped with an error
                  4  a wait reached --limit
                """);
        spec.usageMessage().customSynopsis("typein [FILE] [OPTIONS]", "       typein COMMAND [ARGUMENTS]");
        spec.addOption(OptionSpec.builder("-V", "--version")
                .description("Show the version.")
                .build());
        Main.COMMANDS.forEach((name, command) -> spec.addSubcommand(name, command.apply(terminal).spec));
    }

    @Override
    int run() {
        showHelp();
        return ExitCode.OK;
    }
}
