package typein.cpc.storage;

import static typein.cpc.storage.TrackLayout.BYTE_MICROS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import typein.cpc.media.Sector;
import typein.cpc.media.Track;
import typein.machine.state.State;

/**
 * The execution phase of the uPD765: waiting for a sector to come round, and moving its bytes at the disc's pace. A
 * byte must be taken before the next one is due, a few microseconds more than the chip allows.
 */
final class Execution {
    private static final int MULTI_TRACK = 0x80;
    private static final int SKIP = 0x20;
    private static final int HEAD = 4;
    private static final int ID_FIELDS = 4;

    /** What happens at {@link #until}. */
    private enum Stage {
        /** The command ends. */
        ENDING,
        /** The field that is being moved has passed the head. */
        MOVING
    }

    private final Drive[] drives;
    private FdcCommand command = FdcCommand.INVALID;
    private int flags;
    private int unit;
    private Sector.Id id = new Sector.Id(0, 0, 0, 0);
    private int lastRecord;
    private int gap;
    private int lastParameter;
    private int st0;
    private int st1;
    private int st2;

    private Stage stage = Stage.ENDING;
    private long until;
    private int sectorIndex;
    private int sectorsDone;
    private byte[] buffer = new byte[0];
    private int moved;
    private long firstByteAt;

    Execution(Drive[] drives) {
        this.drives = drives;
    }

    void start(int[] bytes, boolean ready, long now) {
        command = FdcCommand.of(bytes[0]);
        flags = bytes[0];
        unit = bytes[1] & 7;
        st0 = 0;
        st1 = 0;
        st2 = 0;
        sectorsDone = 0;
        if (command == FdcCommand.FORMAT) {
            id = new Sector.Id(id.c(), id.h(), id.r(), bytes[2]);
            lastRecord = bytes[3];
            gap = bytes[4];
            lastParameter = bytes[5];
        } else if (command != FdcCommand.READ_ID) {
            id = new Sector.Id(bytes[2], bytes[3], bytes[4], bytes[5]);
            lastRecord = bytes[6];
            lastParameter = bytes[8];
        }
        if (!ready) {
            st0 = Status.ST0_NOT_READY;
            fail(0, 0);
        } else if (command.writes() && drive().isWriteProtected()) {
            fail(Status.ST1_PROTECTED, 0);
        } else if (command == FdcCommand.FORMAT) {
            startFormat(now);
        } else if (command == FdcCommand.READ_ID) {
            readId(now);
        } else {
            nextSector(command == FdcCommand.READ_TRACK ? TrackLayout.nextIndexAt(now) : now);
        }
    }

    /** The drive stopped or the disc left it. Nothing more is written. */
    void abandon() {
        st0 = Status.ST0_READY_CHANGED | Status.ST0_NOT_READY;
        end(0);
    }

    /** True once the command has ended. */
    boolean runTo(long now) {
        while (stage == Stage.MOVING && now >= until) {
            if (command == FdcCommand.FORMAT) {
                endFormat();
            } else {
                endSector();
            }
        }
        return stage == Stage.ENDING && now >= until;
    }

    int[] result() {
        return new int[] {st0 | unit, st1, st2, id.c(), id.h(), id.r(), id.n()};
    }

    boolean foundTheDisc() {
        return (st0 & Status.ST0_NOT_READY) == 0;
    }

    int mainStatus(long now) {
        int direction = toCpu() ? Status.MAIN_TO_CPU : 0;
        return Status.MAIN_BUSY | Status.MAIN_EXECUTING | direction | (isRequesting(now) ? Status.MAIN_REQUEST : 0);
    }

    int read(long now) {
        if (toCpu() && isRequesting(now)) {
            return buffer[moved++] & 0xFF;
        }
        return moved == 0 ? 0xFF : buffer[moved - 1] & 0xFF;
    }

    void write(int value, long now) {
        if (!toCpu() && isRequesting(now)) {
            buffer[moved++] = (byte) value;
        }
    }

    private boolean toCpu() {
        return !command.writes() && !command.scans();
    }

    /** Once a byte has been missed no other is asked for, and the sector ends in an overrun. */
    private boolean isRequesting(long now) {
        if (stage != Stage.MOVING || moved == buffer.length) {
            return false;
        }
        int place = command == FdcCommand.FORMAT ? moved / ID_FIELDS * formatPitch() + moved % ID_FIELDS : moved;
        long late = now - firstByteAt - (long) place * BYTE_MICROS;
        return late >= 0 && late < BYTE_MICROS;
    }

    private void readId(long now) {
        long passed = find(now, sector -> !sector.hasIdError());
        if (passed < 0) {
            fail(Status.ST1_NO_MARK, giveUpAt(now));
        } else {
            id = sector().id();
            end(passed);
        }
    }

    private void nextSector(long now) {
        long passed = find(
                now, sector -> command == FdcCommand.READ_TRACK || sector.id().equals(id));
        if (passed < 0) {
            notFound(now);
            return;
        }
        Sector sector = sector();
        firstByteAt = passed + (TrackLayout.ID_TO_DATA_BYTES + 1) * BYTE_MICROS;
        if (sector.hasIdError() && command != FdcCommand.READ_TRACK) {
            fail(Status.ST1_CRC_ERROR, passed);
        } else if (sector.lacksData() && !command.writes()) {
            st2 |= Status.ST2_NO_DATA_MARK;
            fail(Status.ST1_NO_MARK, firstByteAt);
        } else {
            int size = Sector.size(id.n());
            int length = isSkipped(sector) ? 0 : id.n() == 0 && !command.scans() ? Math.min(size, lastParameter) : size;
            buffer = toCpu()
                    ? new TrackLayout(track()).read(sectorIndex, length, drive().countReading(sectorIndex))
                    : new byte[length];
            startMoving(firstByteAt + (long) (size + TrackLayout.CRC_BYTES - 1) * BYTE_MICROS);
        }
    }

    private void startMoving(long endsAt) {
        moved = 0;
        stage = Stage.MOVING;
        until = endsAt;
    }

    /** Sets {@link #sectorIndex} to the next such sector to come round, and gives its time; -1 if there is none. */
    private long find(long now, Predicate<Sector> wanted) {
        List<Sector> sectors = track().sectors();
        TrackLayout layout = new TrackLayout(track());
        long soonest = -1;
        for (int i = 0; i < sectors.size(); i++) {
            if (wanted.test(sectors.get(i)) && (soonest < 0 || layout.idPassesAt(i, now) < soonest)) {
                soonest = layout.idPassesAt(i, now);
                sectorIndex = i;
            }
        }
        return soonest;
    }

    private void notFound(long now) {
        for (Sector sector : track().sectors()) {
            if (sector.id().r() == id.r() && sector.id().c() != id.c()) {
                st2 |= sector.id().c() == 0xFF ? Status.ST2_BAD_CYLINDER : Status.ST2_WRONG_CYLINDER;
            }
        }
        fail(track().sectors().isEmpty() ? Status.ST1_NO_MARK : Status.ST1_NOT_FOUND, giveUpAt(now));
    }

    private static long giveUpAt(long now) {
        return TrackLayout.nextIndexAt(now) + TrackLayout.TURN_MICROS;
    }

    private void endSector() {
        if (sectorIndex >= track().sectors().size()) {
            fail(Status.ST1_NOT_FOUND, until); // The head was stepped away.
            return;
        }
        Sector sector = sector();
        boolean overrun = moved < buffer.length;
        if (command.writes()) {
            int mark = command.usesDeletedMark() ? Sector.ST2_DELETED : 0;
            drive().write(head(), sectorIndex, new Sector(id, 0, mark, Arrays.copyOf(buffer, Sector.size(id.n()))));
        } else if (command == FdcCommand.READ_TRACK) {
            // It notes what is wrong, and reads on.
            st1 |= sector.id().equals(id) ? 0 : Status.ST1_NOT_FOUND;
            if (sector.hasDataError() || sector.id().n() != id.n()) {
                st1 |= Status.ST1_CRC_ERROR;
                st2 |= Status.ST2_CRC_ERROR;
            }
        } else if (!overrun && endsReading(sector)) {
            return;
        }
        if (overrun) {
            fail(Status.ST1_OVERRUN, until);
        } else {
            advance();
        }
    }

    /** Ends the command, and says so, if this sector is the last that it may read. */
    private boolean endsReading(Sector sector) {
        st2 |= hasOtherMark(sector) ? Status.ST2_OTHER_MARK : 0;
        if (isSkipped(sector)) {
            return false;
        }
        if (sector.hasDataError()) {
            st2 |= Status.ST2_CRC_ERROR;
            fail(Status.ST1_CRC_ERROR, until);
        } else if (command.scans() && scanIsMet()) {
            end(until);
        } else if (hasOtherMark(sector)) {
            end(until);
        }
        return stage == Stage.ENDING;
    }

    private boolean scanIsMet() {
        byte[] onDisc = new TrackLayout(track()).read(sectorIndex, buffer.length, 0);
        int order = 0;
        for (int i = 0; i < buffer.length && order == 0; i++) {
            // &FF on either side matches anything.
            order = onDisc[i] == -1 || buffer[i] == -1 ? 0 : Byte.compareUnsigned(onDisc[i], buffer[i]);
        }
        st2 |= order == 0 ? Status.ST2_SCAN_HIT : 0;
        return order == 0 || command == (order < 0 ? FdcCommand.SCAN_LOW : FdcCommand.SCAN_HIGH);
    }

    /** With no terminal count, even a good transfer runs on to the last sector and ends "abnormally". */
    private void advance() {
        sectorsDone++;
        boolean last = command == FdcCommand.READ_TRACK ? (sectorsDone & 0xFF) == lastRecord : id.r() == lastRecord;
        boolean multiTrack = (flags & MULTI_TRACK) != 0 && command != FdcCommand.READ_TRACK;
        if (!last) {
            int step = command.scans() && lastParameter == 2 ? 2 : 1;
            id = new Sector.Id(id.c(), id.h(), id.r() + step & 0xFF, id.n());
            nextSector(until);
        } else if (multiTrack && head() == 0) {
            unit |= HEAD;
            id = new Sector.Id(id.c(), id.h() ^ 1, 1, id.n());
            nextSector(until);
        } else if (command.scans()) {
            st2 |= Status.ST2_SCAN_MISSED;
            end(until);
        } else {
            fail(Status.ST1_END_OF_CYLINDER, until);
        }
    }

    private void startFormat(long now) {
        long index = TrackLayout.nextIndexAt(now);
        buffer = new byte[lastRecord * ID_FIELDS];
        firstByteAt = index + (TrackLayout.LEAD_BYTES + TrackLayout.ID_BYTES - ID_FIELDS - 2) * BYTE_MICROS;
        startMoving(TrackLayout.nextIndexAt(index + (long) formatBytes() * BYTE_MICROS));
    }

    private void endFormat() {
        List<Sector> sectors = new ArrayList<>();
        int sizeCode = id.n();
        // What goes past the index hole overwrites the start of the track.
        int lost = formatBytes() - TrackLayout.TRACK_BYTES - TrackLayout.LEAD_BYTES;
        for (int i = 0; i < moved / ID_FIELDS; i++) {
            id = new Sector.Id(field(i, 0), field(i, 1), field(i, 2), field(i, 3));
            if (i * formatPitch() >= lost || i == lastRecord - 1) {
                byte[] data = new byte[Math.min(Sector.size(Math.min(sizeCode, id.n())), TrackLayout.TRACK_BYTES)];
                Arrays.fill(data, (byte) lastParameter);
                int error = id.n() == sizeCode && data.length == Sector.size(sizeCode) ? 0 : Sector.ST2_CRC_ERROR;
                sectors.add(new Sector(id, error, error, data));
            }
        }
        drive().format(head(), new Track(sizeCode, gap, lastParameter, sectors));
        if (moved < buffer.length) {
            fail(Status.ST1_OVERRUN, until);
        } else {
            end(until);
        }
    }

    private int field(int sector, int field) {
        return buffer[sector * ID_FIELDS + field] & 0xFF;
    }

    private int formatPitch() {
        return TrackLayout.OVERHEAD_BYTES + Sector.size(id.n()) + gap;
    }

    private int formatBytes() {
        return TrackLayout.LEAD_BYTES + lastRecord * formatPitch() - gap;
    }

    private boolean hasOtherMark(Sector sector) {
        return !command.writes() && command != FdcCommand.READ_TRACK && sector.isDeleted() != command.usesDeletedMark();
    }

    private boolean isSkipped(Sector sector) {
        return (flags & SKIP) != 0 && hasOtherMark(sector);
    }

    private void fail(int st1Bits, long at) {
        st0 |= Status.ST0_ABNORMAL;
        st1 |= st1Bits;
        end(at);
    }

    private void end(long at) {
        stage = Stage.ENDING;
        until = at;
    }

    private Drive drive() {
        return drives[unit & 1];
    }

    private int head() {
        return unit / HEAD;
    }

    private Track track() {
        return drive().track(head());
    }

    private Sector sector() {
        return track().sectors().get(sectorIndex);
    }

    void exchange(State state) {
        command = state.exchange(command);
        flags = state.exchange(flags);
        unit = state.exchange(unit);
        id = new Sector.Id(
                state.exchange(id.c()), state.exchange(id.h()), state.exchange(id.r()), state.exchange(id.n()));
        lastRecord = state.exchange(lastRecord);
        gap = state.exchange(gap);
        lastParameter = state.exchange(lastParameter);
        st0 = state.exchange(st0);
        st1 = state.exchange(st1);
        st2 = state.exchange(st2);
        stage = state.exchange(stage);
        until = state.exchange(until);
        sectorIndex = state.exchange(sectorIndex);
        sectorsDone = state.exchange(sectorsDone);
        buffer = state.exchangeSized(buffer);
        moved = state.exchange(moved);
        firstByteAt = state.exchange(firstByteAt);
    }
}
