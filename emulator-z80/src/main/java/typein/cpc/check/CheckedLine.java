package typein.cpc.check;

import typein.cpc.basic.SourceLine;
import typein.cpc.syntax.Facts;
import typein.machine.text.Range;

/**
 * A line that has been parsed.
 *
 * @param typed what it says as it stands
 * @param meant the line with its slips undone, as far as they could be guessed
 * @param facts what that says
 */
record CheckedLine(SourceLine source, Facts typed, SourceLine meant, Facts facts) {
    /** The word or mark at an offset in {@link #facts}. */
    Range range(int offset) {
        return word(meant, offset);
    }

    static Range word(SourceLine line, int offset) {
        String text = line.text();
        int end = offset;
        while (end < text.length()
                && (Character.isLetterOrDigit(text.charAt(end)) || ".$%!&".indexOf(text.charAt(end)) >= 0)) {
            end++;
        }
        return line.range(offset, Math.max(end, offset + 1));
    }
}
