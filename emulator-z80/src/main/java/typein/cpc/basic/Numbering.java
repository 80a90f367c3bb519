package typein.cpc.basic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import typein.cpc.basic.Token.Kind;
import typein.machine.text.Edit;

/** Numbers lines: afresh, or in a source that has numbers only where it jumps, as some other emulators' BASICs allow. */
public final class Numbering {
    /** A line that has none. */
    static final int NONE = -1;

    private static final List<Integer> STEPS = List.of(10, 1);
    private static final Pattern COMMAND = Pattern.compile("(?i)\\s*+(RUN|LIST|NEW|SAVE)\\b[^:]*+");

    private Numbering() {}

    /**
     * Whether nearly every row is a statement, and either few have numbers or those that do are all jumped to. A listing
     * that has lost a number, or is wrapped, is neither.
     */
    static boolean isWanted(List<Row> rows) {
        List<Integer> labels = new ArrayList<>();
        int bare = 0;
        int others = 0;
        boolean hasKeyword = false;
        for (Row row : rows) {
            String text = row.text().strip();
            if (!text.isEmpty() && Character.isDigit(text.charAt(0))) {
                labels.add(RowStart.numberOf(text));
            } else if (RowStart.startsStatement(text) && !Prose.is(text)) {
                bare += COMMAND.matcher(text).matches() ? 0 : 1;
                hasKeyword = hasKeyword || first(text) == Kind.KEYWORD;
            } else {
                others += text.isEmpty() ? 0 : 1;
            }
        }
        if (bare == 0 || !hasKeyword || others * 4 > bare) {
            return false;
        }
        return bare > 3 * labels.size()
                || targets(rows.stream().map(Row::text).toList()).containsAll(labels);
    }

    private static Kind first(String text) {
        String start = text.substring(0, Math.min(text.length(), Listing.LONGEST_LINE));
        return Tokeniser.tokens(start, Dialect.BASIC_1_1).get(0).kind();
    }

    private static Set<Integer> targets(List<String> texts) {
        Set<Integer> targets = new HashSet<>();
        texts.forEach(text -> jumps(text).forEach(jump -> targets.add(Integer.parseInt(jump.text()))));
        return targets;
    }

    private static List<Token> jumps(String text) {
        String start = text.substring(0, Math.min(text.length(), Listing.LONGEST_LINE));
        return Tokeniser.tokens(start, Dialect.BASIC_1_1).stream()
                .filter(token -> token.kind() == Kind.LINE_NUMBER)
                .toList();
    }

    /** Keeps the numbers that there are if the other lines fit between them; else all are new, and jumps follow. */
    static List<SourceLine> number(List<SourceLine> lines) {
        Set<Integer> taken = targets(lines.stream().map(SourceLine::text).toList());
        return STEPS.stream()
                .flatMap(step -> between(lines, step, taken).stream())
                .findFirst()
                .orElseGet(() -> afresh(lines, taken));
    }

    private static Optional<List<SourceLine>> between(List<SourceLine> lines, int step, Set<Integer> taken) {
        List<SourceLine> numbered = new ArrayList<>();
        int last = 0;
        for (SourceLine line : lines) {
            int number = line.number() == NONE ? next(last, step, taken) : line.number();
            if (number <= last || number > Listing.LAST_LINE_NUMBER) {
                return Optional.empty();
            }
            numbered.add(line.numbered(number));
            last = number;
        }
        return Optional.of(numbered);
    }

    /** A jump to a number that no line has must not land on a line by chance. */
    private static int next(int last, int step, Set<Integer> taken) {
        int number = last + step;
        while (taken.contains(number)) {
            number += step;
        }
        return number;
    }

    private static List<SourceLine> afresh(List<SourceLine> lines, Set<Integer> targets) {
        List<Integer> numbers = evenNumbers(lines, targets);
        Map<Integer, Integer> moved = moves(lines, numbers);
        return IntStream.range(0, lines.size())
                .mapToObj(i -> withJumps(lines.get(i).numbered(numbers.get(i)), moved))
                .toList();
    }

    private static List<Integer> evenNumbers(List<SourceLine> lines, Set<Integer> targets) {
        Set<Integer> missing = new HashSet<>(targets);
        lines.forEach(line -> missing.remove(line.number()));
        int step = STEPS.get((lines.size() + missing.size()) * STEPS.get(0) > Listing.LAST_LINE_NUMBER ? 1 : 0);
        return Stream.iterate(next(0, step, missing), last -> next(last, step, missing))
                .limit(lines.size())
                .toList();
    }

    private static Map<Integer, Integer> moves(List<SourceLine> lines, List<Integer> numbers) {
        Map<Integer, Integer> moved = new HashMap<>();
        IntStream.range(0, lines.size()).forEach(i -> moved.put(lines.get(i).number(), numbers.get(i)));
        return moved;
    }

    /** The edits that do what RENUM does. The rows stay where they are, and a repeated number stays repeated. */
    public static List<Edit> evenly(Listing listing) {
        Map<Integer, SourceLine> byNumber = new TreeMap<>();
        listing.lines().forEach(line -> byNumber.put(line.number(), line));
        List<SourceLine> lines = List.copyOf(byNumber.values());
        Set<Integer> targets =
                targets(listing.lines().stream().map(SourceLine::text).toList());
        Map<Integer, Integer> moved = moves(lines, evenNumbers(lines, targets));
        List<Edit> edits = new ArrayList<>();
        for (SourceLine line : listing.lines()) {
            boolean hasNone = line.head().start().equals(line.head().end());
            edits.add(new Edit(line.head(), moved.get(line.number()) + (hasNone ? " " : "")));
            for (Token jump : jumps(line.text())) {
                int target = Integer.parseInt(jump.text());
                edits.add(new Edit(line.range(jump.start(), jump.end()), "" + moved.getOrDefault(target, target)));
            }
        }
        return edits;
    }

    private static SourceLine withJumps(SourceLine line, Map<Integer, Integer> moved) {
        SourceLine changed = line;
        List<Token> jumps = jumps(line.text());
        for (int i = jumps.size() - 1; i >= 0; i--) {
            Token jump = jumps.get(i);
            int target = Integer.parseInt(jump.text());
            changed = changed.with(jump.start(), jump.end(), String.valueOf(moved.getOrDefault(target, target)));
        }
        return changed;
    }
}
