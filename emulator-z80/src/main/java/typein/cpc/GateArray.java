package typein.cpc;

import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * The 40010 gate array: inks, mode and ROM switches, the interrupt, and the syncs and blanking that it makes out of
 * the CRTC's. Its WAIT rule is in {@link Wiring}, and its pixel formats are in {@link PixelTable}.
 *
 * <p>Sources: the gate-level model of the 40010, and the CRTC Compendium for when each change shows.
 */
public final class GateArray implements Stateful {
    /** The pen number of the border. */
    public static final int BORDER = 16;

    static final int PENS = 17;

    // The monitor's sync pulses, in microseconds from the start of HSYNC and in HSYNCs from the start of VSYNC.
    private static final int PULSE_START_MICROS = 2;
    private static final int PULSE_END_MICROS = 6;
    private static final int VSYNC_DELAY_LINES = 2;
    private static final int BLANKED_LINES = 26;

    private final Memory memory;
    private final Monitor monitor;
    private final RasterInterrupt interrupt = new RasterInterrupt();
    private final int[] inks = new int[PENS];
    private int pen;
    private int mode;
    private int shownMode;
    /** DISPEN of the character that has been fetched and is shown next. */
    private int latchedDisplay;

    private int hsyncMicros;
    private int linesSinceVsync;
    private boolean vsync;
    /** Whether the interrupt counter is being held clear, which lasts for the microsecond of the write. */
    private boolean clearing;

    GateArray(Memory memory, Monitor monitor) {
        this.memory = memory;
        this.monitor = monitor;
    }

    void reset() {
        for (pen = 0; pen < PENS; pen++) {
            setInk(Palette.BLACK, 0);
        }
        pen = mode = shownMode = hsyncMicros = 0;
        latchedDisplay = Crtc.BORDER;
        linesSinceVsync = BLANKED_LINES;
        vsync = clearing = false;
        interrupt.set(0, false);
    }

    /** The mode last asked for, which shows from the next HSYNC on. */
    public int mode() {
        return mode;
    }

    /** The hardware colour of a pen from 0 to 15, or of the {@link #BORDER}. */
    public int ink(int pen) {
        return inks[pen];
    }

    public int selectedPen() {
        return pen;
    }

    public RasterInterrupt interrupt() {
        return interrupt;
    }

    public void write(int value) {
        write(value, 0);
    }

    /** A write that comes so many microseconds ahead of the beam, as any may but one that {@link #isTimeCritical}. */
    void write(int value, int ahead) {
        switch (value >> 6 & 3) {
            case 0 -> pen = (value & BORDER) != 0 ? BORDER : value & 0x0F;
            case 1 -> setInk(value & 0x1F, ahead);
            case 2 -> {
                mode = value & 3;
                memory.enableRoms((value & 0x04) == 0, (value & 0x08) == 0);
                if ((value & 0x10) != 0) {
                    interrupt.set(0, false);
                    clearing = true;
                }
            }
            default -> {} // RAM configuration, which another chip decodes
        }
    }

    /** Whether writing this would alter the mode or the interrupt. */
    boolean isTimeCritical(int value) {
        return value >> 6 == 2 && (value & 0x13) != mode;
    }

    private void setInk(int colour, int ahead) {
        inks[pen] = colour;
        monitor.frame().setInk(pen, colour, ahead);
    }

    /** Runs for some microseconds in which the CRTC's pins are steady and the RAM address does not wrap. */
    void run(Crtc crtc, int micros) {
        senseVsync(crtc.isVsync());
        if (crtc.display() != Crtc.BORDER) {
            fetch(crtc, micros);
        }
        if (crtc.isHsync()) {
            runHsync(crtc.display(), micros);
        } else {
            show(crtc.display(), micros);
        }
    }

    /** How the board wires the CRTC's address pins to RAM. MA10 and MA11 go nowhere. */
    void fetch(Crtc crtc, int micros) {
        int offset = (crtc.rasterAddress() & 7) << 11 | (crtc.address() & 0x3FF) << 1;
        monitor.frame().fetch(memory.block(crtc.address() >> 12 & 3), offset, micros);
    }

    /** The picture runs a microsecond behind the CRTC. Blanking does not. */
    void show(int display, int micros) {
        Frame frame = monitor.frame();
        if (linesSinceVsync < BLANKED_LINES) {
            frame.show(Painter.BLANK, micros);
        } else if (display == latchedDisplay || micros == 1) {
            frame.show(Painter.signal(latchedDisplay, shownMode), micros);
        } else {
            frame.show(Painter.signal(latchedDisplay, shownMode), 1);
            frame.show(Painter.signal(display, shownMode), micros - 1);
        }
        latchedDisplay = display;
        clearing = false;
        interrupt.onTimePassing();
    }

    void runHsync(int display, int micros) {
        monitor.frame().show(Painter.BLANK, micros);
        latchedDisplay = display;
        clearing &= micros == 1;
        interrupt.onTimePassing();
        if (hsyncMicros < PULSE_END_MICROS && hsyncMicros + micros >= PULSE_END_MICROS) {
            endPulse(PULSE_END_MICROS);
        }
        hsyncMicros = Math.min(hsyncMicros + micros, PULSE_END_MICROS); // An HSYNC may last for ever.
    }

    /** Looks at the CRTC's syncs, after it has counted or has been written to. */
    void sense(Crtc crtc) {
        if (hsyncMicros != 0 && !crtc.isHsync()) {
            endHsync();
        }
        senseVsync(crtc.isVsync());
        clearing = false;
    }

    private void senseVsync(boolean level) {
        if (level && !vsync) {
            linesSinceVsync = 0;
        }
        vsync = level;
    }

    void endHsync() {
        if (hsyncMicros >= PULSE_START_MICROS && hsyncMicros < PULSE_END_MICROS) {
            endPulse(hsyncMicros);
        }
        hsyncMicros = 0;
        if (!clearing) {
            interrupt.onHsyncEnd();
        }
        if (linesSinceVsync < BLANKED_LINES && ++linesSinceVsync == VSYNC_DELAY_LINES) {
            interrupt.synchronise();
            monitor.onVsync();
        }
    }

    private void endPulse(int endMicros) {
        shownMode = mode;
        if (endMicros > PULSE_START_MICROS) {
            monitor.onHsync(PULSE_START_MICROS - hsyncMicros, endMicros - hsyncMicros);
        }
    }

    /** All that bears on what a plain line shows, but for the inks. */
    int phase() {
        return linesSinceVsync << 4 | Painter.signal(latchedDisplay, shownMode);
    }

    /** How many HSYNCs are still to end before VSYNC restarts the interrupt counter, or 0. */
    public int vsyncDelay() {
        return Math.max(VSYNC_DELAY_LINES - linesSinceVsync, 0);
    }

    /** Takes up the CRTC's place in the frame after its counters were set, without seeing that as a new VSYNC. */
    public void resume(Crtc.Counters counters, int vsyncDelay) {
        shownMode = mode;
        vsync = counters.vsync();
        hsyncMicros = counters.hsync() ? Math.min(counters.hsyncCount() & 0x0F, PULSE_END_MICROS) : 0;
        linesSinceVsync = vsyncDelay == 0 ? BLANKED_LINES : Math.max(VSYNC_DELAY_LINES - vsyncDelay, 0);
    }

    @Override
    public void exchange(State state) {
        for (int i = 0; i < PENS; i++) {
            inks[i] = state.exchange(inks[i], 0, Palette.COLOURS - 1);
        }
        pen = state.exchange(pen, 0, BORDER);
        mode = state.exchange(mode, 0, 3);
        shownMode = state.exchange(shownMode, 0, 3);
        latchedDisplay = state.exchange(latchedDisplay, Crtc.BORDER, Crtc.FIRST_HALF_PICTURE);
        hsyncMicros = Math.min(state.exchange(hsyncMicros, 0, Integer.MAX_VALUE), PULSE_END_MICROS);
        linesSinceVsync = state.exchange(linesSinceVsync, 0, BLANKED_LINES);
        vsync = state.exchange(vsync);
        clearing = state.exchange(clearing);
        interrupt.exchange(state);
        monitor.frame().exchangeFetched(state, latchedDisplay != Crtc.BORDER);
        for (int i = 0; state.isRestoring() && i < PENS; i++) {
            monitor.frame().setInk(i, inks[i], 0);
        }
    }
}
