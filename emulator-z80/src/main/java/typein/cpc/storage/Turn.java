package typein.cpc.storage;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import typein.cpc.media.Crc16;
import typein.cpc.media.Sector;
import typein.cpc.media.Track;

/**
 * One turn of a track: its bytes from the index hole round to the index hole, and when each passes the head. Images
 * keep no gaps, so these are rebuilt. Source: the IBM System 34 double-density format, in NEC's uPD765A data sheet.
 */
final class Turn {
    static final int MICROS = 200_000;

    /** What a drive that turns at its nominal speed writes: a byte every 32 microseconds. */
    static final int NOMINAL_BYTES = 6250;

    /** Outside these no controller would lock to the bits. */
    static final int FEWEST_BYTES = 5500;

    static final int MOST_BYTES = 7000;

    /** From the index hole to the first sector. */
    static final int LEAD_BYTES = 146;

    /** Sync, mark, C H R N and CRC. */
    static final int ID_BYTES = 22;

    /** Gap 2, sync and mark. */
    static final int ID_TO_DATA_BYTES = 38;

    static final int CRC_BYTES = 2;
    static final int OVERHEAD_BYTES = ID_BYTES + ID_TO_DATA_BYTES + CRC_BYTES;

    private static final byte GAP_BYTE = 0x4E;
    private static final int SYNC_BYTES = 12;
    private static final int MARK_BYTES = 4;
    private static final int INDEX_SYNC_AT = 80;
    private static final int INDEX_MARK = 0xC2C2C2FC;
    private static final int ID_MARK = 0xA1A1A1FE;
    private static final int DATA_MARK = 0xA1A1A1FB;
    private static final int DELETED_MARK = 0xA1A1A1F8;

    private final List<Sector> sectors;
    private final int length;

    /** Where the sync before each ID begins. */
    private final int[] starts;

    Turn(Track track) {
        sectors = track.sectors();
        Optional<Track.Offsets> measured = track.offsets().filter(Turn::isPossible);
        length = measured.map(Track.Offsets::length).orElse(NOMINAL_BYTES);
        starts = measured.map(offsets -> offsets.marks().stream()
                        .mapToInt(mark -> mark - SYNC_BYTES)
                        .toArray())
                .orElseGet(() -> layOut(track));
    }

    private static boolean isPossible(Track.Offsets offsets) {
        int before = 0;
        for (int mark : offsets.marks()) {
            if (mark <= before) {
                return false;
            }
            before = mark;
        }
        return before < offsets.length() && FEWEST_BYTES <= offsets.length() && offsets.length() <= MOST_BYTES;
    }

    /** Protections count a gap's bytes (E.X.I.T.), so one that fits is kept. The last sector needs none after it. */
    private static int[] layOut(Track track) {
        List<Sector> sectors = track.sectors();
        int count = sectors.size();
        int[] starts = new int[count];
        int spare = NOMINAL_BYTES
                - LEAD_BYTES
                - sectors.stream().mapToInt(Turn::span).sum();
        if (spare < 0 && sectors.stream().filter(Sector::hasDataError).count() >= count - 1) {
            // Small sectors whose IDs claim more, so that each was dumped over the next (International Karate Plus).
            Arrays.setAll(starts, i -> Math.min(LEAD_BYTES, NOMINAL_BYTES / count / 2) + i * NOMINAL_BYTES / count);
            return starts;
        }
        int gap = Math.max(1, Math.min(track.gap(), spare / Math.max(1, count - 1)));
        Arrays.setAll(starts, i -> i == 0 ? LEAD_BYTES : starts[i - 1] + span(sectors.get(i - 1)) + gap);
        // The last sector may run over the index hole, but its ID must come before it.
        int last = starts.length == 0 ? 0 : starts[count - 1];
        if (last + ID_BYTES >= NOMINAL_BYTES) {
            Arrays.setAll(starts, i -> (int) ((long) starts[i] * (NOMINAL_BYTES - LEAD_BYTES) / last));
        }
        return starts;
    }

    /** A sector that was not kept whole has no CRC of its own. */
    private static int span(Sector sector) {
        int size = Sector.size(sector.id().n());
        return sector.data().length < size ? OVERHEAD_BYTES - CRC_BYTES + sector.data().length : OVERHEAD_BYTES + size;
    }

    /** How many bytes pass in the turn. */
    int length() {
        return length;
    }

    /** How long this many bytes take to pass. */
    long micros(int bytes) {
        return (long) bytes * MICROS / length;
    }

    /** When the head will next have read the whole ID of a sector, if it starts to look now. */
    long idPassesAt(int index, long now) {
        long earliest = now + micros(ID_BYTES - SYNC_BYTES);
        return earliest + Math.floorMod(micros(starts[index] + ID_BYTES) - earliest, MICROS);
    }

    static long nextIndexAt(long now) {
        return now + MICROS - now % MICROS;
    }

    /**
     * The bytes that pass from the start of a sector's data: what the image keeps of it, and then whatever lies next,
     * round the index hole if need be. Protections ask for more than a sector holds, to see just that.
     *
     * @param reading counts the reads so far, and chooses among the copies of a weak sector
     */
    byte[] read(int index, int count, int reading) {
        byte[] kept = sectors.get(index).copy(reading);
        byte[] result = Arrays.copyOf(kept, count);
        if (count > kept.length) {
            byte[] bytes = bytes();
            for (int i = kept.length; i < count; i++) {
                result[i] = bytes[(starts[index] + ID_BYTES + ID_TO_DATA_BYTES + i) % length];
            }
        }
        return result;
    }

    /** Each sector reaches as far as the next one at most. */
    private byte[] bytes() {
        byte[] bytes = new byte[length];
        Arrays.fill(bytes, GAP_BYTE);
        if (starts[0] >= INDEX_SYNC_AT + SYNC_BYTES + MARK_BYTES) {
            ByteBuffer.wrap(bytes)
                    .position(INDEX_SYNC_AT)
                    .put(new byte[SYNC_BYTES])
                    .putInt(INDEX_MARK);
        }
        for (int i = 0; i < starts.length; i++) {
            byte[] written = written(sectors.get(i));
            int room = (i + 1 < starts.length ? starts[i + 1] : starts[0] + length) - starts[i];
            for (int at = 0; at < Math.min(written.length, room); at++) {
                bytes[Math.floorMod(starts[i] + at, length)] = written[at];
            }
        }
        return bytes;
    }

    private static byte[] written(Sector sector) {
        Sector.Id id = sector.id();
        byte[] data = sector.copy(0);
        byte[] bytes = new byte[OVERHEAD_BYTES + data.length];
        Arrays.fill(bytes, GAP_BYTE);
        ByteBuffer out = ByteBuffer.wrap(bytes);
        putField(out, ID_MARK, new byte[] {(byte) id.c(), (byte) id.h(), (byte) id.r(), (byte) id.n()});
        out.putShort(crc(bytes, 0, out.position(), sector.hasIdError()));
        if (!sector.lacksData()) {
            int from = ID_BYTES + ID_TO_DATA_BYTES - SYNC_BYTES - MARK_BYTES;
            putField(out.position(from), sector.isDeleted() ? DELETED_MARK : DATA_MARK, data);
            if (data.length == Sector.size(id.n())) {
                out.putShort(crc(bytes, from, out.position(), sector.hasDataError()));
            }
        }
        return bytes;
    }

    private static void putField(ByteBuffer out, int mark, byte[] contents) {
        out.put(new byte[SYNC_BYTES]).putInt(mark).put(contents);
    }

    private static short crc(byte[] bytes, int field, int end, boolean wrong) {
        int crc = Crc16.of(bytes, field + SYNC_BYTES, end);
        return (short) (wrong ? ~crc : crc);
    }
}
