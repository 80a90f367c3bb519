package typein.cpc;

import typein.machine.Picture;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * The colour monitor: two oscillators that run freely and are pulled along by the sync pulses. It holds lines of 62 to
 * 66 microseconds and frames of 296 to 352 lines, and tears or rolls beyond that. A frame ends at its own vertical
 * retrace, whatever the CRTC calls a frame. Those ranges are CPCEC's choice, not a measurement. Left out: the half
 * line between interlaced fields.
 */
final class Monitor implements Stateful {
    static final int PIXELS_PER_MICRO = 16;
    static final int WIDTH = 768;
    static final int HEIGHT = 272;
    static final int LINE_PIXELS = 64 * PIXELS_PER_MICRO;
    static final int STRONGEST_PULL = 2 * PIXELS_PER_MICRO;
    static final int MOST_LINES = 352;

    // Where the glass begins, from the start of the beam's line and from the vertical retrace.
    static final int LEFT_EDGE = 15 * PIXELS_PER_MICRO;
    static final int TOP_EDGE = 30;

    private static final int FEWEST_LINES = 296;
    /** Where in the line the middle of the sync pulse lies, once the oscillator has locked. */
    private static final int PULSE_MIDDLE = 4 * PIXELS_PER_MICRO;

    private static final int NO_PULSE = LINE_PIXELS;

    private Frame drawing = new Frame();
    private Frame finished = new Frame();
    private boolean rendering;

    private int x;
    private int line;
    /** How many pixels late this line's best sync pulse came. */
    private int lateness;

    private boolean vsyncSeen;
    /** Until its first VSYNC the tube is still warming up, and locks at once instead of rolling into place. */
    private boolean cold;

    void reset() {
        x = line = 0;
        lateness = NO_PULSE;
        vsyncSeen = false;
        cold = true;
        drawing.begin(0, 0);
        finished.begin(0, 0);
    }

    /** The frame under the beam. */
    Frame frame() {
        return drawing;
    }

    Picture picture() {
        return finished.develop();
    }

    void setRendering(boolean everyFrame) {
        rendering = everyFrame;
    }

    /** A pulse, timed in microseconds from now. Its middle counts, so a short one moves the picture to the right. */
    void onHsync(int start, int end) {
        int middle = x + (start + end) * PIXELS_PER_MICRO / 2;
        int error = (middle - PULSE_MIDDLE + LINE_PIXELS / 2 & LINE_PIXELS - 1) - LINE_PIXELS / 2;
        if (Math.abs(error) < Math.abs(lateness)) {
            lateness = error;
        }
    }

    void onVsync() {
        vsyncSeen = true;
    }

    int microsToFlyback() {
        return (LINE_PIXELS - x + PIXELS_PER_MICRO - 1) / PIXELS_PER_MICRO;
    }

    /** All that bears on where a line is drawn, and on what is noted of it. */
    int phase() {
        return ((x & 0x7FF) << 12 | lateness & 0xFFF) << 4 | drawing.signal();
    }

    /** How many lines can follow in this frame, if the last one was wholly in it. */
    int linesLikeTheLast() {
        return line == 0 || vsyncSeen ? 0 : MOST_LINES - 1 - line;
    }

    /** Goes through a line that is like the last, which made so many changes. */
    void repeatLine(int changes) {
        line++;
        drawing.repeat(changes, LINE_PIXELS / PIXELS_PER_MICRO);
    }

    /** Moves the beam, as far as the flyback at most. */
    void advance(int micros) {
        x += micros * PIXELS_PER_MICRO;
        if (x >= LINE_PIXELS) {
            flyBack();
        }
    }

    private void flyBack() {
        x -= LINE_PIXELS + pull();
        lateness = NO_PULSE;
        line++;
        if (vsyncSeen && cold) {
            cold = false;
            line = 0;
            drawing.beginAfter(drawing, x);
        } else if (line >= (vsyncSeen ? FEWEST_LINES : MOST_LINES)) {
            retrace();
        } else {
            drawing.newLine(x);
        }
        vsyncSeen = false;
    }

    /** Half of the error, rounded up so that the last pixel of it goes too. */
    private int pull() {
        if (lateness == NO_PULSE) {
            return 0;
        }
        return Integer.signum(lateness) * Math.min((Math.abs(lateness) + 1) / 2, STRONGEST_PULL);
    }

    private void retrace() {
        Frame next = finished;
        finished = drawing;
        drawing = next;
        line = 0;
        drawing.beginAfter(finished, x);
        if (rendering) {
            finished.develop();
        }
    }

    @Override
    public void exchange(State state) {
        x = state.exchange(x, -STRONGEST_PULL, LINE_PIXELS - 1);
        line = state.exchange(line, 0, MOST_LINES);
        lateness = state.exchange(lateness, -LINE_PIXELS / 2, NO_PULSE);
        vsyncSeen = state.exchange(vsyncSeen);
        cold = state.exchange(cold);
        if (state.isRestoring()) {
            drawing.begin(x, line);
            finished.begin(0, 0);
        }
        drawing.exchange(state);
        finished.exchange(state);
    }
}
