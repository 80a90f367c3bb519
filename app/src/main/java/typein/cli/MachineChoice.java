package typein.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import typein.machine.InputException;
import typein.machine.text.Spelling;
import typein.runner.session.FileKinds;
import typein.runner.session.MachineKind;

/** Picks the machine for a command line that names none. */
final class MachineChoice {
    private MachineChoice() {}

    /** The machine whose options these are; if they suit both, the one that the file is for. */
    static String commandFor(Terminal terminal, List<String> args, Collection<String> commands) {
        MachineCommand cpc = new CpcCommand(terminal);
        if (!accepts(cpc, args)) {
            refuseMisspelt(args.get(0), commands);
            return accepts(new Hp32sCommand(terminal), args) ? "hp32s" : "cpc";
        }
        Optional<Path> file = cpc.file();
        file.ifPresent(name -> refuseMisspelt(name.toString(), commands));
        boolean calculator =
                file.filter(Files::isRegularFile).map(FileKinds::of).equals(Optional.of(MachineKind.HP32S));
        return calculator ? "hp32s" : "cpc";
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
