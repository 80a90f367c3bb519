package typein.hp.saturn;

import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * The IN and OUT registers, and what interrupts or wakes the CPU: keys and timer.
 *
 * <p>Follows Emu42 1.32, which scans the keys when something changes. The real chip polls them each millisecond.
 */
final class Interrupts implements Stateful {
    private static final int MATRIX_LINES = 0x7FFF;

    private final KeyMatrix keys;
    private final Timer timer;
    private int out;
    private int in;
    private boolean outsideHandler = true;
    private boolean keyboardEnabled = true;
    private boolean keyPending;
    private boolean requested;
    private boolean asleep;

    Interrupts(KeyMatrix keys, Timer timer) {
        this.keys = keys;
        this.timer = timer;
    }

    void reset(boolean sleep) {
        outsideHandler = true;
        keyboardEnabled = true;
        keyPending = false;
        requested = false;
        asleep = sleep;
    }

    boolean isAsleep() {
        return asleep;
    }

    /** Asked between instructions: whether to enter the handler. A request from inside it is dropped. */
    boolean acknowledge() {
        if (!requested) {
            return false;
        }
        boolean taken = outsideHandler;
        requested = false;
        outsideHandler = false;
        return taken;
    }

    int out() {
        return out;
    }

    /** OUT=C and OUT=CS. */
    void setOut(int lines) {
        out = lines;
        poll();
    }

    /** A=IN and C=IN. */
    int readIn() {
        scan(false);
        return in;
    }

    /** INTON and INTOFF. */
    void setKeyboardEnabled(boolean enabled) {
        keyboardEnabled = enabled;
        if (enabled) {
            poll();
            requestPendingKey();
        }
    }

    /** RSI: a key that is already down counts as new. */
    void resetKeyboard() {
        scan(true);
        keyPending |= in != 0 && !outsideHandler;
    }

    /** RTI. */
    void returnFromInterrupt() {
        outsideHandler = true;
        requestPendingKey();
        if (timer.has(Timer.INT)) {
            checkTimer();
        }
    }

    /** SHUTDN. */
    void shutDown() {
        boolean alarm = timer.has(Timer.WKE) && timer.isExpired();
        if (alarm) {
            timer.setControl(timer.control() & ~Timer.WKE);
        }
        scan(false);
        asleep = !alarm && !requested && (in & MATRIX_LINES) == 0;
    }

    /** SREQ?. */
    boolean isServiceRequested() {
        return timer.has(Timer.SRQ);
    }

    /** What the chip does by itself when a key or an OUT line has changed. */
    void poll() {
        if (asleep || keys.isOnDown() || (keyboardEnabled && timer.has(Timer.RUN))) {
            scan(false);
        } else {
            in &= MATRIX_LINES;
        }
    }

    void checkTimer() {
        if (!timer.isExpired()) {
            timer.setControl(timer.control() & ~Timer.SRQ);
            return;
        }
        boolean wakes = asleep && timer.has(Timer.WKE);
        if (timer.has(Timer.WKE | Timer.INT)) {
            timer.setControl(timer.control() | Timer.SRQ);
        }
        if (wakes) {
            timer.setControl(timer.control() & ~Timer.WKE);
            asleep = false;
        }
        requested |= timer.has(Timer.INT) && !asleep;
    }

    private void scan(boolean forceEdge) {
        boolean wasIdle = (in & MATRIX_LINES) == 0;
        in = keys.read(out);
        boolean edge = (in != 0 && wasIdle) || keys.isOnDown() || forceEdge;
        keyPending = in != 0 && (keyPending || (edge && !keyboardEnabled));
        if (in != 0) {
            asleep = false;
            requested |= outsideHandler && ((edge && keyboardEnabled) || keys.isOnDown());
        }
    }

    private void requestPendingKey() {
        if ((keyPending && keyboardEnabled) || keys.isOnDown()) {
            keyPending = false;
            requested = true;
        }
    }

    @Override
    public void exchange(State state) {
        out = state.exchange(out, 0, 0xFFF);
        in = state.exchange(in, 0, 0xFFFF);
        outsideHandler = state.exchange(outsideHandler);
        keyboardEnabled = state.exchange(keyboardEnabled);
        keyPending = state.exchange(keyPending);
        requested = state.exchange(requested);
        asleep = state.exchange(asleep);
    }
}
