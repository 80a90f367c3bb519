package typein.hp.listing;

import static typein.hp.listing.Patterns.fits;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import typein.hp.model.Instruction;
import typein.hp.model.Op;
import typein.hp.model.Operand;

/** The words of one row of a listing, and the instruction that they spell from any place on. */
final class WordRow {
    static final int LOOK_AHEAD_WORDS = 60;

    private static final Pattern COMMENT =
            Pattern.compile("(?i)REM|(//|--(?!>)|/×|××|==|``|__|~~|\\.{3}|[|:]+-|[;#'’@(\\[{\\\\]).*");
    private static final Pattern SPACED_NUMBER =
            Pattern.compile("-?(\\d{1,3}( \\d{3})+([.,]\\d+)?|[\\d.,]+ ?E ?-?\\d+)");

    record Match(Instruction instruction, int words, Entry.Form form) {}

    private final List<Word> words;
    private final Habits habits;

    WordRow(List<Word> words, Habits habits) {
        this.words = words;
        this.habits = habits;
    }

    static boolean isCommentMark(Word word) {
        return COMMENT.matcher(word.text()).matches();
    }

    int size() {
        return words.size();
    }

    Word get(int at) {
        return words.get(at);
    }

    boolean startsComment(int at) {
        return isCommentMark(get(at))
                && (at > 0 || !text(0, 1).startsWith("(") || bareEquation(0).isEmpty());
    }

    boolean isOfEquationList() {
        return fits(text(0, 2), "(?i)EQN LIST:?");
    }

    /** What follows EQN LIST: in quotes as it stands, and otherwise respelt as an equation. */
    Optional<String> listedEquation() {
        return size() < 3 || text(2, 2).equalsIgnoreCase("TOP")
                ? Optional.empty()
                : quoted(2)
                        .map(Literals::message)
                        .or(() -> Literals.equation(text(2, phrase(2))))
                        .or(() -> Optional.of(Literals.message(text(2, phrase(2)))));
    }

    /** So many words from there, or as many as the row has left. */
    String text(int at, int count) {
        StringJoiner text = new StringJoiner(" ");
        for (int i = at; i < Math.min(at + count, size()); i++) {
            text.add(get(i).text());
        }
        return text.toString();
    }

    /** Only what stands alone, first in the row or after a line number, may be text or have blanks in it. */
    Optional<Match> match(int at, boolean standsAlone) {
        String word = words.get(at).text();
        if (fits(word, "(?i)EQN:?|MSG") && at + 1 < size()) {
            Optional<String> quoted = quoted(at + 1);
            if (word.equalsIgnoreCase("MSG")) {
                return quoted.map(text -> equation(Literals.message(text), 2, Entry.Form.MESSAGE));
            }
            int count = quoted.isPresent() ? 1 : phrase(at + 1);
            return Literals.equation(quoted.orElseGet(() -> text(at + 1, count)))
                    .map(text -> equation(text, 1 + count, Entry.Form.PLAIN))
                    .or(() -> quoted.map(text -> equation(Literals.message(text), 2, Entry.Form.MESSAGE)))
                    .or(() -> Optional.of(equation(Literals.message(text(at + 1, count)), 1 + count, Entry.Form.BARE))
                            .filter(any -> habits.showsMessages));
        }
        Optional<Match> first = instructionAt(at);
        if (!standsAlone || first.filter(match -> match.words >= phrase(at)).isPresent()) {
            return first;
        }
        // On a numbered line, X + Y is no times sign with a remark, and neither is x = 1?.
        boolean misleads = at > 0 && fits(text(at, phrase(at)), "(X|[\\d.]+) [-+×÷/^=] .*[A-Z].*|[xX] .*\\?");
        return spacedOut(at)
                .or(() -> first.isEmpty() || misleads ? bareEquation(at) : Optional.empty())
                .or(() -> bareMessage(at, first))
                .or(() -> first.filter(match -> !misleads || match.instruction.op() != Op.MULTIPLY));
    }

    /** A line that is one function or number with blanks in it, such as {@code 1 / x}. But {@code 10 x} is two. */
    private Optional<Match> spacedOut(int at) {
        int count = phrase(at);
        String text = text(at, count);
        String joined = text.replace(" ", "");
        if (at > 0
                && fits(text(at - 1, 1), "[A-Z].+")
                && SPACED_NUMBER.matcher(text).matches()) {
            return number(joined).map(number -> new Match(Instruction.ofNumber(number), count, Entry.Form.PLAIN));
        }
        return Spellings.instruction(joined)
                .filter(instruction -> instruction.op().operand() == Operand.NONE && !fits(text, "\\d+ .|. \\d+"))
                .map(instruction -> new Match(instruction, count, Entry.Form.PLAIN));
    }

    /** The 32SII's manual prints messages as the display does, between SF 10 and CF 10 and with no quotes. */
    private Optional<Match> bareMessage(int at, Optional<Match> first) {
        String text = text(at, phrase(at));
        boolean message = habits.messageRows.get(words.get(at).row())
                && (at > 0 || !habits.numbered)
                && fits(text, "[^\\p{Ll}\"]+")
                && first.filter(match -> match.instruction.op().operand() != Operand.NONE || holdsInstructions(at))
                        .isEmpty();
        return message ? Optional.of(equation(text, phrase(at), Entry.Form.BARE)) : Optional.empty();
    }

    /** Small letters would let a slip such as x^3 pass for an equation. */
    private Optional<Match> bareEquation(int at) {
        int count = phrase(at);
        return Optional.of(text(at, count))
                .filter(text -> !fits(text, ".*\\b[a-hj-z]\\b.*"))
                .flatMap(Literals::evidentEquation)
                .map(text -> equation(text, count, Entry.Form.PLAIN));
    }

    /** How many words there are up to a gap, a comment or the next line's number. */
    int phrase(int from) {
        int end = from + 1;
        while (end < Math.min(size(), from + LOOK_AHEAD_WORDS)
                && !words.get(end).apart()
                && !fits(words.get(end).text(), "(//|[;#@]).*|[A-Z]\\d\\d+:?")) {
            end++;
        }
        return end - from;
    }

    Optional<Match> instructionAt(int at) {
        for (int count = Math.min(Spellings.MAX_WORDS, size() - at); count > 0; count--) {
            String text = text(at, count);

            Optional<Instruction> found = habits.spelt.computeIfAbsent(text, WordRow::spelt);
            // STOO A is a slip, not STO O.
            boolean slip = found.isPresent()
                    && found.get().op().operand().isLetter()
                    && fits(text, "[A-Za-z]+")
                    && fits(text(at + count, 1), "[A-Za-wyz]");
            if (found.isPresent() && !slip) {
                return Optional.of(new Match(found.get(), count, Entry.Form.PLAIN));
            }
        }
        return number(text(at, 1))
                .map(number -> new Match(Instruction.ofNumber(number), 1, Entry.Form.PLAIN))
                .or(() -> quoted(at).map(text -> equation(Literals.message(text), 1, Entry.Form.QUOTED)));
    }

    /** A comma may part instructions, and a colon may follow a label. */
    private static Optional<Instruction> spelt(String text) {
        return Spellings.instruction(text)
                .or(() -> text.endsWith(",") || text.endsWith(":")
                        ? Spellings.instruction(text.substring(0, text.length() - 1))
                        : Optional.empty());
    }

    Optional<BigDecimal> number(String word) {
        return Literals.number(Patterns.without(word, ",$"), habits.decimalComma && !habits.decimalPoint);
    }

    private Optional<String> quoted(int at) {
        String word = words.get(at).text();
        return fits(word, "\".+\",?") ? Optional.of(word.substring(1, word.lastIndexOf('"'))) : Optional.empty();
    }

    private static Match equation(String text, int count, Entry.Form form) {
        return new Match(Instruction.ofEquation(text), count, form);
    }

    boolean hasPlainWord(int from) {
        return IntStream.range(from, from + phrase(from))
                .anyMatch(at -> fits(text(at, 1), "\\p{L}\\p{Ll}{2,}[.,]?")
                        && Spellings.function(text(at, 1)).isEmpty());
    }

    private boolean holdsInstructions(int from) {
        int at = from;
        while (at < from + phrase(from) && !startsComment(at)) {
            Optional<Match> match = instructionAt(at);
            if (match.isEmpty()) {
                return false;
            }
            at += match.get().words;
        }
        return true;
    }
}
