package typein.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import typein.machine.InputException;
import typein.machine.text.Spelling;
import typein.runner.LimitException;
import typein.window.engine.Heap;

/** The {@code typein} command: finds the subcommand, and turns every failure into one line and an exit code. */
public final class Main {
    static final Map<String, Function<Terminal, Subcommand>> COMMANDS = new LinkedHashMap<>();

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
        COMMANDS.put("generate-completion", CompletionCommand::new);
    }

    private Main() {}

    public static void main(String[] args) {
        // Newer JDKs warn about the use of Unsafe, which these two settings avoid. The first fails on 17.
        if (Runtime.version().feature() >= 25) {
            System.setProperty("org.lwjgl.system.memoryBackend", "ffm");
        }
        System.setProperty("joml.nounsafe", "true");
        System.setProperty("java.awt.headless", "true");
        // Otherwise picocli loads the classes of dates and databases, which no option has.
        System.setProperty("picocli.converters.excludes", "java.[st].*");
        System.exit(run(Terminal.ofSystem(), args));
    }

    static int run(Terminal terminal, String... args) {
        try {
            return execute(terminal, List.of(args));
        } catch (ParameterException e) {
            String help = e.getCommandLine().getCommandSpec().qualifiedName() + " --help";
            terminal.note(complaint(e) + "; see " + help);
            return ExitCode.WRONG_OPTIONS;
        } catch (RuntimeException | OutOfMemoryError e) {
            return report(terminal, e);
        }
    }

    private static String complaint(ParameterException e) {
        if (e instanceof UnmatchedArgumentException spare
                && !spare.isUnknownOption()
                && e.getCommandLine().getCommandSpec().userObject() instanceof MachineCommand command) {
            return "one FILE is opened at a time, but " + spare.getUnmatched().get(0) + " follows " + command.file.get()
                    + "; put a name with blanks in quotes, and give several pages to typein scan";
        }
        return String.valueOf(e.getMessage()).replaceFirst("^Error: ", "");
    }

    private static int execute(Terminal terminal, List<String> words) {
        String first = words.isEmpty() ? "" : words.get(0);
        Function<Terminal, Subcommand> named = COMMANDS.get(first);
        if (named != null) {
            return named.apply(terminal)
                    .parse("typein " + first, words.subList(1, words.size()))
                    .execute();
        }
        if (first.equals("-V") || first.equals("--version")) {
            terminal.print(version() + "\n");
            return ExitCode.OK;
        }
        if (first.equals("-h") || first.equals("--help") || words.equals(List.of("help"))) {
            return new Overview(terminal).parse("typein", List.of()).execute();
        }
        if (first.matches("\\w+") && !Files.exists(Path.of(first))) {
            Spelling.nearest(first, COMMANDS.keySet()).ifPresent(command -> {
                throw new InputException(first + ": no such file or command; did you mean typein " + command + "?");
            });
        }
        return MachineCommand.suiting(terminal, words).execute();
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

    /** The product's name, and the version in the jar's manifest. */
    static String version() {
        String version = Main.class.getPackage().getImplementationVersion();
        return "Typein " + (version == null ? "(not packaged)" : version);
    }
}
