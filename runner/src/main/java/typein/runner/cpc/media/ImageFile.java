package typein.runner.cpc.media;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import typein.machine.InputException;
import typein.runner.files.Host;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;
import typein.runner.files.Source;

/** The host file behind a disc or tape that is in use. Others may write it too, so it is read before each change. */
abstract class ImageFile<T> extends Store<T> {
    private final HostWriter writer;
    private final boolean readOnly;
    /** The image as the machine last had it. */
    private byte[] known;

    ImageFile(Source source, HostWriter writer, boolean readOnly) {
        super(source.name(), source.file());
        this.writer = writer;
        this.readOnly = readOnly;
        known = source.bytes();
    }

    /** The medium that an image holds, which from now on is the one in the machine. */
    abstract T take(byte[] image);

    /** The medium as it is now: since the file was read, it may have been written from another drive. */
    final T medium() {
        T read = new Source(name, known).decode(this::take);
        return reload("").orElse(read);
    }

    @Override
    final Optional<T> reload(String wanted) {
        try {
            byte[] now = path.map(file -> HostFiles.read(file, HostFiles.MAX_IMAGE_BYTES))
                    .orElse(known);
            if (Arrays.equals(now, known)) {
                return Optional.empty();
            }
            T medium = take(now);
            known = now;
            return Optional.of(medium);
        } catch (InputException e) {
            return Optional.empty(); // It is gone or half written, and a write would keep what is there.
        }
    }

    @Override
    final Optional<String> obstacle(int length) {
        if (readOnly) {
            return Optional.of(name + " is in read-only; leave out --read-only, or use another");
        }
        return path.isEmpty()
                ? Optional.of(name + " is a recording, or is packed or piped, so it is never written; use another")
                : writer.obstacle(path.get(), known.length + length);
    }

    /** What the permissions say; {@link #obstacle} tries it. */
    final boolean mayBeWritten() {
        return !readOnly
                && path.filter(file ->
                                Host.CURRENT.isWritable(file) && Host.CURRENT.isWritable(file.resolveSibling("")))
                        .isPresent();
    }

    final byte[] known() {
        return known;
    }

    /** Writes the version that follows from what the file holds now. {@code ours} is what the machine then has. */
    final void update(byte[] ours, Function<byte[], HostWriter.Version> next) {
        writer.update(path.orElseThrow(), now -> next.apply(now.orElse(known)));
        known = ours;
    }
}
