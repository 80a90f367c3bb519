package typein.cpc.check;

import java.util.Optional;
import java.util.stream.IntStream;
import typein.cpc.basic.SourceLine;
import typein.cpc.check.Edits.Edit;

/** A line's text, perhaps with repairs, which still knows where each of its characters stood. */
final class Draft {
    final String text;
    final Facts facts;

    private final int[] origins;
    private final Repairer repairer;

    Draft(String text, Facts facts, Repairer repairer) {
        this(text, facts, IntStream.rangeClosed(0, text.length()).toArray(), repairer);
    }

    private Draft(String text, Facts facts, int[] origins, Repairer repairer) {
        this.text = text;
        this.facts = facts;
        this.origins = origins;
        this.repairer = repairer;
    }

    /** The offset in the line as it was typed. */
    int origin(int offset) {
        return origins[Math.min(offset, text.length())];
    }

    /** The first fault in a statement that, as typed, ends beyond an offset. */
    Optional<Fault> faultAfter(int origin) {
        return facts.faults.stream()
                .filter(fault -> origin(fault.end()) > origin)
                .findFirst();
    }

    Draft with(Edit edit) {
        String edited = text.substring(0, edit.start()) + edit.text() + text.substring(edit.end());
        int growth = edited.length() - text.length();
        int[] moved = IntStream.rangeClosed(0, edited.length())
                .map(i -> i >= edit.end() + growth ? i - growth : Math.min(i, Math.max(edit.start(), edit.end() - 1)))
                .map(i -> origins[i])
                .toArray();
        return new Draft(edited, repairer.parse(edited), moved, repairer);
    }

    /** The text with the places of the line as it was typed. */
    SourceLine placed(SourceLine source) {
        return text.equals(source.text())
                ? source
                : new SourceLine(
                        source.number(),
                        text,
                        source.head(),
                        IntStream.rangeClosed(0, text.length())
                                .mapToObj(i -> new SourceLine.Piece(i, source.placeOf(origins[i])))
                                .toList());
    }

    /** What has become of a stretch of the line as it was typed. */
    String between(int start, int end) {
        StringBuilder stretch = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            boolean isAppended = origins[i] == end && origins[i + 1] == end;
            if (origins[i] >= start && (origins[i] < end || isAppended)) {
                stretch.append(text.charAt(i));
            }
        }
        return stretch.toString().strip();
    }
}
