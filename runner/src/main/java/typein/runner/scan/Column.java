package typein.runner.scan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import typein.runner.scan.Margins.Margin;
import typein.runner.scan.Margins.Start;

/** One column of a listing: gathers the rows beside a margin, leaves out the prose, and cuts the rest into cells. */
final class Column {
    /** How far from the margin, in cells, a row may start. */
    private static final int DEEPEST_INDENT = 14;

    private static final int FEW_LETTERS = 5;

    /** The runs on one baseline. */
    static final class Row {
        final List<Run> runs = new ArrayList<>();
        double y;
        boolean isNumbered;

        Row(double y) {
            this.y = y;
        }

        List<Blob> letters() {
            return runs.stream().flatMap(run -> run.letters.stream()).toList();
        }

        int left() {
            return runs.stream().mapToInt(run -> run.left).min().orElse(0);
        }

        int right() {
            return runs.stream().mapToInt(run -> run.right).max().orElse(0);
        }
    }

    private final Sheet sheet;
    private final Margin margin;
    private final List<Margin> others;
    private final double pitch;
    private final double height;
    private final double lean;

    Column(Sheet sheet, Margin margin, List<Margin> all) {
        this.sheet = sheet;
        this.margin = margin;
        pitch = margin.pitch();
        height = margin.height();
        lean = margin.lean();
        others = all.stream()
                .filter(other ->
                        other.starts().get(0).run().left > margin.x(other.top(), lean) + DEEPEST_INDENT * pitch)
                .toList();
    }

    /** The rows from the top, each from the margin on. An empty one stands for a gap. */
    List<List<Cell>> cut() {
        List<Row> rows = rows();
        dropWhatLiesBeside(rows);
        if (rows.stream().noneMatch(row -> row.isNumbered)) {
            return List.of();
        }
        Grid rough = new Grid(
                sheet, margin, rows.stream().filter(row -> row.isNumbered).toList());
        double rowPitch = rowPitch(rows);
        List<Row> listing = listing(rows, rough, rowPitch);
        Grid grid = new Grid(sheet, margin, listing);
        int cells = listing.stream().mapToInt(grid::length).max().orElse(0) + 3;
        List<List<Cell>> cut = new ArrayList<>();
        for (Row row : withFaintRows(listing, rows, rowPitch)) {
            double limit = limit(row.y);
            cut.add(IntStream.range(0, cells)
                    .mapToObj(grid.cells(row))
                    .filter(cell -> cell.x() < limit)
                    .toList());
        }
        return cut;
    }

    /** Where the next column starts. */
    private double limit(double y) {
        return others.stream()
                .filter(other ->
                        other.top() < margin.bottom() + 3 * height && other.bottom() > margin.top() - 3 * height)
                .filter(other ->
                        other.starts().size() > 2 || (y > other.top() - 3 * height && y < other.bottom() + 3 * height))
                .mapToDouble(other -> other.starts().stream()
                                .mapToDouble(start -> start.run().left + lean * (y - start.y()))
                                .sorted()
                                .skip(other.starts().size() / 8)
                                .findFirst()
                                .orElseThrow()
                        - pitch)
                .min()
                .orElse(sheet.ink.width);
    }

    private List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        for (Run run : sheet.runs.stream()
                .sorted(Comparator.comparingInt(run -> run.left))
                .toList()) {
            double y = run.baseline();
            if (y < margin.top() - 14 * height || y > margin.bottom() + 14 * height) {
                continue;
            }
            double indent = (run.left - margin.x(y, lean)) / pitch;
            if (indent < -3.5 || run.left > limit(y)) {
                continue;
            }
            Row row = rows.stream()
                    .filter(found -> Math.abs(found.y - y) < 0.6 * height)
                    .findFirst()
                    .orElseGet(() -> new Row(y));
            if (row.runs.isEmpty() && indent < DEEPEST_INDENT) {
                rows.add(row);
            }
            row.runs.add(run);
            row.isNumbered |= margin.starts().stream().map(Start::run).anyMatch(run::equals);
        }
        rows.sort(Comparator.comparingDouble(row -> row.y));
        return rows;
    }

    /** Past a gutter that no numbered row crosses there may be checksums, which stay, or an article, which goes. */
    private void dropWhatLiesBeside(List<Row> rows) {
        List<Run> runs = rows.stream()
                .filter(row -> row.y >= margin.top() - height && row.y <= margin.bottom() + height)
                .flatMap(row -> row.runs.stream())
                .sorted(Comparator.comparingDouble(this::indent))
                .toList();
        double reached = DEEPEST_INDENT * pitch;
        for (int i = 0; i < runs.size(); i++) {
            double gutter = reached + pitch;
            if (indent(runs.get(i)) > gutter && isForeign(runs.subList(i, runs.size()))) {
                rows.forEach(row -> row.runs.removeIf(run -> indent(run) > gutter));
                rows.removeIf(row -> row.runs.isEmpty());
                return;
            }
            if (isEven(runs.get(i)) || indent(runs.get(i)) < DEEPEST_INDENT * pitch) {
                reached = Math.max(reached, indent(runs.get(i)) + runs.get(i).length());
            }
        }
    }

    private double indent(Run run) {
        return run.left - margin.x(run.baseline(), lean);
    }

    private boolean isForeign(List<Run> runs) {
        return runs.stream()
                        .mapToInt(run -> isEven(run) ? -run.length() : run.length())
                        .sum()
                > 0;
    }

    private boolean isEven(Run run) {
        double tall =
                Fit.quantile(run.letters.stream().mapToDouble(Blob::height).toArray(), 0.9);
        Beat.Profile profile = Beat.Profile.of(
                sheet.ink, run.left, (int) Math.min(run.right, run.left + 24 * pitch), x -> run.baseline(), height);
        return tall < 1.5 * height
                && IntStream.rangeClosed(-6, 6)
                        .mapToDouble(step -> pitch * (1 + step * 0.015))
                        .anyMatch(near -> Beat.agreement(profile.beats(near, x -> x / near)) > 0.85);
    }

    private double rowPitch(List<Row> rows) {
        double[] steps = IntStream.range(1, rows.size())
                .filter(i -> rows.get(i - 1).isNumbered)
                .mapToDouble(i -> rows.get(i).y - rows.get(i - 1).y)
                .filter(step -> step > height)
                .toArray();
        return steps.length == 0 ? 1.7 * height : Fit.quantile(steps, 0.35);
    }

    /** The rows on the grid that are numbered, or hang together with one that is. */
    private List<Row> listing(List<Row> rows, Grid grid, double rowPitch) {
        List<Row> even = rows.stream()
                .filter(row -> grid.fit(row) > (row.isNumbered ? 0.55 : 0.7))
                .toList();
        boolean[] kept = new boolean[even.size()];
        for (int i = 0; i < kept.length; i++) {
            Row row = even.get(i);
            kept[i] = (row.isNumbered && grid.fit(row) > 0.9)
                    || (i > 0 && kept[i - 1] && follows(even.get(i - 1), even.get(i), rowPitch));
        }
        for (int i = kept.length - 2; i >= 0; i--) {
            kept[i] |= kept[i + 1] && follows(even.get(i), even.get(i + 1), rowPitch);
        }
        List<Row> listing = IntStream.range(0, kept.length)
                .filter(i -> kept[i])
                .mapToObj(even::get)
                .toList();
        return listing.isEmpty() ? rows.stream().filter(row -> row.isNumbered).toList() : listing;
    }

    /** Whether ink runs on without a break from the margin, as it does in no row of characters. */
    private boolean isRuled(double y) {
        double left = margin.x(y, lean);
        float[] ink = Beat.Profile.of(
                        sheet.ink, (int) (left + pitch), (int) (left + 12 * pitch), x -> y + 0.5 * height, 1.8 * height)
                .ink();
        return IntStream.range(0, ink.length).filter(x -> ink[x] < 0.15).count() < ink.length / 20;
    }

    private static boolean follows(Row above, Row below, double rowPitch) {
        return below.y - above.y < 1.35 * rowPitch;
    }

    /**
     * A row of punctuation has no letters to show its baseline, so the places for rows between and round those that
     * were found are looked at too. A row with few letters is put where the rows on either side say.
     */
    private List<Row> withFaintRows(List<Row> listing, List<Row> all, double rowPitch) {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i <= listing.size(); i++) {
            double above = i == 0 ? listing.get(0).y - 2 * rowPitch : listing.get(i - 1).y;
            double below = i == listing.size() ? above + 2 * rowPitch : listing.get(i).y;
            int steps = (int) Math.round((below - above) / rowPitch);
            for (int step = 1; step < steps; step++) {
                double y = above + (below - above) * step / steps;
                boolean isTaken = all.stream()
                        .anyMatch(row -> Math.abs(row.y - y) < 1.2 * height
                                && row.letters().size() >= FEW_LETTERS);
                if (!isTaken && (steps <= 4 || step == 1) && !isRuled(y)) {
                    rows.add(new Row(y));
                }
            }
            if (i < listing.size()) {
                Row row = listing.get(i);
                double next = i + 1 < listing.size() ? listing.get(i + 1).y : 0;
                double expected =
                        Math.abs(next - above - 2 * rowPitch) < 0.3 * rowPitch ? (above + next) / 2 : above + rowPitch;
                if (!row.isNumbered
                        && row.letters().size() < FEW_LETTERS
                        && Math.abs(expected - row.y) < 0.6 * height) {
                    row.y = expected;
                }
                rows.add(row);
            }
        }
        return rows;
    }
}
