package typein.runner.cpc.media;

import java.util.Arrays;
import java.util.Optional;
import typein.cpc.media.Disc;
import typein.cpc.media.Dsk;
import typein.runner.files.HostWriter;
import typein.runner.files.Source;

/** A DSK file. What another writer did to other files on it is kept, and a write that loses a file leaves a backup. */
final class DiscFile extends ImageFile<Disc> {
    /** The image as it came from the host, until a backup holds its files. */
    private Optional<byte[]> inherited = Optional.empty();

    private boolean outOfStep;

    DiscFile(Source source, HostWriter writer, boolean readOnly) {
        super(source, writer, readOnly);
    }

    @Override
    Disc take(byte[] image) {
        Disc disc = Dsk.read(image);
        inherited = Optional.of(image);
        return disc;
    }

    @Override
    void write(Disc changed) {
        byte[] ours = new Source(name, known()).decode(unused -> Dsk.write(changed));
        boolean[] backedUp = {false};
        update(ours, now -> {
            boolean alone = Arrays.equals(now, known());
            byte[] next = alone ? ours : DiscContents.merge(known(), ours, now).orElse(ours);
            Optional<byte[]> precious = alone ? inherited : Optional.of(now);
            backedUp[0] = outOfStep
                    || precious.filter(old -> !DiscContents.keepsAll(old, next)).isPresent();
            return new HostWriter.Version(next, !backedUp[0]);
        });
        inherited = backedUp[0] ? Optional.empty() : inherited;
        outOfStep = false;
    }

    @Override
    void onOutOfStep() {
        outOfStep = true;
    }
}
