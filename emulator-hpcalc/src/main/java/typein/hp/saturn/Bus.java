package typein.hp.saturn;

/** The Saturn's view of memory: 2^20 nibbles. */
interface Bus {
    int ADDRESS_MASK = 0xFFFFF;

    /** A nibble of an instruction. Unlike {@link #read}, it has no side effect. */
    int fetch(int address);

    /** A nibble of data. */
    int read(int address);

    void write(int address, int nibble);
}
