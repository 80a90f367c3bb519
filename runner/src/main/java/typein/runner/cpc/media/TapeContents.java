package typein.runner.cpc.media;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeAudio;
import typein.cpc.media.TapeFiles;
import typein.runner.cpc.media.MediaFiles.Item;

/** The files of a CDT image. */
final class TapeContents implements MediaFiles.Contents {
    private final List<Tape> added = new ArrayList<>();
    private final Tape tape;

    TapeContents(Tape tape) {
        this.tape = tape;
    }

    @Override
    public List<Item> items() {
        return TapeFiles.read(tape).stream()
                .map(found -> new Item(
                        found.file().name(),
                        found.whole() ? Optional.of(TapeFiles.stored(tape, found.file())) : Optional.empty(),
                        ""))
                .toList();
    }

    /** Nothing on a tape is replaced, so of several whole files with one name the last is the newest. */
    @Override
    public Optional<Item> find(String name) {
        return items().stream()
                .filter(item -> TapeFiles.name(item.name()).equals(TapeFiles.name(name)))
                .reduce((earlier, later) -> later.stored().isPresent() ? later : earlier);
    }

    @Override
    public void put(String name, byte[] stored, TapeFiles.Speed speed) {
        added.add(TapeFiles.writeStored(name, stored, speed));
    }

    @Override
    public byte[] image() {
        return tape.followedBy(added).image();
    }

    @Override
    public String summary() {
        return new TapeAudio(tape).playingTime();
    }
}
