package typein.cpc.repair;

import java.util.ArrayList;
import java.util.Collections;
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
        String letters = "";
        final List<Node> children = new ArrayList<>(1);
        final List<Word> words = new ArrayList<>(0);

        @Nullable
        Node child(char letter) {
            int index = letters.indexOf(Character.toUpperCase(letter));
            return index < 0 ? null : children.get(index);
        }
    }

    private static final double DEAREST = 14.5;
    private static final List<String> KEYS = List.of("1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM");

    private final Node root = new Node();

    void add(Word word) {
        Node node = root;
        for (char letter : word.text.toCharArray()) {
            Node child = node.child(letter);
            if (child == null) {
                child = new Node();
                node.letters += Character.toUpperCase(letter);
                node.children.add(child);
            }
            node = child;
        }
        node.words.add(word);
    }

    /** Whether two keys touch, on a QWERTY keyboard. */
    private static boolean areNeighbours(char one, char other) {
        for (int row = 0; row < KEYS.size(); row++) {
            int column = KEYS.get(row).indexOf(Character.toUpperCase(one));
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
        private final String text;
        private final Confusions confusions;
        private final List<Slip> slips = new ArrayList<>();

        /** By offset, since every word that is tried there asks again. */
        private final List<@Nullable List<Entry>> slipsAt;

        private List<Match> found = List.of();
        private int start;
        private boolean mayBeMistyped;

        Walk(String text, Confusions confusions) {
            this.text = text;
            this.confusions = confusions;
            slipsAt = new ArrayList<>(Collections.nCopies(text.length(), null));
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

        private List<Entry> slipsAt(int at) {
            List<Entry> entries = slipsAt.get(at);
            if (entries == null) {
                entries = new ArrayList<>(confusions.readAs(text.charAt(at)));
                entries.removeIf(entry -> !text.startsWith(entry.slip().read(), at));
                if (confusions.isEcho(text, at)) {
                    entries.add(0, new Entry(Slip.ECHO, confusions.cost(Slip.ECHO)));
                }
                slipsAt.set(at, entries);
            }
            return entries;
        }

        /** {@code right} counts the characters that were read as they are. */
        private void from(Node node, int at, double cost, int right, boolean mayMistype) {
            boolean endsInSpeck = at > start && text.charAt(at - 1) == ' ';
            for (int i = 0; i < node.words.size() && at > start && !endsInSpeck; i++) {
                Word word = node.words.get(i);
                if (right > 0 || word.text.length() == 1) {
                    found.add(new Match(word, at, cost + word.cost, List.copyOf(slips), mayMistype != mayBeMistyped));
                }
            }
            if (mayMistype && cost < DEAREST / 3) {
                mistype(node, at, cost, right);
            }
            if (at == text.length()) {
                return;
            }
            Node same = node.child(text.charAt(at));
            if (same != null) {
                from(same, at + 1, cost, right + 1, mayMistype);
            }
            boolean isWithin = at > start && !node.children.isEmpty();
            for (Entry entry : slipsAt(at)) {
                Slip slip = entry.slip();
                if (slip.equals(Slip.ECHO)) {
                    step(cost < DEAREST / 2 ? node : null, at + 1, cost + entry.cost(), right, mayMistype, slip);
                } else if (cost + entry.cost() <= DEAREST) {
                    Node next = slip.printed().isEmpty()
                            ? (isWithin ? node : null)
                            : node.child(slip.printed().charAt(0));
                    step(next, at + slip.read().length(), cost + entry.cost(), right, mayMistype, slip);
                }
            }
        }

        private void mistype(Node node, int at, double cost, int right) {
            char typed = at < text.length() ? text.charAt(at) : ' ';
            boolean isKey = Character.isLetterOrDigit(typed);
            for (int i = 0; i < node.children.size(); i++) {
                char letter = node.letters.charAt(i);
                Node child = node.children.get(i);
                if (Character.isLetterOrDigit(letter) && letter != Character.toUpperCase(typed)) {
                    typo(child, at, cost, right, Slip.DROPPED);
                    if (isKey && leadsOn(child, at + 1)) {
                        typo(child, at + 1, cost, right, areNeighbours(typed, letter) ? Slip.NEXT_KEY : Slip.OTHER_KEY);
                    }
                    if (isKey && at + 1 < text.length() && letter == Character.toUpperCase(text.charAt(at + 1))) {
                        typo(child.child(typed), at + 2, cost, right + 2, Slip.SWAPPED);
                    }
                }
            }
            if (isKey) {
                typo(node, at + 1, cost, right, at > start && typed == text.charAt(at - 1) ? Slip.DOUBLED : Slip.ADDED);
            }
        }

        private boolean leadsOn(Node node, int at) {
            return !node.words.isEmpty() || (at < text.length() && node.child(text.charAt(at)) != null);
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
