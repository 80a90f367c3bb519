package typein.cpc.media;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import typein.machine.InputException;

/** The standard (CPCEMU) and extended disc image formats. No length in a file is trusted. */
public final class Dsk {
    private static final String STANDARD = "MV - CPCEMU Disk-File\r\nDisk-Info\r\n";
    private static final String EXTENDED = "EXTENDED CPC DSK File\r\nDisk-Info\r\n";
    private static final String TRACK_TAG = "Track-Info";
    private static final String OFFSETS_TAG = "Offset-Info\r\n";
    private static final int OFFSETS_HEADING = 15;
    private static final int PAGE = 256;

    private static final int CREATOR = 0x22;
    private static final int CYLINDERS = 0x30;
    private static final int SIDES = 0x31;
    private static final int TRACK_SIZE = 0x32;
    private static final int TRACK_SIZES = 0x34;

    private static final int CYLINDER = 0x10;
    private static final int SIDE = 0x11;
    private static final int SIZE_CODE = 0x14;
    private static final int SECTOR_COUNT = 0x15;
    private static final int GAP = 0x16;
    private static final int FILLER = 0x17;
    private static final int SECTOR_LIST = 0x18;
    private static final int SECTOR_INFO_BYTES = 8;
    private static final int LONGEST_STANDARD_SECTOR = 0x1800;

    private Dsk() {}

    /** Tools differ after the first eight bytes. */
    public static boolean recognises(byte[] bytes) {
        return Bytes.has(bytes, 0, STANDARD.substring(0, 8)) || Bytes.has(bytes, 0, EXTENDED.substring(0, 8));
    }

    public static Disc read(byte[] bytes) {
        if (!recognises(bytes)) {
            throw broken("it does not start as a DSK image does");
        }
        if (bytes.length < PAGE) {
            throw broken("it is cut short in its header");
        }
        boolean standard = bytes[0] == 'M';
        int sides = Bytes.u8(bytes, SIDES) & 0x7F;
        int count = Bytes.u8(bytes, CYLINDERS) * sides;
        if (count == 0 || sides > 2 || count > PAGE - TRACK_SIZES) {
            throw broken("its header claims " + Bytes.u8(bytes, CYLINDERS) + " tracks and " + sides + " sides");
        }
        if (standard && Bytes.u16(bytes, TRACK_SIZE) < PAGE) {
            throw broken("its header claims tracks of " + Bytes.u16(bytes, TRACK_SIZE) + " bytes");
        }
        List<Track> tracks = new ArrayList<>();
        List<Integer> present = new ArrayList<>();
        int at = PAGE;
        for (int i = 0; i < count; i++) {
            int size = standard ? Bytes.u16(bytes, TRACK_SIZE) : Bytes.u8(bytes, TRACK_SIZES + i) * PAGE;
            if (at + size > bytes.length) {
                throw broken("it is cut short in track " + i / sides);
            }
            tracks.add(readTrack(Arrays.copyOfRange(bytes, at, at + size), standard, i / sides));
            if (size > 0) {
                present.add(i);
            }
            at += size;
        }
        if (!standard && Bytes.has(bytes, at, OFFSETS_TAG)) {
            at = readOffsets(bytes, at + OFFSETS_HEADING, tracks, present);
        }
        return new Disc(sides, tracks, standard, Arrays.copyOfRange(bytes, at, bytes.length));
    }

    /** Gives the tracks their offsets, as far as the file has them, and returns where they end. */
    private static int readOffsets(byte[] bytes, int from, List<Track> tracks, List<Integer> present) {
        int at = from;
        for (int i : present) {
            int end = at + 2 + 2 * tracks.get(i).sectors().size();
            if (end > bytes.length) {
                return bytes.length;
            }
            List<Integer> marks = new ArrayList<>();
            for (int mark = at + 2; mark < end; mark += 2) {
                marks.add(Bytes.u16(bytes, mark));
            }
            tracks.set(i, tracks.get(i).at(new Track.Offsets(Bytes.u16(bytes, at), List.copyOf(marks))));
            at = end;
        }
        return Math.min(at, bytes.length);
    }

    /** Only if every track has them: one that has been formatted since has none. */
    private static void writeOffsets(ByteArrayOutputStream out, Disc disc) {
        List<Track> present = disc.tracks().stream()
                .filter(track -> !track.sectors().isEmpty())
                .toList();
        if (!present.isEmpty()
                && present.stream().allMatch(track -> track.offsets().isPresent())) {
            out.writeBytes(Arrays.copyOf(Bytes.of(OFFSETS_TAG), OFFSETS_HEADING));
            for (Track track : present) {
                Track.Offsets offsets = track.offsets().orElseThrow();
                Bytes.write(out, 2, offsets.length());
                offsets.marks().forEach(mark -> Bytes.write(out, 2, mark));
            }
        }
    }

    private static Track readTrack(byte[] bytes, boolean standard, int cylinder) {
        // A standard image cannot leave a track out, so tools fill an unformatted one with a single value.
        if (bytes.length == 0 || standard && Arrays.equals(bytes, 0, PAGE - 1, bytes, 1, PAGE)) {
            return Track.UNFORMATTED;
        }
        if (!Bytes.has(bytes, 0, TRACK_TAG)) {
            throw broken("track " + cylinder + " has no header");
        }
        int count = Bytes.u8(bytes, SECTOR_COUNT);
        int sizeCode = Bytes.u8(bytes, SIZE_CODE);
        int at = headerSize(count);
        if (at > bytes.length) {
            throw broken("track " + cylinder + " is too short for its " + count + " sectors");
        }
        List<Sector> sectors = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int info = SECTOR_LIST + i * SECTOR_INFO_BYTES;
            Sector.Id id = new Sector.Id(
                    Bytes.u8(bytes, info),
                    Bytes.u8(bytes, info + 1),
                    Bytes.u8(bytes, info + 2),
                    Bytes.u8(bytes, info + 3));
            int end = Math.min(bytes.length, at + (standard ? standardSize(sizeCode) : Bytes.u16(bytes, info + 6)));
            // A small sector in a large standard slot is followed by padding, not by weak copies.
            int kept = standard ? Math.min(end, at + Sector.size(id.n())) : end;
            sectors.add(new Sector(
                    id, Bytes.u8(bytes, info + 4), Bytes.u8(bytes, info + 5), Arrays.copyOfRange(bytes, at, kept)));
            at = end;
        }
        return new Track(sizeCode, Bytes.u8(bytes, GAP), Bytes.u8(bytes, FILLER), sectors);
    }

    /**
     * The image, in the format that the disc was read from if that can still hold it.
     *
     * @throws InputException if a track has outgrown what the format can hold
     */
    public static byte[] write(Disc disc) {
        boolean standard = disc.wasStandard() && disc.tracks().stream().allMatch(Dsk::fitsStandard);
        List<byte[]> tracks = new ArrayList<>();
        for (int i = 0; i < disc.tracks().size(); i++) {
            tracks.add(writeTrack(disc.tracks().get(i), i / disc.sides(), i % disc.sides(), standard));
        }
        int largest = tracks.stream().mapToInt(track -> track.length).max().orElse(0);
        if (largest > 0xFF * PAGE) {
            throw new InputException("a track now holds more than a DSK image can; format that track again");
        }
        byte[] header = new byte[PAGE];
        Bytes.put(header, 0, standard ? STANDARD : EXTENDED);
        Bytes.put(header, CREATOR, "Typein");
        header[CYLINDERS] = (byte) disc.cylinders();
        header[SIDES] = (byte) disc.sides();
        Bytes.put(header, TRACK_SIZE, 2, standard ? largest : 0);
        for (int i = 0; !standard && i < tracks.size(); i++) {
            header[TRACK_SIZES + i] = (byte) (tracks.get(i).length / PAGE);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(header);
        tracks.forEach(track -> out.writeBytes(standard ? Arrays.copyOf(track, largest) : track));
        writeOffsets(out, disc);
        out.writeBytes(disc.trailer());
        return out.toByteArray();
    }

    private static byte[] writeTrack(Track track, int cylinder, int side, boolean standard) {
        List<Sector> sectors = track.sectors();
        if (sectors.isEmpty() && !standard) {
            return new byte[0];
        }
        int at = headerSize(sectors.size());
        int dataSize = sectors.stream().mapToInt(sector -> sector.data().length).sum();
        byte[] bytes = new byte[Bytes.roundUp(at + dataSize, PAGE)];
        Bytes.put(bytes, 0, TRACK_TAG + "\r\n");
        bytes[CYLINDER] = (byte) cylinder;
        bytes[SIDE] = (byte) side;
        bytes[SIZE_CODE] = (byte) track.sizeCode();
        bytes[SECTOR_COUNT] = (byte) sectors.size();
        bytes[GAP] = (byte) track.gap();
        bytes[FILLER] = (byte) track.filler();
        int info = SECTOR_LIST;
        for (Sector sector : sectors) {
            Sector.Id id = sector.id();
            for (int field : new int[] {id.c(), id.h(), id.r(), id.n(), sector.st1(), sector.st2()}) {
                bytes[info++] = (byte) field;
            }
            Bytes.put(bytes, info, 2, standard ? 0 : sector.data().length);
            info += 2;
            System.arraycopy(sector.data(), 0, bytes, at, sector.data().length);
            at += sector.data().length;
        }
        return bytes;
    }

    private static boolean fitsStandard(Track track) {
        int slot = standardSize(track.sizeCode());
        return track.sectors().stream()
                .allMatch(sector -> sector.data().length == slot
                        && slot <= Sector.size(sector.id().n()));
    }

    private static int standardSize(int sizeCode) {
        return Math.min(Sector.size(sizeCode), LONGEST_STANDARD_SECTOR);
    }

    private static int headerSize(int sectors) {
        return Bytes.roundUp(SECTOR_LIST + sectors * SECTOR_INFO_BYTES, PAGE);
    }

    private static InputException broken(String what) {
        return new InputException("this disc image is broken: " + what + "; use another copy");
    }
}
