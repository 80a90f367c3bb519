package typein.roms.build;

/** Fills the last eight nibbles of a Sacajawea ROM, so that both passes of the chip's CRC over it give FFFF. */
final class CheckDigits {
    private static final int NIBBLES = 0x8000;
    private static final int DIGITS = 4;
    private static final int POLYNOMIAL = 0x6801;
    private static final int FIRST_SECTOR = 0x1C;
    private static final int HALF_SECTOR = 0x1550;
    private static final int WORD = 16;

    private CheckDigits() {}

    /** Takes and returns a packed image. */
    static byte[] add(byte[] image) {
        byte[] rom = image.clone();
        int crc = 0;
        for (int sector = FIRST_SECTOR; sector + 2 * HALF_SECTOR < NIBBLES; sector += 2 * HALF_SECTOR) {
            for (int word = sector; word < sector + HALF_SECTOR; word += WORD) {
                crc = feed(feed(crc, rom, word, WORD), rom, word + HALF_SECTOR, WORD);
            }
        }
        complete(rom, NIBBLES - 2 * DIGITS, crc);
        complete(rom, NIBBLES - DIGITS, feed(0, rom, 0, NIBBLES));
        return rom;
    }

    /** The last four nibbles of a pass, 0 so far, enter the CRC unchanged: so they flip its clear bits. */
    private static void complete(byte[] rom, int address, int crc) {
        for (int i = 0; i < DIGITS; i++) {
            int nibble = ~crc >> 4 * (DIGITS - 1 - i) & 15;
            rom[(address + i) / 2] |= (byte) (nibble << 4 * (i % 2));
        }
    }

    private static int feed(int start, byte[] rom, int address, int count) {
        int crc = start;
        for (int at = address; at < address + count; at++) {
            for (int bit = 3; bit >= 0; bit--) {
                int in = rom[at / 2] >> 4 * (at % 2) + bit & 1;
                crc = (crc << 1 & 0xFFFF | in) ^ (crc >= 0x8000 ? POLYNOMIAL : 0);
            }
        }
        return crc;
    }
}
