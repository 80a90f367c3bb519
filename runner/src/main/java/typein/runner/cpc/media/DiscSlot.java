package typein.runner.cpc.media;

import org.jspecify.annotations.Nullable;
import typein.cpc.media.Disc;
import typein.cpc.media.Dsk;
import typein.cpc.storage.Drive;
import typein.machine.InputException;

/** One drive, and when the disc in it is written to the host. */
final class DiscSlot {
    /** Longer than any wait between the writes that close a file, so that the host sees a directory at rest. */
    private static final long QUIET_MICROS = 1_500_000;

    /** A program that never stops writing still gets its disc stored. */
    private static final long LONGEST_DELAY_MICROS = 60_000_000;

    private final Drive drive;
    private @Nullable DiscStore store;
    private @Nullable ImageFile image;
    private boolean companion;
    private int storedChanges;
    private int seenChanges;
    private long dirtyMicros;
    private long quietMicros;

    DiscSlot(Drive drive) {
        this.drive = drive;
    }

    void insert(Disc disc, ImageFile file, boolean protect) {
        insert(disc, protect, new DiscStore() {
            @Override
            public void store(Disc changed) {
                byte[] bytes;
                try {
                    bytes = Dsk.write(changed);
                } catch (InputException e) {
                    throw e.at(file.path().toString());
                }
                file.write(bytes);
            }

            @Override
            public void onOutOfStep() {
                file.distrustNextWrite();
            }
        });
        image = file;
    }

    void insert(CompanionDisc files, boolean protect) {
        insert(files.disc(), protect, files);
        companion = true;
    }

    void insert(Disc disc, boolean protect, DiscStore newStore) {
        flush();
        drive.insert(disc, protect);
        store = newStore;
        image = null;
        companion = false;
        storedChanges = disc.changes();
        seenChanges = storedChanges;
    }

    void eject() {
        flush();
        drive.eject();
        store = null;
        image = null;
        companion = false;
    }

    @Nullable
    ImageFile image() {
        return image;
    }

    /** Whether it holds a disc that the user asked for. */
    boolean isTaken() {
        return store != null && !companion;
    }

    /** Lets time pass. True if the disc is now due to be stored. */
    boolean isDueAfter(long micros, boolean busy) {
        int changes = changes();
        if (changes == storedChanges) {
            return false;
        }
        quietMicros = changes != seenChanges ? 0 : quietMicros + micros;
        seenChanges = changes;
        dirtyMicros += micros;
        return !busy && quietMicros >= QUIET_MICROS || !companion && dirtyMicros >= LONGEST_DELAY_MICROS;
    }

    void flush() {
        Disc disc = drive.disc().orElse(null);
        if (store == null || disc == null) {
            return;
        }
        if (drive.takeOutOfStep()) {
            store.onOutOfStep();
        }
        if (disc.changes() != storedChanges) {
            quietMicros = 0;
            dirtyMicros = 0;
            store.store(disc);
            storedChanges = disc.changes();
        }
    }

    private int changes() {
        return drive.disc().map(Disc::changes).orElse(storedChanges);
    }
}
