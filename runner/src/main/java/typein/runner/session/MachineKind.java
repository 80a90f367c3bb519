package typein.runner.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import typein.machine.InputException;
import typein.machine.Resources;
import typein.runner.files.Content;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;

/** The two families of machine. */
public enum MachineKind {
    CPC,
    HP32S;

    /** The file names of the listings that we ship for it. The first is what it starts with. */
    public List<String> bundledPrograms() {
        return switch (this) {
            case CPC -> List.of("mastermind.bas");
            case HP32S -> List.of("pawn-race.hp32s", "loan.hp32s", "bell-curve.hp32s", "pendulum.hp32s");
        };
    }

    /** The machine that a file is for. */
    public static MachineKind of(Content content) {
        return content instanceof Content.CalculatorText ? HP32S : CPC;
    }

    /** The program that we ship under this name, which needs no extension. */
    public static Optional<Content> bundled(String name) {
        return Stream.of(values())
                .flatMap(kind -> kind.bundledPrograms().stream()
                        .filter(program -> program.equals(name) || program.startsWith(name + "."))
                        .map(kind::readBundled))
                .findFirst();
    }

    /** One of {@link #bundledPrograms}. */
    public Content readBundled(String name) {
        if (!bundledPrograms().contains(name)) {
            throw new InputException("we ship no " + name + "; there are " + String.join(", ", bundledPrograms()));
        }
        return Recogniser.of(new Source(name, Resources.bytes(MachineKind.class, "/typein/tapes/" + name)));
    }
}
