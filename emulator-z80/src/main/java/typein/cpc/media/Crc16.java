package typein.cpc.media;

/** The CCITT check that guards both tape segments and disc sectors: polynomial &amp;1021, starting from all ones. */
public final class Crc16 {
    private Crc16() {}

    public static int of(byte[] bytes, int from, int to) {
        int crc = 0xFFFF;
        for (int i = from; i < to; i++) {
            crc ^= Bytes.u8(bytes, i) << 8;
            for (int bit = 0; bit < 8; bit++) {
                crc = (crc << 1 ^ ((crc & 0x8000) == 0 ? 0 : 0x1021)) & 0xFFFF;
            }
        }
        return crc;
    }
}
