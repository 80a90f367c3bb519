package typein.runner.cpc.media;

import java.util.List;
import java.util.Optional;
import typein.cpc.media.CpmFileSystem;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscName;
import typein.cpc.storage.Drive;
import typein.machine.InputException;

/** One drive, and when the disc in it is written to the host. */
final class DiscSlot extends Slot<Disc> {
    /** Longer than any wait between the writes that close a file, so that the host sees a directory at rest. */
    private static final long QUIET_MICROS = 1_500_000;
    /** A program that never stops writing still gets its disc stored. */
    private static final long LONGEST_DELAY_MICROS = 60_000_000;

    private final Drive drive;
    private int storedChanges;
    private int seenChanges;
    private long dirtyMicros;
    private long quietMicros;

    DiscSlot(Drive drive) {
        this.drive = drive;
    }

    void insert(Disc disc, Store<Disc> newStore, boolean protect) {
        flush();
        drive.insert(disc, protect);
        store = newStore;
        storedChanges = disc.changes();
        seenChanges = storedChanges;
    }

    @Override
    void refresh(String wanted) {
        flush();
        Store<Disc> behind = store;
        if (behind != null) {
            behind.reload(wanted).ifPresent(disc -> insert(disc, behind, drive.isWriteProtected()));
        }
    }

    /** A disc that cannot be kept is write-protected, which the CPC reports in its own words. */
    @Override
    Optional<String> admit(int length) {
        Optional<String> obstacle = store == null
                ? Optional.of("there is no disc in the drive; put one in with --disc FILE.dsk")
                : store.obstacle(length);
        drive.setWriteProtected(obstacle.isPresent());
        return obstacle;
    }

    @Override
    boolean mayHold(String name) {
        try {
            Optional<DiscName> parsed = DiscName.parse(name);
            return drive.disc().isEmpty()
                    || parsed.isEmpty()
                    || new CpmFileSystem(drive.disc().get()).find(parsed.get()).isPresent();
        } catch (InputException e) {
            return true;
        }
    }

    @Override
    List<MediaFiles.Item> catalogue() {
        return drive.disc().map(disc -> new DiscContents(disc).items()).orElse(List.of());
    }

    @Override
    void eject() {
        flush();
        drive.eject();
        store = null;
    }

    /** Lets time pass. True if the disc is now due to be stored. */
    boolean isDueAfter(long micros, boolean busy) {
        int changes = drive.disc().map(Disc::changes).orElse(storedChanges);
        if (changes == storedChanges) {
            return false;
        }
        quietMicros = changes != seenChanges ? 0 : quietMicros + micros;
        seenChanges = changes;
        dirtyMicros += micros;
        return !busy && quietMicros >= QUIET_MICROS || isTaken() && dirtyMicros >= LONGEST_DELAY_MICROS;
    }

    @Override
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
            store.write(disc);
            storedChanges = disc.changes();
        }
    }
}
