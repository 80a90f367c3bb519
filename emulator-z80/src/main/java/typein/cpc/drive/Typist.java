package typein.cpc.drive;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.cpc.Watches;

/**
 * Hands text to the firmware through its put-back character, one for each call of KM READ CHAR. Unlike the key matrix
 * this is exact at any speed, and CAPS LOCK and KEY DEF do not touch it. The byte is filled only as that routine
 * starts: Amstrad's loses a character that arrives while it runs.
 */
public final class Typist {
    private static final int KM_READ_CHAR = 0xBB09;
    private static final int EMPTY = 0xFF;

    private final Cpc cpc;
    private final Supplier<Firmware> firmware;
    private final EntryWatch readChar;
    private final StringBuilder waiting = new StringBuilder();
    private int next;
    private Watches.@Nullable Handle lastTaken;
    private long lastTakenMicros;

    Typist(Cpc cpc, Supplier<Firmware> firmware) {
        this.cpc = cpc;
        this.firmware = firmware;
        this.readChar = new EntryWatch(cpc, KM_READ_CHAR, this::feed);
    }

    /** Whether CPC text can be typed: the code that means "empty" cannot. */
    public static boolean canType(String cpcText) {
        return cpcText.indexOf(EMPTY) < 0;
    }

    /** Adds CPC text to what is still to be typed. */
    public void type(String cpcText) {
        if (isDone()) {
            lastTakenMicros = cpc.timeMicros();
        }
        waiting.append(cpcText);
        afterRun();
    }

    void afterRun() {
        if (next == waiting.length() && isPutBackEmpty()) {
            cancel();
        }
        readChar.follow(!isDone());
    }

    private void feed() {
        if (next < waiting.length() && isPutBackEmpty()) {
            int putBack = firmware.get().putBack();
            lastTakenMicros = cpc.timeMicros();
            cpc.memory().setRam(putBack, waiting.charAt(next++));
            if (next == waiting.length() && lastTaken == null) {
                // Whoever waits for the typing gets the machine back before it has acted on the line.
                lastTaken = cpc.watches().onWrite(putBack, (address, value) -> cpc.stop());
            }
        }
    }

    private boolean isPutBackEmpty() {
        return cpc.memory().ram(firmware.get().putBack()) == EMPTY;
    }

    public void cancel() {
        if (lastTaken != null) {
            lastTaken.remove();
            lastTaken = null;
        }
        waiting.setLength(0);
        next = 0;
    }

    /** Whether the last character has been taken. */
    public boolean isDone() {
        return waiting.isEmpty();
    }

    /** How much of the text has been handed over, from 0 to 1. */
    public double progress() {
        return waiting.isEmpty() ? 1 : (double) next / waiting.length();
    }

    public long microsSinceTaken() {
        return cpc.timeMicros() - lastTakenMicros;
    }
}
