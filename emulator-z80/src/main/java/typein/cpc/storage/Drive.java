package typein.cpc.storage;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import typein.cpc.media.Disc;
import typein.cpc.media.Sector;
import typein.cpc.media.Track;
import typein.machine.state.State;

/**
 * A disc drive: the disc in it, and where its head stands. It has as many heads as the disc has sides. The disc is no
 * part of the saved state.
 */
public final class Drive {
    /** An 80-track drive's, so that its images work too. */
    private static final int LAST_CYLINDER = 84;

    private static final int COUNTED_SECTORS = 32;

    /** A multiple of every likely number of copies of a weak sector. */
    private static final int READINGS_CYCLE = 120;

    private final byte[] readings = new byte[(LAST_CYLINDER + 1) * COUNTED_SECTORS];
    private @Nullable Disc disc;
    private boolean writeProtected;
    private int cylinder;
    private boolean swapped;
    private boolean outOfStep;
    private boolean unannounced;

    Drive() {}

    public void insert(Disc newDisc, boolean protect) {
        swapped = disc != null;
        disc = newDisc;
        writeProtected = protect;
        outOfStep = false;
        unannounced = false;
    }

    public void eject() {
        disc = null;
    }

    public Optional<Disc> disc() {
        return Optional.ofNullable(disc);
    }

    /**
     * Whether, since the last call, a state was restored that had been saved with other contents in this drive. The
     * machine's memory may then describe a directory that is no longer there.
     */
    public boolean takeOutOfStep() {
        boolean result = outOfStep;
        outOfStep = false;
        return result;
    }

    /** The same, for the controller: it writes nothing until it has told the machine that the disc has changed. */
    boolean takeUnannounced() {
        boolean result = unannounced;
        unannounced = false;
        return result;
    }

    boolean hasDisc() {
        return disc != null;
    }

    public void setWriteProtected(boolean protect) {
        writeProtected = protect;
    }

    public boolean isWriteProtected() {
        return disc != null && writeProtected;
    }

    boolean isTwoSided() {
        return disc != null && disc.sides() == 2;
    }

    /** Whether the disc has been exchanged since the last call. */
    boolean takeSwapped() {
        boolean result = swapped;
        swapped = false;
        return result;
    }

    int cylinder() {
        return cylinder;
    }

    void step(int tracks) {
        cylinder = Math.max(0, Math.min(LAST_CYLINDER, cylinder + tracks));
    }

    Track track(int head) {
        return disc == null ? Track.UNFORMATTED : disc.track(cylinder, side(head));
    }

    /** How often this sector of the present cylinder has been read before. Each weak sector takes its own turns. */
    int countReading(int index) {
        int place = cylinder * COUNTED_SECTORS + index % COUNTED_SECTORS;
        int before = readings[place];
        readings[place] = (byte) ((before + 1) % READINGS_CYCLE);
        return before;
    }

    void write(int head, int index, Sector sector) {
        if (disc != null && !writeProtected && index < track(head).sectors().size()) {
            disc.writeSector(cylinder, side(head), index, sector);
        }
    }

    void format(int head, Track track) {
        if (disc != null && !writeProtected) {
            disc.format(cylinder, side(head), track);
        }
    }

    void exchange(State state) {
        cylinder = state.exchange(cylinder, 0, LAST_CYLINDER);
        state.exchange(readings);
        swapped = state.exchange(swapped);
        unannounced = state.exchange(unannounced);
        int fingerprint = disc == null ? 0 : disc.fingerprint();
        if (state.exchange(fingerprint) != fingerprint) {
            swapped = true;
            outOfStep = true;
            unannounced = true;
        }
    }

    private int side(int head) {
        return isTwoSided() ? head : 0;
    }
}
