package typein.runner.cpc.media;

import java.nio.file.Path;
import java.util.Optional;

/**
 * What stands behind a disc or tape on the host: an image file, or a folder.
 *
 * @param <T> a disc, or a tape
 */
interface Store<T> {
    /** What to call it. */
    String name();

    /** The host's file or folder, if there is one. */
    Optional<Path> path();

    /**
     * A new medium, if the host's side has changed or the file that the CPC is about to open is not on this one.
     *
     * @param wanted that file's name, or nothing
     */
    Optional<T> reload(String wanted);

    /** Why a file of this length could not be kept now, with the cure. */
    Optional<String> obstacle(int length);

    /** Writes to the host a disc as it is now, or a piece that was recorded on a tape. */
    void write(T changed);

    /** The medium is leaving the machine. */
    default void finish() {}

    /** The machine went back to a time at which the medium held something else. */
    default void onOutOfStep() {}
}
