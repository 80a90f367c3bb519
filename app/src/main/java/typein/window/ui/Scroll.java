package typein.window.ui;

/** Which rows of a list show, when there is no room for all. */
final class Scroll {
    private int first;

    /** The first that shows. */
    int first(int shown, int all) {
        first = Math.max(0, Math.min(first, all - shown));
        return first;
    }

    void reveal(int row, int shown) {
        first = Math.max(row + 1 - shown, Math.min(first, row));
    }

    /** Lays the wheel and a bar over the rows that have been drawn. */
    void offer(Widgets ui, Box area, int shown, int all) {
        ui.pointer.offerWheel(area, lines -> first += Integer.signum(lines));
        ui.scrollBar(area, first, shown, all, to -> first = (int) Math.round(to));
    }
}
