package typein.cpc.media;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A floppy disc, whose tracks can be rewritten. {@link Dsk} turns it into bytes and back. */
public final class Disc {
    private final List<Track> tracks = new ArrayList<>();
    private final int sides;
    private final boolean standard;
    private final byte[] trailer;
    private int changes;
    private int fingerprint;
    private int fingerprintedAt = -1;

    /**
     * @param standard whether it came from a standard DSK, which it then stays if it can
     * @param trailer what followed the tracks and their offsets in that file
     */
    Disc(int sides, List<Track> tracks, boolean standard, byte[] trailer) {
        this.sides = sides;
        this.tracks.addAll(tracks);
        this.standard = standard;
        this.trailer = trailer;
    }

    public int cylinders() {
        return tracks.size() / sides;
    }

    public int sides() {
        return sides;
    }

    /** Whatever lies outside the image is unformatted. */
    public Track track(int cylinder, int side) {
        return cylinder < cylinders() && side < sides ? tracks.get(cylinder * sides + side) : Track.UNFORMATTED;
    }

    public void writeSector(int cylinder, int side, int index, Sector sector) {
        tracks.set(cylinder * sides + side, track(cylinder, side).with(index, sector));
        changes++;
    }

    public void format(int cylinder, int side, Track track) {
        while (cylinders() <= cylinder) {
            tracks.add(Track.UNFORMATTED);
        }
        tracks.set(cylinder * sides + side, track);
        changes++;
    }

    /** Counts every write. */
    public int changes() {
        return changes;
    }

    /** A hash of the contents, by which a saved state knows the disc that it was taken with. Never 0. */
    public int fingerprint() {
        if (fingerprintedAt != changes) {
            fingerprintedAt = changes;
            fingerprint = 0;
            for (Track track : tracks) {
                for (Sector sector : track.sectors()) {
                    fingerprint = 31 * (31 * fingerprint + sector.id().r()) + Arrays.hashCode(sector.data());
                }
            }
        }
        return fingerprint == 0 ? 1 : fingerprint;
    }

    List<Track> tracks() {
        return tracks;
    }

    boolean wasStandard() {
        return standard;
    }

    byte[] trailer() {
        return trailer;
    }
}
