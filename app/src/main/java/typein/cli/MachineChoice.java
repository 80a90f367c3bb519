package typein.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import typein.machine.InputException;
import typein.machine.text.Spelling;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;
import typein.runner.session.MachineKind;

/** Picks the machine for a command line that names none. */
final class MachineChoice {
    private MachineChoice() {}

    /** The machine whose options these are; if they suit both, the one that the file is for. */
    static MachineCommand commandFor(Terminal terminal, List<String> args, Collection<String> commands) {
        MachineCommand cpc = new CpcCommand(terminal);
        if (!accepts(cpc, args)) {
            refuseMisspelt(args.get(0), commands);
            boolean calculator = accepts(new Hp32sCommand(terminal), args);
            return MachineCommand.plain(calculator ? MachineKind.HP32S : MachineKind.CPC, terminal);
        }
        cpc.file().ifPresent(name -> refuseMisspelt(name.toString(), commands));
        MachineKind kind = cpc.content().map(MachineKind::of).orElseGet(() -> byName(cpc));
        return MachineCommand.plain(kind, terminal).withContentOf(cpc);
    }

    /** For a watched file that does not exist yet. */
    private static MachineKind byName(MachineCommand command) {
        return command.file()
                .map(name -> MachineKind.of(Recogniser.of(new Source(name, new byte[0]))))
                .orElse(MachineKind.CPC);
    }

    private static boolean accepts(MachineCommand command, List<String> args) {
        try {
            Main.configure(new CommandLine(command)).parseArgs(args.toArray(String[]::new));
            return true;
        } catch (ParameterException e) {
            return false;
        }
    }

    private static void refuseMisspelt(String word, Collection<String> commands) {
        if (word.matches("\\w+") && !Files.exists(Path.of(word))) {
            Spelling.nearest(word, commands).ifPresent(command -> {
                throw new InputException(word + ": no such file or command; did you mean typein " + command + "?");
            });
        }
    }
}
