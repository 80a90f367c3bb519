package typein.runner.cpc.media;

import java.nio.file.Path;
import java.util.Optional;

/**
 * What stands behind a disc or tape on the host: an {@link ImageFile}, a folder's {@link Companion}, or, as here,
 * nothing. A case gets that, so that it can save and leave no trace.
 *
 * @param <T> a disc, or a tape
 */
class Store<T> {
    final String name;
    final Optional<Path> path;

    Store(String name, Optional<Path> path) {
        this.name = name;
        this.path = path;
    }

    /**
     * A new medium, if the host's side has changed or the file that the CPC is about to open is not on this one.
     *
     * @param wanted that file's name, or nothing
     */
    Optional<T> reload(String wanted) {
        return Optional.empty();
    }

    /** Why a file of this length could not be kept now, with the cure. */
    Optional<String> obstacle(int length) {
        return Optional.empty();
    }

    /** Writes to the host a disc as it is now, or a piece that was recorded on a tape. */
    void write(T changed) {}

    /** The medium is leaving the machine. */
    void finish() {}

    /** The machine went back to a time at which the medium held something else. */
    void onOutOfStep() {}
}
