package typein.cpc.media;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Unsigned little-endian fields and Latin-1 tags, as all the CPC's formats have them. */
public final class Bytes {
    private Bytes() {}

    public static int u8(byte[] bytes, int at) {
        return bytes[at] & 0xFF;
    }

    public static int u16(byte[] bytes, int at) {
        return (int) number(bytes, at, 2);
    }

    static int u24(byte[] bytes, int at) {
        return (int) number(bytes, at, 3);
    }

    static long number(byte[] bytes, int at, int size) {
        long value = 0;
        for (int i = size - 1; i >= 0; i--) {
            value = value << 8 | u8(bytes, at + i);
        }
        return value;
    }

    public static void put(byte[] bytes, int at, int size, int value) {
        for (int i = 0; i < size; i++) {
            bytes[at + i] = (byte) (value >> 8 * i);
        }
    }

    static void write(ByteArrayOutputStream out, int size, int value) {
        for (int i = 0; i < size; i++) {
            out.write(value >> 8 * i);
        }
    }

    static byte[] of(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    public static String text(byte[] bytes, int at, int length) {
        return new String(bytes, at, length, StandardCharsets.ISO_8859_1);
    }

    public static void put(byte[] bytes, int at, String text) {
        System.arraycopy(of(text), 0, bytes, at, text.length());
    }

    public static boolean has(byte[] bytes, int at, String tag) {
        int end = at + tag.length();
        return end <= bytes.length && Arrays.equals(bytes, at, end, of(tag), 0, tag.length());
    }

    static int roundUp(int value, int step) {
        return (value + step - 1) / step * step;
    }
}
