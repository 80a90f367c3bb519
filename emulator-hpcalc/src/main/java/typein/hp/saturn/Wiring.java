package typein.hp.saturn;

import static typein.hp.panel.Annunciator.ALPHA;
import static typein.hp.panel.Annunciator.BATTERY;
import static typein.hp.panel.Annunciator.BIN;
import static typein.hp.panel.Annunciator.DOWN;
import static typein.hp.panel.Annunciator.FLAG_0;
import static typein.hp.panel.Annunciator.FLAG_1;
import static typein.hp.panel.Annunciator.FLAG_2;
import static typein.hp.panel.Annunciator.FLAG_3;
import static typein.hp.panel.Annunciator.G;
import static typein.hp.panel.Annunciator.HEX;
import static typein.hp.panel.Annunciator.INPUT;
import static typein.hp.panel.Annunciator.LEFT;
import static typein.hp.panel.Annunciator.MENU_1;
import static typein.hp.panel.Annunciator.MENU_2;
import static typein.hp.panel.Annunciator.MENU_3;
import static typein.hp.panel.Annunciator.MENU_4;
import static typein.hp.panel.Annunciator.MENU_5;
import static typein.hp.panel.Annunciator.MENU_6;
import static typein.hp.panel.Annunciator.OCT;
import static typein.hp.panel.Annunciator.PRGM;
import static typein.hp.panel.Annunciator.RAD;
import static typein.hp.panel.Annunciator.RIGHT;
import static typein.hp.panel.Annunciator.SHIFT;
import static typein.hp.panel.Annunciator.UP;
import static typein.hp.panel.Annunciator.WARNING;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import typein.hp.panel.Annunciator;
import typein.hp.panel.Key;
import typein.hp.panel.Lcd;

/** How the HP-32S's keys and glass are joined to the chip. */
final class Wiring {
    private static final int EXTRA_SEGMENT = 0x80;
    private static final int TAIL_COLUMN = 3;
    private static final int POINT_COLUMN = 4;

    /** The column, from the left of the display, whose extra segment each annunciator is. Column 0 has the minus. */
    private static final Map<Annunciator, Integer> COLUMNS = Map.ofEntries(
            at(DOWN, 0, 1),
            at(MENU_1, 0, 2),
            at(UP, 1, 0),
            at(LEFT, 1, 1),
            at(SHIFT, 1, 2),
            at(MENU_2, 2, 0),
            at(ALPHA, 3, 1),
            at(PRGM, 3, 2),
            at(MENU_3, 4, 2),
            at(INPUT, 5, 0),
            at(WARNING, 5, 1),
            at(FLAG_0, 5, 2),
            at(FLAG_1, 6, 1),
            at(FLAG_2, 7, 0),
            at(MENU_4, 7, 1),
            at(FLAG_3, 7, 2),
            at(G, 8, 0),
            at(RAD, 8, 1),
            at(BATTERY, 8, 2),
            at(MENU_5, 9, 1),
            at(HEX, 9, 2),
            at(OCT, 10, 1),
            at(RIGHT, 10, 2),
            at(MENU_6, 11, 1),
            at(BIN, 11, 2));

    private Wiring() {}

    /** The left column is on OUT line 5 and the right one on line 0. Rows of five, and ENTER, leave out the gap. */
    static int outLine(Key key) {
        if (key == Key.ENTER) {
            return 4;
        }
        return key.column() == 0 ? 5 : key.columnsInRow() - 1 - key.column();
    }

    static int inMask(Key key) {
        return key == Key.C ? KeyMatrix.ON : 0x40 >> key.row();
    }

    static Lcd lcd(Sacajawea chip) {
        List<Lcd.Cell> cells = new ArrayList<>();
        for (int left = 0; left < Lcd.CELLS * Lcd.COLUMNS; left += Lcd.COLUMNS) {
            long dots = 0;
            for (int column = 0; column < Lcd.COLUMNS; column++) {
                dots |= (long) (chip.lcdColumn(left + column) & ~EXTRA_SEGMENT) << 8 * column;
            }
            cells.add(new Lcd.Cell(dots, isLit(chip, left + POINT_COLUMN), isLit(chip, left + TAIL_COLUMN)));
        }
        Set<Annunciator> lit = EnumSet.noneOf(Annunciator.class);
        COLUMNS.forEach((annunciator, column) -> {
            if (isLit(chip, column)) {
                lit.add(annunciator);
            }
        });
        return new Lcd(isLit(chip, 0), cells, lit, chip.contrast());
    }

    private static boolean isLit(Sacajawea chip, int column) {
        return (chip.lcdColumn(column) & EXTRA_SEGMENT) != 0;
    }

    private static Map.Entry<Annunciator, Integer> at(Annunciator annunciator, int character, int column) {
        return Map.entry(annunciator, Lcd.COLUMNS * character + column);
    }
}
