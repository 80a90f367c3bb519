package typein.web.gaps.util;

import java.util.Locale;

/** Bytes as hexadecimal digits, and back. */
public final class HexFormat {
    private final String delimiter;
    private final boolean upperCase;

    private HexFormat(String delimiter, boolean upperCase) {
        this.delimiter = delimiter;
        this.upperCase = upperCase;
    }

    public static HexFormat of() {
        return ofDelimiter("");
    }

    public static HexFormat ofDelimiter(String delimiter) {
        return new HexFormat(delimiter, false);
    }

    public HexFormat withUpperCase() {
        return new HexFormat(delimiter, true);
    }

    public static boolean isHexDigit(int character) {
        return character < 0x80 && Character.digit(character, 16) >= 0;
    }

    public static int fromHexDigit(int character) {
        if (!isHexDigit(character)) {
            throw new NumberFormatException("not a hexadecimal digit");
        }
        return Character.digit(character, 16);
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

    public String formatHex(byte[] bytes) {
        return formatHex(bytes, 0, bytes.length);
    }

    public String formatHex(byte[] bytes, int from, int to) {
        StringJoiner text = new StringJoiner(delimiter);
        for (int i = from; i < to; i++) {
            text.add(toHexDigits(bytes[i]));
        }
        return text.toString();
    }

    public byte[] parseHex(CharSequence text) {
        int pitch = 2 + delimiter.length();
        if (!text.isEmpty() && (text.length() + delimiter.length()) % pitch != 0) {
            throw new IllegalArgumentException("not a whole number of bytes");
        }
        byte[] bytes = new byte[(text.length() + delimiter.length()) / pitch];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (fromHexDigit(text.charAt(pitch * i)) << 4 | fromHexDigit(text.charAt(pitch * i + 1)));
        }
        return bytes;
    }
}
