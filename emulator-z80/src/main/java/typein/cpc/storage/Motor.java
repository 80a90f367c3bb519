package typein.cpc.storage;

import typein.machine.state.State;

/**
 * The latch that switches the motors of all drives, and their inertia. Source: the notes of the bemu emulator, on one
 * 6128, for the spin-up; the disc of Wild Streets, which seeks 0.22 s after switching off, for the coasting.
 */
final class Motor {
    private static final long SPIN_UP_MICROS = 550_000;
    private static final long COASTING_MICROS = 500_000;

    private boolean on;
    private long upToSpeedAt;
    private long coastsUntil;

    void reset() {
        on = false;
        upToSpeedAt = coastsUntil = 0;
    }

    void set(boolean newOn, long now) {
        if (on) {
            coastsUntil = now + COASTING_MICROS;
        } else if (newOn && !isTurning(now) && now > 0) { // Only a snapshot is on at time 0, and it was on before.
            upToSpeedAt = now + SPIN_UP_MICROS;
        }
        on = newOn;
    }

    boolean isOn() {
        return on;
    }

    boolean isUpToSpeed(long now) {
        return on && now >= upToSpeedAt;
    }

    boolean isTurning(long now) {
        return on || now < coastsUntil;
    }

    void exchange(State state) {
        on = state.exchange(on);
        upToSpeedAt = state.version() < 2 ? 0 : Moments.exchange(state, upToSpeedAt);
        coastsUntil = state.version() < 2 ? 0 : Moments.exchange(state, coastsUntil);
    }
}
