package typein.cpc.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.basic.Tokeniser;

/** The slips that may lie behind a fault, each as the edit that would undo it, likeliest first. */
final class Edits {
    /**
     * A replacement for a stretch of the text.
     *
     * @param reason the slip in words; empty if the fault says it best
     */
    record Edit(int start, int end, String text, String reason) {}

    private static final Pattern NUMERAL =
            Pattern.compile("&[HhXx]?+[\\p{XDigit}OolI]++|(?<![A-Za-z0-9.])[0-9.OolI]++(?![A-Za-z$%])");

    private static final Pattern DIGIT_FIRST = Pattern.compile("(?<![A-Za-z0-9.])[01][A-Za-z]++\\$?");

    /** Marks that look alike, or share a key. */
    private static final Map<String, List<String>> MISTAKEN = Map.of(
            ";", List.of(":", ","),
            ":", List.of(";"),
            ",", List.of(";", ":"),
            ".", List.of(","),
            "-", List.of("="),
            "(", List.of(")"),
            "[", List.of("("),
            "]", List.of(")"),
            ")", List.of(""),
            "=", List.of(""));

    private static final List<String> FORGOTTEN = List.of(")", " THEN ", ":", ";", ",", "#");

    /** How many words before a fault are suspected, besides the statement's first. */
    private static final int SUSPECTS = 3;

    private final String text;
    private final Fault fault;
    private final List<Token> tokens;
    private final List<Edit> edits = new ArrayList<>();

    private Edits(String text, Fault fault) {
        this.text = text;
        this.fault = fault;
        tokens = Tokeniser.tokens(text, Dialect.BASIC_1_1).stream()
                .filter(token -> token.kind() != Kind.BLANK && token.start() <= fault.offset())
                .toList();
    }

    /** Slips within words, of which a statement may have several. */
    static List<Edit> ofWords(String text, Fault fault) {
        Edits edits = new Edits(text, fault);
        edits.numerals();
        edits.digitForInitial();
        List<Token> suspects = edits.suspects();
        suspects.forEach(word -> edits.runIn(word, true));
        suspects.forEach(word -> edits.misspelt(word, 1));
        suspects.forEach(word -> edits.runIn(word, false));
        return edits.edits;
    }

    /** Wilder guesses, each worth making only if it is the whole cure. */
    static List<Edit> guesses(String text, Fault fault) {
        Edits edits = new Edits(text, fault);
        edits.marks();
        edits.suspects().forEach(word -> edits.misspelt(word, 2));
        edits.keywordAsName();
        return edits.edits;
    }

    private List<Token> suspects() {
        List<Token> words = tokens.stream()
                .filter(token -> token.start() >= fault.start())
                .filter(token -> token.kind() == Kind.VARIABLE || token.kind() == Kind.KEYWORD)
                .toList();
        List<Token> suspects = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            if (i == 0 || i >= words.size() - SUSPECTS) {
                suspects.add(words.get(i));
            }
        }
        return suspects;
    }

    private void numerals() {
        Matcher numeral = NUMERAL.matcher(text).region(fault.start(), fault.end());
        while (numeral.find() && numeral.start() <= fault.offset()) {
            String typed = numeral.group();
            if (numeral.end() >= fault.offset() && !Words.asDigits(typed).equals(typed)) {
                edits.add(new Edit(
                        numeral.start(),
                        numeral.end(),
                        Words.asDigits(typed),
                        typed + " has " + Words.confusion(typed)));
            }
        }
    }

    /** 1NPUT is a number and a name, so no one token is the misspelt word. */
    private void digitForInitial() {
        Matcher word = DIGIT_FIRST.matcher(text).region(fault.start(), fault.end());
        while (word.find()) {
            String typed = word.group();
            String meant =
                    (typed.startsWith("0") ? "O" : "I") + typed.substring(1).toUpperCase(Locale.ROOT);
            if (Keyword.named(meant).isPresent()) {
                edits.add(new Edit(
                        word.start(),
                        word.end(),
                        meant,
                        typed + " has " + typed.charAt(0) + " for " + meant.charAt(0)));
            }
        }
    }

    /** A digit or a change of case after the keyword makes it likelier than a misspelling. */
    private void runIn(Token word, boolean isPlain) {
        String typed = word.text();
        if (word.kind() == Kind.VARIABLE) {
            Words.innerKeywords(typed)
                    .filter(inner -> isPlain
                            == (inner.end() < typed.length()
                                    && Character.getType(typed.charAt(inner.end()))
                                            != Character.getType(typed.charAt(inner.end() - 1))))
                    .forEach(inner -> replace(
                            word,
                            blankBefore(word) + inner.part(typed),
                            inner.keyword() + " runs into its neighbour, so BASIC reads the name " + typed));
        }
    }

    private String blankBefore(Token word) {
        return word.start() > 0 && Character.isDigit(text.charAt(word.start() - 1)) ? " " : "";
    }

    private void misspelt(Token word, int slips) {
        String typed = word.text();
        if (word.kind() == Kind.VARIABLE && typed.length() >= 2 * slips) {
            Words.nearKeywords(typed, slips).forEach(keyword -> replace(word, keyword, typed + " is not a keyword"));
        } else if (slips == 1
                && typed.length() > 2
                && word.start() == fault.start()
                && fault.offset() == word.start()) {
            Words.nearKeywords(typed, 1).skip(1).forEach(keyword -> replace(word, keyword, ""));
        }
    }

    private void marks() {
        int at = fault.offset();
        for (Token token : tokens.subList(Math.max(0, tokens.size() - 3), tokens.size())) {
            if (token.start() == at
                    || token.end() == fault.start()
                    || (token.text().equals(";") && token.end() < at)) {
                MISTAKEN.getOrDefault(token.text(), List.of()).forEach(mark -> replace(token, mark, ""));
            }
            if (token.kind() == Kind.NUMBER && token.text().contains(".") && token.start() < at) {
                replace(token, token.text().replace('.', ','), "");
            } else if (token.kind() == Kind.NUMBER && token.text().contains(" ") && token.start() < at) {
                replace(token, token.text().replaceFirst(" +", ","), "");
            }
        }
        if (fault.kind() == Fault.Kind.TYPE) {
            suspects().stream().filter(word -> word.kind() == Kind.VARIABLE).forEach(this::asString);
        } else {
            int gap = text.substring(0, at).stripTrailing().length();
            FORGOTTEN.stream()
                    .filter(mark -> mark.length() == 1 || text.regionMatches(true, fault.start(), "IF", 0, 2))
                    .forEach(mark -> edits.add(new Edit(gap, at, mark, "")));
        }
    }

    private void asString(Token name) {
        String typed = name.text();
        if (!typed.endsWith("$")) {
            replace(name, typed.replaceFirst("(?<=.)[%!S]?$", "\\$"), "");
        }
    }

    private void keywordAsName() {
        for (Token word : suspects()) {
            String typed = text.substring(word.start(), word.end());
            boolean isAssigned = text.substring(word.end()).matches("(?s)[$%!].*|\\s*+=.*");
            if (word.kind() == Kind.KEYWORD && isAssigned && typed.matches("\\w+\\$?")) {
                String name = typed.replaceFirst("\\w+", "$0x");
                replace(word, name, word.text() + " is a keyword, so it cannot be a variable's name");
            }
        }
    }

    private void replace(Token token, String replacement, String reason) {
        edits.add(new Edit(token.start(), token.end(), replacement, reason));
    }
}
