package typein.web.gaps.util;

import java.util.Locale;

/** Bytes as hexadecimal digits, and back. */
public final class HexFormat {

    private final boolean upperCase;

    private HexFormat(boolean upperCase) {
        this.upperCase = upperCase;
    }

    public static HexFormat of() {
        return new HexFormat(false);
    }

    public HexFormat withUpperCase() {
        return new HexFormat(true);
    }

    public String toHexDigits(byte value) {
        return toHexDigits(value, 2);
    }

    public String toHexDigits(short value) {
        return toHexDigits(value, 4);
    }

    public String toHexDigits(int value) {
        return toHexDigits(value, 8);
    }

    public String toHexDigits(long value, int digits) {
        StringBuilder text = new StringBuilder();
        for (int digit = digits - 1; digit >= 0; digit--) {
            text.append(Character.forDigit((int) (value >> 4 * digit) & 15, 16));
        }
        return upperCase ? text.toString().toUpperCase(Locale.ROOT) : text.toString();
    }

    public byte[] parseHex(CharSequence text) {
        byte[] bytes = new byte[text.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] =
                    (byte) Integer.parseInt(text.subSequence(2 * i, 2 * i + 2).toString(), 16);
        }
        return bytes;
    }
}
