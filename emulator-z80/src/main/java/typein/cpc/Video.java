package typein.cpc;

import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * Lets the CRTC, the gate array and the monitor lag behind the CPU, and brings them up to date in strides within which
 * none of their pins changes. The outcome is that of stepping all three every microsecond.
 */
final class Video implements Stateful {
    /** How far the CPU may run ahead: a scan line. */
    private static final int LONGEST_LAG_MICROS = 64;
    /** The screen wraps, or moves to another 16K, after this many characters. */
    private static final int WRAP = 0x400;

    private final Crtc crtc;
    private final GateArray gateArray;
    private final Monitor monitor;
    private long now;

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
    }

    /** Runs every microsecond before this one. */
    void catchUp(long micros) {
        int left = (int) (micros - now);
        if (left <= 0) {
            return;
        }
        now = micros;
        do {
            crtc.beginCharacter();
            int stride = Math.min(
                    Math.min(left, crtc.steadyCharacters()),
                    Math.min(monitor.microsToFlyback(), WRAP - (crtc.address() & WRAP - 1)));
            gateArray.run(crtc, stride);
            crtc.advance(stride);
            monitor.advance(stride);
            gateArray.sense(crtc);
            left -= stride;
        } while (left > 0);
    }

    /** Runs past every HSYNC that ends by this microsecond, and no further: what is left cannot raise an interrupt. */
    void catchUpInterrupt(long micros) {
        for (long horizon = horizon(); horizon <= micros; horizon = horizon()) {
            catchUp(horizon);
        }
    }

    /** Runs only if VSYNC may have changed by this microsecond. Programs spend whole frames asking. */
    void catchUpVsync(long micros) {
        if (micros - now >= crtc.charactersToVsyncChange()) {
            catchUp(micros);
        }
    }

    /** No interrupt can be raised before this microsecond, unless the CRTC is written to. */
    long horizon() {
        return now + Math.min(crtc.charactersToHsyncEnd(), LONGEST_LAG_MICROS);
    }

    /** One bit for each 16K of RAM that the beam might read before the CPU stops for the horizon. */
    int blocksInView() {
        return blocksFrom(crtc.address()) | blocksFrom(crtc.rowAddress()) | blocksFrom(crtc.startAddress());
    }

    private static int blocksFrom(int address) {
        return 1 << (address >> 12 & 3) | 1 << (address + 2 * LONGEST_LAG_MICROS >> 12 & 3);
    }

    /** Whether the beam might read this byte of a block in view before the CPU stops for the horizon. */
    boolean isNearBeam(int ramAddress) {
        int character = ramAddress >> 1;
        return isJustAfter(character, crtc.address())
                || isJustAfter(character, crtc.rowAddress())
                || isJustAfter(character, crtc.startAddress());
    }

    private static boolean isJustAfter(int character, int address) {
        return (character - address & WRAP - 1) < 2 * LONGEST_LAG_MICROS;
    }

    @Override
    public void exchange(State state) {
        now = state.exchange(now);
        crtc.exchange(state);
        monitor.exchange(state);
        gateArray.exchange(state);
    }
}
