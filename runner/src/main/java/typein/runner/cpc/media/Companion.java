package typein.runner.cpc.media;

import java.util.Optional;

/** A disc or tape that stands for a folder. It is made when the CPC first turns to it, and again after a change. */
abstract class Companion<T> extends Store<T> {
    private static final int UNMADE = -1;

    final Folder folder;
    private int version = UNMADE;

    Companion(Folder folder) {
        super(folder.name(), Optional.of(folder.path()));
        this.folder = folder;
    }

    /** The medium for the folder as it is now. */
    abstract T make(String wanted);

    /** Whether the medium must be made again for the CPC to get this file, which the folder has. */
    abstract boolean lacks(String wanted);

    final boolean isMade() {
        return version != UNMADE;
    }

    @Override
    final Optional<T> reload(String wanted) {
        folder.look();
        boolean stale = version != folder.version() || (folder.has(wanted) && lacks(wanted));
        version = folder.version();
        return stale ? Optional.of(make(wanted)) : Optional.empty();
    }

    @Override
    final Optional<String> obstacle(int length) {
        return folder.obstacle(length);
    }

    /** Makes a change to the folder that this medium shows already. */
    final void reflect(Runnable change) {
        int before = folder.version();
        try {
            change.run();
        } finally {
            version += isMade() ? folder.version() - before : 0;
        }
    }
}
