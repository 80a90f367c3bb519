package typein.runner.cpc.media;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import typein.cpc.media.Cdt;
import typein.cpc.media.Dsk;
import typein.machine.InputException;

/** The two kinds of image. */
public enum Medium {
    DISC,
    TAPE;

    /** By content, and failing that by name, so that a broken image is refused as one. */
    public static Optional<Medium> of(Path file, byte[] bytes) {
        if (Dsk.recognises(bytes)) {
            return Optional.of(DISC);
        }
        return Cdt.recognises(bytes) ? Optional.of(TAPE) : named(file);
    }

    public static Optional<Medium> named(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".dsk")) {
            return Optional.of(DISC);
        }
        return name.endsWith(".cdt") || name.endsWith(".tzx") ? Optional.of(TAPE) : Optional.empty();
    }

    static Medium require(Path file, byte[] bytes) {
        return of(file, bytes)
                .orElseThrow(
                        () -> new InputException(file + ": this is no disc or tape image; name a DSK or CDT file"));
    }
}
