package typein.hp.saturn;

import java.util.Locale;
import typein.machine.InputException;
import typein.machine.state.Crc32;

/** The contents of a Sacajawea's ROM, checked as the calculator's own self-test would check them. */
public final class RomImage {
    private static final int PACKED_BYTES = Sacajawea.ROM_NIBBLES / 2;
    private static final int UNPACKED_BYTES = Sacajawea.ROM_NIBBLES;
    private static final int GOOD_CRC = 0xFFFF;
    private static final int FIRST_SECTOR = 0x1C;
    private static final int SECTORS = 3;
    private static final int HALF_SECTOR = 0x1550;
    private static final int WORD = 16;

    private final byte[] nibbles;

    private RomImage(byte[] nibbles) {
        this.nibbles = nibbles;
    }

    /** Reads a dump: packed, with the even address in the low half of each byte, or unpacked, one nibble a byte. */
    public static RomImage of(byte[] dump) {
        byte[] nibbles = unpack(dump);
        require("first", crcInOrder(nibbles));
        require("second", crcInterleaved(nibbles));
        return new RomImage(nibbles);
    }

    /** Tells one ROM from another: the CRC-32 of its nibbles. */
    public int fingerprint() {
        return Crc32.of(nibbles);
    }

    public int nibble(int address) {
        return nibbles[address];
    }

    byte[] nibbles() {
        return nibbles;
    }

    private static byte[] unpack(byte[] dump) {
        if (dump.length != PACKED_BYTES && dump.length != UNPACKED_BYTES) {
            throw new InputException("not an HP-32S ROM dump: it has " + dump.length + " bytes; give a file of "
                    + PACKED_BYTES + " bytes (packed) or " + UNPACKED_BYTES + " (one nibble a byte)");
        }
        byte[] nibbles = new byte[Sacajawea.ROM_NIBBLES];
        for (int i = 0; i < nibbles.length; i++) {
            int nibble = dump.length == PACKED_BYTES ? dump[i / 2] >> 4 * (i & 1) & 15 : dump[i] & 0xFF;
            if (nibble > 15) {
                throw new InputException("not an HP-32S ROM dump: at this size each byte holds one nibble, but byte "
                        + i + " is " + nibble + "; check that it is the right file");
            }
            nibbles[i] = (byte) nibble;
        }
        return nibbles;
    }

    private static void require(String pass, int crc) {
        if (crc != GOOD_CRC) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "not a good HP-32S ROM dump: its %s CRC pass gives %04X, not FFFF; check that it is the right file,"
                            + " or dump the ROM again",
                    pass,
                    crc));
        }
    }

    private static int crcInOrder(byte[] nibbles) {
        return feed(0, nibbles, 0, nibbles.length);
    }

    /** Words from the two halves of each sector in turn, which finds swapped address lines too. */
    private static int crcInterleaved(byte[] nibbles) {
        int crc = 0;
        for (int sector = 0; sector < SECTORS; sector++) {
            int start = FIRST_SECTOR + 2 * HALF_SECTOR * sector;
            for (int address = start; address < start + HALF_SECTOR; address += WORD) {
                crc = feed(feed(crc, nibbles, address, WORD), nibbles, address + HALF_SECTOR, WORD);
            }
        }
        return crc;
    }

    private static int feed(int start, byte[] nibbles, int address, int count) {
        int crc = start;
        for (int i = 0; i < count; i++) {
            crc = Crc.next(crc, nibbles[address + i]);
        }
        return crc;
    }
}
