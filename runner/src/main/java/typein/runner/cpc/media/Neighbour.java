package typein.runner.cpc.media;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import typein.cpc.basic.Listing;
import typein.cpc.basic.Program;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.machine.text.LineEnds;
import typein.machine.text.TextDecoder;
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.Source;

/**
 * A host file beside a listing, in the form in which a CPC can use it.
 *
 * @param stored what goes on disc, with a header unless it is ASCII
 */
record Neighbour(Path path, byte[] stored) {
    private static final int SCREEN_ADDRESS = 0xC000;
    private static final int SCREEN_BYTES = 0x4000;
    private static final int BINARY_ADDRESS = 0x4000;

    private static final Pattern PLAIN_LINE = Pattern.compile(" *(\\d+ *[!-/:-~][ -~]*)?");
    private static final Pattern LISTING_LINE = Pattern.compile("\\d+ [A-Za-z'?].*");
    private static final Pattern NOT_TEXT = Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F]");
    private static final Pattern STRING = Pattern.compile("\"(?=([^\"\\x00\\r\\n]{1,40}))");
    private static final Pattern DATA = Pattern.compile("(?:\\x8C|(?i:data ))([ -~]+)");

    /** A clean listing of up to {@code longestText} bytes stays text, which OPENIN can read but LOAD is slow with. */
    static Neighbour of(
            Path path, byte[] bytes, FileUse.Role role, Idiom idiom, int longestText, Consumer<String> notes) {
        String name = nameOf(path);
        if (Amsdos.hasHeader(bytes)) {
            return new Neighbour(path, bytes);
        }
        if ((role == FileUse.Role.MEMORY || name.endsWith(".BIN") || name.endsWith(".SCR"))
                && bytes.length <= CpcFile.MOST_BYTES) {
            int load = bytes.length == SCREEN_BYTES || name.endsWith(".SCR") ? SCREEN_ADDRESS : BINARY_ADDRESS;
            return new Neighbour(path, Amsdos.store(new CpcFile(name, CpcFile.BINARY, load, 0, bytes)));
        }
        boolean basic = role == FileUse.Role.PROGRAM || name.endsWith(".BAS");
        if (Program.withLines(bytes).isPresent() && (basic || !name.contains("."))) {
            return new Neighbour(path, Amsdos.store(CpcFile.basic(name, bytes)));
        }
        if (basic) {
            String text = new String(bytes, StandardCharsets.ISO_8859_1);
            boolean clean = bytes.length <= longestText
                    && text.lines()
                            .allMatch(line -> line.length() <= Listing.LONGEST_LINE
                                    && PLAIN_LINE.matcher(line).matches());
            return new Neighbour(
                    path, clean ? withCpcLineEnds(withLastLineEnd(text)) : tokenised(path, bytes, idiom, notes));
        }
        return new Neighbour(
                path,
                Material.isMarked(bytes) ? Arrays.copyOf(bytes, bytes.length - 1) : asCpcText(bytes, idiom.country()));
    }

    /** Text gets the CPC's characters and line ends. Anything else, such as what a CPC wrote, stays as it is. */
    private static byte[] asCpcText(byte[] bytes, Country country) {
        String unicode = TextDecoder.decode(bytes);
        boolean wide = TextDecoder.charset(bytes).name().startsWith("UTF-16");
        if (NOT_TEXT.matcher(unicode).find() || wide && unicode.indexOf('\n') < 0 && bytes[0] >= 0) {
            return bytes;
        }
        boolean cpcCodes = TextDecoder.charset(bytes).equals(StandardCharsets.ISO_8859_1);
        String text = cpcCodes
                ? unicode
                : unicode.codePoints()
                        .mapToObj(c -> c < 0x80
                                ? Character.toString(c)
                                : country.nearest(c).orElse("?"))
                        .collect(Collectors.joining());
        if (!text.isEmpty() && text.lines().allMatch(LISTING_LINE.asMatchPredicate())) {
            return withCpcLineEnds(withLastLineEnd(text));
        }
        return cpcCodes && text.chars().anyMatch(c -> c >= 0x80) && text.indexOf('\r') >= 0
                ? bytes
                : withCpcLineEnds(text);
    }

    private static byte[] tokenised(Path path, byte[] bytes, Idiom idiom, Consumer<String> notes) {
        try {
            Content text = new Content.BasicText(new Source(path, bytes), false);
            return Amsdos.store(CpcProgram.of(text, idiom, notes).file().named(nameOf(path)));
        } catch (InputException e) {
            notes.accept(e.getMessage());
            return bytes;
        }
    }

    /** The CPC drops a last line that has none. */
    private static String withLastLineEnd(String text) {
        return text.endsWith("\n") || text.endsWith("\r") ? text : text + "\n";
    }

    private static byte[] withCpcLineEnds(String text) {
        return LineEnds.toLf(text).replace("\n", "\r\n").getBytes(StandardCharsets.ISO_8859_1);
    }

    static String nameOf(Path path) {
        return FileNames.of(path).toUpperCase(Locale.ROOT);
    }

    String name() {
        return nameOf(path);
    }

    CpcFile file() {
        return Amsdos.file(name(), stored);
    }

    /** Whatever in a file might be the name of another: its strings and DATA items, in upper case and without a "!". */
    static Set<String> namesIn(CpcFile file) {
        String text = new String(file.data(), StandardCharsets.ISO_8859_1);
        List<String> found = new ArrayList<>();
        // Every quote may open a string, since a token or a number can look like one.
        for (Matcher string = STRING.matcher(text); string.find(); ) {
            found.add(string.group(1));
        }
        for (Matcher data = DATA.matcher(text); data.find(); ) {
            found.addAll(List.of(data.group(1).split("[,:]")));
        }
        Set<String> names = new LinkedHashSet<>();
        found.forEach(name -> names.add(FileUse.plain(name)));
        names.remove("");
        return names;
    }
}
