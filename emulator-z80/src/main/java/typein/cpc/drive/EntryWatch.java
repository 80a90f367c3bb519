package typein.cpc.drive;

import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.cpc.Watches;

/** Watches the routine behind a jumpblock entry, which the firmware's own calls reach without the jumpblock. */
final class EntryWatch {
    private static final int RST_LOW_JUMP = 0xCF;
    private static final int LOW_ADDRESS = 0x3FFF;

    private final Cpc cpc;
    private final int entry;
    private final Runnable action;
    private Watches.@Nullable Handle watch;
    private int address = -1;

    EntryWatch(Cpc cpc, int entry, Runnable action) {
        this.cpc = cpc;
        this.entry = entry;
        this.action = action;
    }

    /**
     * Call now and then: the jumpblock is empty until the firmware has started. A program's patch leaves the routine
     * where it was, so only the firmware's own form is followed.
     *
     * @param wanted false spares the machine the watch
     */
    void follow(boolean wanted) {
        int target = cpc.memory().ram(entry) == RST_LOW_JUMP ? cpc.memory().ramWord(entry + 1) & LOW_ADDRESS : address;
        if (watch != null && (target != address || !wanted)) {
            watch.remove();
            watch = null;
        }
        address = target;
        if (watch == null && wanted && address >= 0) {
            watch = cpc.watches().onExecute(address, () -> {
                if (cpc.memory().isLowerRomOn()) {
                    action.run();
                }
            });
        }
    }
}
