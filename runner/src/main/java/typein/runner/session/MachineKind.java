package typein.runner.session;

import java.util.List;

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
}
