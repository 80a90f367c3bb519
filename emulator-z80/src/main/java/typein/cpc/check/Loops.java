package typein.cpc.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import typein.cpc.basic.SourceLine;
import typein.cpc.syntax.Facts.Loop;
import typein.cpc.syntax.SyntaxFault;
import typein.machine.text.Range;

/** Pairs FOR with NEXT and WHILE with WEND as BASIC does: by counting along the text, whatever the IFs and GOTOs. */
final class Loops {
    /** More loops than BASIC's stack holds. */
    private static final int DEEPEST = 30;

    private record Mark(SourceLine text, Loop loop) {
        int line() {
            return text.number();
        }

        Range place() {
            return CheckedLine.word(text, loop.offset());
        }

        String name() {
            return (loop.keyword() + " " + loop.counter()).strip();
        }
    }

    private record Mismatch(Mark mark, String message) {}

    private Loops() {}

    /**
     * Reports what fails to pair as typed, unless a slip that is an error of its own explains it.
     *
     * @param isWhole false if the program merges others, which may hold the partners
     */
    static void check(List<CheckedLine> lines, boolean isWhole, Report report) {
        List<Mismatch> asTyped = mismatches(lines, false);
        if (asTyped.isEmpty()) {
            return;
        }
        Set<Range> asMeant = new HashSet<>();
        mismatches(lines, true).forEach(mismatch -> asMeant.add(mismatch.mark().place()));
        boolean slipIsCertain = lines.stream()
                .filter(line -> line.typed().loops.size() != line.facts().loops.size())
                .allMatch(line -> line.typed().faults.stream().anyMatch(SyntaxFault::isCertain));
        for (Mismatch mismatch : asTyped) {
            Mark mark = mismatch.mark();
            if (asMeant.contains(mark.place()) || (mark.loop().isCertain() && !slipIsCertain)) {
                report.fault(mark.place(), "loop", isWhole && mark.loop().isCertain(), mismatch.message());
            }
        }
    }

    private static List<Mismatch> mismatches(List<CheckedLine> lines, boolean asMeant) {
        List<Mark> marks = new ArrayList<>();
        for (CheckedLine line : lines) {
            for (Loop loop : (asMeant ? line.facts() : line.typed()).loops) {
                marks.add(new Mark(asMeant ? line.meant() : line.source(), loop));
            }
        }
        List<Mismatch> found = new ArrayList<>();
        pair(marks, "FOR", "NEXT", found);
        pair(marks, "WHILE", "WEND", found);
        return found;
    }

    private static void pair(List<Mark> marks, String opening, String closing, List<Mismatch> found) {
        Deque<Mark> open = new ArrayDeque<>();
        for (Mark mark : marks) {
            if (mark.loop().keyword().equals(opening)) {
                open.push(mark);
            } else if (mark.loop().keyword().equals(closing) && open.isEmpty()) {
                found.add(new Mismatch(
                        mark,
                        mark.name() + " has no " + opening + " left to pair with; a loop can have only one " + closing
                                + ", so look for a missing " + opening + " or jump to the other " + closing));
            } else if (mark.loop().keyword().equals(closing)) {
                Mark start = open.pop();
                if (differ(start.loop().counter(), mark.loop().counter())) {
                    found.add(new Mismatch(
                            start,
                            start.name() + " pairs with " + mark.name() + " in line " + mark.line()
                                    + "; check the variables, and that no NEXT between is missing"));
                    blame(mark, start, open).ifPresent(found::add);
                }
            }
        }
        for (Mark start : open) {
            found.add(new Mismatch(
                    start,
                    start.name() + " has no " + closing + "; add one, or look for one missing from an inner loop"));
        }
    }

    /** BASIC stops at the FOR, but a NEXT that names no loop round it is as likely to hold the slip. */
    private static Optional<Mismatch> blame(Mark end, Mark start, Deque<Mark> outer) {
        String counter = end.loop().counter();
        if (end.line() == start.line()
                || outer.stream()
                        .limit(DEEPEST)
                        .anyMatch(loop -> !differ(loop.loop().counter(), counter))) {
            return Optional.empty();
        }
        Mark doubtful = new Mark(end.text(), new Loop(end.loop().offset(), "NEXT", counter, false));
        return Optional.of(new Mismatch(
                doubtful,
                end.name() + " pairs with " + start.name() + " in line " + start.line() + "; try NEXT "
                        + start.loop().counter()));
    }

    /** With DEFINT, i and i% may be one variable. */
    private static boolean differ(String one, String other) {
        return !one.isEmpty() && !other.isEmpty() && !Names.stem(one).equals(Names.stem(other));
    }
}
