package typein.cpc.basic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * One way of wrapping long lines. The chances in here are rough: they only have to rank the ways.
 *
 * @param atBlanks as a web page does, at the last blank that fits; else as a printer does, at one column
 * @param hang how far the rows after a line's first are indented
 */
record WrapStyle(boolean atBlanks, int width, int hang) {
    private static final Set<Integer> COMMON_WIDTHS = Set.of(40, 80, 132);
    private static final Set<Integer> USUAL_WIDTHS = Set.of(32, 48, 50, 60, 64, 70, 72, 76, 78, 79, 96, 100, 120, 136);
    private static final int NARROWEST = 20;

    /** How many blanks a scanner or a typist may have added to a full row. */
    private static final int SLACK = 3;

    private static final double UNLIKELY = 0.01;
    private static final double FREAK = 0.001;

    /** A seam that may be a wrap, and the chance of finding it in a file that is not wrapped. */
    record Clue(Seam seam, double otherwise) {}

    /** The layout that best explains the clues, unless they are better explained by none. */
    static Optional<WrapStyle> likeliest(List<Row> rows, List<Clue> clues) {

        int hang = Collections.min(
                clues.stream().map(clue -> clue.seam().row().indent()).toList());
        List<WrapStyle> layouts = new ArrayList<>();
        for (int width = NARROWEST; width < Listing.LONGEST_LINE; width++) {
            for (int indent : hang == 0 ? List.of(0) : List.of(0, hang)) {
                layouts.add(new WrapStyle(false, width, indent));
                layouts.add(new WrapStyle(true, width, indent));
            }
        }
        // A web page lets a row run over if it has nowhere to break.
        int[] all = wider(rows);
        int[] breakable = wider(
                rows.stream().filter(row -> row.text().strip().contains(" ")).toList());
        Optional<WrapStyle> best = Optional.empty();
        double bestScore = 0;
        double most =
                clues.stream().mapToDouble(clue -> -Math.log(clue.otherwise())).sum();
        for (WrapStyle layout : layouts) {
            double score =
                    Math.log(layout.prior()) + layout.tooWide(layout.atBlanks ? breakable : all) * Math.log(FREAK);
            // Reading the joined text is slow, and can only lower the score.
            if (score + most <= bestScore || score + layout.evidence(clues, seam -> 1) <= bestScore) {
                continue;
            }
            score += layout.evidence(clues, layout::sense);
            if (score > bestScore) {
                best = Optional.of(layout);
                bestScore = score;
            }
        }
        return best;
    }

    private double evidence(List<Clue> clues, ToDoubleFunction<Seam> sense) {
        double sum = 0;
        for (Clue clue : clues) {
            double chance = chance(clue.seam());
            sum += chance == 0
                    ? 0
                    : Math.log(Math.max(1, chance * sense.applyAsDouble(clue.seam()) / clue.otherwise()));
        }
        return sum;
    }

    /** The chance that a wrap would leave a row as wide as the one before this seam; 0 if it could not. */
    double chance(Seam seam) {
        int gap = width - seam.width();
        if (atBlanks) {
            boolean runsOver = gap < 0 && !seam.before().text().strip().contains(" ");
            return runsOver || (gap >= 0 && seam.firstRun() >= gap) ? 0.15 : 0;
        }
        if (gap < 0) {
            return gap >= -SLACK ? Math.pow(UNLIKELY, -gap / 2.0 + 0.5) : 0;
        }
        if (gap == 0 || seam.before().text().endsWith(" ")) {
            return gap == 0 ? 0.85 : 0;
        }
        // The blanks at the end of the row were stripped.
        return gap == 1 ? 0.1 : gap == 2 || (gap <= 12 && seam.isInProse()) ? 0.003 : 0;
    }

    /** The blanks that were lost at a wrap. */
    String filler(Seam seam) {
        if (!atBlanks) {
            return " ".repeat(Math.max(0, width - seam.width()));
        }
        return seam.line().isEmpty() || seam.line().endsWith(" ") || cutsRun(seam) ? "" : " ";
    }

    /** How many blanks at the start of a row are no part of the line. */
    int indent(Row row) {
        return atBlanks ? row.indent() : Math.min(hang, row.indent());
    }

    boolean isCommon() {
        return COMMON_WIDTHS.contains(width);
    }

    /** Whether a run of characters too long for any row was cut at the margin. */
    private boolean cutsRun(Seam seam) {
        return seam.width() == width && seam.runLength() > width - hang && !seam.needsBlank();
    }

    /** How well the text reads once it is joined. */
    private double sense(Seam seam) {
        boolean blank = !filler(seam).isEmpty();
        int extraIndent = seam.row().indent() - hang;
        double sense = extraIndent == 0 ? 1 : atBlanks ? UNLIKELY : extraIndent == 1 ? 0.5 : 0.05;
        boolean misreads = blank ? seam.shunsBlank() : seam.needsBlank();
        return sense * (seam.makesNonsense() ? FREAK : misreads ? UNLIKELY : 1);
    }

    private double prior() {
        double ofWidth = isCommon() ? 0.2 : USUAL_WIDTHS.contains(width) ? 0.03 : 0.002;
        return ofWidth * (hang == 0 ? 1 : atBlanks ? 0.3 : 0.1);
    }

    /** For each width, how many rows are wider. */
    private static int[] wider(List<Row> rows) {
        int[] counts = new int[Listing.LONGEST_LINE + 2];
        rows.forEach(row -> counts[Math.max(0, Math.min(row.width(), counts.length) - 1)]++);
        for (int width = counts.length - 2; width >= 0; width--) {
            counts[width] += counts[width + 1];
        }
        return counts;
    }

    /** How many freaks the rows that pass the margin amount to. One column over is half of one, for a printer. */
    private double tooWide(int[] wider) {
        return atBlanks ? wider[width] : (wider[width] + wider[width + 1]) / 2.0;
    }
}
