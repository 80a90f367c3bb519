package typein.hp.saturn;

/** The Sacajawea's 16-bit CRC of the nibbles read as data. It is not the HP-48's. */
final class Crc {
    private static final int POLYNOMIAL = 0x6801;

    /** What the four bits that a nibble pushes out do to the rest. */
    private static final int[] FEEDBACK = new int[16];

    static {
        for (int top = 0; top < FEEDBACK.length; top++) {
            int crc = top << 12;
            for (int bit = 0; bit < 4; bit++) {
                crc = crc << 1 & 0xFFFF ^ (crc >= 0x8000 ? POLYNOMIAL : 0);
            }
            FEEDBACK[top] = crc;
        }
    }

    private Crc() {}

    static int next(int crc, int nibble) {
        return (crc << 4 & 0xFFFF | nibble) ^ FEEDBACK[crc >> 12];
    }
}
