package typein.runner.session;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import typein.machine.InputException;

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

    /** The bytes of one of {@link #bundledPrograms}. */
    public byte[] readBundled(String name) {
        try (InputStream in = bundledPrograms().contains(name)
                ? MachineKind.class.getResourceAsStream("/typein/tapes/" + name)
                : null) {
            if (in == null) {
                throw new InputException("we ship no " + name + "; there are " + String.join(", ", bundledPrograms()));
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
