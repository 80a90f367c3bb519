package typein.runner.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.basic.Keyword;

/** Spoils a listing as character recognition does, or as a typist does. It knows nothing of the mender's table. */
final class Spoiler {
    /** What is printed, and what it may be read as. */
    private static final List<String> CONFUSIONS = List.of(
            "0 O o ©",
            "1 l I i t L",
            "8 S",
            "9 g",
            "O 0",
            "I 1 l",
            "l 1",
            "g 9",
            "W M H",
            "M H N",
            "N H",
            "A R",
            "P F",
            "$ S * « I f Î",
            "( < C",
            ") >",
            ": s = ;",
            "; j",
            ", . - >",
            "* t",
            "% V. ‘;",
            "| I l",
            "\" ” **");

    private static final Pattern LEXEME = Pattern.compile("\"[^\"]*+\"?|(?:REM|').*|[A-Za-z][A-Za-z\\d]*+|.");

    private final Random random;
    private final double rate;
    private final boolean isTypist;

    /** This page's own mistakes. */
    private final Map<Character, List<String>> habits = new HashMap<>();

    /** {@code rate} is about how many slips a line of thirty characters gets. */
    Spoiler(long seed, double rate, boolean isTypist) {
        random = new Random(seed);
        this.rate = rate;
        this.isTypist = isTypist;
        for (String row : CONFUSIONS) {
            List<String> reads = new ArrayList<>(List.of(row.substring(2).split(" ")));
            reads.add(reads.get(0));
            Collections.shuffle(reads, random);
            if (random.nextInt(3) > 0) {
                habits.put(row.charAt(0), reads.subList(0, 2));
            }
        }
    }

    /** Slips in the code alone: nothing can tell what a string or a remark said. */
    String line(String line) {
        StringBuilder read = new StringBuilder();
        boolean followsKeyword = false;
        for (Matcher lexeme = LEXEME.matcher(line); lexeme.find(); ) {
            String text = lexeme.group();
            boolean isKeyword = Keyword.named(text).isPresent() && text.length() > 1;
            if (text.equals(" ") && followsKeyword && happens(20)) {
                text = "";
            } else if (text.length() > 3
                    && Character.isLetter(text.charAt(0))
                    && !text.startsWith("REM")
                    && happens(isTypist ? 3 : 25)) {
                text = mistyped(text, 1 + random.nextInt(text.length() - 2));
            } else {
                text = misread(text);
            }
            read.append(text);
            followsKeyword = isKeyword;
        }
        return read.toString();
    }

    private boolean happens(double oneIn) {
        return random.nextDouble() < rate / oneIn;
    }

    private String mistyped(String word, int at) {
        String before = word.substring(0, at);
        return switch (isTypist ? random.nextInt(3) : 3) {
            case 0 -> before + word.substring(at + 1);
            case 1 -> before + word.charAt(at) + word.substring(at);
            case 2 -> before + word.charAt(at + 1) + word.charAt(at) + word.substring(at + 2);
            default -> before + " " + word.substring(at);
        };
    }

    private String misread(String text) {
        StringBuilder read = new StringBuilder();
        int code = text.startsWith("REM") ? 3 : text.startsWith("'") ? 1 : text.length();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean isCode = i < code && (text.charAt(0) != '"' || c == '"');
            List<String> reads = isTypist ? typed(c) : habits.getOrDefault(c, List.of());
            read.append(
                    isCode && !reads.isEmpty() && happens(isTypist ? 20 : 10)
                            ? reads.get(random.nextInt(reads.size()))
                            : c);
        }
        return read.toString();
    }

    private static List<String> typed(char c) {
        int index = "01:;,".indexOf(c);
        return index < 0 ? List.of() : List.of("Ol;:.".substring(index, index + 1));
    }

    /** Wraps the rows at a width, joins some, and puts page heads and specks between others. */
    String page(List<String> lines, int width) {
        StringBuilder page =
                new StringBuilder(isTypist ? "" : "Type in this program and save it before you run it.\n\n");
        for (String line : lines) {
            int rows = 0;
            for (int at = 0; at < line.length(); at += width) {
                page.append(rows++ > 0 ? "\n" : "")
                        .append(line.substring(at, Math.min(line.length(), at + width))
                                .stripTrailing());
            }
            if (isTypist || !happens(6)) {
                page.append('\n');
            } else {
                String[] ends = {
                    " ", " ", " _\n", "\n.\n", "\n\n" + (11 + random.nextInt(80)) + " HOME MICRO April 1986\n\n"
                };
                page.append(ends[random.nextInt(ends.length)]);
            }
        }
        return page.toString().strip() + "\n";
    }
}
