package typein.cpc.storage;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import typein.cpc.media.Crc16;
import typein.cpc.media.Sector;
import typein.cpc.media.Track;

/**
 * Where the sectors of a track lie as it turns, in the IBM System 34 double-density format that the uPD765 writes.
 * Images keep no gaps, so these are rebuilt, and squeezed when a track holds more than fits.
 */
final class TrackLayout {
    static final int BYTE_MICROS = 32;
    static final int TRACK_BYTES = 6250;
    static final int TURN_MICROS = TRACK_BYTES * BYTE_MICROS;

    /** From the index hole to the first sector. */
    static final int LEAD_BYTES = 146;

    /** Sync, mark, C H R N and CRC. */
    static final int ID_BYTES = 22;

    /** Gap 2, sync and mark. */
    static final int ID_TO_DATA_BYTES = 38;

    static final int CRC_BYTES = 2;
    static final int OVERHEAD_BYTES = ID_BYTES + ID_TO_DATA_BYTES + CRC_BYTES;

    private static final int GAP_BYTE = 0x4E;
    private static final int SYNC_BYTES = 12;
    private static final int ID_MARK = 0xFE;
    private static final int DATA_MARK = 0xFB;
    private static final int DELETED_MARK = 0xF8;

    private final Track track;
    private final int gap;
    private final int[] idEnds;

    TrackLayout(Track track) {
        this.track = track;
        List<Sector> sectors = track.sectors();
        int used = sectors.stream().mapToInt(TrackLayout::span).sum();
        int spare = TRACK_BYTES - LEAD_BYTES - used;
        gap = Math.max(1, Math.min(track.gap(), spare / Math.max(1, sectors.size())));
        idEnds = new int[sectors.size()];
        int at = LEAD_BYTES;
        for (int i = 0; i < idEnds.length; i++) {
            idEnds[i] = at + ID_BYTES;
            at += span(sectors.get(i)) + gap;
        }
        // The last sector may run over the index hole, but its ID must come before it.
        int last = idEnds.length == 0 ? 0 : idEnds[idEnds.length - 1];
        for (int i = 0; last >= TRACK_BYTES && i < idEnds.length; i++) {
            idEnds[i] = (int) ((long) idEnds[i] * (TRACK_BYTES - LEAD_BYTES) / last);
        }
    }

    /** When the head will next have read the whole ID of a sector, if it starts to look now. */
    long idPassesAt(int index, long now) {
        long earliest = now + (ID_BYTES - SYNC_BYTES) * BYTE_MICROS;
        return earliest + Math.floorMod((long) idEnds[index] * BYTE_MICROS - earliest, TURN_MICROS);
    }

    static long nextIndexAt(long now) {
        return now + TURN_MICROS - now % TURN_MICROS;
    }

    /**
     * The bytes that pass from the start of a sector's data. Protections ask for more than the sector holds, to see its
     * CRC, the gap and the sectors that follow.
     *
     * @param reading counts the reads so far, and chooses among the copies of a weak sector
     */
    byte[] read(int index, int length, int reading) {
        Sector sector = track.sectors().get(index);
        int size = Sector.size(sector.id().n());
        int kept = sector.data().length / sector.copies();
        int from = Math.floorMod(reading, sector.copies()) * kept;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(sector.data(), from, kept);
        repeat(out, track.filler(), Math.min(size, length) - kept);
        if (length > size && kept <= size) {
            byte[] field = field(sector.isDeleted() ? DELETED_MARK : DATA_MARK, out.toByteArray());
            out.write(field, field.length - CRC_BYTES, CRC_BYTES);
            for (int next = index + 1; next < idEnds.length && out.size() < length; next++) {
                writeWhole(out, track.sectors().get(next));
            }
        }
        repeat(out, GAP_BYTE, length - out.size());
        return Arrays.copyOf(out.toByteArray(), length);
    }

    private void writeWhole(ByteArrayOutputStream out, Sector sector) {
        Sector.Id id = sector.id();
        repeat(out, GAP_BYTE, gap);
        repeat(out, 0, SYNC_BYTES);
        out.writeBytes(field(ID_MARK, new byte[] {(byte) id.c(), (byte) id.h(), (byte) id.r(), (byte) id.n()}));
        repeat(out, GAP_BYTE, ID_BYTES);
        repeat(out, 0, SYNC_BYTES);
        byte[] data = Arrays.copyOf(sector.data(), span(sector) - OVERHEAD_BYTES);
        out.writeBytes(field(sector.isDeleted() ? DELETED_MARK : DATA_MARK, data));
    }

    /** An address mark, what it marks, and the CRC of both. */
    private static byte[] field(int mark, byte[] contents) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        repeat(out, 0xA1, 3);
        out.write(mark);
        out.writeBytes(contents);
        int crc = Crc16.of(out.toByteArray(), 0, out.size());
        out.write(crc >> 8);
        out.write(crc);
        return out.toByteArray();
    }

    private static int span(Sector sector) {
        return OVERHEAD_BYTES
                + Math.min(sector.data().length, Sector.size(sector.id().n()));
    }

    private static void repeat(ByteArrayOutputStream out, int value, int count) {
        for (int i = 0; i < count; i++) {
            out.write(value);
        }
    }
}
