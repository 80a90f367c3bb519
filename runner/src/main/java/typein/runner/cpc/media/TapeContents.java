package typein.runner.cpc.media;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeAudio;
import typein.cpc.media.TapeFiles;
import typein.cpc.media.TapeReader;
import typein.runner.cpc.media.MediaFiles.Item;

/** The files of a CDT image. */
final class TapeContents implements MediaFiles.Contents {
    private final List<Tape> added = new ArrayList<>();
    private final Tape tape;
    private @Nullable List<Item> items;

    TapeContents(Tape tape) {
        this.tape = tape;
    }

    @Override
    public List<Item> items() {
        if (items == null) {
            items = TapeReader.read(tape).stream().map(this::item).toList();
        }
        return items;
    }

    private Item item(TapeFiles.Found found) {
        String name = found.file().name();
        if (found.whole()) {
            return new Item(name, Optional.of(TapeFiles.stored(tape, found.file())), "");
        }
        return new Item(
                name,
                Optional.empty(),
                found.holes().stream().map(TapeFiles.Hole::fault).collect(Collectors.joining(", ")),
                Optional.of(found).filter(some -> some.file().data().length > 0).map(Remains::of));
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
