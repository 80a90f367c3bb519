package typein.cpc.basic;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.machine.text.Finding;
import typein.machine.text.Place;
import typein.machine.text.Range;

/**
 * A text listing as it was read.
 *
 * @param rows the file's rows in Unicode, for showing to the user; row 1 is first
 * @param lines in the file's order, repeats included
 * @param linesByNumber those that typing the listing in would leave
 * @param remarks what was skipped or changed; an error keeps the listing from loading
 * @param checksums those of a magazine's table that stands in the file, by line number
 */
public record Listing(
        List<String> rows,
        List<SourceLine> lines,
        NavigableMap<Integer, SourceLine> linesByNumber,
        List<Finding> remarks,
        Map<Integer, Integer> checksums) {
    /** What the CPC's editor takes, the line number included. */
    public static final int LONGEST_LINE = 255;

    public static final int LAST_LINE_NUMBER = 0xFFFF;

    private static final int MOST_NOTES = 30;

    public Listing(List<String> rows, List<SourceLine> lines, List<Finding> remarks, Map<Integer, Integer> checksums) {
        this(rows, lines, byNumber(lines), remarks, checksums);
    }

    /** A listing's file as Unicode text. If it holds the CPC's own codes, they become their likenesses. */
    public static String text(byte[] file) {
        return Encoding.unicode(file);
    }

    /** The same for a text file from a CPC's own disc or tape, whose bytes are known to be CPC codes. */
    public static String cpcText(byte[] file) {
        return Encoding.fromCpcCodes(new String(file, StandardCharsets.ISO_8859_1));
    }

    /** Reads Unicode text for a CPC of this country. */
    public static Listing read(String text, Country country) {
        return new ListingReader(text, country).read();
    }

    /** Reads a file for a CPC of the UK. */
    public static Listing read(byte[] file) {
        return read(text(file), Country.UK);
    }

    /**
     * Whether a file is a listing that a CPC would not load rightly from its bytes: for its encoding or its line ends,
     * or for a row that is no line by itself. A CPC's own text may have a line feed in a string.
     */
    public static boolean needsReading(byte[] file) {
        String codes = new String(file, StandardCharsets.ISO_8859_1);
        Listing listing = read(file);
        int end = Encoding.endOfText(codes);
        String[] rows = codes.substring(0, end).split("\r\n?", -1);
        boolean isPlain = text(file).equals(cpcText(file))
                && (rows[rows.length - 1].isEmpty() || codes.startsWith("\r", end))
                && rows.length >= listing.lines().size()
                && Arrays.stream(rows)
                        .allMatch(Pattern.compile("(?s) *+(\\d.*+)?").asMatchPredicate());
        return !isPlain && !listing.linesByNumber().isEmpty();
    }

    /** A program that was saved as tokens, as it lists. Its lines are not read again, so each is there as it is. */
    public static Listing of(Program program, Country country) {
        List<String> rows = new ArrayList<>();
        List<SourceLine> lines = new ArrayList<>();
        for (String listed : Lister.lines(program)) {
            int number = program.lines().get(rows.size()).number();
            int digits = Integer.toString(number).length();
            int start = digits + (listed.startsWith(" ", digits) ? 1 : 0);
            String text = listed.substring(start);
            rows.add(country.toUnicode(listed));
            Range head = Range.of(new Place(rows.size(), 1), digits);
            lines.add(new SourceLine(
                    number,
                    head,
                    PlacedText.of(text.isBlank() ? ":" : text, head.start().plus(start))));
        }
        return new Listing(rows, lines, List.of(), Map.of());
    }

    /** The remarks as lines for the user: the first of them, and how many more there are. */
    public List<String> notes(String file) {
        List<String> notes = new ArrayList<>();
        for (Finding remark : remarks.subList(0, Math.min(remarks.size(), MOST_NOTES))) {
            notes.add(remark.format(file));
        }
        if (remarks.size() > MOST_NOTES) {
            notes.add(file + ":" + remarks.get(MOST_NOTES).row()
                    + ": from here on there are more notes; typein check shows them");
        }
        return notes;
    }

    private static NavigableMap<Integer, SourceLine> byNumber(List<SourceLine> lines) {
        NavigableMap<Integer, SourceLine> byNumber = new TreeMap<>();
        for (SourceLine line : lines) {
            if (line.text().isBlank()) {
                byNumber.remove(line.number());
            } else {
                byNumber.put(line.number(), line);
            }
        }
        return byNumber;
    }

    public static InputException noLines(String file) {
        return new InputException(
                file + ": holds no numbered BASIC line; a listing has lines such as 10 PRINT \"Hello\"");
    }

    /**
     * The tokenised program.
     *
     * @throws InputException naming {@code file} and the row, if the listing cannot be loaded
     */
    public Program program(String file, Dialect dialect) {
        Finding.refuseErrors(file, remarks);
        if (linesByNumber.isEmpty()) {
            throw noLines(file);
        }
        List<Program.Line> stored = new ArrayList<>();
        for (SourceLine line : linesByNumber.values()) {
            stored.add(new Program.Line(line.number(), Tokeniser.bytes(line.text(), line.tokens(dialect))));
        }
        return new Program(stored);
    }
}
