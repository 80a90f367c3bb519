package typein.cpc.media;

import java.util.ArrayList;
import java.util.List;

/** One side of one cylinder: the parameters that it was formatted with, and its sectors in the order that they pass. */
public record Track(int sizeCode, int gap, int filler, List<Sector> sectors) {
    public static final Track UNFORMATTED = new Track(2, 0x4E, 0xE5, List.of());

    public Track {
        sectors = List.copyOf(sectors);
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
        return new Track(sizeCode, gap, filler, changed);
    }
}
