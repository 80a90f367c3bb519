package typein.cpc.basic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import typein.cpc.basic.RowStart.Shape;
import typein.cpc.basic.WrapStyle.Clue;

/**
 * Tells which rows go on from the one above: because a printer or a web page broke the line, or because a string holds
 * a line feed. A row that reads as a numbered statement is never evidence of wrapping, whatever its number.
 */
final class Wrapping {
    private static final int MOST_CLUES = 100;
    private static final int ROWS_AHEAD = 20;
    private static final int ENOUGH_CLUES = 3;

    /**
     * How a row joins the one before it.
     *
     * @param indent the blanks to drop from its start
     */
    record Join(String filler, int indent, boolean certain) {}

    private final List<Row> rows;

    private final String usualEnding;
    private final Optional<WrapStyle> layout;
    private final boolean wellFounded;
    private final int lastLine;

    /** For the rows from the first numbered line on. */
    Wrapping(List<Row> rows) {
        this.rows = rows;

        int[] endings = new int[3];
        for (int i = 1; i < rows.size(); i++) {
            if (rows.get(i).start().isLine()) {
                String ending = rows.get(i - 1).ending();
                endings[ending.length() > 1 ? 1 : ending.equals("\r") ? 2 : 0]++;
            }
        }
        usualEnding = endings[1] > endings[0] ? "\r\n" : endings[2] > endings[0] ? "\r" : endings[0] > 0 ? "\n" : "";
        int last = rows.size() - 1;
        while (last >= 0 && (!rows.get(last).start().isLine() || isNumberedProse(last))) {
            last--;
        }
        lastLine = last;
        List<Clue> clues = clues();
        layout = clues.isEmpty() ? Optional.empty() : WrapStyle.likeliest(rows, clues);
        wellFounded = clues.size() >= ENOUGH_CLUES;
    }

    boolean isBelowLastLine(int index) {
        return index > lastLine;
    }

    /** Whether a row that starts with a number is text below the listing, such as "1986 Amstrad Action". */
    boolean isFooter(int index) {
        return isBelowLastLine(index) && isNumberedProse(index);
    }

    private boolean isNumberedProse(int index) {
        RowStart start = rows.get(index).start();
        String text = rows.get(index).text();
        return index > 0
                && start.shape() == Shape.WORDS
                && start.number() % 10 != 0
                && Prose.is(text.substring(start.end()));
    }

    /**
     * How row {@code index} goes on from the line so far, or empty if it does not.
     *
     * @param line the line's text up to the end of the row before
     */
    Optional<Join> join(int index, int lineNumber, String line) {
        Row before = rows.get(index - 1);
        Row row = rows.get(index);
        boolean isEndOfFile = row.text().isEmpty() && row.ending().isEmpty();
        if (isEndOfFile
                || (row.isStatement() && layout.isEmpty() && before.ending().equals(usualEnding))) {
            return Optional.empty();
        }
        Seam seam = new Seam(before, row, line);
        boolean inOrder = isInOrder(index, lineNumber);
        return layout.filter(found -> wraps(found, seam, inOrder))
                .map(found -> new Join(found.filler(seam), found.indent(seam.row()), isCertain(found, seam)))
                .or(() -> holdsLineEnd(seam, index, inOrder)
                        ? Optional.of(new Join(seam.before().ending(), 0, true))
                        : byHand(seam, inOrder));
    }

    private List<Clue> clues() {
        List<Clue> clues = new ArrayList<>();
        String line = "";
        int lineNumber = 0;
        for (int i = 0; i < rows.size() && clues.size() < MOST_CLUES; i++) {
            Row row = rows.get(i);
            RowStart start = rows.get(i).start();
            if (i == 0 || start.shape() == Shape.STATEMENT || row.text().isBlank() || isPrompt(row)) {
                line = "";
            } else if (!line.isEmpty() && line.length() <= Listing.LONGEST_LINE) {
                Seam seam = new Seam(rows.get(i - 1), row, line);
                if (!endsOddly(seam) && !(isBelowLastLine(i) && seam.leadsToProse())) {
                    clues.add(new Clue(seam, chanceUnwrapped(seam, start, isInOrder(i, lineNumber))));
                }
            }
            lineNumber = start.shape() == Shape.STATEMENT ? start.number() : lineNumber;
            line = row.text().isBlank() || line.length() > Listing.LONGEST_LINE ? "" : line + row.text();
        }
        return clues;
    }

    /** The chance of such a seam where nothing was wrapped: a line feed in a string, a slip, or a stray row. */
    private static double chanceUnwrapped(Seam seam, RowStart start, boolean inOrder) {
        if (seam.isInString()) {
            boolean codes = seam.line().chars().anyMatch(c -> c < ' ' && c != '\t');
            return codes ? 0.5 : seam.width() < 50 ? 0.02 : 0.003;
        }
        if (start.shape() == Shape.TEXT || seam.isUnfinished()) {
            return 0.0002;
        }
        return (start.isLine() || isBare(seam.row()) ? 0.01 : 0.001) * (inOrder ? 10 : 1);
    }

    private boolean wraps(WrapStyle found, Seam seam, boolean inOrder) {
        if (seam.row().text().isEmpty() || isPrompt(seam.row()) || found.chance(seam) == 0) {
            return false;
        }
        boolean cut = !found.atBlanks() && found.filler(seam).isEmpty();
        if (!cut && (seam.row().text().isBlank() || seam.before().text().isBlank() || endsOddly(seam))) {
            return false;
        }
        boolean wanted = seam.isUnfinished()
                || seam.isInString()
                || seam.line().stripTrailing().endsWith(",");
        return switch (seam.row().start().shape()) {
            case TEXT -> (cut && wellFounded) || !seam.leadsToProse();
            case FIGURES -> cut || wanted || !inOrder || !isBare(seam.row());
            case WORDS -> wanted || !inOrder || (cut && !isMisspeltLine(seam));
            case STATEMENT -> goesOnAsStatement(seam, inOrder);
        };
    }

    /** In code, only a word such as THEN can follow a number and a blank. So the row is a line with a slip, as 20 PRNT is. */
    private static boolean isMisspeltLine(Seam seam) {
        String rest = seam.row().text().substring(seam.row().start().end());
        return seam.ending() == Prose.Ending.CODE && rest.startsWith(" ") && !RowStart.startsWithInfix(rest.strip());
    }

    /** A number and a command may be prose, or a number in code and what may follow one. */
    private static boolean goesOnAsStatement(Seam seam, boolean inOrder) {
        String row = seam.row().text();
        if (seam.isInProse()) {
            return !inOrder && (!seam.isInString() || Prose.quotes(seam.row().text()) != 2);
        }
        boolean follows = row.matches("(?s)\\s*+\\d++\\s*+[:'].*")
                || (row.matches("(?si)\\s*+\\d++\\s*+GO.*")
                        && seam.line().matches("(?is).*\\b(AFTER|EVERY|ON|IF)\\b((?!GO|THEN)[^:]){0,80}"));
        return follows && (seam.isUnfinished() || (!inOrder && seam.line().matches("(?s).*\\d")));
    }

    private static boolean isBare(Row row) {
        return row.text().strip().matches("\\d+");
    }

    private boolean isCertain(WrapStyle found, Seam seam) {
        if (seam.row().isStatement()) {
            return false;
        }
        if (seam.width() > found.width() && !found.atBlanks()) {
            return false;
        }
        return found.atBlanks()
                ? wellFounded && !seam.isInString()
                : wellFounded || (found.isCommon() && found.filler(seam).isEmpty());
    }

    private boolean holdsLineEnd(Seam seam, int index, boolean inOrder) {
        boolean mayGoOn = seam.row().isStatement()
                ? Prose.quotes(seam.row().text()) % 2 == 1
                : !seam.row().text().isEmpty();
        return seam.isInString() && ((endsOddly(seam) && !inOrder && mayGoOn) || closesString(index, inOrder));
    }

    /** Someone may have broken a line to make it easier to read, at no particular width. */
    private static Optional<Join> byHand(Seam seam, boolean inOrder) {
        RowStart start = seam.row().start();
        String row = seam.row().text();
        if (seam.isInString()
                || start.isLine()
                || row.isBlank()
                || seam.leadsToProse()
                || seam.before().text().isBlank()) {
            return Optional.empty();
        }
        String line = seam.line().stripTrailing();
        boolean atColon = line.endsWith(":") || row.matches("(?s)\\s*+[:,;].*");
        boolean goesOn = start.shape() == Shape.FIGURES
                ? line.endsWith(",") || row.strip().matches(inOrder ? "\\d++,.*" : "\\d++[^:].*")
                : atColon || line.endsWith(",") || isIndented(seam) || startsMidStatement(seam);
        return goesOn || seam.isUnfinished()
                ? Optional.of(new Join(
                        seam.line().endsWith(" ") || atColon ? "" : " ",
                        seam.row().indent(),
                        false))
                : Optional.empty();
    }

    /** Whether a string is open at a line end of another kind than the file's. */
    private boolean endsOddly(Seam seam) {
        return !usualEnding.isEmpty() && !seam.before().ending().equals(usualEnding) && seam.isInString();
    }

    /** What follows a LIST that was captured. */
    private static boolean isPrompt(Row row) {
        return row.text().strip().equals("Ready");
    }

    /** Whether a row's number lies between the current line's and that of the next statement. */
    private boolean isInOrder(int index, int lineNumber) {
        int number = rows.get(index).start().number();
        if (number <= lineNumber || number > 0xFFFF) {
            return false;
        }
        for (Row later : rows.subList(index + 1, Math.min(rows.size(), index + ROWS_AHEAD))) {
            if (later.isStatement() && later.start().number() > lineNumber) {
                return later.start().number() > number;
            }
        }
        return true;
    }

    /** Whether the open string's quote comes before the next line begins. */
    private boolean closesString(int index, boolean inOrder) {
        for (int i = index; i < Math.min(rows.size(), index + Listing.LONGEST_LINE); i++) {
            RowStart start = rows.get(i).start();
            int quotes = Prose.quotes(rows.get(i).text());
            if (start.shape() == Shape.STATEMENT || (start.isLine() && i == index && inOrder)) {
                return false;
            }
            if (quotes > 0) {
                return !start.isLine() || quotes % 2 == 1 || rows.get(i).text().matches("(?s)[^\"]*+\";?:.*");
            }
        }
        return false;
    }

    private static boolean isIndented(Seam seam) {
        int indent = seam.row().indent();
        return indent > seam.before().indent()
                || (indent > 0 && !seam.before().start().isLine());
    }

    private static boolean startsMidStatement(Seam seam) {
        return !seam.isInProse()
                && !seam.isInData()
                && seam.row()
                        .text()
                        .strip()
                        .matches("(?si)([-+*/=<>)(\"][^-*=]|(THEN|ELSE|TO|STEP|AND|OR|XOR|MOD)\\b).*");
    }
}
