package typein.cpc.drive;

import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.cpc.Watches;

/**
 * Hands text to the firmware through its put-back character, each character as soon as the last was taken. Unlike the
 * key matrix this is exact at any speed, and CAPS LOCK and KEY DEF do not touch it.
 */
public final class Typist {
    private static final int PUT_BACK = 0xB62A;
    private static final int PUT_BACK_464 = 0xB4E0;
    private static final int EMPTY = 0xFF;

    /** The lower ROM's byte 6 tells the 464's firmware from the later ones. */
    private static final int VERSION_ADDRESS = 6;

    private static final int VERSION_464 = 0x80;

    private final Cpc cpc;
    private final StringBuilder waiting = new StringBuilder();
    private int putBack;
    private int next;
    private Watches.@Nullable Handle watch;
    private long lastTakenMicros;

    public Typist(Cpc cpc) {
        this.cpc = cpc;
    }

    /** Whether CPC text can be typed: the code that means "empty" cannot. */
    public static boolean canType(String cpcText) {
        return cpcText.indexOf(EMPTY) < 0;
    }

    /** Adds CPC text to what is still to be typed. */
    public void type(String cpcText) {
        waiting.append(cpcText);
        if (watch == null) {
            putBack = cpc.memory().lowerRom(VERSION_ADDRESS) == VERSION_464 ? PUT_BACK_464 : PUT_BACK;
            lastTakenMicros = cpc.timeMicros();
            watch = cpc.watches().onWrite(putBack, (address, value) -> cpc.stop());
        }
        feed();
    }

    /** Call whenever the machine has run. */
    public void feed() {
        if (watch == null || cpc.memory().ram(putBack) != EMPTY) {
            return;
        }
        lastTakenMicros = cpc.timeMicros();
        if (next < waiting.length()) {
            cpc.memory().setRam(putBack, waiting.charAt(next++));
        } else {
            cancel();
        }
    }

    public void cancel() {
        if (watch != null) {
            watch.remove();
            watch = null;
        }
        waiting.setLength(0);
        next = 0;
    }

    /** Whether the last character has been taken. */
    public boolean isDone() {
        return watch == null;
    }

    /** How much of the text has been handed over, from 0 to 1. */
    public double progress() {
        return waiting.isEmpty() ? 1 : (double) next / waiting.length();
    }

    public long microsSinceTaken() {
        return cpc.timeMicros() - lastTakenMicros;
    }
}
