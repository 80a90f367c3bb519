package typein.runner.session;

/** The two families of machine. */
public enum MachineKind {
    CPC,
    HP32S
}
