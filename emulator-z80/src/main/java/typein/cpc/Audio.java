package typein.cpc;

import org.jspecify.annotations.Nullable;
import typein.machine.Sound;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * Lets the sound chip lag behind the CPU, and brings it up to date: from one change of its output to the next while
 * samples are wanted, and in one stride while they are not.
 */
final class Audio implements Sound, Stateful {

    private final Psg psg;
    private @Nullable Resampler resampler;
    private long now;

    Audio(Psg psg) {
        this.psg = psg;
    }

    void reset() {
        now = 0;
        psg.reset();
        restart();
    }

    long now() {
        return now;
    }

    void setRendering(boolean everySample) {
        if (everySample != (resampler != null)) {
            resampler = everySample ? new Resampler() : null;
            restart();
        }
    }

    private void restart() {
        if (resampler != null) {
            resampler.restart(now);
        }
    }

    /** Writes the chip's selected register. A new volume is heard from that very microsecond, as samples need. */
    void write(int value, long micros) {
        catchUp(micros);
        psg.write(value);
    }

    void catchUp(long micros) {
        if (micros <= now) {
            return;
        }
        mix(now);
        long tick = now / Psg.MICROS_PER_TICK;
        long lastTick = micros / Psg.MICROS_PER_TICK;
        while (tick < lastTick) {
            long stride = resampler == null ? lastTick - tick : Math.min(lastTick - tick, psg.steadyTicks());
            boolean changes = stride == psg.steadyTicks();
            psg.advance(stride);
            tick += stride;
            if (changes && tick * Psg.MICROS_PER_TICK < micros) {
                mix(tick * Psg.MICROS_PER_TICK);
            }
        }
        now = micros;
    }

    private void mix(long micros) {
        if (resampler != null) {
            int middle = psg.level(1);
            resampler.setLevels(micros, side(psg.level(0), middle), side(psg.level(2), middle));
        }
    }

    /** The stereo jack: A left, C right, and B in both at half strength, with room left for the filter's ringing. */
    static int side(int own, int middle) {
        return (2 * own + middle) >> 3;
    }

    @Override
    public int read(short[] into) {
        return resampler == null ? 0 : resampler.read(now, into);
    }

    @Override
    public void exchange(State state) {
        now = state.exchange(now);
        psg.exchange(state);
        if (state.isRestoring()) {
            restart();
        }
    }
}
