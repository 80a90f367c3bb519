package typein.cpc.media;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One side of one cylinder: the parameters that it was formatted with, and its sectors in the order that they pass. */
public record Track(int sizeCode, int gap, int filler, List<Sector> sectors, Optional<Offsets> offsets) {
    public static final Track UNFORMATTED = new Track(2, 0x4E, 0xE5, List.of());

    /**
     * Where the sectors were found on the original, in bytes.
     *
     * @param length of the whole turn
     * @param marks for each sector, from the index hole to its ID's address mark
     */
    public record Offsets(int length, List<Integer> marks) {}

    public Track {
        sectors = List.copyOf(sectors);
    }

    public Track(int sizeCode, int gap, int filler, List<Sector> sectors) {
        this(sizeCode, gap, filler, sectors, Optional.empty());
    }

    Track at(Offsets measured) {
        return new Track(sizeCode, gap, filler, sectors, Optional.of(measured));
    }

    /** The place of the first sector with this record number, or -1. */
    public int indexOf(int r) {
        for (int i = 0; i < sectors.size(); i++) {
            if (sectors.get(i).id().r() == r) {
                return i;
            }
        }
        return -1;
    }

    public Track with(int index, Sector sector) {
        List<Sector> changed = new ArrayList<>(sectors);
        changed.set(index, sector);
        return new Track(sizeCode, gap, filler, changed, offsets);
    }
}
