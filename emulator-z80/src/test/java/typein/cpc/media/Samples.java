package typein.cpc.media;

import java.util.HexFormat;
import java.util.Random;

/** Small files and images for the tests. */
public final class Samples {
    private Samples() {}

    public static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    public static CpcFile binary(String name, int length) {
        return new CpcFile(name, CpcFile.BINARY, 0x4000, 0x4003, noise(length));
    }

    public static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replaceAll("\\s", ""));
    }

    /** A CDT image of these blocks. */
    public static byte[] cdt(String blocks) {
        return hex("5A585461706521 1A 01 14" + blocks);
    }

    public static DiscName name(String text) {
        return DiscName.parse(text).orElseThrow();
    }
}
