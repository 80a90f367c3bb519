package typein.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import typein.cpc.basic.Dialect;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.runner.LimitException;
import typein.runner.cpc.Wanted;
import typein.window.Heap;

/** The {@code typein} command: finds the subcommand, and turns every failure into one line and an exit code. */
@Command(
        name = "typein",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        customSynopsis = {"typein [FILE] [OPTIONS]", "       typein COMMAND [ARGUMENTS]"},
        description = "Runs 1980s type-in listings on an emulated Amstrad CPC or HP-32S, with no ROM to find.%n",
        footer = {
            "%nExamples:",
            "  typein                          Mastermind on a CPC: type RUN",
            "  typein hp32s                    the pawn race on an HP-32S: press XEQ A",
            "  typein game.bas                 run a listing, disc, tape or snapshot",
            "  typein page.jpg                 read a listing from a picture, and run it",
            "  typein game.bas --headless      run it with no window and print the screen",
            "  typein check game.bas           find typing slips",
            "  typein mend --write game.bas    undo them",
            "  typein export game.bas x.html   make one file that anyone can play",
            "  typein cpc --help               the options and script steps",
            "%nExit codes:",
            "  0  all went well",
            "  1  a file or step could not be used, a save was not kept, or a check failed",
            "  2  the options are wrong",
            "  3  in a headless run, the program stopped with an error",
            "  4  a wait reached --limit"
        })
public final class Main {
    private static final Map<String, Function<Terminal, Object>> COMMANDS = new LinkedHashMap<>();

    static {
        COMMANDS.put("cpc", CpcCommand::new);
        COMMANDS.put("hp32s", Hp32sCommand::new);
        COMMANDS.put("scan", ScanCommand::new);
        COMMANDS.put("mend", MendCommand::new);
        COMMANDS.put("check", CheckCommand::new);
        COMMANDS.put("test", TestCommand::new);
        COMMANDS.put("list", ListCommand::new);
        COMMANDS.put("export", ExportCommand::new);
        COMMANDS.put("media", MediaCommand::new);
        COMMANDS.put("lsp", LspCommand::new);
        COMMANDS.put("roms", RomsCommand::new);
        COMMANDS.put("generate-completion", terminal -> new AutoComplete.GenerateCompletion());
    }

    private Main() {}

    public static void main(String[] args) {
        // Newer JDKs warn about the use of Unsafe, which these two settings avoid. The first fails on 17.
        if (Runtime.version().feature() >= 25) {
            System.setProperty("org.lwjgl.system.memoryBackend", "ffm");
        }
        System.setProperty("joml.nounsafe", "true");
        System.setProperty("java.awt.headless", "true");
        System.exit(run(Terminal.ofSystem(), args));
    }

    static int run(Terminal terminal, String... args) {
        try {
            return execute(terminal, List.of(args));
        } catch (RuntimeException | OutOfMemoryError e) {
            return report(terminal, e);
        } finally {
            terminal.flush();
        }
    }

    /** With no command, the file and the options choose the machine. */
    private static int execute(Terminal terminal, List<String> args) {
        Map<String, Function<Terminal, Object>> commands = new LinkedHashMap<>(COMMANDS);
        List<String> words = new ArrayList<>(args.equals(List.of("help")) ? List.of("--help") : args);
        if (words.isEmpty()
                || !(COMMANDS.containsKey(words.get(0)) || words.get(0).matches("-[hV]|--help|--version"))) {
            MachineCommand chosen = MachineChoice.commandFor(terminal, args, COMMANDS.keySet());
            words.add(0, chosen.kind().name().toLowerCase(Locale.ROOT));
            commands.put(words.get(0), unused -> chosen);
        }
        return commandLine(terminal, commands, words.get(0)).execute(words.toArray(String[]::new));
    }

    /** Describing a command costs start-up time, so only help and completion get them all. */
    private static CommandLine commandLine(
            Terminal terminal, Map<String, Function<Terminal, Object>> commands, String first) {
        CommandLine line = new CommandLine(new Main());
        boolean all = first.startsWith("-") || first.equals("generate-completion");
        commands.forEach((name, command) -> {
            if (all || name.equals(first)) {
                line.addSubcommand(name, command.apply(terminal));
            }
        });
        return configure(line)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setParameterExceptionHandler((e, args) -> wrongOptions(terminal, e))
                .setExecutionExceptionHandler((e, command, parsed) -> report(terminal, e));
    }

    /** An argument that starts with an at sign is a name like any other. */
    static CommandLine configure(CommandLine line) {
        return line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(
                        Dialect.class,
                        text -> Wanted.named(Dialect.values(), text)
                                .orElseThrow(() -> new TypeConversionException("'" + text + "' is not 1.0 or 1.1")))
                .registerConverter(
                        Country.class,
                        text -> Wanted.named(Country.values(), text)
                                .orElseThrow(() -> new TypeConversionException("'" + text + "' is not uk, fr or es")));
    }

    private static int wrongOptions(Terminal terminal, ParameterException e) {
        String help = e.getCommandLine().getCommandSpec().qualifiedName() + " --help";
        terminal.note(String.valueOf(e.getMessage()).replaceFirst("^Error: ", "") + "; see " + help);
        return ExitCode.WRONG_OPTIONS;
    }

    static int report(Terminal terminal, Throwable failure) {
        if (failure instanceof InputException) {
            terminal.note(String.valueOf(failure.getMessage()));
            return failure instanceof LimitException ? ExitCode.LIMIT : ExitCode.FAILED;
        }
        if (failure instanceof OutOfMemoryError || failure.getCause() instanceof OutOfMemoryError) {
            terminal.note(Heap.complaint());
            return ExitCode.FAILED;
        }
        StackTraceElement[] trace = failure.getStackTrace();
        terminal.note("a fault in Typein itself, which we would like to hear of: " + failure
                + (trace.length == 0 ? "" : " in " + trace[0].getFileName() + " line " + trace[0].getLineNumber()));
        return ExitCode.FAILED;
    }

    /** The version in the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"Typein " + (version == null ? "(not packaged)" : version)};
        }
    }
}
