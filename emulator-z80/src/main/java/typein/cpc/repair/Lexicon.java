package typein.cpc.repair;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import typein.cpc.repair.Confusions.Entry;

/** Words in a tree, to find those that a stretch of text may be a misreading of. */
final class Lexicon {
    /** What a word is, which decides how it may be mistyped and what may touch it. */
    enum Sort {
        KEYWORD,
        NAME,
        LINE_NUMBER
    }

    /** A word, and what it costs to suppose it. */
    record Word(String text, Sort sort, double cost) {}

    /** A word that the text from some start up to {@code end} may be. */
    record Match(Word word, int end, double cost, List<Slip> slips, boolean isMistyped) {}

    private static final class Node {
        /** In upper case, one for each child. */
        String letters = "";

        final List<Node> children = new ArrayList<>(1);
        final List<Word> words = new ArrayList<>(0);

        @Nullable
        Node child(char letter) {
            int index = letters.indexOf(letter);
            return index < 0 ? null : children.get(index);
        }
    }

    private static final double DEAREST = 14.5;
    private static final List<String> KEYS = List.of("1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM");

    private final Node root = new Node();

    void add(Word word) {
        Node node = root;
        for (int i = 0; i < word.text.length(); i++) {
            char letter = Character.toUpperCase(word.text.charAt(i));
            if (node.child(letter) == null) {
                node.letters += letter;
                node.children.add(new Node());
            }
            node = node.children.get(node.letters.indexOf(letter));
        }
        node.words.add(word);
    }

    /** Whether two keys touch, on a QWERTY keyboard. */
    private static boolean areNeighbours(char one, char other) {
        for (int row = 0; row < KEYS.size(); row++) {
            int column = KEYS.get(row).indexOf(one);
            for (int near = Math.max(0, row - 1); column >= 0 && near <= Math.min(KEYS.size() - 1, row + 1); near++) {
                int at = KEYS.get(near).indexOf(other);
                // Each row lies half a key to the right of the one above.
                if (at >= 0 && Math.abs(2 * (at - column) + near - row) <= 2) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Looks for words in one text. */
    static final class Walk {
        private static final char ECHO = 1;
        private static final char SPECK = 2;

        /** A slip that may have left so many characters, and the letter that was printed, or one of the two above. */
        private record Way(Slip slip, double cost, int length, char letter) {}

        private final String text;
        private final Confusions confusions;
        private final List<Slip> slips = new ArrayList<>();

        /** By offset, since every word that is tried there asks again. */
        private final Way[][] ways;

        /** The text in upper case, and two zeros to look ahead into. */
        private final char[] upper;

        private List<Match> found = List.of();
        private int start;
        private boolean mayBeMistyped;

        Walk(String text, Confusions confusions) {
            this.text = text;
            this.confusions = confusions;
            ways = new Way[text.length()][];
            upper = new char[text.length() + 2];
            for (int i = 0; i < text.length(); i++) {
                upper[i] = Character.toUpperCase(text.charAt(i));
            }
        }

        /** Any number of look-alikes, and if it may be, one slip of a typist's. Case does not count. */
        List<Match> matches(List<Lexicon> lexicons, int start, boolean mayBeMistyped) {
            this.start = start;
            this.mayBeMistyped = mayBeMistyped;
            found = new ArrayList<>();
            for (Lexicon lexicon : lexicons) {
                from(lexicon.root, start, 0, 0, mayBeMistyped);
            }
            return found;
        }

        private Way[] waysAt(int at) {
            List<Way> all = new ArrayList<>();
            if (confusions.isEcho(text, at)) {
                all.add(new Way(Slip.ECHO, confusions.cost(Slip.ECHO), 1, ECHO));
            }
            for (Entry entry : confusions.readAs(text.charAt(at))) {
                Slip slip = entry.slip();
                char letter = slip.printed().isEmpty()
                        ? SPECK
                        : Character.toUpperCase(slip.printed().charAt(0));
                if (text.startsWith(slip.read(), at)) {
                    all.add(new Way(slip, entry.cost(), slip.read().length(), letter));
                }
            }
            return all.toArray(new Way[0]);
        }

        /** {@code right} counts the characters that were read as they are. */
        private void from(Node node, int at, double cost, int right, boolean mayMistype) {
            for (int i = 0; i < node.words.size() && at > start && upper[at - 1] != ' '; i++) {
                Word word = node.words.get(i);
                if (right > 0 || word.text.length() == 1) {
                    found.add(new Match(word, at, cost + word.cost, List.copyOf(slips), mayMistype != mayBeMistyped));
                }
            }
            if (mayMistype && cost < DEAREST / 3) {
                mistype(node, at, cost, right);
            }
            if (at == ways.length) {
                return;
            }
            Node same = node.child(upper[at]);
            if (same != null) {
                from(same, at + 1, cost, right + 1, mayMistype);
            }
            ways[at] = ways[at] == null ? waysAt(at) : ways[at];
            for (Way way : ways[at]) {
                if (way.letter == ECHO ? cost < DEAREST / 2 : cost + way.cost <= DEAREST) {
                    boolean stays =
                            way.letter == ECHO || (way.letter == SPECK && at > start && !node.children.isEmpty());
                    step(
                            stays ? node : node.child(way.letter),
                            at + way.length,
                            cost + way.cost,
                            right,
                            mayMistype,
                            way.slip);
                }
            }
        }

        private void mistype(Node node, int at, double cost, int right) {
            char typed = upper[at];
            boolean isKey = Character.isLetterOrDigit(typed);
            for (int i = 0; i < node.children.size(); i++) {
                char letter = node.letters.charAt(i);
                Node child = node.children.get(i);
                if (letter != typed && Character.isLetterOrDigit(letter)) {
                    typo(child, at, cost, right, Slip.DROPPED);
                    if (isKey && leadsOn(child, at + 1)) {
                        typo(child, at + 1, cost, right, areNeighbours(typed, letter) ? Slip.NEXT_KEY : Slip.OTHER_KEY);
                    }
                    if (isKey && letter == upper[at + 1]) {
                        typo(child.child(typed), at + 2, cost, right + 2, Slip.SWAPPED);
                    }
                }
            }
            if (isKey) {
                boolean isAgain = at > start && text.charAt(at) == text.charAt(at - 1);
                typo(node, at + 1, cost, right, isAgain ? Slip.DOUBLED : Slip.ADDED);
            }
        }

        private boolean leadsOn(Node node, int at) {
            return !node.words.isEmpty() || node.child(upper[at]) != null;
        }

        private void typo(@Nullable Node next, int at, double cost, int right, Slip slip) {
            if (next != null && leadsOn(next, at)) {
                step(next, at, cost + confusions.cost(slip), right, false, slip);
            }
        }

        private void step(@Nullable Node next, int at, double cost, int right, boolean mayMistype, Slip slip) {
            if (next != null) {
                slips.add(slip);
                from(next, at, cost, right, mayMistype);
                slips.remove(slips.size() - 1);
            }
        }
    }
}
