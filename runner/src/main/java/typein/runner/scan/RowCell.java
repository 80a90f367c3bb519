package typein.runner.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A cell of a row, with its mark if it is not blank. */
record RowCell(Scan.Box box, @Nullable Mark mark) {
    private static final double LEGIBLE = 0.15;

    /**
     * A row up to its last mark. If that is hard to read, its baseline may have been misled by stars or tails, and it
     * is tried higher and lower.
     */
    static List<RowCell> row(List<Cell> cells, Ink ink, int page) {
        List<RowCell> best = row(cells, ink, page, 0);
        double toBeat = illegibility(best) / 2;
        for (double down : new double[] {0.14, -0.14, 0.28, -0.28}) {
            if (toBeat > LEGIBLE / 2 && marks(best).size() > 2) {
                List<RowCell> moved = row(cells, ink, page, down);
                if (illegibility(moved) < toBeat && marks(moved).size() > 2) {
                    best = moved;
                    toBeat = illegibility(moved);
                }
            }
        }
        return best;
    }

    private static List<RowCell> row(List<Cell> cells, Ink ink, int page, double down) {
        List<RowCell> slots = new ArrayList<>();
        int length = 0;
        for (Cell level : cells) {
            Cell cell = level.lowered(down);
            float[] raster = cell.raster(ink, 0, 0);
            Mark mark = Cell.isBlank(raster) ? null : new Mark(cell, raster);
            boolean isAlone = slots.size() - length > 2 || length == 0;
            if (mark != null && mark.cost(' ') < (isAlone ? 2 : 0.02)) {
                mark = null;
            }
            slots.add(new RowCell(cell.box(page), mark));
            length = mark == null ? length : slots.size();
        }
        return List.copyOf(slots.subList(0, length));
    }

    static List<Mark> marks(List<RowCell> row) {
        return row.stream().map(RowCell::mark).filter(Objects::nonNull).toList();
    }

    /** How unsure the templates are of a row: near 0 on the grid, and about a half for proportional type. */
    static double illegibility(List<RowCell> row) {
        return marks(row).stream().mapToDouble(mark -> mark.doubt()).average().orElse(0);
    }

    char character() {
        return mark == null ? ' ' : mark.shape.character;
    }

    RowCell blankAfter() {
        return new RowCell(box.next(), null);
    }
}
