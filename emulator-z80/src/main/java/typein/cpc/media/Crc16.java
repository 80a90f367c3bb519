package typein.cpc.media;

/** The CCITT check that guards both tape segments and disc sectors: polynomial &amp;1021, starting from all ones. */
public final class Crc16 {
    private Crc16() {}

    public static int of(byte[] bytes, int from, int to) {
        int crc = 0xFFFF;
        for (int i = from; i < to; i++) {
            int leaving = crc >> 8 ^ Bytes.u8(bytes, i);
            leaving ^= leaving >> 4;
            crc = (crc << 8 ^ leaving << 12 ^ leaving << 5 ^ leaving) & 0xFFFF;
        }
        return crc;
    }
}
