package typein.cpc.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import typein.cpc.media.Sector;
import typein.cpc.media.Track;
import typein.machine.state.State;

/**
 * The execution phase of the uPD765: waiting for a sector to come round in its {@link Turn}, having its bytes moved by a
 * {@link Transfer}, and judging what became of it.
 */
final class Execution {
    private static final int MULTI_TRACK = 0x80;
    private static final int SKIP = 0x20;
    private static final int HEAD = 4;
    private static final int ID_FIELDS = Transfer.GROUP;
    private static final int BYTE_MICROS = Turn.MICROS / Turn.NOMINAL_BYTES;

    /** Until then the status shows no execution phase. Cosa Nostra waits to see that. */
    private static final int HEAD_LOAD_MICROS = 2320;

    /** From a sector's CRC to the result, which so comes 150 microseconds after the last byte is taken. */
    private static final int VERDICT_MICROS = 100;

    /** What happens at {@link #until}. */
    private enum Stage {
        /** The command ends. */
        ENDING,
        /** The field that is being moved has passed the head. */
        MOVING
    }

    private final Drive[] drives;
    private final Transfer transfer = new Transfer();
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
    private long headLoadedAt;

    Execution(Drive[] drives) {
        this.drives = drives;
    }

    /** The command is given {@code now}, and looks at the disc {@code from} then or later. */
    void start(int[] bytes, boolean ready, long now, long from) {
        headLoadedAt = now + HEAD_LOAD_MICROS;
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
            loseReady();
        } else if (command.writes() && drive().isWriteProtected()) {
            giveUp(Status.ST1_PROTECTED, 0);
        } else if (command == FdcCommand.FORMAT) {
            startFormat(from);
        } else if (command == FdcCommand.READ_ID) {
            readId(from);
        } else {
            nextSector(command == FdcCommand.READ_TRACK ? Turn.nextIndexAt(from) : from);
        }
    }

    /** The disc has left the drive. Nothing more is written. */
    void abandon() {
        st0 = Status.ST0_READY_CHANGED | Status.ST0_NOT_READY;
        transfer.start(new byte[0], 0, Turn.NOMINAL_BYTES);
        end(0);
    }

    private void loseReady() {
        st0 = Status.ST0_NOT_READY;
        st1 = 0;
        st2 = 0;
        giveUp(0, 0);
    }

    /**
     * True once the command has ended. A sector whose data has begun is finished even if the motor is switched off,
     * which is how loaders abandon a long read (Profession Detective).
     *
     * @param ready what the drive has been since the last call
     */
    boolean runTo(long now, boolean ready) {
        if (!ready && !transfer.hasBegun(now)) {
            loseReady();
        }
        while (stage == Stage.MOVING && now >= until) {
            if (command == FdcCommand.FORMAT) {
                endFormat();
            } else {
                endSector(ready);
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
        if (now < headLoadedAt && !transfer.hasBegun(now)) {
            return Status.MAIN_BUSY;
        }
        boolean request = toCpu() ? transfer.offers(now) : transfer.wants(now, pitch());
        int direction = toCpu() ? Status.MAIN_TO_CPU : 0;
        return Status.MAIN_BUSY | Status.MAIN_EXECUTING | direction | (request ? Status.MAIN_REQUEST : 0);
    }

    int read(long now) {
        return toCpu() ? transfer.take(now) : 0xFF;
    }

    void write(int value, long now) {
        if (!toCpu()) {
            transfer.give(value, now, pitch());
        }
    }

    private boolean toCpu() {
        return !command.writes() && !command.scans();
    }

    private void readId(long now) {
        long passed = find(new Turn(track()), now, sector -> !sector.hasIdError());
        if (passed < 0) {
            giveUp(Status.ST1_NO_MARK, secondIndexAt(now));
        } else {
            id = sector().id();
            transfer.start(new byte[0], passed, Turn.NOMINAL_BYTES);
            end(passed);
        }
    }

    private void nextSector(long now) {
        Turn turn = new Turn(track());
        long passed = find(
                turn,
                now,
                sector -> command == FdcCommand.READ_TRACK || sector.id().equals(id));
        if (passed < 0) {
            notFound(now);
            return;
        }
        Sector sector = sector();
        long firstByteAt = passed + turn.micros(Turn.ID_TO_DATA_BYTES + 1);
        if (sector.hasIdError() && command != FdcCommand.READ_TRACK) {
            giveUp(Status.ST1_CRC_ERROR, passed);
        } else if (sector.lacksData() && !command.writes()) {
            st2 |= Status.ST2_NO_DATA_MARK;
            giveUp(Status.ST1_NO_MARK, firstByteAt);
        } else {
            int size = Sector.size(id.n());
            int length = isSkipped(sector) ? 0 : id.n() == 0 && !command.scans() ? Math.min(size, lastParameter) : size;
            byte[] bytes =
                    toCpu() ? turn.read(sectorIndex, length, drive().countReading(sectorIndex)) : new byte[length];
            transfer.start(bytes, firstByteAt, turn.length());
            stage = Stage.MOVING;
            until = firstByteAt + turn.micros(size + Turn.CRC_BYTES - 1);
        }
    }

    /** Sets {@link #sectorIndex} to the next such sector to come round, and gives its time; -1 if there is none. */
    private long find(Turn turn, long now, Predicate<Sector> wanted) {
        List<Sector> sectors = track().sectors();
        long soonest = -1;
        for (int i = 0; i < sectors.size(); i++) {
            if (wanted.test(sectors.get(i)) && (soonest < 0 || turn.idPassesAt(i, now) < soonest)) {
                soonest = turn.idPassesAt(i, now);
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
        giveUp(track().sectors().isEmpty() ? Status.ST1_NO_MARK : Status.ST1_NOT_FOUND, secondIndexAt(now));
    }

    private static long secondIndexAt(long now) {
        return Turn.nextIndexAt(now) + Turn.MICROS;
    }

    private void endSector(boolean ready) {
        if (sectorIndex >= track().sectors().size()) {
            fail(Status.ST1_NOT_FOUND); // The head was stepped away.
            return;
        }
        Sector sector = sector();
        if (command.writes()) {
            int mark = command.usesDeletedMark() ? Sector.ST2_DELETED : 0;
            byte[] data = Arrays.copyOf(transfer.bytes(), Sector.size(id.n()));
            drive().write(head(), sectorIndex, new Sector(id, 0, mark, data));
        } else if (command == FdcCommand.READ_TRACK) {
            // It notes what is wrong, and reads on.
            st1 |= sector.id().equals(id) ? 0 : Status.ST1_NOT_FOUND;
            if (sector.hasDataError() || sector.id().n() != id.n()) {
                st1 |= Status.ST1_CRC_ERROR;
                st2 |= Status.ST2_CRC_ERROR;
            }
        } else if (endsReading(sector)) {
            return;
        }
        if (transfer.isOverrun()) {
            fail(Status.ST1_OVERRUN);
        } else if (moveOn()) {
            if (ready) {
                nextSector(until);
            } else {
                loseReady();
            }
        }
    }

    /** Ends the command, and says so, if this sector is the last that it may read. A bad CRC hides an overrun. */
    private boolean endsReading(Sector sector) {
        st2 |= hasOtherMark(sector) ? Status.ST2_OTHER_MARK : 0;
        if (isSkipped(sector)) {
            return false;
        }
        if (sector.hasDataError()) {
            st2 |= Status.ST2_CRC_ERROR;
            fail(Status.ST1_CRC_ERROR);
        } else if (!transfer.isOverrun() && (command.scans() && scanIsMet() || hasOtherMark(sector))) {
            end(until + VERDICT_MICROS);
        }
        return stage == Stage.ENDING;
    }

    private boolean scanIsMet() {
        byte[] given = transfer.bytes();
        byte[] onDisc = new Turn(track()).read(sectorIndex, given.length, 0);
        int order = 0;
        for (int i = 0; i < given.length && order == 0; i++) {
            // &FF from the CPU matches anything. On the disc it does not, whatever the data sheet says.
            order = given[i] == -1 ? 0 : Integer.compare(onDisc[i] & 0xFF, given[i] & 0xFF);
        }
        st2 |= order == 0 ? Status.ST2_SCAN_HIT : 0;
        return order == 0 || command == (order < 0 ? FdcCommand.SCAN_LOW : FdcCommand.SCAN_HIGH);
    }

    /**
     * Moves to the ID that is wanted next, or ends the command and gives false. With no terminal count, even a good
     * transfer runs on to the last sector and ends "abnormally".
     */
    private boolean moveOn() {
        sectorsDone++;
        boolean last = command == FdcCommand.READ_TRACK ? (sectorsDone & 0xFF) == lastRecord : id.r() == lastRecord;
        boolean multiTrack = (flags & MULTI_TRACK) != 0 && command != FdcCommand.READ_TRACK;
        if (!last) {
            int step = command.scans() && lastParameter == 2 ? 2 : 1;
            id = new Sector.Id(id.c(), id.h(), id.r() + step & 0xFF, id.n());
        } else if (multiTrack && head() == 0) {
            unit |= HEAD;
            id = new Sector.Id(id.c(), id.h() ^ 1, 1, id.n());
        } else if (command.scans()) {
            st2 |= Status.ST2_SCAN_MISSED;
            end(until + VERDICT_MICROS);
        } else {
            fail(Status.ST1_END_OF_CYLINDER);
        }
        return stage == Stage.MOVING;
    }

    private void startFormat(long now) {
        long index = Turn.nextIndexAt(now);
        long firstByteAt = index + (Turn.LEAD_BYTES + Turn.ID_BYTES - ID_FIELDS - Turn.CRC_BYTES) * BYTE_MICROS;
        transfer.start(new byte[lastRecord * ID_FIELDS], firstByteAt, Turn.NOMINAL_BYTES);
        stage = Stage.MOVING;
        until = Turn.nextIndexAt(index + (long) Math.max(0, formatBytes()) * BYTE_MICROS);
    }

    private void endFormat() {
        List<Sector> sectors = new ArrayList<>();
        int sizeCode = id.n();
        int pitch = pitch();
        // What goes past the index hole overwrites the start of the track.
        int lost = formatBytes() - Turn.NOMINAL_BYTES - Turn.LEAD_BYTES;
        for (int i = 0; i < Math.min(lastRecord, transfer.given() / ID_FIELDS); i++) {
            id = new Sector.Id(field(i, 0), field(i, 1), field(i, 2), field(i, 3));
            if (i * pitch >= lost || i == lastRecord - 1) {
                byte[] data = new byte[Math.min(Sector.size(Math.min(sizeCode, id.n())), Turn.NOMINAL_BYTES)];
                Arrays.fill(data, (byte) lastParameter);
                int error = id.n() == sizeCode && data.length == Sector.size(sizeCode) ? 0 : Sector.ST2_CRC_ERROR;
                sectors.add(new Sector(id, error, error, data));
            }
        }
        drive().format(head(), new Track(sizeCode, gap, lastParameter, sectors));
        if (transfer.isOverrun()) {
            fail(Status.ST1_OVERRUN);
        } else {
            end(until);
        }
    }

    private int field(int sector, int field) {
        return transfer.bytes()[sector * ID_FIELDS + field] & 0xFF;
    }

    private int pitch() {
        return command == FdcCommand.FORMAT ? Turn.OVERHEAD_BYTES + Sector.size(id.n()) + gap : Transfer.UNBROKEN;
    }

    private int formatBytes() {
        return Turn.LEAD_BYTES + lastRecord * pitch() - gap;
    }

    private boolean hasOtherMark(Sector sector) {
        return !command.writes() && command != FdcCommand.READ_TRACK && sector.isDeleted() != command.usesDeletedMark();
    }

    private boolean isSkipped(Sector sector) {
        return (flags & SKIP) != 0 && hasOtherMark(sector);
    }

    /** Ends with no data moved. */
    private void giveUp(int st1Bits, long at) {
        transfer.start(new byte[0], at, Turn.NOMINAL_BYTES);
        fail(st1Bits);
        until = at;
    }

    /** Ends after the field that has just passed. */
    private void fail(int st1Bits) {
        st0 |= Status.ST0_ABNORMAL;
        st1 |= st1Bits;
        end(until + VERDICT_MICROS);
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
        flags = exchangeByte(state, flags);
        unit = state.exchange(unit, 0, 7);
        id = new Sector.Id(
                exchangeByte(state, id.c()),
                exchangeByte(state, id.h()),
                exchangeByte(state, id.r()),
                exchangeByte(state, id.n()));
        lastRecord = exchangeByte(state, lastRecord);
        gap = exchangeByte(state, gap);
        lastParameter = exchangeByte(state, lastParameter);
        st0 = exchangeByte(state, st0);
        st1 = exchangeByte(state, st1);
        st2 = exchangeByte(state, st2);
        stage = state.exchange(stage);
        until = Moments.exchange(state, until);
        sectorIndex = exchangeByte(state, sectorIndex);
        sectorsDone = state.exchange(sectorsDone, 0, Integer.MAX_VALUE);
        transfer.exchange(state);
        headLoadedAt = state.version() < 2 ? 0 : Moments.exchange(state, headLoadedAt);
    }

    private static int exchangeByte(State state, int value) {
        return state.exchange(value, 0, 0xFF);
    }
}
