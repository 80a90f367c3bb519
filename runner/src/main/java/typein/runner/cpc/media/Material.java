package typein.runner.cpc.media;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import typein.cpc.basic.Program;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.Format;
import typein.runner.files.Host;
import typein.runner.files.Source;

/** Which of a listing's neighbours a program may replace or erase: only what belongs to a CPC. */
final class Material {
    /** Names that the host runs, builds or obeys. No data file of a CPC's has, or gets, one of them. */
    private static final Pattern HOSTS_OWN = Pattern.compile(
            "(?i)(gnu)?makefile|dockerfile|.*\\.(bat|cmd|com|exe|dll|lnk|url|scf|pif|msi|reg|ps\\d|vb[se]?|js[e]?|ws[fhc]"
                    + "|hta|[bkzc]?sh|bash|py[wc]?|pth|pl|rb|php|lua|tcl|jar|class|desktop|command|mk|[ch]|cc|cpp|cs|go|rs"
                    + "|ts|java|ini|inf|toml|ya?ml|json|xml|html?|svg|css|md|csv|tex|sql|pem|key)");

    /** A Windows editor ends lines as a CPC does, so under these names that proves nothing. */
    private static final Pattern DOCUMENT =
            Pattern.compile("(?i)readme|licen[cs]e|notes|todo|.*\\.(txt|log|nfo|diz|doc|me|cfg|conf)");

    private Material() {}

    static boolean isHostsName(String name) {
        return HOSTS_OWN.matcher(name).matches();
    }

    /** A file with a header, a listing, or data in the form in which {@link #marked} leaves it. */
    static boolean includes(Path file, byte[] bytes) {
        if (Amsdos.hasHeader(bytes)) {
            return true;
        }
        boolean isData = isMarked(bytes) || (isCpcLines(bytes) && !isDocument(file));
        return !isHostsName(FileNames.of(file))
                && ((isData && !Host.CURRENT.isExecutable(file))
                        || isTokens(bytes)
                        || listingIn(file, bytes).isPresent());
    }

    private static boolean isDocument(Path file) {
        return DOCUMENT.matcher(FileNames.of(file)).matches() && Host.CURRENT.lacksCpcsTag(file);
    }

    /** The text of a file that is a listing. */
    static Optional<String> listingIn(Path file, byte[] bytes) {
        Content.BasicText text = new Content.BasicText(new Source(file, bytes), false);
        Format format = Format.of(bytes);
        boolean isText = (format == Format.TEXT || format == Format.RTF) && !isTokens(bytes);
        return isText && text.isSurelyListing() ? Optional.of(text.text()) : Optional.empty();
    }

    /** Data that does not show where it came from keeps the CPC's end-of-file mark, so that it is known next time. */
    static byte[] marked(byte[] data) {
        if (Amsdos.hasHeader(data) || isCpcLines(data)) {
            return data;
        }
        byte[] marked = Arrays.copyOf(data, data.length + 1);
        marked[data.length] = CpcFile.END_OF_TEXT;
        return marked;
    }

    static boolean isMarked(byte[] bytes) {
        return bytes.length > 0 && bytes[bytes.length - 1] == CpcFile.END_OF_TEXT;
    }

    private static boolean isTokens(byte[] bytes) {
        return Program.withLines(bytes).isPresent();
    }

    /** What PRINT#9 writes: whole lines, each ended by CR and LF, and no byte order mark. */
    private static boolean isCpcLines(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        String inLines = text.replace("\r\n", "");
        return text.isEmpty()
                || (text.endsWith("\r\n")
                        && inLines.chars().noneMatch(c -> c == 0 || c == '\r' || c == '\n')
                        && !text.startsWith("\u00EF\u00BB\u00BF")
                        && Format.of(bytes) == Format.TEXT);
    }
}
