package typein.z80;

/**
 * What a Z80's pins are wired to. Times are T-states since reset. An access is stamped with the T-state in which it
 * passes the WAIT test, except for {@link #output}.
 */
public interface Bus {
    /** The WAIT pin: the first T-state from {@code tState} on in which it is released. */
    long ready(long tState);

    /** Reads a byte of an instruction. */
    int fetch(int address, long tState);

    int read(int address, long tState);

    void write(int address, int value, long tState);

    int input(int port, long tState);

    /** Stamped with the T-state in which IORQ falls: the byte is on the bus before the CPU looks at WAIT. */
    void output(int port, int value, long tState);

    /** The byte on the bus while an interrupt is acknowledged. */
    int acknowledge(long tState);
}
