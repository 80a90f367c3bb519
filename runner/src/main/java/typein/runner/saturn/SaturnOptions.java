package typein.runner.saturn;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.OptionalLong;
import typein.hp.saturn.RomImage;
import typein.runner.files.HostFiles;
import typein.runner.files.UserFolders;

/**
 * How the Saturn hardware starts.
 *
 * @param rom the user's own dump; if empty, our firmware
 * @param stateFile where RAM is kept; if empty, nowhere
 * @param seed any number, from which our firmware's RANDOM starts while memory has no seed of its own
 */
public record SaturnOptions(Optional<RomImage> rom, Optional<Path> stateFile, OptionalLong seed) {
    /** Our firmware. It keeps nothing, and does the same every time. */
    public static final SaturnOptions PLAIN =
            new SaturnOptions(Optional.empty(), Optional.empty(), OptionalLong.empty());

    /** Reads and checks a dump, packed or unpacked. */
    public static RomImage readRom(Path file) {
        return HostFiles.decode(file, HostFiles.MAX_IMAGE_BYTES, RomImage::of);
    }

    public SaturnOptions withStateFile(Path file) {
        return new SaturnOptions(rom, Optional.of(file), seed);
    }

    /** Unless a state file is named, each ROM gets one of its own in the user's data folder. */
    public SaturnOptions orUsualStateFile() {
        return withStateFile(
                stateFile.orElseGet(() -> UserFolders.data().resolve("hp32s-saturn-" + romName() + ".txt")));
    }

    /** {@code free}, or a dump's fingerprint. */
    String romName() {
        return rom.map(dump -> HexFormat.of().toHexDigits(dump.fingerprint())).orElse("free");
    }
}
