package typein.hp.listing;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import typein.hp.model.Instruction;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.number.Reals;
import typein.hp.panel.LcdFont;

/**
 * Tells a listing's instructions from its line numbers, comments and checksums. Some words can only be told by the
 * habits of the whole listing, so it is read twice: once to learn those, and once in earnest.
 */
final class ListingReader {
    /** Far more than any memory holds; they bound the work on a file that is no listing. */
    static final int MAX_ENTRIES = 5000;

    private static final int MAX_FINDINGS = 100;
    private static final int LOOK_AHEAD_WORDS = 60;
    private static final Pattern COMMENT = Pattern.compile("(?i)REM|(//|--(?!>)|/×|××|==|``|[;#'’@(\\[{\\\\]).*");
    private static final Pattern SUMMARY = Pattern.compile(
            "(?i)(CK|CHK|CHKSUM|CHECKSUMS?|LENGTH|SIZE|BYTES)([=: ,].*)?|(LN|LEN) ?[=:].*|PRGM TOP.*|END|\\.END\\."
                    + "|[\\d.,]+ BYTES\\b.*");
    private static final Pattern CHECKSUM_AND_SIZE = Pattern.compile("(?i)(\\w+[=:] ?)?\\p{XDigit}{4},? (\\w+[=:] ?)?"
            + "\\d{1,3}[.,][05]( bytes)?|\\d{1,3}[.,][05]( bytes)?,? (\\w+[=:] ?)?\\p{XDigit}{4}");

    /** What the first reading finds out. */
    private static final class Habits {
        final Set<LineName> namesThatStartRows = new HashSet<>();
        boolean plainNumbersAreNames;
        boolean numbered;
        boolean proseComments;
        boolean decimalComma;
        boolean decimalPoint;
    }

    private record Match(Instruction instruction, int words, Entry.Form form) {}

    final List<Entry> entries = new ArrayList<>();
    final List<Finding> findings = new ArrayList<>();

    private final Habits habits;
    private List<Word> row = List.of();
    private Optional<LineName> lastName = Optional.empty();

    private ListingReader(Habits habits, List<List<Word>> rows) {
        this.habits = habits;
        for (List<Word> words : rows) {
            row = words;
            readRow();
        }
    }

    static ListingReader read(String text) {
        List<List<Word>> rows = Word.rowsOf(text);
        Habits habits = new Habits();
        List<List<Word>> code = rows.stream()
                .filter(row -> !COMMENT.matcher(row.get(0).text()).matches())
                .toList();
        code.forEach(row -> LineName.of(row.get(0).text()).ifPresent(habits.namesThatStartRows::add));
        List<List<Word>> counted = code.stream()
                .filter(row -> row.size() > 1 && row.get(0).text().matches("\\d{1,4}[.)]?"))
                .toList();
        habits.plainNumbersAreNames = counted.size() > 1
                && 4 * counted.size() >= 3 * code.size()
                && counted.stream().anyMatch(row -> row.get(1).text().equalsIgnoreCase("LBL"));
        List<Entry> draft = new ListingReader(habits, rows).entries;
        habits.numbered =
                2 * draft.stream().filter(entry -> entry.name().isPresent()).count() > draft.size();
        return new ListingReader(habits, rows);
    }

    private void readRow() {
        int place = 0;
        for (int at = 0; at < row.size() && entries.size() < MAX_ENTRIES && findings.size() < MAX_FINDINGS; ) {
            Optional<LineName> name = nameAt(at);
            at += name.isEmpty() ? 0 : text(at + 1, 1).equals(":") ? 2 : 1;
            if (at == row.size() || isSummary(at) || (name.isEmpty() && isComment(at))) {
                at = nextName(at + 1);
                continue;
            }
            if (at == 0 && isHeading()) {
                findings.add(
                        row.get(0).warning("this row has no line number and is read as a comment; put ; before it"));
                at = nextName(1);
                continue;
            }
            Optional<Match> match = match(at, name.isPresent() || at == 0);
            lastName = name.isPresent() || match.isPresent() ? name : lastName;
            if (match.isEmpty()) {
                findings.add(unknown(row.get(at)));
                at = nextName(at + 1);
                continue;
            }
            at = accept(at, match.get(), name, place++);
        }
    }

    /** Whether a row with no line number, among rows that have them, is text. AO3 is a slip for A03, and no text. */
    private boolean isHeading() {
        boolean quotedOrEquation = match(0, true)
                .filter(match -> match.instruction.op() == Op.EQUATION)
                .isPresent();
        boolean label = text(0, 1).equalsIgnoreCase("LBL") && instructionAt(0).isPresent();
        boolean slip =
                text(0, 1).matches("\\w{3}:?") && text(0, 1).matches(".*\\d.*") && row.size() > 1 && share(1) == 1;
        return habits.numbered && !quotedOrEquation && !label && !slip && share(0) < 1;
    }

    /** Returns where the row goes on. */
    private int accept(int at, Match match, Optional<LineName> name, int place) {
        Entry entry = new Entry(match.instruction, row.get(at), name, place, match.form);
        int after = at + match.words;
        checkLiteral(entry);
        if (match.instruction.op() == Op.LBL) {
            int size = trailerSize(after);
            // With a checksum of digits alone, these could be two numbers in the program.
            if (size > 0 && (text(after, size).matches(".*[A-Fa-f].*") || isDefined(match.instruction))) {
                entries.add(entry.with(match.instruction, Entry.Form.TRAILER));
                return after + size;
            }
        }
        entries.add(entry);
        boolean goesOn = after == row.size() || nameAt(after).isPresent() || isComment(after) || isSummary(after);
        return goesOn || !isRemark(after, name.isPresent(), place) ? after : nextName(after + 1);
    }

    private boolean isDefined(Instruction label) {
        return entries.stream().anyMatch(entry -> entry.instruction().equals(label));
    }

    private int trailerSize(int at) {
        return IntStream.of(5, 4, 3, 2)
                .filter(size -> at + size <= row.size()
                        && CHECKSUM_AND_SIZE.matcher(text(at, size)).matches())
                .findFirst()
                .orElse(0);
    }

    /** Whether what follows an instruction is a comment with nothing to mark it. */
    private boolean isRemark(int at, boolean named, int place) {
        Word word = row.get(at);
        boolean prose =
                place == 0 && isProse(at) && (word.apart() || instructionAt(at).isEmpty());
        habits.proseComments |= prose && word.apart();
        boolean remark = named || prose || (place == 0 && word.apart() && habits.proseComments);
        // After a line number a remark is usual, but "x = 1?" is no times sign with a remark.
        boolean doubtful = !named || share(at) == 1 || !word.text().matches("\\p{L}{2}.*");
        if (remark && !word.apart() && doubtful) {
            findings.add(word.warning("the text from " + Word.quoted(word.text())
                    + " on is read as a comment; put ; before it, or give each instruction a line of its own"));
        }
        return remark;
    }

    private boolean isProse(int at) {
        String text = text(at, LOOK_AHEAD_WORDS);
        return share(at) < 0.5 && (row.get(at).apart() || text.contains(" "));
    }

    /** How much of the row's rest, up to a comment or line number, reads as instructions. */
    private double share(int from) {
        int known = 0;
        int all = 0;
        for (int at = from; at < row.size() && all < LOOK_AHEAD_WORDS; all++) {
            if (all > 0 && (isComment(at) || nameAt(at).isPresent())) {
                break;
            }
            Optional<Match> match = instructionAt(at);
            known += match.isPresent() ? 1 : 0;
            at += match.map(Match::words).orElse(1);
        }
        return (double) known / all;
    }

    private boolean isComment(int at) {
        return COMMENT.matcher(row.get(at).text()).matches()
                && (at > 0
                        || !row.get(at).text().startsWith("(")
                        || bareEquation(at).isEmpty());
    }

    private boolean isSummary(int at) {
        String text = text(at, 4);
        return SUMMARY.matcher(text).matches()
                || (at == 0 && CHECKSUM_AND_SIZE.matcher(text).matches() && (habits.numbered || share(at) < 1));
    }

    private Optional<LineName> nameAt(int at) {
        String word = row.get(at).text();
        Optional<LineName> name = LineName.of(word);
        if (name.isEmpty() || word.endsWith(":")) {
            return name;
        }
        if (!name.get().label().isEmpty() && instructionAt(at).isEmpty()) {
            return name;
        }
        // E10 and 10 are numbers too.
        boolean expected = lastName.filter(name.get()::follows).isPresent();
        boolean opensLabel = name.get().number() == 1
                && text(at + 1, 2).equalsIgnoreCase("LBL " + name.get().label());
        boolean counted = name.get().label().isEmpty()
                ? word.matches("0\\d+[.)]?") || habits.plainNumbersAreNames
                : habits.numbered;
        boolean named = at == 0 ? expected || counted : expected && isNextName(at);
        return name.filter(any -> at + 1 < row.size() && (named || opensLabel));
    }

    /** Where a comment ends: at the row's end, or in a listing that is run together, at the next line's number. */
    private int nextName(int from) {
        int at = from;
        while (at < row.size() && !isNextName(at)) {
            at++;
        }
        return at;
    }

    private boolean isNextName(int at) {
        return lastName.isPresent()
                && LineName.of(row.get(at).text())
                        .filter(name -> name.follows(lastName.get()) && !habits.namesThatStartRows.contains(name))
                        .filter(name ->
                                at + 1 < row.size() && match(at + 1, true).isPresent())
                        .isPresent();
    }

    private Optional<Match> match(int at, boolean standsAlone) {
        String word = row.get(at).text();
        if (word.matches("(?i)EQN:?|MSG") && at + 1 < row.size()) {
            Optional<String> quoted = quoted(at + 1);
            if (word.equalsIgnoreCase("MSG")) {
                return quoted.map(text -> equation(Literals.message(text), 2, Entry.Form.MESSAGE));
            }
            int words = quoted.isPresent() ? 1 : phrase(at + 1);
            return Literals.equation(quoted.orElseGet(() -> text(at + 1, words)))
                    .map(text -> equation(text, 1 + words, Entry.Form.PLAIN))
                    .or(() -> quoted.map(text -> equation(Literals.message(text), 2, Entry.Form.MESSAGE)));
        }
        return instructionAt(at).or(() -> standsAlone ? bareEquation(at) : Optional.empty());
    }

    /** Small letters would let a slip such as x^3 pass for an equation. */
    private Optional<Match> bareEquation(int at) {
        int words = phrase(at);
        return Optional.of(text(at, words))
                .filter(text -> !text.matches(".*\\b[a-hj-z]\\b.*"))
                .flatMap(Literals::evidentEquation)
                .map(text -> equation(text, words, Entry.Form.PLAIN));
    }

    /** How many words there are up to a gap, a comment or the next line's number. */
    private int phrase(int from) {
        int end = from + 1;
        while (end < Math.min(row.size(), from + LOOK_AHEAD_WORDS)
                && !row.get(end).apart()
                && !row.get(end).text().matches("(//|[;#@]).*|[A-Z]\\d\\d+:?")) {
            end++;
        }
        return end - from;
    }

    private Optional<Match> instructionAt(int at) {
        for (int words = Math.min(Spellings.MAX_WORDS, row.size() - at); words > 0; words--) {
            String text = text(at, words);
            // A comma may part instructions, and a colon may follow a label.
            Optional<Instruction> found = Spellings.instruction(text)
                    .or(() -> text.matches(".+[,:]")
                            ? Spellings.instruction(text.substring(0, text.length() - 1))
                            : Optional.empty());
            // STOO A is a slip, not STO O.
            boolean slip = found.isPresent()
                    && found.get().op().operand().isLetter()
                    && text.matches("[A-Za-z]+")
                    && text(at + words, 1).matches("[A-Za-wyz]");
            if (found.isPresent() && !slip) {
                return Optional.of(new Match(found.get(), words, Entry.Form.PLAIN));
            }
        }
        return number(row.get(at))
                .map(number -> new Match(Instruction.ofNumber(number), 1, Entry.Form.PLAIN))
                .or(() -> quoted(at).map(text -> equation(Literals.message(text), 1, Entry.Form.QUOTED)));
    }

    private Optional<BigDecimal> number(Word word) {
        return Literals.number(word.text().replaceFirst(",$", ""), habits.decimalComma && !habits.decimalPoint);
    }

    private Optional<String> quoted(int at) {
        String word = row.get(at).text();
        return word.matches("\".+\",?") ? Optional.of(word.substring(1, word.lastIndexOf('"'))) : Optional.empty();
    }

    private static Match equation(String text, int words, Entry.Form form) {
        return new Match(Instruction.ofEquation(text), words, form);
    }

    private void checkLiteral(Entry entry) {
        Word word = entry.word();
        Instruction instruction = entry.instruction();
        if (instruction.op() == Op.NUMBER) {
            habits.decimalComma |= Literals.hasRadix(word.text(), ',');
            habits.decimalPoint |= Literals.hasRadix(word.text(), '.');
            BigDecimal written = number(word).orElseThrow();
            if (Reals.overflows(written)
                    || written.signum() != instruction.number().signum()) {
                findings.add(
                        word.error(Word.quoted(word.text()) + " is out of range; use 1E-499 to 9.99999999999E499"));
            } else if (written.compareTo(instruction.number()) != 0) {
                findings.add(word.warning("a number has 12 digits, so this one is read as " + instruction.text()));
            }
        }
        LcdFont.split(instruction.equation()).stream()
                .filter(character -> !Instruction.canShow(character))
                .findFirst()
                .ifPresent(character -> findings.add(
                        word.error("the display has no " + Word.quoted(character) + "; take it out of the message")));
    }

    private Finding unknown(Word word) {
        String name = Word.quoted(word.text());
        if (word.text().matches("(?i)EQN:?")) {
            return word.error("this is no equation; write every ×, or put a message in quotes");
        }
        Optional<Op> function = Spellings.function(word.text());
        if (function.isPresent() && function.get().operand() != Operand.NONE) {
            return word.error(function.get().text() + " needs " + operandOf(function.get()) + " after it");
        }
        return word.error("there is no instruction " + name + "; "
                + Spellings.nearest(word.text())
                        .map(near -> "did you mean " + near + "?")
                        .orElse("put ; before a comment, and a message in quotes"));
    }

    private static String operandOf(Op op) {
        return switch (op.operand()) {
            case VARIABLE -> "a variable (A to Z, i or (i))";
            case FLAG, PLACES -> "a number from 0 to 11";
            default -> "a label (A to Z)";
        };
    }

    /** So many words from there, or as many as the row has left. */
    private String text(int at, int words) {
        return row.subList(Math.min(at, row.size()), Math.min(at + words, row.size())).stream()
                .map(Word::text)
                .collect(Collectors.joining(" "));
    }
}
