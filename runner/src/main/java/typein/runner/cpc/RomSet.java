package typein.runner.cpc;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import typein.cpc.CpcConfig;
import typein.cpc.Memory;
import typein.cpc.media.Amsdos;
import typein.machine.InputException;
import typein.roms.FreeRoms;
import typein.roms.Symbols;
import typein.runner.files.HostFiles;

/** The ROMs on the board: ours, or the user's own. */
final class RomSet {
    private static final int ROM_BYTES = 0x4000;
    private static final int LARGEST_FILE = 0x10000;

    private RomSet() {}

    static CpcConfig fit(CpcOptions options) {
        Map<Integer, byte[]> upper = new HashMap<>();
        upper.put(CpcConfig.DISC_ROM_SLOT, FreeRoms.cpcDisc());
        options.upperRoms().forEach((slot, file) -> upper.put(slot, readUpper(file)));
        byte[] system = options.systemRom().map(RomSet::readSystem).orElseGet(FreeRoms::cpcSystem);
        return new CpcConfig(options.model(), options.crtcType(), system, upper);
    }

    /** Those of the system ROM in place, if it is ours: as it is when the user names a copy. */
    static Optional<Symbols> symbols(Memory memory) {
        return memory.systemRomCrc() == Ours.CRC ? Optional.of(Ours.SYMBOLS) : Optional.empty();
    }

    /** Read once: a folder of cases starts hundreds of machines. */
    private static final class Ours {
        static final Symbols SYMBOLS = FreeRoms.cpcSymbols();
        static final int CRC = crc(FreeRoms.cpcSystem());
    }

    private static int crc(byte[] image) {
        CRC32 crc = new CRC32();
        crc.update(image);
        return (int) crc.getValue();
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
