package typein.cpc.repair;

import java.util.ArrayList;
import java.util.List;

/** Other text for a stretch of a line, the slips that it undoes, and what they cost. */
public record Fix(int start, int end, String text, double cost, List<Slip> slips) {
    public Fix(int start, int end, Slip slip, double cost) {
        this(start, end, slip.printed(), cost, List.of(slip));
    }

    public String applyTo(String line) {
        return line.substring(0, start) + text + line.substring(end);
    }

    /** The same change to a line, from the start of the word that it starts in to the end of the one that it ends in. */
    public Fix inWholeWords(String line) {
        int from = start;
        int to = end;
        while (from > 0 && isInWord(line.charAt(from - 1))) {
            from--;
        }
        while (to < line.length() && isInWord(line.charAt(to))) {
            to++;
        }
        return new Fix(from, to, line.substring(from, start) + text + line.substring(end, to), cost, slips);
    }

    private static boolean isInWord(char c) {
        return Character.isLetterOrDigit(c) || "$%&".indexOf(c) >= 0;
    }

    /** With one more character. */
    Fix plus(Confusions.Entry way) {
        List<Slip> more = new ArrayList<>(slips);
        if (way.cost() > 0) {
            more.add(way.slip());
        }
        return new Fix(start, end, text + way.slip().printed(), costWith(way), more);
    }

    /** The same slip again in one word is no great surprise. */
    double costWith(Confusions.Entry way) {
        return cost + (slips.contains(way.slip()) ? way.cost() / 2 : way.cost());
    }

    Fix dearer(double extra) {
        return new Fix(start, end, text, cost + extra, slips);
    }
}
