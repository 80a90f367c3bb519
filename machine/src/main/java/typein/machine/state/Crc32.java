package typein.machine.state;

import java.util.zip.CRC32;

/** The checksum of our own formats, which also tells one ROM from another. */
public final class Crc32 {
    private Crc32() {}

    public static int of(byte[] bytes) {
        return of(bytes, bytes.length);
    }

    static int of(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
