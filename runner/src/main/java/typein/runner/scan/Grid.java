package typein.runner.scan;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import typein.runner.scan.Column.Row;
import typein.runner.scan.Margins.Margin;
import typein.runner.scan.Margins.Start;

/**
 * The character grid of a column. On a photograph the pitch, the height and the baselines all drift, so each is a
 * smooth function of the place, fitted to the rows.
 */
final class Grid {
    private static final double UNIT = 500;
    private static final int ENOUGH_LETTERS = 5;

    private final InkSheet sheet;
    private final Margin margin;
    private final double pitch;
    private final double usualHeight;
    private final double lean;
    private final double left;
    private final double middle;
    private final double[] sag;
    private final double[] heights;
    private double[] drift = new double[6];
    private final double[] origins;

    Grid(InkSheet sheet, Margin margin, List<Row> rows) {
        this.sheet = sheet;
        this.margin = margin;
        pitch = margin.pitch();
        usualHeight = margin.height();
        lean = margin.lean();
        middle = (margin.top() + margin.bottom()) / 2;
        left = margin.x(middle, lean);
        sag = fitSag(rows);
        rows.forEach(row -> row.y = level(row));
        heights = fitHeights(rows);
        List<Beat.Profile> profiles = rows.stream().map(this::profile).toList();
        drift = fitPitches();
        for (int round = 0; round < 5; round++) {
            double[] change = fitDrift(rows, profiles, round < 2);
            Arrays.setAll(drift, i -> drift[i] + change[i]);
        }
        origins = fitOrigins(rows, profiles);
    }

    /** Near 1 if a row is set in the listing's type, or is too short to tell. */
    double fit(Row row) {
        Beat[] beats = beats(row, profile(row));
        double tall = Fit.quantile(row.letters(), Blob::height, 0.5);
        return tall < 1.35 * height(row.left(), row.y) ? Beat.agreement(beats) : 0;
    }

    /** In cells from the margin. */
    int length(Row row) {
        return (int) Math.ceil(across(row.right(), row.y) - origin(row.y));
    }

    IntFunction<Cell> cells(Row row) {
        Beat[] beats = beats(row, profile(row));
        double off = Beat.wrapped(Beat.sum(beats).phase() - origin(row.y));
        int letters = (row.right() - row.left()) / (int) pitch;
        // A row that is far from its neighbours' grid was pasted in so, if it is long enough to be believed.
        double first = origin(row.y) + off * (Math.abs(off) > 0.15 && letters > 7 ? 1 : letters / (letters + 20.0));
        return index -> {
            double x = xAt(first + index, row.y);
            double upright =
                    (xAt(origin(row.y + 10) + index, row.y + 10) - xAt(origin(row.y - 10) + index, row.y - 10)) / 20;
            return new Cell(
                    x,
                    baseline(row, x),
                    1 / (across(x + 0.5, row.y) - across(x - 0.5, row.y)),
                    height(x, row.y),
                    upright);
        };
    }

    /** How many cells from the margin a point lies, but for a constant for each row. */
    private double across(double x, double y) {
        double u = (x - left - lean * (y - middle)) / UNIT;
        double v = (y - middle) / UNIT;
        return u
                * (UNIT / pitch
                        + drift[0]
                        + drift[1] * v
                        + u * (drift[2] + drift[3] * v + drift[4] * u)
                        + drift[5] * v * v);
    }

    private double[] terms(double x, double y) {
        double u = (x - left - lean * (y - middle)) / UNIT;
        double v = (y - middle) / UNIT;
        return new double[] {u, u * v, u * u, u * u * v, u * u * u, u * v * v};
    }

    private double xAt(double cells, double y) {
        double x = left + lean * (y - middle) + cells * pitch;
        for (int i = 0; i < 6; i++) {
            x += (cells - across(x, y)) * pitch;
        }
        return x;
    }

    private double origin(double y) {
        return Fit.dot(down(y), origins);
    }

    private double[] down(double y) {
        double v = (Math.max(y, 0) - middle) / UNIT;
        return new double[] {1, v, v * v, v * v * v};
    }

    private double baseline(Row row, double x) {
        return row.y + Fit.dot(terms(x, row.y), sag);
    }

    private double height(double x, double y) {
        return usualHeight + heights[0] + heights[1] * (x - left) / UNIT + heights[2] * (y - middle) / UNIT;
    }

    private Beat.Profile profile(Row row) {
        return Beat.Profile.of(sheet.ink, row.left(), row.right(), x -> baseline(row, x), height(row.left(), row.y));
    }

    private Beat[] beats(Row row, Beat.Profile profile) {
        return profile.beats(pitch, x -> across(x, row.y));
    }

    private double[] fitSag(List<Row> rows) {
        Fit fit = new Fit(0.01, 0.1, 0.1, 0.3, 0.3, 0.5);
        for (Row row : rows) {
            fit.startGroup();
            row.letters().forEach(letter -> fit.add(terms(letter.x(), row.y), letter.bottom(), 1));
        }
        return fit.solve(1.2);
    }

    /** The baseline at the margin: the level of most of the feet, which descenders and brackets do not sway. */
    private double level(Row row) {
        double[] feet = row.letters().stream()
                .mapToDouble(letter -> letter.bottom() - Fit.dot(terms(letter.x(), row.y), sag))
                .toArray();
        double rough = Fit.quantile(feet, feet.length < ENOUGH_LETTERS ? 0.4 : 0.3);
        return Arrays.stream(feet)
                .filter(foot -> Math.abs(foot - rough) < 0.08 * usualHeight)
                .average()
                .orElse(row.y);
    }

    private double[] fitHeights(List<Row> rows) {
        Fit fit = new Fit(0.01, 3, 1);
        for (Row row : rows) {
            for (Blob letter : row.letters()) {
                double off = letter.height() - usualHeight;
                if (Math.abs(off) < 0.17 * usualHeight
                        && Math.abs(letter.bottom() - baseline(row, letter.x())) < 0.08 * usualHeight) {
                    fit.add(new double[] {1, (letter.x() - left) / UNIT, (row.y - middle) / UNIT}, off, 1);
                }
            }
        }
        return fit.solve(1);
    }

    /** A first drift, from the pitch that each numbered run has by itself. */
    private double[] fitPitches() {
        Fit fit = new Fit(0.01, 1);
        for (Start start : margin.starts()) {
            fit.add(
                    new double[] {1, (start.y() - middle) / UNIT},
                    UNIT / start.pitch() - UNIT / pitch,
                    Math.min(1, start.run().length() / (20 * pitch)));
        }
        return Arrays.copyOf(fit.solve(0.5), drift.length);
    }

    /** At first only neighbouring stretches are compared, since far ones may be whole cells out. */
    private double[] fitDrift(List<Row> rows, List<Beat.Profile> profiles, boolean byNeighbours) {
        Fit fit = new Fit(1e-4, 1e-3, 0.003, 0.03, 0.03, 0.03);
        for (int r = 0; r < rows.size(); r++) {
            Row row = rows.get(r);
            Beat.Profile profile = profiles.get(r);
            Beat[] beats = upToGap(beats(row, profile));
            double phase = Beat.sum(beats).phase();
            if (!byNeighbours) {
                fit.startGroup();
            }
            for (int i = byNeighbours ? 2 : 0; i < beats.length; i++) {
                double[] terms = terms(profile.middle(i, pitch), row.y);
                if (byNeighbours) {
                    double[] before = terms(profile.middle(i - 2, pitch), row.y);
                    Arrays.setAll(terms, n -> terms[n] - before[n]);
                    fit.add(
                            terms,
                            Beat.wrapped(beats[i - 2].phase() - beats[i].phase()),
                            Math.min(beats[i].strength(), beats[i - 2].strength()) / pitch);
                } else {
                    fit.add(terms, Beat.wrapped(phase - beats[i].phase()), beats[i].strength() / pitch);
                }
            }
        }
        return fit.solve(0.12);
    }

    /** Checksums in a column of their own need not keep the listing's time, and would bend the grid if they did not. */
    private Beat[] upToGap(Beat[] beats) {
        int end = 1;
        while (end + 1 < beats.length && beats[end].weight() + beats[end + 1].weight() > 0.4 * pitch) {
            end++;
        }
        return end + 3 < beats.length ? Arrays.copyOf(beats, end) : beats;
    }

    /** Follows the middle of the first cell down the rows. */
    private double[] fitOrigins(List<Row> rows, List<Beat.Profile> profiles) {
        Fit fit = new Fit(1e-6, 0.01, 0.3, 1);
        double followed = Double.NaN;
        for (int r = 0; r < rows.size(); r++) {
            Row row = rows.get(r);
            Beat beat = Beat.sum(beats(row, profiles.get(r)));
            double off = Double.isNaN(followed) ? 0 : Beat.wrapped(beat.phase() - followed);
            followed = Double.isNaN(followed) ? beat.phase() : followed;
            fit.add(down(row.y), followed + off, beat.strength() / pitch);
            followed += off / 2;
        }
        double[] factors = fit.solve(0.1);
        double[] indents = rows.stream()
                .filter(row -> row.isNumbered)
                .mapToDouble(row -> Math.rint(across(row.left() + 0.35 * pitch, row.y) - Fit.dot(down(row.y), factors)))
                .toArray();
        factors[0] += Fit.quantile(indents, 0);
        return factors;
    }
}
