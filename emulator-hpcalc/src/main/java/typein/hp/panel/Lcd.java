package typein.hp.panel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One state of the display: twelve characters of 5x7 dots, each with a point and a comma tail after it, a minus sign
 * left of them all, and the annunciators.
 *
 * @param cells from the left; cut or filled with blanks to twelve
 * @param contrast 0-15, higher is darker
 */
public record Lcd(boolean minus, List<Cell> cells, Set<Annunciator> annunciators, int contrast) {
    public static final int CELLS = 12;
    public static final int COLUMNS = 5;
    public static final int ROWS = 7;
    public static final int USUAL_CONTRAST = 8;
    public static final Lcd BLANK = new Lcd(false, List.of(), Set.of(), USUAL_CONTRAST);

    /**
     * One character.
     *
     * @param dots a byte a column, the leftmost lowest; in each, bit 0 is the top dot and bit 7 is clear
     * @param tail the segment that makes the point a comma
     */
    public record Cell(long dots, boolean point, boolean tail) {
        public static final Cell BLANK = new Cell(0, false, false);

        public boolean isDark(int column, int row) {
            return (dots >> (8 * column + row) & 1) != 0;
        }

        String text() {
            return LcdFont.read(dots) + (tail ? "," : point ? "." : "");
        }
    }

    public Lcd {
        List<Cell> twelve = new ArrayList<>(cells);
        twelve.addAll(Collections.nCopies(CELLS, Cell.BLANK));
        cells = List.copyOf(twelve.subList(0, CELLS));
        Set<Annunciator> inOrder = EnumSet.noneOf(Annunciator.class);
        inOrder.addAll(annunciators);
        annunciators = Collections.unmodifiableSet(inOrder);
    }

    /** The characters that a text takes: a point or comma joins the one before it, if that has none yet. */
    public static List<Cell> cellsOf(String text) {
        List<Cell> cells = new ArrayList<>();
        for (String character : LcdFont.split(text)) {
            boolean comma = character.equals(",");
            if (!comma && !character.equals(".")) {
                cells.add(new Cell(LcdFont.dots(character), false, false));
            } else if (cells.isEmpty() || cells.get(cells.size() - 1).point()) {
                cells.add(new Cell(0, true, comma));
            } else {
                cells.add(new Cell(cells.remove(cells.size() - 1).dots(), true, comma));
            }
        }
        return cells;
    }

    public boolean isLit(Annunciator annunciator) {
        return annunciators.contains(annunciator);
    }

    /** The text as read from the dots, without outer blanks. A shape that our font lacks reads as a shaded block. */
    public String text() {
        return (minus ? "-" : "")
                + cells.stream().map(Cell::text).collect(Collectors.joining()).strip();
    }

    /** The names of the lit annunciators, between blanks. */
    public String annunciatorText() {
        return annunciators.stream()
                .filter(lit -> lit != Annunciator.RAD || !isLit(Annunciator.G))
                .map(Annunciator::word)
                .collect(Collectors.joining(" "));
    }
}
