package typein.cpc.basic;

import java.util.Locale;
import java.util.regex.Pattern;
import typein.cpc.basic.Prose.Ending;

/**
 * The place between two rows that may be one line.
 *
 * @param line the line's text, without its number, up to the end of {@code before}
 * @param width that of {@code before}
 * @param firstRun how many characters the row has up to its first blank
 */
record Seam(Row before, Row row, String line, Ending ending, int width, int firstRun) {

    private static final Pattern CAPTION = Pattern.compile("[-*=_~ ]{2,}+|[-*] [A-Z][a-z]++|[A-Z][a-z]{2,}+[.!]");

    Seam(Row before, Row row, String line) {
        this(
                before,
                row,
                line,
                Prose.ending(line),
                before.width(),
                row.text().strip().split(" ", 2)[0].length());
    }

    boolean isInString() {
        return Prose.endsInString(line);
    }

    /** Whether it lies in a string or a comment, where anything may follow. */
    boolean isInProse() {
        return isInString() || ending == Ending.REMARK;
    }

    boolean isInData() {
        return ending == Ending.DATA;
    }

    /** Whether the row is a sentence, a caption or a rule, where code would have to follow. */
    boolean leadsToProse() {
        String next = row.text().strip();
        if (isInProse() || isUnfinished() || (isInData() && line.stripTrailing().endsWith(","))) {
            return false;
        }
        boolean isCaption = CAPTION.matcher(next).matches() && !isKeyword(next.split("[^A-Za-z]", 2)[0]);
        return isCaption
                || (Prose.is(next) && Prose.is(lastWord() + row.text()) && !(isInData() && next.contains(",")));
    }

    /** Whether the line cannot end here. */
    boolean isUnfinished() {
        return !isInProse() && !isInData() && RowStart.wantsMore(line);
    }

    /** Whether two words would run together without a blank, and lose a keyword by it. */
    boolean needsBlank() {
        return !isInProse()
                && splitsWords()
                && !isKeyword(lastWord() + firstWord())
                && (isKeyword(lastWord()) || isKeyword(firstWord()));
    }

    /** Whether nobody would have typed a blank here. */
    boolean shunsBlank() {
        return (!row.text().isEmpty() && ",;)$%(".indexOf(row.text().charAt(0)) >= 0)
                || (!isInProse() && splitsWords() && (isKeyword(lastWord() + firstWord()) || !needsBlank()));
    }

    /** Whether a value would be followed by a number or a command, with no colon between them. */
    boolean makesNonsense() {
        String next = row.text().strip();
        return !isInProse()
                && (line.stripTrailing().endsWith("\"") || line.stripTrailing().endsWith(")"))
                && (next.matches("(?s)\\d.*") || (RowStart.startsStatement(next) && !next.matches("(?si)('|GO).*")));
    }

    /** The length of the run of characters, from blank to blank, that the seam would lie in if it took no blank. */
    int runLength() {
        return line.length() - line.lastIndexOf(' ') - 1 + firstRun;
    }

    private boolean splitsWords() {
        return !lastWord().isEmpty() && !firstWord().isEmpty();
    }

    private String lastWord() {
        return RowStart.lastWord(line);
    }

    private String firstWord() {
        return RowStart.leadingWord(row.text());
    }

    private static boolean isKeyword(String word) {
        String name = word.toUpperCase(Locale.ROOT);
        return Keyword.named(name).or(() -> Keyword.named(name + "$")).isPresent();
    }
}
