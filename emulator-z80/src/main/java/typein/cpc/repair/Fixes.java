package typein.cpc.repair;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Prose;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.basic.Tokeniser;
import typein.cpc.repair.Confusions.Entry;
import typein.cpc.repair.Lexicon.Match;
import typein.cpc.repair.Lexicon.Sort;
import typein.cpc.repair.Spot.Sign;

/** Proposes the fixes that may undo what lies behind a line's spots. The {@link Judge} tells which of them help. */
final class Fixes {
    private static final int LONGEST_NUMBER = 6;
    private static final double DEAREST_NUMBER = 15;

    /** For each character between a fix and the spot: of two equal cures, the nearer is likelier. */
    private static final double AWAY = 0.03;

    private static final Slip LOST_THEN = new Slip(" THEN ", "");
    private static final Pattern REMARK_START = Pattern.compile(" *+([,?■`.*\"] ?+)?+(?=[-*=#A-Za-z])");
    private static final Pattern BEFORE_JUMP =
            Pattern.compile("(?i)(?:GO ?TO|SUB|THEN|ELSE|RESTORE|RESUME|RUN)[ \\d,]*+$");
    private static final Set<String> LOOSER = Set.of("+", "-", "=", "<", ">", "<>", "<=", ">=", "AND", "OR", ",", ";");

    private final Parsed line;
    private final String text;
    private final Vocabulary vocabulary;
    private final Confusions confusions;

    /** The cheapest fix for each result. */
    private final Map<String, Fix> found = new LinkedHashMap<>();

    /** The characters of strings and remarks, within which only quotes are tried. */
    private final BitSet prose = new BitSet();

    /** Where keywords start that the parser has taken within a statement. No typist's slip is looked for there. */
    private final BitSet sound = new BitSet();

    private final Lexicon.Walk walk;
    private int focus;

    Fixes(Parsed line, Vocabulary vocabulary, Confusions confusions) {
        this.line = line;
        text = line.text();
        this.vocabulary = vocabulary;
        this.confusions = confusions;
        walk = new Lexicon.Walk(text, confusions);
        String keyword = "";
        for (Token token : line.tokens()) {
            if (token.kind() == Kind.STRING) {
                prose.set(token.start() + 1, Math.max(token.start() + 1, token.end() - 1));
            } else if (token.kind() == Kind.PLAIN_TEXT && (keyword.equals("REM") || keyword.equals("'"))) {
                prose.set(token.start(), token.end());
            }
            keyword = token.text();
            if (token.kind() == Kind.KEYWORD
                    && line.facts().faults.stream()
                            .noneMatch(fault -> fault.start() == token.start() || fault.offset() == token.start())) {
                sound.set(token.start());
            }
        }
    }

    /** Cheapest first. */
    List<Fix> sorted() {
        List<Fix> all = new ArrayList<>(found.values());
        all.sort(Comparator.comparingDouble(Fix::cost));
        return all;
    }

    void propose(Spot spot) {
        Sign sign = spot.sign();
        int start = Math.max(0, spot.start());
        int end = Math.min(
                text.length(),
                sign == Sign.QUOTE ? spot.end() : Math.min(spot.end(), line.endOfStatement(spot.at() - 1) + 1));
        focus = sign == Sign.FAULT || sign == Sign.WORD ? spot.at() : -1;
        for (int at = start; at <= end; at++) {
            boolean isCode = sign != Sign.QUOTE && (sign == Sign.SUM || !prose.get(at));
            lostMarks(at, spot, isCode);
            if (at < end) {
                characters(at, sign, isCode);
            }
            if (at < end && isCode && text.charAt(at) != ' ') {
                numbers(at);
                if (sign != Sign.DATA) {
                    words(at, spot);
                    brackets(at);
                }
            }
        }
        if (sign == Sign.FAULT) {
            remark();
            earlierBracket(spot);
        }
    }

    private void add(Fix fix) {
        int away = focus < 0 ? 0 : Math.max(0, Math.max(focus - fix.end(), fix.start() - focus));
        Fix placed = fix.dearer(AWAY * away);
        String result = fix.applyTo(text);
        if (!result.equals(text) && !fix.slips().isEmpty()) {
            found.merge(result, placed, (one, other) -> other.cost() < one.cost() ? other : one);
        }
    }

    private char charAt(int at) {
        return at >= 0 && at < text.length() ? text.charAt(at) : ' ';
    }

    private boolean isWordAt(int at) {
        return Character.isLetterOrDigit(charAt(at));
    }

    /** One character for another, or a speck. Letters are left to {@link #words}, but where there are no words. */
    private void characters(int at, Sign sign, boolean isCode) {
        char read = text.charAt(at);
        if (read == '|' && Character.isLetter(charAt(at + 1)) && sign != Sign.FAULT) {
            return;
        }
        boolean isAnyWanted = sign == Sign.SUM || isInHex(at);
        for (Entry entry : confusions.readAs(read)) {
            Slip slip = entry.slip();
            char printed = slip.printed().isEmpty() ? ' ' : slip.printed().charAt(0);
            boolean isWanted = !isCode
                    ? printed == '"' || (read == '"' && sign == Sign.QUOTE)
                    : sign == Sign.DATA
                            ? " ,.-&".indexOf(printed) >= 0
                                    || (printed == '"' && !isWordAt(at))
                                    || Character.digit(printed, 16) >= 0
                            : isAnyWanted
                                    || !Character.isLetterOrDigit(printed)
                                    || (sign == Sign.NUMBER && Tokeniser.isDigit(printed));
            if (isWanted && text.startsWith(slip.read(), at)) {
                int end = at + slip.read().length();
                // A speck that stands alone takes its blank with it.
                boolean isAlone = slip.printed().isEmpty()
                        && read != ' '
                        && at > 0
                        && charAt(at - 1) == ' '
                        && charAt(end) == ' ';
                boolean joinsDigits = slip.printed().isEmpty() && read == ',' && isWordAt(at - 1) && isWordAt(end);
                double alone = isAlone && end >= text.length() ? -3.5 : joinsDigits ? 2 : 0;
                add(new Fix(isAlone ? at - 1 : at, end, slip, entry.cost() + alone));
            }
        }
        // A number that is out of range has a wrong digit as likely as one too many.
        boolean shortensNumber = sign == Sign.NUMBER && Tokeniser.isDigit(read);
        if (isCode
                && !shortensNumber
                && confusions.isEcho(text, at)
                && !(isInHex(at) && isWordAt(at) && hexLength(at) <= 4)) {
            // A t beside a plus shows how this file reads a plus, which tells it from a star elsewhere.
            boolean isPlus = read == 't' && (charAt(at - 1) == '+' || charAt(at + 1) == '+');
            List<Slip> slips = isPlus ? List.of(Slip.ECHO, new Slip("+", "t")) : List.of(Slip.ECHO);
            add(new Fix(at, at + 1, "", confusions.cost(Slip.ECHO), slips));
        }
        if (sign == Sign.FAULT && isCode && !isWordAt(at - 1) && (read == '0' || read == '1')) {
            // A name that is misread wherever it stands is in no list.
            String letters = vocabulary.namesInCapitals() ? "OI" : "ol";
            Slip slip = new Slip("" + letters.charAt(read - '0'), "" + read);
            add(new Fix(at, at + 1, slip, confusions.cost(slip) + 0.5));
        }
        if (isCode && read != ' ' && (!isWordAt(at) || read > '~')) {
            add(new Fix(at, at + 1, new Slip("", "" + read), Confusions.ANY_SPECK));
        }
        for (char digit = '0'; sign == Sign.SUM && Tokeniser.isDigit(read) && digit <= '9'; digit++) {
            add(new Fix(at, at + 1, "" + digit, confusions.cost(Slip.OTHER_KEY), List.of(Slip.OTHER_KEY)));
        }
    }

    private boolean isInHex(int at) {
        return charAt(startOfWord(at) - 1) == '&';
    }

    private int startOfWord(int at) {
        int start = at;
        while (isWordAt(start - 1)) {
            start--;
        }
        return start;
    }

    private int hexLength(int at) {
        int end = at;
        while (isWordAt(end)) {
            end++;
        }
        return end - startOfWord(at);
    }

    private void lostMarks(int at, Spot spot, boolean isCode) {
        if (isInHex(at) && isWordAt(at - 1) && !Character.isWhitespace(charAt(at)) && at - startOfWord(at) < 2) {
            return;
        }
        boolean isAtFault = spot.sign() == Sign.FAULT
                && at == text.substring(0, spot.at()).stripTrailing().length();
        boolean endsWord = isWordAt(at - 1) && !isWordAt(at);
        boolean isWithin = isWordAt(at - 1) && isWordAt(at);
        for (Entry entry : confusions.lost()) {
            char mark = entry.slip().printed().charAt(0);
            boolean fits = switch (mark) {
                case '"' -> spot.sign() == Sign.QUOTE && !isWithin && at < text.length();
                case '$', '%' -> isCode && endsWord && spot.sign() != Sign.DATA;
                case ' ' -> spot.sign() == Sign.SUM;
                case ',' -> isAtFault || (isCode && isWithin && spot.sign() != Sign.FAULT);
                case '&' -> isAtFault;
                case '(', '#', '|' -> isAtFault || (isCode && at == spot.at() && spot.sign() != Sign.DATA);
                case '*', '+' -> isCode && isWithin && spot.sign() == Sign.WORD;
                default -> isAtFault || (isCode && isWithin && spot.sign() != Sign.DATA && startsWord(at));
            };
            if (fits) {
                int blanks = isAtFault && ":;,=".indexOf(mark) >= 0 ? spot.at() - at : 0;
                add(new Fix(at, at + blanks, entry.slip(), entry.cost() + (isAtFault ? 0.5 : 1.5)));
            }
        }
        if (isAtFault) {
            add(new Fix(at, spot.at(), LOST_THEN, 6).dearer(vocabulary.writes(false) ? 0 : 1));
        }
    }

    /** Whether the kind of character changes here, as where a mark was lost from between two words. */
    private boolean startsWord(int at) {
        return Character.getType(charAt(at - 1)) != Character.getType(charAt(at));
    }

    /** A bracket that was not closed may have been closed before any looser operator. */
    private void earlierBracket(Spot spot) {
        int depth = 0;
        List<Token> tokens = line.tokens();
        for (int i = tokens.size() - 1; i >= 0 && depth >= 0; i--) {
            Token token = tokens.get(i);
            if (token.start() < spot.at() && token.start() > spot.start()) {
                depth += token.text().equals(")") ? 1 : token.text().equals("(") ? -1 : 0;
                if (depth == 0 && LOOSER.contains(token.text())) {
                    int at = text.substring(0, token.start()).stripTrailing().length();
                    Slip slip = new Slip(")", "");
                    add(new Fix(at, at, slip, confusions.cost(slip) + 0.5));
                }
            }
        }
    }

    /** With both brackets read as signs of comparison, neither can be mended alone. */
    private void brackets(int at) {
        int close = text.charAt(at) == '<' ? text.indexOf('>', at) : -1;
        if (close > at + 1) {
            List<Slip> slips = List.of(new Slip("(", "<"), new Slip(")", ">"));
            double cost = confusions.cost(slips.get(0)) + confusions.cost(slips.get(1)) - 1;
            add(new Fix(at, close + 1, "(" + text.substring(at + 1, close) + ")", cost, slips));
        }
    }

    /** The apostrophe of a remark is small, and is easily lost or taken for something else. */
    private void remark() {
        Matcher start = REMARK_START.matcher(text);
        if (start.lookingAt() && line.facts().faults.get(0).start() <= start.end()) {
            int at = text.length() - text.stripLeading().length();
            boolean hasMark = start.group(1) != null && !text.startsWith("**", at);
            boolean isRule = text.matches(" *+[-*=#]{2}.*");
            double cost = swallowing(0)
                    + (hasMark || isRule
                            ? 6
                            : Prose.is(text) && Judge.signsOfCode(text) == 0 ? 13 : Double.POSITIVE_INFINITY);
            focus = -1;
            add(new Fix(at, at + (hasMark ? 1 : 0), new Slip("'", hasMark ? text.substring(at, at + 1) : ""), cost));
        }
    }

    /** Letters for digits, and blanks among digits. */
    private void numbers(int start) {
        Fix number = new Fix(start, start, "", 0, List.of());
        if (Tokeniser.isDigit(charAt(start - 1))) {
            return;
        }
        for (int at = start; at < Math.min(text.length(), start + LONGEST_NUMBER); at++) {
            char c = text.charAt(at);
            List<Entry> digits = confusions.digitsFor(c);
            if (charAt(start - 1) == '&' && Character.digit(c, 16) >= 0) {
                digits = List.of(new Entry(new Slip("" + c, "" + c), 0));
            }
            if (c != ' ' && digits.isEmpty()) {
                return;
            }
            double ofBlank = Tokeniser.isDigit(charAt(at - 1)) && !Tokeniser.isDigit(charAt(at + 1)) ? 2 : 4;
            number = number.plus(c == ' ' ? new Entry(Slip.ADDED_BLANK, ofBlank) : digits.get(0));
            if (number.cost() > DEAREST_NUMBER + (charAt(start - 1) == '&' ? 3 : 0)) {
                return;
            }
            if (c != ' ' && !Tokeniser.isDigit(charAt(at + 1))) {
                add(new Fix(start, at + 1, number.text(), number.cost(), number.slips()));
            }
        }
    }

    private void words(int start, Spot spot) {
        boolean startsWord = !Character.isLetter(charAt(start - 1))
                && !(Tokeniser.isDigit(charAt(start - 1)) && Tokeniser.isDigit(charAt(start)));
        // A line's number can only stand where jumps do.
        boolean mayBeJump =
                startsWord && BEFORE_JUMP.matcher(text).region(0, start).find();
        for (Match match :
                walk.matches(vocabulary.lexicons(), start, startsWord && isWordAt(start) && !sound.get(start))) {
            Lexicon.Word word = match.word();
            boolean endsWord = !isWordAt(match.end()) || word.text().endsWith("$");
            boolean fits =
                    word.sort() == Sort.KEYWORD || (startsWord && endsWord && (word.sort() == Sort.NAME || mayBeJump));
            if (!fits
                    || (match.isMistyped()
                            && !((endsWord || Tokeniser.isDigit(charAt(match.end())))
                                    && mayBeMistyped(start, match, spot)))) {
                continue;
            }
            if (word.sort() == Sort.KEYWORD) {
                keyword(start, match, endsWord);
            } else {
                add(new Fix(start, match.end(), word.text(), match.cost() + spellingCost(start, match), match.slips()));
            }
        }
    }

    /** Short names, and names that differ in a digit, are too often meant to differ. */
    private boolean mayBeMistyped(int start, Match match, Spot spot) {
        String word = match.word().text();
        String typed = text.substring(start, match.end());
        return switch (match.word().sort()) {
            case KEYWORD -> typed.length() > 1 && (word.length() > 2 || spot.sign() == Sign.FAULT);
            case LINE_NUMBER ->
                spot.sign() == Sign.NUMBER
                        && typed.length() > 1
                        && match.slips().size() == 1;
            case NAME -> {
                boolean isLong = word.length() - ("$%!".indexOf(word.charAt(word.length() - 1)) < 0 ? 0 : 1)
                        > (match.slips().contains(Slip.SWAPPED) ? 1 : 2);
                yield isLong && !Vocabulary.areKin(word, typed);
            }
        };
    }

    /** A name is likelier in the spelling that keeps the case of what was read, and is more like a word. */
    private double spellingCost(int start, Match match) {
        String word = match.word().text();
        double cost = 3 * Math.max(0, Judge.shape(word) - Judge.shape(text.substring(start, match.end())));
        for (int i = 0; i < Math.min(word.length(), match.end() - start); i++) {
            char read = text.charAt(start + i);
            cost += read != word.charAt(i) && Character.toUpperCase(read) == Character.toUpperCase(word.charAt(i))
                    ? 1
                    : 0;
        }
        for (Slip slip : match.slips()) {
            cost += slip.isLookAlike() && !word.contains(slip.printed()) ? 1.5 : 0;
        }
        return cost;
    }

    private void keyword(int start, Match match, boolean endsWord) {
        String name = match.word().text();
        String typed = text.substring(start, match.end());
        int small = 0;
        int capitals = 0;
        for (int i = 0; i < typed.length(); i++) {
            char c = typed.charAt(i);
            small += Character.isLowerCase(c) && name.indexOf(Character.toUpperCase(c)) >= 0 ? 1 : 0;
            capitals += Character.isUpperCase(c) ? 1 : 0;
        }
        boolean isLower = capitals < small;
        List<Slip> slips = new ArrayList<>(match.slips());
        String before = isWordAt(start - 1) ? " " : "";
        String after = endsWord || name.equals("FN") ? "" : " ";
        double cost = match.cost() + (vocabulary.writes(isLower) ? 0 : 3) + (isLower ? 0 : small);
        if (!before.isEmpty() && (slips.isEmpty() || Character.isLetter(charAt(start - 1)))) {
            slips.add(Slip.LOST_BLANK);
            cost += Character.isLetter(charAt(start - 1)) || after.isEmpty() ? confusions.cost(Slip.LOST_BLANK) : 0;
        }
        if (!after.isEmpty()) {
            slips.add(Slip.LOST_BLANK);
            cost += confusions.cost(Slip.LOST_BLANK);
        }
        cost += name.equals("REM") ? swallowing(match.end()) + (match.isMistyped() ? 3 : 0) : 0;
        if (!slips.isEmpty()) {
            String word = match.slips().isEmpty()
                    ? typed
                    : isLower && vocabulary.writes(true) ? name.toLowerCase(Locale.ROOT) : name;
            Fix fix = new Fix(start, match.end(), before + word + after, cost, slips);
            add(fix);
            if (Keyword.named(name).filter(Keyword::isStatement).isPresent()) {
                withColon(fix, word + after, before.isEmpty() || !Character.isLetter(charAt(start - 1)));
            }
        }
    }

    /** A misread command after a misread colon: neither fix helps without the other. */
    private void withColon(Fix command, String word, boolean standsFree) {
        Slip slip = new Slip(":", "" + charAt(command.start() - 1));
        if (confusions.cost(slip) < Confusions.ANY_SPECK) {
            List<Slip> slips = new ArrayList<>(command.slips());
            double saved = !standsFree && slips.remove(Slip.LOST_BLANK) ? confusions.cost(Slip.LOST_BLANK) : 0;
            slips.add(slip);
            double cost = command.cost() + confusions.cost(slip) - saved;
            add(new Fix(command.start() - 1, command.end(), ":" + word, cost, slips));
        }
    }

    /** What it costs to take all from an offset on for a remark, which would hide any fault there. */
    private double swallowing(int from) {
        double cost = 0;
        for (Token token : line.tokens()) {
            boolean isKeyword = token.kind() == Kind.KEYWORD
                    && token.text().length() > 2
                    && text.startsWith(token.text(), token.start());
            boolean isSeparator = token.kind() == Kind.COLON && charAt(token.end()) != ' ';
            cost += token.start() < from ? 0 : isSeparator ? Judge.FAULT : isKeyword ? 3 : 0;
        }
        return cost;
    }
}
