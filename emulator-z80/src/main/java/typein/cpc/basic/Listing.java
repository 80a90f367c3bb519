package typein.cpc.basic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import typein.cpc.basic.SourceLine.Place;
import typein.machine.InputException;

/**
 * A text listing as it was read.
 *
 * @param rows the file's rows in Unicode, for showing to the user; row 1 is first
 * @param lines in the file's order, repeats included
 * @param remarks what was skipped or changed, and what cannot be loaded
 */
public record Listing(List<String> rows, List<SourceLine> lines, List<Remark> remarks) {
    /** What the CPC's editor takes, the line number included. */
    public static final int LONGEST_LINE = 255;

    private static final int MOST_NOTES = 30;

    /** Something to tell the user. A fatal one keeps the listing from loading. */
    public record Remark(Place place, boolean fatal, String message) {
        public String format(String file) {
            return file + ":" + place.row() + ": " + message;
        }
    }

    public static Listing read(byte[] bytes) {
        return ListingReader.read(ListingText.decode(bytes, false));
    }

    /** For a text file from a CPC's own disc or tape, whose bytes are CPC codes. */
    public static Listing readCpcText(byte[] bytes) {
        return ListingReader.read(ListingText.decode(bytes, true));
    }

    /** The remarks as lines for the user: the first of them, and how many more there are. */
    public List<String> notes(String file) {
        List<String> notes = new ArrayList<>();
        remarks.stream().limit(MOST_NOTES).forEach(remark -> notes.add(remark.format(file)));
        if (remarks.size() > MOST_NOTES) {
            String more =
                    "from here on there are " + (remarks.size() - MOST_NOTES) + " more notes; typein check shows them";
            notes.add(new Remark(remarks.get(MOST_NOTES).place(), false, more).format(file));
        }
        return notes;
    }

    /** The lines that typing the listing in would leave, in order. */
    public SortedMap<Integer, SourceLine> linesByNumber() {
        SortedMap<Integer, SourceLine> byNumber = new TreeMap<>();
        for (SourceLine line : lines) {
            if (line.text().isBlank()) {
                byNumber.remove(line.number());
            } else {
                byNumber.put(line.number(), line);
            }
        }
        return byNumber;
    }

    /**
     * The tokenised program.
     *
     * @throws InputException naming {@code file} and the row, if the listing cannot be loaded
     */
    public Program program(String file, boolean basic11) {
        Optional<Remark> fatal = remarks.stream().filter(Remark::fatal).findFirst();
        if (fatal.isPresent()) {
            throw new InputException(fatal.get().format(file));
        }
        Map<Integer, SourceLine> byNumber = linesByNumber();
        if (byNumber.isEmpty()) {
            throw new InputException(
                    file + ": holds no numbered BASIC line; a listing has lines such as 10 PRINT \"Hello\"");
        }
        return new Program(byNumber.values().stream()
                .map(line -> new Program.Line(line.number(), Tokeniser.bytes(line.text(), basic11)))
                .toList());
    }
}
