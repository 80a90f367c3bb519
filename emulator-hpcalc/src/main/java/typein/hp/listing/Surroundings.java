package typein.hp.listing;

import static typein.hp.listing.Patterns.fits;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import typein.hp.model.Instruction;
import typein.hp.model.Op;
import typein.machine.text.Finding;

/** Parts a listing from the post or the page around it, whose examples and results often read as instructions. */
final class Surroundings {
    private static final int MOST_SCANNED_PARTS = 3;

    private final List<List<Word>> rows;
    private final Habits habits;
    private final boolean numbered;
    private final BitSet text = new BitSet();

    Surroundings(List<List<Word>> all) {
        rows = new ArrayList<>(all);
        habits = Habits.of(all);
        numbered = IntStream.range(0, rows.size()).anyMatch(this::opensLabel)
                && IntStream.range(0, rows.size())
                                .filter(i -> name(i).isPresent())
                                .count()
                        > 1;
        if (numbered) {
            joinScannedRows();
            findUnnumbered();
        } else {
            findProse();
        }
    }

    List<List<Word>> programRows() {
        return IntStream.range(0, rows.size())
                .filter(i -> !text.get(i))
                .mapToObj(rows::get)
                .toList();
    }

    /** One for all of it, so that it hides no note that matters. */
    Optional<Finding> note() {
        if (text.isEmpty()) {
            return Optional.empty();
        }
        int more = text.cardinality() - 1;
        long counted = text.stream()
                .filter(i -> fits(row(i).text(0, 2), "0\\d+\\W?( ?\\p{L}.*)"))
                .count();
        return Optional.of(rows.get(text.nextSetBit(0))
                .get(0)
                .warning(
                        "surroundings",
                        (numbered ? "this row has no line number and is" : "this row is")
                                + " read as text around the listing"
                                + (more == 0
                                        ? ""
                                        : ", as " + (more == 1 ? "is 1" : "are " + more) + " more up to row "
                                                + number(text.length() - 1))
                                + (counted > 1 ? ", with a version for another calculator" : "")
                                + "; put ; before text"));
    }

    /** Character recognition may give a line's number, function and letter a row each. */
    private void joinScannedRows() {
        for (int i = 0; i < rows.size(); i++) {
            for (int parts = MOST_SCANNED_PARTS; parts > 0 && name(i).isPresent() && !isWhole(row(i), 1); parts--) {
                List<List<Word>> pieces = rows.subList(i, Math.min(i + parts + 1, rows.size()));
                List<Word> joined = pieces.stream().flatMap(List::stream).toList();
                if (pieces.stream()
                                .skip(1)
                                .allMatch(piece -> nameOf(piece.get(0)).isEmpty())
                        && isWhole(new WordRow(joined, habits), 1)) {
                    pieces.clear();
                    rows.add(i, joined);
                }
            }
        }
    }

    /** Where lines have names like A01, a row without one is text, unless something shows that it only lost it. */
    private void findUnnumbered() {
        int before = -1;
        for (int next = 0; next <= rows.size(); next++) {
            if (next < rows.size() && !holdsLine(next)) {
                continue;
            }
            Optional<LineName> last = before < 0 ? Optional.empty() : name(before);
            Optional<LineName> following = next < rows.size() ? name(next) : Optional.empty();
            boolean gap = following
                    .filter(name -> !last.map(name::follows).orElse(name.number() == 1))
                    .isPresent();
            if (!gap) {
                boolean closed = following.filter(name -> name.number() > 1).isPresent();
                findUnnumbered(before + 1, before < 0 ? firstOfTop(next) : next, closed);
            }
            before = next;
        }
    }

    /** Between two lines that follow on, no line can be missing: they close the rows in. */
    private void findUnnumbered(int from, int to, boolean closed) {
        for (int i = from; i < to; i++) {
            if (is(i, Op.LBL) && !Trailers.isChecksumOrSize(row(i).text(2, 1))) {
                return;
            }
            text.set(i, !isSilent(i) && (closed ? !isSlip(i) : !lostItsName(i)));
        }
    }

    /** The lines before the first label count from 01. */
    private int firstOfTop(int label) {
        int first = label;
        while (first > 0 && (isSilent(first - 1) || fits(row(first - 1).text(0, 1), "\\d{2,4}"))) {
            first--;
        }
        return fits(row(first).text(0, 1), "0+1") || isSilent(first) ? first : label;
    }

    private boolean isSlip(int i) {
        String word = row(i).text(0, 2);
        return fits(word, "[A-Z]{4,}")
                && row(i).instructionAt(0).isEmpty()
                && Spellings.nearest(word).isPresent();
    }

    private boolean lostItsName(int i) {
        WordRow row = row(i);
        boolean misspelt = fits(row.text(0, 1), "(?=.*\\d)[A-Z][\\dOlI]{2}:?|[A-Z]\\d\\d+[^\\w\\s]+\\p{L}.*");
        boolean carriesOn = i > 0
                && !text.get(i - 1)
                && number(i - 1) == number(i) - 1
                && !row(i - 1).text(1, 1).equalsIgnoreCase("RTN")
                && isWhole(row, 0)
                && !is(i, Op.NUMBER)
                && !is(i, Op.XEQ);
        return (misspelt && i > 0 && (row.size() == 1 || isWhole(row, 1))) || carriesOn;
    }

    /** With no such names, text is what ends in prose above the first label, or starts with it after the last RTN. */
    private void findProse() {
        int[] labels =
                IntStream.range(0, rows.size()).filter(i -> is(i, Op.LBL)).toArray();
        if (labels.length == 0) {
            return;
        }
        int end = labels[0];
        while (end > 0 && !isProse(end - 1)) {
            end--;
        }
        // A paragraph of its own is text to its last row, as are the steps under "How to use it:".
        int gap = IntStream.rangeClosed(Math.max(end, 1), labels[0])
                .filter(i -> number(i) > number(i - 1) + 1)
                .findFirst()
                .orElse(end);
        IntStream.range(0, end == 0 ? 0 : gap).filter(i -> !isSilent(i)).forEach(text::set);
        int last = rows.size() - 1;
        while (!is(last, Op.LBL) && !is(last, Op.RTN)) {
            last--;
        }
        IntStream.range(last + 1, rows.size())
                .filter(i -> isProse(i) && (is(i - 1, Op.RTN) || is(i - 1, Op.GTO)))
                .filter(i -> number(i) > number(i - 1) + 1)
                .findFirst()
                .ifPresent(first -> IntStream.range(first, rows.size())
                        .filter(i -> !isSilent(i))
                        .forEach(text::set));
    }

    private boolean isProse(int i) {
        WordRow row = row(i);
        return !isSilent(i)
                && row.match(0, true).isEmpty()
                && row.hasPlainWord(0)
                && (row.size() > 2 || fits(row.text(0, 2), "\\p{Lu}\\p{Ll}.*|.*:"));
    }

    /** Comments, checksums and the equation list, which the reader knows by themselves. */
    private boolean isSilent(int i) {
        String start = row(i).text(0, 4);
        return WordRow.isCommentMark(rows.get(i).get(0))
                || row(i).isOfEquationList()
                || Trailers.opensSummary(start)
                || Trailers.isChecksumAndSize(Patterns.without(start, "^(LBL )?[A-Z] "));
    }

    private boolean holdsLine(int i) {
        WordRow row = row(i);
        return name(i).isPresent()
                || IntStream.range(1, row.size() - 1)
                        .anyMatch(at -> nameOf(row.get(at)).isPresent()
                                && row.instructionAt(at + 1).isPresent());
    }

    private boolean opensLabel(int i) {
        return name(i).filter(name -> name.number() == 1).isPresent()
                && fits(row(i).text(1, 3), "(?i)(: )?LBL ?[A-Z]\\b.*");
    }

    private boolean is(int i, Op op) {
        return row(i).instructionAt(0)
                .map(WordRow.Match::instruction)
                .map(Instruction::op)
                .equals(Optional.of(op));
    }

    private static boolean isWhole(WordRow row, int from) {
        return from < row.size()
                && row.match(from, true)
                        .filter(match -> from + match.words() == row.size())
                        .isPresent();
    }

    private Optional<LineName> name(int i) {
        return nameOf(rows.get(i).get(0));
    }

    private static Optional<LineName> nameOf(Word word) {
        return LineName.of(word.text()).filter(name -> !name.label().isEmpty() && fits(word.text(), ".*\\d\\d.*"));
    }

    private int number(int i) {
        return rows.get(i).get(0).row();
    }

    private WordRow row(int i) {
        return new WordRow(rows.get(i), habits);
    }
}
