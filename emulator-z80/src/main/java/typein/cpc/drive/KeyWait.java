package typein.cpc.drive;

import typein.cpc.Cpc;

/**
 * Tells when the firmware waits for a key. KM WAIT CHAR and KM WAIT KEY wait by looping back to their first
 * instruction, in our ROM and in Amstrad's, and the jumpblock says where that is.
 */
public final class KeyWait {
    private static final int KM_WAIT_CHAR = 0xBB06;
    private static final int KM_WAIT_KEY = 0xBB18;

    /** Longer than a pass of the loop, and shorter than anything that a caller does with a key. */
    private static final long PASS_MICROS = 250;

    /** Longer than an interrupt can keep the loop from running. */
    private static final long STALE_MICROS = 4_000;

    private static final long NEVER = Long.MIN_VALUE;

    private final Cpc cpc;
    private final Loop forCharacter;
    private final Loop forKey;

    KeyWait(Cpc cpc) {
        this.cpc = cpc;
        forCharacter = new Loop(KM_WAIT_CHAR);
        forKey = new Loop(KM_WAIT_KEY);
        cpc.setWaitingTest(() -> forCharacter.isRunning() || forKey.isRunning());
    }

    void followJumpblock() {
        forCharacter.start.follow(true);
        forKey.start.follow(true);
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
        private final EntryWatch start;
        private long lastPassMicros = NEVER;
        private long lastRepeatMicros = NEVER;
        private int stackPointer;
        private boolean awaited;

        Loop(int entry) {
            start = new EntryWatch(cpc, entry, this::onPass);
        }

        private void onPass() {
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
