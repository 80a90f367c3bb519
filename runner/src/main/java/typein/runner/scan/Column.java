package typein.runner.scan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import typein.runner.scan.Margins.Margin;
import typein.runner.scan.Margins.Start;

/** One column of a listing: gathers the rows beside a margin, leaves out the prose, and cuts the rest into cells. */
final class Column {
    /** How far from the margin, in cells, a row may start. */
    private static final int DEEPEST_INDENT = 14;

    private static final int DEEPEST_HANG = 6;
    private static final int FEW_LETTERS = 5;
    private static final int ROWS_AWAY = 10;

    /** A row that fits the grid so well is in the listing's type. */
    private static final double EVEN = 0.75;

    private static final double LESS_LEGIBLE = 0.15;

    /** The runs on one baseline. */
    static final class Row {
        final List<Run> runs = new ArrayList<>();
        double y;
        boolean isNumbered;
        List<RowCell> slots = List.of();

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

    private final InkSheet sheet;
    private final Margin margin;
    private final List<Margin> others;
    private final double pitch;
    private final double height;
    private final double lean;

    Column(InkSheet sheet, Margin margin, List<Margin> all) {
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

    /** The rows from the top, each from the margin on. */
    List<List<RowCell>> cut(int page) {
        List<Row> rows = rows();
        dropWhatLiesBeside(rows);
        List<List<RowCell>> cut = new ArrayList<>();
        if (numbered(rows).isEmpty()) {
            return cut;
        }
        Grid rough = new Grid(sheet, margin, numbered(rows));
        rows.removeIf(row -> !row.isNumbered && rough.fit(row) == 0);
        Grid grid = new Grid(sheet, margin, onGrid(rows, rough));
        int cells = 3
                + Collections.max(onGrid(rows, grid).stream().map(grid::length).toList());
        double rowPitch = rowPitch(rows);
        settleShortRows(rows, rowPitch);
        rows.forEach(row -> row.slots = cut(row, grid, cells, page));
        for (Row row : withFaintRows(listing(rows, grid, rowPitch), rowPitch)) {
            List<RowCell> slots = row.runs.isEmpty() ? cut(row, grid, cells, page) : row.slots;
            if (row.letters().size() > 2 || row.isNumbered || goesOn(cut, slots)) {
                cut.add(slots);
            }
        }
        return cut;
    }

    private List<RowCell> cut(Row row, Grid grid, int cells, int page) {
        double limit = limit(row.y);
        Stream<Cell> all = IntStream.range(0, cells).mapToObj(grid.cells(row));
        return RowCell.row(all.filter(cell -> cell.x() < limit).toList(), sheet.ink, page);
    }

    private static List<Row> numbered(List<Row> rows) {
        return rows.stream().filter(row -> row.isNumbered).toList();
    }

    private static List<Row> onGrid(List<Row> rows, Grid grid) {
        return rows.stream()
                .filter(row -> row.isNumbered || grid.fit(row) > EVEN)
                .toList();
    }

    /** Where the next column starts. */
    private double limit(double y) {
        double limit = sheet.ink.width();
        for (Margin other : others) {
            double top = other.top() - 3 * height;
            double bottom = other.bottom() + 3 * height;
            if (top < margin.bottom()
                    && bottom > margin.top()
                    && (other.starts().size() > 2 || (y > top && y < bottom))) {
                double left = Fit.quantile(other.starts(), start -> start.run().left + lean * (y - start.y()), 0.125);
                limit = Math.min(limit, left - pitch);
            }
        }
        return limit;
    }

    private List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        for (Run run : sheet.runs) {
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
        int unevenExcess = runs.stream()
                .mapToInt(run -> isEven(run) ? -run.length() : run.length())
                .sum();
        return unevenExcess > 0;
    }

    private boolean isEven(Run run) {

        Beat.Profile profile = Beat.Profile.of(
                sheet.ink, run.left, (int) Math.min(run.right, run.left + 24 * pitch), x -> run.baseline(), height);
        return run.height(0.9) < 1.5 * height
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

    /** The rows that are on the grid and numbered, or hang together with such a one; and any between two of these. */
    private List<Row> listing(List<Row> rows, Grid grid, double rowPitch) {
        double usual = Fit.median(numbered(rows), row -> RowCell.illegibility(row.slots));
        Predicate<Row> isLegible = row -> RowCell.illegibility(row.slots)
                < usual + LESS_LEGIBLE + 1.0 / (1 + row.letters().size());
        Predicate<Row> fits = row -> grid.fit(row) > EVEN || (grid.fit(row) > 0.3 && isLegible.test(row));
        List<Row> listing = new ArrayList<>();
        for (int start = 0, end = 1; start < rows.size(); start = end++) {
            while (end < rows.size() && rows.get(end).y - rows.get(end - 1).y < 1.35 * rowPitch) {
                end++;
            }
            List<Row> block = rows.subList(start, end);
            int[] sure = IntStream.range(0, block.size())
                    .filter(i -> block.get(i).isNumbered
                            && (block.size() > 2 || FirstReading.number(block.get(i).slots) >= 0)
                            && isLegible.test(block.get(i))
                            && grid.fit(block.get(i)) > (block.size() > 1 ? 0 : EVEN))
                    .toArray();
            for (int i = 0; sure.length > 0 && i < block.size(); i++) {
                int from = Math.min(i, sure[sure.length - 1] + 1);
                int to = Math.max(i + 1, sure[0]);
                boolean isBetween = i >= sure[0] && i <= sure[sure.length - 1];
                if (isBetween
                        ? block.get(i).isNumbered || grid.fit(block.get(i)) > 0.4 || isLegible.test(block.get(i))
                        : block.subList(from, to).stream().allMatch(fits)) {
                    listing.add(block.get(i));
                }
            }
        }
        return listing;
    }

    /** A row with few letters shows its baseline badly, so it is put where the rows on either side say. */
    private void settleShortRows(List<Row> rows, double rowPitch) {
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            double above = i > 0 ? rows.get(i - 1).y : -ROWS_AWAY * rowPitch;
            double below = i + 1 < rows.size() ? rows.get(i + 1).y : -ROWS_AWAY * rowPitch;
            double expected = Math.abs(below - above - 2 * rowPitch) < 0.3 * rowPitch
                    ? (above + below) / 2
                    : Math.abs(row.y - above - rowPitch) < Math.abs(below - row.y - rowPitch)
                            ? above + rowPitch
                            : below - rowPitch;
            if (!row.isNumbered && row.letters().size() < FEW_LETTERS && Math.abs(expected - row.y) < 0.4 * height) {
                row.y = expected;
            }
        }
    }

    /** Whether a row with next to no letters is the end of the one above, and not dirt. */
    private static boolean goesOn(List<List<RowCell>> above, List<RowCell> row) {
        double widest = Fit.quantile(above, List::size, 0.75);
        return row.stream()
                        .limit(DEEPEST_HANG + 2)
                        .anyMatch(slot -> slot.mark() != null && slot.mark().cost(' ') > 4)
                && RowCell.illegibility(row) < 0.5
                && (above.isEmpty() || above.get(above.size() - 1).size() > 0.7 * widest);
    }

    /** Whether neither other print nor a rule lies at a baseline. A rule has no breaks, as characters have. */
    private boolean isFree(double y) {
        double left = margin.x(y, lean);
        if (sheet.runs.stream()
                .anyMatch(run -> run.letters.size() >= FEW_LETTERS
                        && Math.abs(run.baseline() - y) < 1.25 * height
                        && run.right > left
                        && run.left < left + DEEPEST_INDENT * pitch)) {
            return false;
        }
        float[] ink = Beat.Profile.of(
                        sheet.ink, (int) (left + pitch), (int) (left + 12 * pitch), x -> y + 0.5 * height, 1.8 * height)
                .ink();
        return IntStream.range(0, ink.length).filter(x -> ink[x] < 0.15).count() >= ink.length / 20;
    }

    /** A row of punctuation has no letters to be found by, so the free places between and round the rows are added. */
    private List<Row> withFaintRows(List<Row> listing, double rowPitch) {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i <= listing.size() && !listing.isEmpty(); i++) {
            double above = i == 0 ? listing.get(0).y - 2 * rowPitch : listing.get(i - 1).y;
            double below = i == listing.size() ? above + 2 * rowPitch : listing.get(i).y;
            int steps = (int) Math.round((below - above) / rowPitch);
            for (int step = 1; step < steps; step++) {
                double y = above + (below - above) * step / steps;
                if ((steps <= 4 || step == 1) && isFree(y)) {
                    rows.add(new Row(y));
                }
            }
            if (i < listing.size()) {
                rows.add(listing.get(i));
            }
        }
        return rows;
    }
}
