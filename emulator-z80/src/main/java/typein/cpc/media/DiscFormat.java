package typein.cpc.media;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The three layouts that AMSDOS knows. All have one side, 40 tracks, 512-byte sectors and 1K blocks. */
public enum DiscFormat {
    DATA(0xC1, 9, 0, 0x52),
    SYSTEM(0x41, 9, 2, 0x52),
    IBM(0x01, 8, 1, 0x50);

    static final int SECTOR_BYTES = 512;
    static final int FILLER = 0xE5;

    private static final int TRACKS = 40;
    private static final int SIZE_CODE = 2;

    private final int firstSector;
    private final int sectorsPerTrack;
    private final int reservedTracks;
    private final int gap;

    DiscFormat(int firstSector, int sectorsPerTrack, int reservedTracks, int gap) {
        this.firstSector = firstSector;
        this.sectorsPerTrack = sectorsPerTrack;
        this.reservedTracks = reservedTracks;
        this.gap = gap;
    }

    /** The first layout whose first sector is on track 0, where protected discs also keep sectors of their own. */
    public static Optional<DiscFormat> of(Disc disc) {
        return Arrays.stream(values())
                .filter(format -> disc.track(0, 0).indexOf(format.firstSector) >= 0)
                .findFirst();
    }

    /** A freshly formatted disc. */
    public Disc blank() {
        List<Track> tracks = new ArrayList<>();
        for (int cylinder = 0; cylinder < TRACKS; cylinder++) {
            List<Sector> sectors = new ArrayList<>();
            for (int place = 0; place < sectorsPerTrack; place++) {
                // Interleaved, so that a reader has one sector's time to get ready for the next.
                int r = firstSector + place / 2 + place % 2 * ((sectorsPerTrack + 1) / 2);
                byte[] data = new byte[SECTOR_BYTES];
                Arrays.fill(data, (byte) FILLER);
                sectors.add(new Sector(new Sector.Id(cylinder, 0, r, SIZE_CODE), 0, 0, data));
            }
            tracks.add(new Track(SIZE_CODE, gap, FILLER, sectors));
        }
        return new Disc(1, tracks, false, new byte[0]);
    }

    int blocks() {
        return (TRACKS - reservedTracks) * sectorsPerTrack / 2;
    }

    int cylinderOf(int logicalSector) {
        return reservedTracks + logicalSector / sectorsPerTrack;
    }

    int recordOf(int logicalSector) {
        return firstSector + logicalSector % sectorsPerTrack;
    }
}
