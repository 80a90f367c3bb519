package typein.runner.cpc.media;

import typein.cpc.media.Disc;

/** Where the changes to a disc in a drive go. */
@FunctionalInterface
interface DiscStore {
    /** Writes the disc to the host as it is now. */
    void store(Disc disc);

    /** The machine went back to a time at which the disc held something else. */
    default void onOutOfStep() {}
}
