package typein.cpc.drive;

import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.cpc.Watches;

/**
 * Tells when the firmware waits for a key. KM WAIT CHAR and KM WAIT KEY wait by looping back to their first
 * instruction, in our ROM and in Amstrad's, and the jumpblock says where that is.
 */
public final class KeyWait {
    private static final int KM_WAIT_CHAR = 0xBB06;
    private static final int KM_WAIT_KEY = 0xBB18;
    private static final int RST_LOW_JUMP = 0xCF;
    private static final int LOW_ADDRESS = 0x3FFF;

    /** Longer than a pass of the loop, and shorter than anything that a caller does with a key. */
    private static final long PASS_MICROS = 250;

    /** Longer than an interrupt can keep the loop from running. */
    private static final long STALE_MICROS = 4_000;

    private static final long NEVER = Long.MIN_VALUE;

    private final Cpc cpc;
    private final Loop forCharacter = new Loop(KM_WAIT_CHAR);
    private final Loop forKey = new Loop(KM_WAIT_KEY);

    public KeyWait(Cpc cpc) {
        this.cpc = cpc;
        cpc.setWaitingTest(() -> forCharacter.isRunning() || forKey.isRunning());
    }

    /** Call now and then: the jumpblock is empty until the firmware has started. */
    public void followJumpblock() {
        forCharacter.follow();
        forKey.follow();
    }

    /** KM WAIT KEY does not count: it ignores the put-back character. */
    public boolean isWaitingForCharacter() {
        return forCharacter.isRunning();
    }

    /** Makes the machine show afresh that it waits, since a key may be on its way, and stop as soon as it has. */
    public void forget() {
        forCharacter.forget();
        forKey.forget();
    }

    private final class Loop {
        private final int entry;
        private Watches.@Nullable Handle watch;
        private int address = -1;
        private long lastPassMicros = NEVER;
        private long lastRepeatMicros = NEVER;
        private int stackPointer;
        private boolean awaited;

        Loop(int entry) {
            this.entry = entry;
        }

        /** A program's patch leaves the routine where it was, so only the firmware's own form is followed. */
        void follow() {
            int target = (cpc.memory().ram(entry + 1) | cpc.memory().ram(entry + 2) << 8) & LOW_ADDRESS;
            if (target != address && cpc.memory().ram(entry) == RST_LOW_JUMP) {
                if (watch != null) {
                    watch.remove();
                }
                address = target;
                watch = cpc.watches().onExecute(target, this::onPass);
            }
        }

        private void onPass() {
            if (!cpc.memory().isLowerRomOn()) {
                return;
            }
            long now = cpc.timeMicros();
            if (cpc.cpu().sp() == stackPointer && isWithin(lastPassMicros, PASS_MICROS)) {
                lastRepeatMicros = now;
                if (awaited) {
                    awaited = false;
                    cpc.stop();
                }
            }
            lastPassMicros = now;
            stackPointer = cpc.cpu().sp();
        }

        boolean isRunning() {
            return isWithin(lastRepeatMicros, STALE_MICROS);
        }

        /** A reset or a rewind leaves times in the future. */
        private boolean isWithin(long past, long micros) {
            return cpc.timeMicros() >= past && cpc.timeMicros() - micros < past;
        }

        void forget() {
            lastPassMicros = NEVER;
            lastRepeatMicros = NEVER;
            awaited = true;
        }
    }
}
