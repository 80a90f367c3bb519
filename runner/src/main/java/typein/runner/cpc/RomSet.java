package typein.runner.cpc;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import typein.cpc.CpcConfig;
import typein.cpc.basic.Dialect;
import typein.cpc.drive.Firmware;
import typein.cpc.media.Amsdos;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.machine.state.Crc32;
import typein.roms.CpcRom;
import typein.roms.FreeRoms;
import typein.roms.Symbols;
import typein.runner.cpc.media.Idiom;
import typein.runner.files.HostFiles;

/** The ROMs on the board: ours, or the user's own. */
final class RomSet {
    private static final int ROM_BYTES = 0x4000;
    private static final int LARGEST_FILE = 0x10000;

    /** One of our system ROMs. */
    private record Ours(CpcRom rom, byte[] image, int crc) {}

    /** Each is read when first needed and then kept: a folder of cases starts hundreds of machines. */
    private static final Map<String, Ours> OURS = new HashMap<>();

    private static final Map<String, Symbols> SYMBOLS = new HashMap<>();

    private static final byte[] OUR_DISC_ROM = FreeRoms.cpcDisc();

    private final int crtcType;
    private final Optional<byte[]> ownSystem;
    private final Map<Integer, byte[]> ownUpper = new HashMap<>();

    /** The user's files are read now, and once. */
    RomSet(CpcOptions options) {
        crtcType = options.crtcType();
        options.upperRoms().forEach((slot, file) -> ownUpper.put(slot, readUpper(file)));
        ownSystem = options.systemRom().map(RomSet::readSystem);
    }

    CpcConfig config(Build build) {
        Map<Integer, byte[]> upper = new HashMap<>(ownUpper);
        if (build.drive()) {
            upper.putIfAbsent(CpcConfig.DISC_ROM_SLOT, OUR_DISC_ROM);
        }
        byte[] system = ownSystem.orElseGet(
                () -> ours(build.idiom().dialect(), build.idiom().country()).image);
        return new CpcConfig(build.model(), crtcType, system, upper);
    }

    boolean hasOwnDiscRom() {
        return ownUpper.containsKey(CpcConfig.DISC_ROM_SLOT);
    }

    /** The user's own system ROM is of one BASIC and one country, and leaves a file no choice. */
    Wanted settle(Wanted wanted) {
        if (ownSystem.isEmpty()) {
            return wanted;
        }
        if (wanted.basic().isPresent() || wanted.country().isPresent()) {
            throw new InputException("your own ROM has its BASIC and its country; name neither, or leave out --rom");
        }
        Firmware own = Firmware.of(ownSystem.get());
        return new Wanted(wanted.model(), Optional.of(own.dialect()), Optional.of(own.country()));
    }

    /** Whether the system ROM in place is one of ours: as it is when the user names a copy. */
    static boolean isOurs(Firmware inPlace) {
        return ours(inPlace.dialect(), inPlace.country()).crc == inPlace.crc();
    }

    static synchronized Optional<Symbols> symbols(Firmware inPlace) {
        CpcRom rom = ours(inPlace.dialect(), inPlace.country()).rom;
        return isOurs(inPlace)
                ? Optional.of(SYMBOLS.computeIfAbsent(rom.stem(), any -> rom.symbols()))
                : Optional.empty();
    }

    /** That of the one of our ROMs whose CRC passes the test. */
    static Optional<Idiom> idiomOfOurs(IntPredicate crc) {
        return Stream.of(Dialect.BASIC_1_1, Dialect.BASIC_1_0)
                .flatMap(dialect -> Stream.of(Country.values()).map(country -> new Idiom(dialect, country)))
                .filter(idiom -> crc.test(ours(idiom.dialect(), idiom.country()).crc))
                .findFirst();
    }

    private static synchronized Ours ours(Dialect dialect, Country country) {
        CpcRom rom = new CpcRom(
                dialect == Dialect.BASIC_1_0 ? CpcRom.BASIC_1_0 : CpcRom.BASIC_1_1,
                country.name().toLowerCase(Locale.ROOT));
        return OURS.computeIfAbsent(rom.fileName(), any -> {
            byte[] image = rom.image();
            return new Ours(rom, image, Crc32.of(image));
        });
    }

    private static byte[] readSystem(Path file) {
        byte[] image = read(file);
        if (image.length != 2 * ROM_BYTES) {
            throw new InputException(
                    file + ": has " + image.length
                            + " bytes, but a system ROM has 32768; join the 16 KB OS ROM and the 16 KB BASIC ROM, in that order");
        }
        return image;
    }

    /** Many expansion ROMs were smaller chips. */
    private static byte[] readUpper(Path file) {
        byte[] image = read(file);
        if (image.length != ROM_BYTES && image.length != ROM_BYTES / 2) {
            throw new InputException(
                    file + ": has " + image.length + " bytes, but an upper ROM has 16384 or 8192; use another dump");
        }
        return Arrays.copyOf(image, ROM_BYTES);
    }

    /** A dump that was saved on a CPC has a file header in front. */
    private static byte[] read(Path file) {
        byte[] bytes = HostFiles.read(file, LARGEST_FILE);
        boolean header = bytes.length % (ROM_BYTES / 2) == Amsdos.HEADER_BYTES && Amsdos.hasHeader(bytes);
        return header ? Arrays.copyOfRange(bytes, Amsdos.HEADER_BYTES, bytes.length) : bytes;
    }
}
