package typein.cpc.drive;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Lister;
import typein.cpc.basic.Program;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.basic.Tokeniser;

/**
 * Sees a program end because the total of its DATA is wrong: it has just read, it has compared two numbers, and it goes
 * no further. A magazine's loader then says only "Error in DATA", and leaves the reader to search all of it.
 */
public final class LoaderWatch {
    /** Told the line that made the comparison, and the DATA line that was read last. */
    @FunctionalInterface
    public interface Listener {
        void onWrongTotal(int testLine, int dataLine);
    }

    /** How many lines may lie between a READ and its test, and between the test and the end. */
    private static final int RECENT = 5;

    /** In a line's outline: a comparison of numbers, and what is done if they differ. */
    private static final Pattern TEST = Pattern.compile("IF [^:]*?(?<!text )<> (?!text )[^:]*?(?:THEN|GOTO) (.*)");

    private final TextTerminal console;
    private final Listener listener;

    /** The lines that were entered last, round and round. */
    private final int[] recent = new int[RECENT];

    private int next;

    private LoaderWatch(TextTerminal console, Listener listener) {
        this.console = console;
        this.listener = listener;
    }

    public static void attach(TextTerminal console, Listener listener) {
        console.basic().addLineListener(new LoaderWatch(console, listener)::onLine);
    }

    private void onLine(int number, boolean entered) {
        if (entered) {
            recent[next] = number;
            next = (next + 1) % RECENT;
        } else if (number == 0 && entered(0) != 0) {
            if (console.basic().error().isEmpty() && console.basic().dataAddress() > Program.START_ADDRESS) {
                console.program().ifPresent(this::ended);
            }
            Arrays.fill(recent, 0);
        }
    }

    /** The line that was entered so many before the last. */
    private int entered(int ago) {
        return recent[Math.floorMod(next - 1 - ago, RECENT)];
    }

    private void ended(Program program) {
        NavigableMap<Integer, String> lines = new TreeMap<>();
        List<String> listed = Lister.lines(program);
        for (int i = 0; i < listed.size(); i++) {
            lines.put(program.lines().get(i).number(), listed.get(i));
        }
        for (int ago = 0; ago < RECENT - 1; ago++) {
            Matcher test = TEST.matcher(outline(lines.getOrDefault(entered(ago), "")));
            if (test.find() && !test.group(1).contains("ELSE")) {
                // A program also ends in its last line when the test is passed.
                boolean hasFailed = ago == 0
                        ? entered(0) != lines.lastKey() && test.group(1).matches(".*(END|STOP) .*")
                        : test.group(1).matches("(.*GOTO )?" + entered(ago - 1) + " ")
                                && !Objects.equals(lines.higherKey(entered(ago)), entered(ago - 1));
                if (hasFailed
                        && lines.headMap(entered(ago), true).descendingMap().values().stream()
                                .limit(RECENT)
                                .anyMatch(line -> outline(line).contains("READ "))) {
                    listener.onWrongTotal(
                            entered(ago), program.numberHolding(console.basic().dataAddress()));
                }
                return;
            }
        }
    }

    /** A line's tokens with a blank after each, and the word "text" for whatever is a string. */
    private static String outline(String line) {
        StringBuilder outline = new StringBuilder();
        for (Token token : Tokeniser.tokens(line, Dialect.BASIC_1_1)) {
            boolean isText = token.kind() == Kind.STRING || token.text().endsWith("$");
            if (token.kind() != Kind.PLAIN_TEXT) {
                outline.append(isText ? "text" : token.kind() == Kind.VARIABLE ? "name" : token.text())
                        .append(' ');
            }
        }
        return outline.toString();
    }
}
