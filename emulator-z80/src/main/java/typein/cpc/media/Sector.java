package typein.cpc.media;

import java.util.Arrays;

/**
 * One sector: its ID field, the status that reading it gave when it was dumped, and the bytes that were kept.
 *
 * @param data more or less than the ID promises on protected discs; whole copies in a row stand for a weak sector
 */
public record Sector(Id id, int st1, int st2, byte[] data) {
    public static final int ST1_CRC_ERROR = 0x20;
    public static final int ST2_DELETED = 0x40;
    public static final int ST2_CRC_ERROR = 0x20;
    public static final int ST2_NO_DATA_MARK = 0x01;

    private static final int LARGEST_SIZE_CODE = 8;

    /** Cylinder, head, record number and size code, in the letters of the controller's data sheet. */
    public record Id(int c, int h, int r, int n) {}

    /** The bytes that a size code stands for. */
    public static int size(int n) {
        return 128 << Math.min(n, LARGEST_SIZE_CODE);
    }

    /** How many different readings were kept: more than one for a weak sector. */
    public int copies() {
        int size = size(id.n());
        return data.length > size && data.length % size == 0 ? data.length / size : 1;
    }

    /** The bytes that were kept of one reading. A weak sector gives its copies in turn. */
    public byte[] copy(int reading) {
        int length = data.length / copies();
        int from = Math.floorMod(reading, copies()) * length;
        return Arrays.copyOfRange(data, from, from + length);
    }

    public boolean isDeleted() {
        return (st2 & ST2_DELETED) != 0;
    }

    public boolean hasDataError() {
        return (st2 & ST2_CRC_ERROR) != 0;
    }

    public boolean hasIdError() {
        return (st1 & ST1_CRC_ERROR) != 0 && !hasDataError();
    }

    public boolean lacksData() {
        return (st2 & ST2_NO_DATA_MARK) != 0;
    }
}
