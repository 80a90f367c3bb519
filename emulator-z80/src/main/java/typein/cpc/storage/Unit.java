package typein.cpc.storage;

import typein.machine.state.State;

/** What the uPD765 keeps for each of its four drive numbers: a seek in progress, and news that waits to be sensed. */
final class Unit {
    private static final int NO_NEWS = -1;
    private static final int RECALIBRATE_STEPS = 77;

    final Drive drive;
    private final int number;

    /** Where the chip believes the head to be, once the steps are taken. */
    private int track;

    /** Negative towards track 0. */
    private int stepsLeft;

    private long seekEndsAt;
    private int st0 = NO_NEWS;

    Unit(int number, Drive drive) {
        this.number = number;
        this.drive = drive;
    }

    void reset() {
        track = stepsLeft = 0;
        seekEndsAt = 0;
        st0 = NO_NEWS;
    }

    /** Moves the head by a track for each step time that has passed. */
    void stepUntil(long now, int stepMicros) {
        while (stepsLeft != 0 && now >= seekEndsAt - (long) (Math.abs(stepsLeft) - 1) * stepMicros) {
            drive.step(Integer.signum(stepsLeft));
            stepsLeft -= Integer.signum(stepsLeft);
        }
    }

    void seek(int newTrack, long now, int stepMicros) {
        start(newTrack - presentTrack(), newTrack, now, stepMicros);
    }

    void recalibrate(long now, int stepMicros) {
        start(-Math.min(drive.cylinder(), RECALIBRATE_STEPS), 0, now, stepMicros);
        st0 |= drive.cylinder() > RECALIBRATE_STEPS ? Status.ST0_ABNORMAL | Status.ST0_FAULT : 0;
    }

    void refuseSeek(long now) {
        start(0, presentTrack(), now, 0);
        st0 |= Status.ST0_ABNORMAL | Status.ST0_NOT_READY;
    }

    private void start(int steps, int newTrack, long now, int stepMicros) {
        track = newTrack;
        stepsLeft = steps;
        seekEndsAt = now + (long) Math.abs(steps) * stepMicros;
        st0 = Status.ST0_SEEK_END | number;
    }

    int presentTrack() {
        return track - stepsLeft & 0xFF;
    }

    long seekEndsAt() {
        return seekEndsAt;
    }

    /** Until the seek has been sensed, however long ago it ended. Bobby Bearing senses only while this shows. */
    boolean isBusy() {
        return st0 != NO_NEWS && (st0 & Status.ST0_SEEK_END) != 0;
    }

    void onReadyChanged(boolean ready) {
        if (!isBusy()) {
            st0 = Status.ST0_READY_CHANGED | (ready ? 0 : Status.ST0_NOT_READY) | number;
        }
    }

    boolean hasNews(long now) {
        return st0 != NO_NEWS && now >= seekEndsAt;
    }

    int takeNews() {
        int news = st0;
        st0 = NO_NEWS;
        return news;
    }

    /** Field by field. In version 1 the head arrived as a seek began. */
    static void exchange(State state, Unit[] units) {
        for (Unit unit : units) {
            unit.track = state.exchange(unit.track, 0, 0xFF);
        }
        for (Unit unit : units) {
            unit.st0 = state.exchange(unit.st0, NO_NEWS, 0xFF);
        }
        for (Unit unit : units) {
            unit.seekEndsAt = Moments.exchange(state, unit.seekEndsAt);
            unit.stepsLeft = state.version() < 2 ? 0 : state.exchange(unit.stepsLeft, -0xFF, 0xFF);
        }
    }
}
