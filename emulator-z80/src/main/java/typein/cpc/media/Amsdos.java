package typein.cpc.media;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import typein.machine.InputException;

/** A file as it is stored on disc, and on the host: a 128-byte header and the data, or for ASCII the data alone. */
public final class Amsdos {
    public static final int HEADER_BYTES = 128;

    private static final int NAME = 1;
    private static final int TYPE = 18;
    private static final int LOAD = 21;
    private static final int LENGTH = 24;
    private static final int ENTRY = 26;
    private static final int LONG_LENGTH = 64;
    private static final int CHECKSUM = 67;

    /** What a protected file is XORed with, as seen by saving known bytes. */
    private static final byte[] KEY = HexFormat.of()
            .parseHex("AB2CEDEA6C373FEC9BDF7A0C3BD46DF504440311DF598F21737ACC83DD306A30"
                    + "D38F02F0606B94E4B7F303A86088F043E88E43A0CA843153F31FC9E8ADC0BA6D"
                    + "9308D46A2CB20727C099EE89AFC353AB2B345C2F13EEAA2CD9F4BC12B3C51C68"
                    + "01202CFA77A6B5A4FC9BF1325BC370778536BE5B8CC8B5C2F00B980F369DD896");

    private Amsdos() {}

    /** There is no signature, only a sum. Zeros match too, and are taken for data. */
    public static boolean hasHeader(byte[] stored) {
        return stored.length >= HEADER_BYTES && sum(stored) != 0 && sum(stored) == Bytes.u16(stored, CHECKSUM);
    }

    /** The length with the header that a header claims. It may be more or less than there is. */
    public static int statedLength(byte[] stored) {
        int length = Bytes.u24(stored, LONG_LENGTH);
        return HEADER_BYTES + (length == 0 ? Bytes.u16(stored, LENGTH) : length);
    }

    /**
     * The file behind a header, or empty if there is no header.
     *
     * @throws InputException if the header promises more than there is
     */
    public static Optional<CpcFile> parse(String name, byte[] stored) {
        if (!hasHeader(stored)) {
            return Optional.empty();
        }
        if (statedLength(stored) > stored.length) {
            throw new InputException("the file is cut short: its AMSDOS header promises "
                    + (statedLength(stored) - HEADER_BYTES) + " bytes, but " + (stored.length - HEADER_BYTES)
                    + " follow; use another copy");
        }
        return Optional.of(file(name, stored));
    }

    /** As much of the file as there is; with no header it is ASCII. */
    public static CpcFile file(String name, byte[] stored) {
        if (!hasHeader(stored)) {
            return CpcFile.ascii(name, stored);
        }
        int type = Bytes.u8(stored, TYPE);
        byte[] data = Arrays.copyOfRange(stored, HEADER_BYTES, Math.min(statedLength(stored), stored.length));
        byte[] clear = (type & CpcFile.PROTECTED) == 0 ? data : scramble(data);
        return new CpcFile(name, type, Bytes.u16(stored, LOAD), Bytes.u16(stored, ENTRY), clear);
    }

    /** The bytes that stand for the file on disc. */
    public static byte[] store(CpcFile file) {
        if (file.isAscii()) {
            return file.data();
        }
        byte[] data = file.isProtected() ? scramble(file.data()) : file.data();
        byte[] stored = new byte[HEADER_BYTES + data.length];
        Bytes.put(stored, NAME, DiscName.nearest(file.name()).padded());
        stored[TYPE] = (byte) file.type();
        Bytes.put(stored, LOAD, 2, file.load());
        Bytes.put(stored, LENGTH, 2, data.length);
        Bytes.put(stored, ENTRY, 2, file.entry());
        Bytes.put(stored, LONG_LENGTH, 3, data.length);
        Bytes.put(stored, CHECKSUM, 2, sum(stored));
        System.arraycopy(data, 0, stored, HEADER_BYTES, data.length);
        return stored;
    }

    /** Protects the data of a file, or takes the protection off. */
    public static byte[] scramble(byte[] data) {
        byte[] result = data.clone();
        for (int i = 0; i < result.length; i++) {
            result[i] ^= KEY[i % KEY.length];
        }
        return result;
    }

    private static int sum(byte[] header) {
        int sum = 0;
        for (int i = 0; i < CHECKSUM; i++) {
            sum += Bytes.u8(header, i);
        }
        return sum;
    }
}
