package typein.runner.cpc.media;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A drive or the deck, with what stands behind the medium in it. */
abstract class Slot<T> {
    /** Null if nothing is in. */
    @Nullable
    Store<T> store;

    /** Whether it holds a medium that the user put in, and not one that stands for a folder. */
    boolean isTaken() {
        return store != null && !(store instanceof Companion);
    }

    /** Takes up what has changed on the host. The CPC must have no file open. */
    abstract void refresh(String wanted);

    /** Puts a folder's files on its medium, if that has been blank so far. */
    final void fill() {
        if (store instanceof Companion<T> companion && !companion.isMade()) {
            refresh("");
        }
    }

    /** Decides whether the CPC may write a file of this length, and says why not. */
    abstract Optional<String> admit(int length);

    /** Whether the CPC would find a file of this name. If that cannot be told, it may. */
    abstract boolean mayHold(String name);

    /** The files, as the CPC would find them now. */
    abstract List<MediaFiles.Item> catalogue();

    /** Writes to the host all that the CPC has saved. */
    abstract void flush();

    abstract void eject();
}
