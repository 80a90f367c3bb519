package typein.z80;

/**
 * What a Z80's pins are wired to. Times are T-states since reset. An access is stamped with the T-state in which it
 * passes the WAIT test, except for {@link #output}.
 *
 * <p>It is a class because HotSpot then calls its only subclass with no type check, which it does not for an interface.
 */
public abstract class Bus {
    /** The WAIT pin: the first T-state from {@code tState} on in which it is released. Its pattern repeats. */
    public abstract long ready(long tState);

    /** Reads a byte of an instruction. */
    public abstract int fetch(int address, long tState);

    public abstract int read(int address, long tState);

    public abstract void write(int address, int value, long tState);

    public abstract int input(int port, long tState);

    /** Before this T-state, reading the port that has just been read would give the same again, and alter nothing. */
    public long steadyUntil() {
        return 0;
    }

    /** Stamped with the T-state in which IORQ falls: the byte is on the bus before the CPU looks at WAIT. */
    public abstract void output(int port, int value, long tState);

    /** The byte on the bus while an interrupt is acknowledged. */
    public abstract int acknowledge(long tState);
}
