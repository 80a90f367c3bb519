package typein.runner.scan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Letters that follow each other along a row, with no gap much wider than a blank. */
final class Run {
    private static final double WIDEST_GAP = 1.6;

    /** The blobs that are tall enough to show where the row lies. */
    final List<Blob> letters = new ArrayList<>();

    final int left;
    int right;

    private double middle;
    private double baseline;

    private Run(Blob first) {
        left = first.left();
        middle = first.y();
    }

    /** From left to right. */
    static List<Run> all(List<Blob> blobs, double letterHeight) {
        List<Run> runs = new ArrayList<>();
        List<Run> open = new ArrayList<>();
        for (Blob blob :
                blobs.stream().sorted(Comparator.comparingInt(Blob::left)).toList()) {
            if (blob.height() > 1.7 * letterHeight || Math.max(blob.width(), blob.height()) < 0.18 * letterHeight) {
                continue;
            }
            boolean isLetter = blob.height() > 0.55 * letterHeight;
            open.removeIf(run -> blob.left() - run.right > WIDEST_GAP * letterHeight);
            Run nearest = null;
            double least = (isLetter ? 0.5 : 0.7) * letterHeight;
            for (Run run : open) {
                if (Math.abs(run.middle - blob.y()) < least) {
                    least = Math.abs(run.middle - blob.y());
                    nearest = run;
                }
            }
            if (nearest == null && isLetter) {
                nearest = new Run(blob);
                runs.add(nearest);
                open.add(nearest);
            }
            if (nearest != null) {
                nearest.add(blob, isLetter);
            }
        }
        for (Run run : runs) {
            run.baseline = Fit.quantile(run.letters, Blob::bottom, 0.4);
        }
        return runs;
    }

    private void add(Blob blob, boolean isLetter) {
        right = Math.max(right, blob.right());
        if (isLetter) {
            letters.add(blob);
            middle += 0.35 * (blob.y() - middle);
        }
    }

    /** The height that a share of its letters do not pass. */
    double height(double share) {
        return Fit.quantile(letters, Blob::height, share);
    }

    /** The first few. */
    List<Blob> letters(int most) {
        return letters.subList(0, Math.min(most, letters.size()));
    }

    double baseline() {
        return baseline;
    }

    int length() {
        return right - left;
    }
}
