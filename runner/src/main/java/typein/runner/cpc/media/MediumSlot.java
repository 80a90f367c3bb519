package typein.runner.cpc.media;

import java.util.List;
import java.util.Optional;

/** A drive or the deck, with what stands behind the medium in it. */
interface MediumSlot {
    /** Empty if nothing is in. */
    Optional<? extends Store<?>> store();

    /** Whether it holds a medium that the user put in, and not one that stands for a folder. */
    default boolean isTaken() {
        return store().filter(store -> !(store instanceof Companion)).isPresent();
    }

    /** Takes up what has changed on the host. The CPC must have no file open. */
    void refresh(String wanted);

    /** Decides whether the CPC may write a file of this length, and says why not. */
    Optional<String> admit(int length);

    /** Whether the CPC would find a file of this name. If that cannot be told, it may. */
    boolean mayHold(String name);

    /** The files, as the CPC would find them now. */
    List<MediaFiles.Item> catalogue();

    /** Writes to the host all that the CPC has saved. */
    void flush();

    void eject();
}
