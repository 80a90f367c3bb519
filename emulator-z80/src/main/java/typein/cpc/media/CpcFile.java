package typein.cpc.media;

import java.util.Arrays;
import java.util.Objects;

/**
 * A file as the firmware sees it, whatever the medium.
 *
 * @param type bit 0 protected; bits 3-1 BASIC, binary, screen or ASCII; bits 7-4 a version
 * @param data the contents, with no header, and in the clear even if the file is protected
 */
public record CpcFile(String name, int type, int load, int entry, byte[] data) {
    public static final int BASIC = 0;
    public static final int PROTECTED = 1;
    public static final int BINARY = 2;
    public static final int SCREEN = 4;
    public static final int ASCII = 0x16;
    public static final int BASIC_START = 0x170;
    /** What a header can state. Text has none on disc, and may be longer. */
    public static final int MOST_BYTES = 0xFFFF;

    public static final byte END_OF_TEXT = 0x1A;

    private static final int KIND = 0x0E;

    public static CpcFile basic(String name, byte[] tokens) {
        return new CpcFile(name, BASIC, BASIC_START, 0, tokens);
    }

    public static CpcFile ascii(String name, byte[] text) {
        return new CpcFile(name, ASCII, 0, 0, text);
    }

    public boolean isProtected() {
        return (type & PROTECTED) != 0;
    }

    /** Tokenised BASIC. */
    public boolean isBasic() {
        return (type & KIND) == BASIC;
    }

    public boolean isBinary() {
        return (type & KIND) == BINARY;
    }

    public boolean isAscii() {
        return (type & KIND) == (ASCII & KIND);
    }

    /** The type in words. */
    public String kind() {
        String kind = switch (type & KIND) {
            case BASIC -> "BASIC";
            case BINARY -> "binary";
            case SCREEN -> "screen";
            case ASCII & KIND -> "ASCII";
            default -> "type " + type;
        };
        return isProtected() ? "protected " + kind : kind;
    }

    public CpcFile named(String newName) {
        return new CpcFile(newName, type, load, entry, data);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CpcFile file
                && name.equals(file.name)
                && type == file.type
                && load == file.load
                && entry == file.entry
                && Arrays.equals(data, file.data);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, type, load, entry, Arrays.hashCode(data));
    }

    @Override
    public String toString() {
        return name + " (" + kind() + ", " + data.length + " bytes)";
    }
}
