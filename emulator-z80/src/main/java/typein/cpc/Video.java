package typein.cpc;

import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * Lets the CRTC, the gate array and the monitor lag behind the CPU, and brings them up to date in strides within which
 * none of their pins changes. The outcome is that of stepping all three every microsecond.
 */
final class Video implements Stateful {
    /** In characters. The CPU goes through a longer line in several runs. */
    private static final int LONGEST_LINE = 64;
    /** How far past any of the CRTC's addresses the beam can get in a run: a line, and the last instruction's time. */
    private static final int REACH = LONGEST_LINE + 16;
    /** The screen wraps, or moves to another 16K, after this many characters. */
    private static final int WRAP = 0x400;

    /** In characters: 32 bytes. */
    private static final int STRETCH = WRAP / Long.SIZE;

    private final Crtc crtc;
    private final GateArray gateArray;
    private final Monitor monitor;
    private long now;
    // These follow from the chips' state, and are asked for far more often than that changes.
    private long horizon;
    private long rowEnd;
    private long vsyncSteadyUntil;

    Video(Crtc crtc, GateArray gateArray, Monitor monitor) {
        this.crtc = crtc;
        this.gateArray = gateArray;
        this.monitor = monitor;
    }

    void reset() {
        now = 0;
        crtc.reset();
        monitor.reset();
        gateArray.reset();
        lookAhead();
    }

    long now() {
        return now;
    }

    /** Runs every microsecond before this one. */
    void catchUp(long micros) {
        if (micros > now) {
            runUntil(micros);
            lookAhead();
        }
    }

    /** Writes the CRTC's selected register, as this microsecond begins. */
    void writeCrtc(int value, long micros) {
        runUntil(micros);
        crtc.write(value);
        gateArray.sense(crtc);
        lookAhead();
    }

    private void runUntil(long micros) {
        int left = (int) (micros - now);
        now = Math.max(now, micros);
        while (left > 0) {
            int toWrap = WRAP - (crtc.address() & WRAP - 1);
            if (left >= Crtc.PLAIN_LINE && crtc.isAtPlainLine() && toWrap >= crtc.displayed() && isLocked()) {
                left -= Crtc.PLAIN_LINE * runPlainLines(left / Crtc.PLAIN_LINE);
            } else {
                left -= runStride(Math.min(left, toWrap));
            }
        }
    }

    private int runStride(int most) {
        crtc.beginCharacter();
        int stride = Math.min(most, Math.min(crtc.steadyCharacters(), monitor.microsToFlyback()));
        gateArray.run(crtc, stride);
        crtc.advance(stride);
        monitor.advance(stride);
        gateArray.sense(crtc);
        return stride;
    }

    /** Whether the beam flies back as HSYNC starts, and not again in this line. */
    private boolean isLocked() {
        return monitor.microsToFlyback() == crtc.hsyncPosition() && crtc.hsyncPosition() > Crtc.PLAIN_LINE / 2;
    }

    /** Runs one. If that leaves all as it found it, the rest of its row differ only in their bytes. */
    private int runPlainLines(int most) {
        long before = phase();
        int firstChange = monitor.frame().changeCount();
        runPlainLine();
        int repeats = Math.min(most - 1, crtc.linesLikeTheLast());
        if (repeats <= 0 || phase() != before) {
            return 1;
        }
        repeats = Math.min(repeats, Math.min(gateArray.interrupt().linesLeft() - 1, monitor.linesLikeTheLast()));
        int changes = monitor.frame().changeCount() - firstChange;
        if (repeats <= 0 || !monitor.frame().mayRepeat(changes, repeats)) {
            return 1;
        }
        repeatPlainLine(changes, repeats);
        return 1 + repeats;
    }

    private long phase() {
        return (long) monitor.phase() << Integer.SIZE | gateArray.phase() << 1 | (crtc.showsRow() ? 1 : 0);
    }

    private void repeatPlainLine(int changes, int lines) {
        for (int line = 1; line <= lines; line++) {
            if (crtc.showsRow()) {
                gateArray.fetch(crtc, crtc.displayed());
            }
            monitor.repeatLine(changes);
            gateArray.interrupt().onTimePassing();
            gateArray.interrupt().onHsyncEnd();
            if (line < lines) {
                crtc.raster++;
            }
        }
        crtc.advancePlainLine();
    }

    /** The four strides of nearly every line, without the search for where each ends. */
    private void runPlainLine() {
        int picture = crtc.showsRow() ? crtc.displayed() : 0;
        int position = crtc.hsyncPosition();
        int width = crtc.hsyncWidth();
        if (picture != 0) {
            gateArray.fetch(crtc, picture);
            gateArray.show(Crtc.PICTURE, picture);
        }
        gateArray.show(Crtc.BORDER, position - picture);
        monitor.advance(position);
        gateArray.runHsync(Crtc.BORDER, width);
        monitor.advance(width);
        gateArray.endHsync();
        int rest = Crtc.PLAIN_LINE - position - width;
        if (rest != 0) {
            gateArray.show(Crtc.BORDER, rest);
            monitor.advance(rest);
        }
        crtc.advancePlainLine();
        gateArray.sense(crtc);
    }

    /** Runs as far as it takes to know the interrupt line at this microsecond. */
    void catchUpInterrupt(long micros) {
        while (horizon <= micros) {
            catchUp(horizon);
        }
    }

    /** Whether the interrupt request rose later than this microsecond began. */
    boolean roseAfter(long micros) {
        return now > micros && gateArray.interrupt().isFresh();
    }

    /** Runs only if the beam may have been on this byte's raster line by then. */
    void catchUpBeforeWrite(int address, long micros) {
        int linesAhead = (address >> 11) - crtc.rasterAddress() & 7;
        if (micros > rowEnd || crtc.character + micros - now >= (long) linesAhead * crtc.lineCharacters()) {
            catchUp(micros);
        }
    }

    /** Runs only if VSYNC may have changed by this microsecond. Programs spend whole frames asking. */
    void catchUpVsync(long micros) {
        if (micros >= vsyncSteadyUntil) {
            catchUp(micros);
        }
    }

    long vsyncSteadyUntil() {
        return vsyncSteadyUntil;
    }

    /**
     * How far the CPU may run ahead, unless it writes to the CRTC. No interrupt can be raised before then, and the beam
     * reads nothing out of {@link #REACH}. That is to the next HSYNC's end or, where nothing is due, to the row's.
     */
    long horizon() {
        return horizon;
    }

    /** To be called after anything but time has changed the CRTC or the interrupt counter. */
    void lookAhead() {
        int line = crtc.lineCharacters();
        int toLineEnd = crtc.charactersToLineEnd();
        int toRowEnd = crtc.charactersToRowEnd();
        int lag = Math.min(crtc.charactersToHsyncEnd(), LONGEST_LINE);
        if (Math.max(line, toLineEnd) <= LONGEST_LINE && gateArray.vsyncDelay() == 0) {
            // Whatever the first HSYNC does, those after the second are whole lines apart.
            lag = Math.max(lag, Math.min((gateArray.interrupt().linesLeft() - 2) * line, toRowEnd));
        }
        horizon = now + lag;
        rowEnd = now + toRowEnd;
        vsyncSteadyUntil = now + (crtc.isVsync() ? Math.min(toRowEnd, toLineEnd) : toRowEnd);
    }

    /** One bit for each 16K of RAM that the beam might read before the CPU stops for the horizon. */
    int blocksInView() {
        return blocksFrom(crtc.address()) | blocksFrom(crtc.rowAddress()) | blocksFrom(crtc.startAddress());
    }

    private static int blocksFrom(int address) {
        return 1 << (address >> 12 & 3) | 1 << (address + REACH >> 12 & 3);
    }

    /** Likewise one bit for each 32 bytes of the 2K that a raster line of the screen is read from. */
    long stretchesInView() {
        return stretchesFrom(crtc.address()) | stretchesFrom(crtc.rowAddress()) | stretchesFrom(crtc.startAddress());
    }

    private static long stretchesFrom(int address) {
        return Long.rotateLeft((2L << REACH / STRETCH) - 1, address / STRETCH);
    }

    @Override
    public void exchange(State state) {
        now = state.exchange(now);
        crtc.exchange(state);
        monitor.exchange(state);
        gateArray.exchange(state);
        lookAhead();
    }
}
