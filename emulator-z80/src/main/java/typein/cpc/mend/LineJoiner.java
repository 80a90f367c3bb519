package typein.cpc.mend;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import typein.cpc.basic.Listing;
import typein.cpc.basic.PrintedRow;
import typein.cpc.basic.Prose;
import typein.cpc.basic.RowStart;
import typein.cpc.basic.SourceLine;
import typein.cpc.repair.Judge;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Range;

/** Makes lines of rows: joins those that were wrapped, and drops prose, page heads and specks. */
final class LineJoiner {
    private static final int LONGEST_QUOTATION = 40;

    /** A line that is longer than this is no line, and takes no more rows. */
    private static final int LONGEST = 4 * Listing.LONGEST_LINE;

    /** What it costs to drop words that follow a full row of a wrapped listing. */
    private static final double CUT_OFF = 200;

    final List<Draft> drafts = new ArrayList<>();
    final List<Finding> dropped = new ArrayList<>();

    private final List<PrintedRow> rows;
    private final int step;
    private final Judge judge;
    private final boolean isNoisy;

    /** For each row, the number of the next line, or the highest there can be. */
    private final int[] nextNumbers;

    /** How wide a row is that was wrapped. */
    private final int fullWidth;

    private final boolean isWrapped;

    /** The last row that went into a line. */
    private int lastRow;

    LineJoiner(List<PrintedRow> rows, List<Optional<Head>> heads, int step, Judge judge, boolean isNoisy) {
        this.rows = rows;
        this.step = step;
        this.judge = judge;
        this.isNoisy = isNoisy;
        nextNumbers = new int[rows.size()];
        int next = Listing.LAST_LINE_NUMBER + 1;
        for (int i = rows.size() - 1; i >= 0; i--) {
            nextNumbers[i] = next;
            next = heads.get(i).map(Head::number).orElse(next);
        }
        int[] widths = IntStream.range(1, rows.size())
                .filter(i -> heads.get(i).isEmpty()
                        && width(i - 1) > 0
                        && isCode(rows.get(i).text()))
                .map(i -> width(i - 1))
                .sorted()
                .toArray();
        isWrapped = widths.length >= 3;
        fullWidth = widths.length == 0
                ? rows.stream().mapToInt(row -> row.text().length()).max().orElse(0)
                : widths[widths.length / 2];
        for (int i = 0; i < rows.size(); i++) {
            if (heads.get(i).isPresent()) {
                start(i, heads.get(i).get());
            } else if (!rows.get(i).text().isBlank() || rows.get(i).filler().isPresent()) {
                place(i);
            }
        }
    }

    private int width(int index) {
        return rows.get(index).text().stripTrailing().length();
    }

    private static boolean isCode(String row) {
        return Judge.signsOfCode(row) > 0 && !Prose.is(row);
    }

    private void start(int index, Head head) {
        PrintedRow row = rows.get(index);
        int from = head.textStart(row.text());
        String prefix = row.text().substring(0, head.start()) + head.number() + " ";
        String typedPrefix = row.text().substring(0, from);
        Draft draft = add(index, head.slips().isEmpty() ? typedPrefix : prefix, head.number(), head.start(), from);
        if (!head.slips().isEmpty()) {
            String typed = row.text().substring(head.start(), head.end());
            draft.note(draft.line.head(), "line-number", "read the line number " + typed + " as " + head.number());
            draft.slips.addAll(head.slips());
        }
    }

    private Draft add(int index, String prefix, int number, int start, int from) {
        PrintedRow row = rows.get(index);
        drafts.add(new Draft(prefix, new SourceLine(number, row.range(start, from), row.from(from))));
        lastRow = index;
        return drafts.get(drafts.size() - 1);
    }

    /** For a row with no number of its own. */
    private void place(int index) {
        String text = rows.get(index).text().strip();
        Optional<Draft> above = drafts.isEmpty() ? Optional.empty() : Optional.of(drafts.get(drafts.size() - 1));
        Optional<String> filler = above.filter(
                        draft -> draft.line.number() > 0 && draft.text().length() < LONGEST)
                .flatMap(draft -> filler(draft.text(), index));
        int number = above.map(draft -> draft.line.number()).orElse(0);
        boolean isStatement = Heads.isStatement(text)
                && !Prose.is(text)
                && judge.cost(text) < Judge.FAULT * 2
                && (Character.isLetter(text.charAt(0)) || Judge.signsOfCode(text) > 0);
        boolean isLast = nextNumbers[index] > Listing.LAST_LINE_NUMBER;
        if (filler.isPresent()) {
            join(above.orElseThrow(), filler.get(), index);
        } else if (isStatement && !isLast && number > 0 && number + 2 * step == nextNumbers[index]) {
            Draft draft = add(index, number + step + " ", number + step, 0, 0);
            draft.note(draft.line.head(), "line-number", "gave this row the line number " + (number + step));
        } else if ((isStatement && (isCode(text) || (number > 0 && !isLast))) || deletesLine(text)) {
            add(index, "", 0, 0, 0);
        } else {
            String shown = text.length() > LONGEST_QUOTATION ? text.substring(0, LONGEST_QUOTATION) + "..." : text;
            Range range = rows.get(index).range(0, rows.get(index).text().length());
            dropped.add(new Finding(range, Mended.DROPPED, Severity.NOTE, "dropped a row that is no BASIC: " + shown));
        }
    }

    /** As a bare number does on a CPC. On a scanned page it is the page's. */
    private boolean deletesLine(String row) {
        return !isNoisy
                && row.matches("\\d{1,5}")
                && drafts.stream()
                        .skip(Math.max(0, drafts.size() - LONGEST))
                        .anyMatch(draft -> draft.line.number() == Integer.parseInt(row));
    }

    private void join(Draft draft, String filler, int index) {
        PrintedRow row = rows.get(index);
        int blanks = row.text().length() - row.text().stripLeading().length();
        int from = row.filler().isPresent() ? row.indent() : blanks > 1 || !filler.isEmpty() ? blanks : 0;
        draft.append(filler, row, from);
        draft.note(row.range(from, from), "joined", "joined this row to line " + draft.line.number());
        lastRow = index;
    }

    /** What stands between the line so far and the row, if the row goes on from it. */
    private Optional<String> filler(String line, int index) {
        PrintedRow row = rows.get(index);
        String text = row.text().strip();
        Optional<String> read = row.filler().filter(any -> lastRow == index - 1);
        if (read.isPresent() && (!isNoisy || line.chars().anyMatch(c -> c < ' '))) {
            return read;
        }
        // On a spoilt page, a string that is open at a row's end has lost a quote, and holds no line feed.
        read = read.filter(
                filler -> filler.length() < 3 && filler.replace(" ", "").isEmpty());
        boolean isFull = width(lastRow) >= fullWidth - 2;
        boolean mayWrap = read.isPresent()
                || (width(lastRow) + 1 + text.split(" ", 2)[0].length() >= fullWidth - 1 && fullWidth > 25);
        String usual = read.orElse(line.endsWith(" ") || width(lastRow) >= fullWidth ? "" : " ");
        boolean isInString = Prose.endsInString(line);
        if (isInString && mayWrap && text.contains("\"")) {
            return Optional.of(usual);
        }
        if (Prose.endsInProse(line)) {
            boolean hasLetters = text.chars().anyMatch(Character::isLetterOrDigit)
                    || text.length() > 2
                    || (isFull && usual.isEmpty());
            boolean goesOn = (mayWrap && hasLetters && lastRow == index - 1)
                    || (isInString && text.indexOf('"') >= 0 && isCode(text));
            return Optional.of(usual).filter(any -> goesOn);
        }
        // In code, a row that is a column short has lost a character as likely as a blank.
        boolean isBetweenWords = (line + "\n" + text).matches("(?s).*(?:[A-Z]{2}\n.*|\n[A-Z]{2}.*|\\w\n[A-Za-z].*)");
        String first = isFull && !isBetweenWords ? "" : usual;
        String second = first.isEmpty() ? " " : "";
        double joined = judge.cost(line + first + row.text());
        double other = judge.cost(line + second + row.text()) + 3;
        boolean isCut = lastRow == index - 1
                && Math.abs(width(lastRow) - fullWidth) <= 1
                && isWrapped
                && text.chars().anyMatch(Character::isLetterOrDigit);
        double apart = judge.cost(line)
                + (isCut || (RowStart.wantsMore(line) && mayWrap && !Prose.is(text))
                        ? CUT_OFF
                        : asProse(text, mayWrap && lastRow == index - 1));
        boolean isOwnLine =
                Heads.isStatement(text) && !mayWrap && judge.cost(line) + judge.cost(text) < Math.min(joined, other);
        return Optional.of(other < joined ? second : first)
                .filter(any -> Math.min(joined, other) < apart && !isOwnLine);
    }

    /** What it costs to drop a row. */
    private static double asProse(String text, boolean mayWrap) {
        boolean isSpecks = text.chars().noneMatch(Character::isLetterOrDigit);
        if (isSpecks || (Prose.is(text) && Judge.signsOfCode(text) == 0 && text.length() > 12)) {
            return mayWrap && isSpecks ? 0.5 : -1;
        }
        return (mayWrap ? 12 : -1) + (mayWrap ? 40 : 15) * Judge.signsOfCode(text);
    }
}
