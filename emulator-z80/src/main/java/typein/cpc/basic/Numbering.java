package typein.cpc.basic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import typein.cpc.basic.Token.Kind;
import typein.machine.text.Edit;

/** Numbers lines: afresh, or in a source that has numbers only where it jumps, as some other emulators' BASICs allow. */
public final class Numbering {
    private static final int STEP = 10;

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
            if (row.start().number() >= 0) {
                labels.add(row.start().number());
            } else if (RowStart.startsStatement(text) && !Prose.is(text)) {
                bare += text.matches("(?i)(RUN|LIST|NEW|SAVE)\\b[^:]*+") ? 0 : 1;
                hasKeyword = hasKeyword || Tokeniser.ofRow(text).get(0).kind() == Kind.KEYWORD;
            } else {
                others += text.isEmpty() ? 0 : 1;
            }
        }
        return bare > 0
                && hasKeyword
                && others * 4 <= bare
                && (bare > 3 * labels.size()
                        || targets(rows.stream().map(Row::text)).containsAll(labels));
    }

    private static Set<Integer> targets(Stream<String> texts) {
        return texts.flatMap(text -> jumps(text).stream())
                .map(jump -> (int) jump.value())
                .collect(Collectors.toSet());
    }

    private static List<Token> jumps(String text) {
        return Tokeniser.ofRow(text).stream()
                .filter(token -> token.kind() == Kind.LINE_NUMBER)
                .toList();
    }

    /**
     * Numbers the lines whose number is -1. Keeps the numbers that there are if the other lines fit between them; else
     * all are new, and jumps follow.
     */
    static List<SourceLine> number(List<SourceLine> lines) {
        Set<Integer> taken = targets(lines.stream().map(SourceLine::text));
        return between(lines, STEP, taken).or(() -> between(lines, 1, taken)).orElseGet(() -> afresh(lines, taken));
    }

    private static Optional<List<SourceLine>> between(List<SourceLine> lines, int step, Set<Integer> taken) {
        List<SourceLine> numbered = new ArrayList<>();
        int last = 0;
        for (SourceLine line : lines) {
            int number = line.number() < 0 ? next(last, step, taken) : line.number();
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
        Map<Integer, Integer> moved = new HashMap<>();
        List<SourceLine> numbered = evenNumbers(lines, targets, moved);
        numbered.replaceAll(line -> withJumps(line, moved));
        return numbered;
    }

    /** The lines with new numbers. {@code moved} is given the new one for each old one. */
    private static List<SourceLine> evenNumbers(
            Collection<SourceLine> lines, Set<Integer> targets, Map<Integer, Integer> moved) {
        Set<Integer> missing = new HashSet<>(targets);
        lines.forEach(line -> missing.remove(line.number()));
        int step = (lines.size() + missing.size()) * STEP > Listing.LAST_LINE_NUMBER ? 1 : STEP;
        List<SourceLine> numbered = new ArrayList<>();
        int number = 0;
        for (SourceLine line : lines) {
            number = next(number, step, missing);
            moved.put(line.number(), number);
            numbered.add(line.numbered(number));
        }
        return numbered;
    }

    /** The edits that do what RENUM does. The rows stay where they are, and a repeated number stays repeated. */
    public static List<Edit> evenly(Listing listing) {
        Map<Integer, SourceLine> byNumber = new TreeMap<>();
        listing.lines().forEach(line -> byNumber.put(line.number(), line));
        Map<Integer, Integer> moved = new HashMap<>();
        evenNumbers(byNumber.values(), targets(listing.lines().stream().map(SourceLine::text)), moved);
        List<Edit> edits = new ArrayList<>();
        for (SourceLine line : listing.lines()) {
            boolean hasNone = line.head().start().equals(line.head().end());
            edits.add(new Edit(line.head(), moved.get(line.number()) + (hasNone ? " " : "")));
            for (Token jump : jumps(line.text())) {
                edits.add(new Edit(line.range(jump.start(), jump.end()), target(jump, moved)));
            }
        }
        return edits;
    }

    private static SourceLine withJumps(SourceLine line, Map<Integer, Integer> moved) {
        SourceLine changed = line;
        for (Token jump : jumps(line.text())) {
            int growth = changed.text().length() - line.text().length();
            changed = changed.with(jump.start() + growth, jump.end() + growth, target(jump, moved));
        }
        return changed;
    }

    private static String target(Token jump, Map<Integer, Integer> moved) {
        return String.valueOf(moved.getOrDefault((int) jump.value(), (int) jump.value()));
    }
}
