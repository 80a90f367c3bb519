package typein.runner.cpc.media;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import typein.cpc.basic.Program;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.machine.text.TextDecoder;
import typein.runner.files.FileNames;
import typein.runner.files.Format;
import typein.runner.files.Host;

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

    private static final Pattern NUMBERED = Pattern.compile("\\s*\\d+ *[A-Za-z'?|].*");

    private Material() {}

    static boolean isHostsName(String name) {
        return HOSTS_OWN.matcher(name).matches();
    }

    /** A file with a header, a listing, or data in the form in which {@link #marked} leaves it. */
    static boolean includes(Path file, byte[] bytes) {
        if (Amsdos.hasHeader(bytes)) {
            return true;
        }
        return !isHostsName(FileNames.of(file))
                && (isListing(file, bytes)
                        || isTokens(bytes)
                        || (!Host.CURRENT.isExecutable(file)
                                && (isMarked(bytes) || (isCpcLines(bytes) && !isDocument(file)))));
    }

    private static boolean isDocument(Path file) {
        return DOCUMENT.matcher(FileNames.of(file)).matches() && Host.CURRENT.lacksCpcsTag(file);
    }

    /** Text with numbered BASIC lines. */
    static boolean isListing(Path file, byte[] bytes) {
        if (!Set.of(Format.TEXT, Format.RTF).contains(Format.of(bytes)) || isTokens(bytes)) {
            return false;
        }
        List<String> rows =
                TextDecoder.decode(bytes).lines().filter(row -> !row.isBlank()).toList();
        long numbered =
                rows.stream().filter(row -> NUMBERED.matcher(row).matches()).count();
        return Neighbour.nameOf(file).endsWith(".BAS") || (numbered > 0 && numbered * 2 > rows.size());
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
