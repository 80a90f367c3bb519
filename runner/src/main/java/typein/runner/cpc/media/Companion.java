package typein.runner.cpc.media;

import java.nio.file.Path;
import java.util.Optional;

/** A disc or tape that stands for a folder, and is made again when the folder has changed. */
abstract class Companion<T> implements Store<T> {
    final Folder folder;
    private int version;

    Companion(Folder folder) {
        this.folder = folder;
    }

    /** The medium for the folder as it is now. */
    abstract T make(String wanted);

    /** Whether the medium must be made again for the CPC to get this file, which the folder has. */
    abstract boolean lacks(String wanted);

    final T medium(String wanted) {
        version = folder.version();
        return make(wanted);
    }

    @Override
    public final String name() {
        return folder.name();
    }

    @Override
    public final Optional<Path> path() {
        return Optional.of(folder.path());
    }

    @Override
    public final Optional<T> reload(String wanted) {
        folder.look();
        boolean stale = version != folder.version() || (folder.has(wanted) && lacks(wanted));
        return stale ? Optional.of(medium(wanted)) : Optional.empty();
    }

    @Override
    public final Optional<String> obstacle(int length) {
        return folder.obstacle(length);
    }

    /** Makes a change to the folder that this medium shows already. */
    final void reflect(Runnable change) {
        int before = folder.version();
        try {
            change.run();
        } finally {
            version += folder.version() - before;
        }
    }
}
