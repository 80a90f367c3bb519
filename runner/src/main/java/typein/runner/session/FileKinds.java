package typein.runner.session;

import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import typein.cpc.media.Amsdos;
import typein.cpc.snapshot.Sna;
import typein.hp.listing.CalculatorListing;
import typein.machine.text.TextDecoder;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.files.HostFiles;

/** Tells which machine a file is for: by its content, then by its name. */
public final class FileKinds {
    /** Settles it for nearly every BASIC listing, which the calculator's reader would take long to turn down. */
    private static final Pattern BASIC_LINE =
            Pattern.compile("(?im)^[ \\t]*+\\d++ *+(?:PRINT|GOSUB|LOCATE|CLS|DIM|DATA|NEXT|MODE [012])\\b");

    private FileKinds() {}

    public static MachineKind of(Path file) {
        byte[] bytes = HostFiles.read(file, HostFiles.MAX_IMAGE_BYTES);
        if (MediaFiles.isImage(bytes) || Sna.isSnapshot(bytes) || Amsdos.hasHeader(bytes)) {
            return MachineKind.CPC;
        }
        boolean named = file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(hp)?32s(ii)?");
        return named || (bytes.length <= HostFiles.MAX_LISTING_BYTES && isCalculatorText(TextDecoder.decode(bytes)))
                ? MachineKind.HP32S
                : MachineKind.CPC;
    }

    private static boolean isCalculatorText(String text) {
        return !BASIC_LINE.matcher(text).find() && CalculatorListing.looksLike(text);
    }
}
