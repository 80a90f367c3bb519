package typein.hp.saturn;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import typein.hp.panel.Annunciator;
import typein.hp.panel.Key;
import typein.hp.panel.Lcd;

/** How the HP-32S's keys and glass are joined to the chip. */
final class Wiring {
    private static final int EXTRA_SEGMENT = 0x80;
    private static final int TAIL_COLUMN = 3;
    private static final int POINT_COLUMN = 4;

    /** What the extra segments of each character's first three columns are. The very first is the minus sign. */
    private static final String EXTRAS = """
            -      DOWN    MENU_1
            UP     LEFT    SHIFT
            MENU_2 -       -
            -      ALPHA   PRGM
            -      -       MENU_3
            INPUT  WARNING FLAG_0
            -      FLAG_1  -
            FLAG_2 MENU_4  FLAG_3
            G      RAD     BATTERY
            -      MENU_5  HEX
            -      OCT     RIGHT
            -      MENU_6  BIN
            """;

    private static final List<String> NAMES = List.of(EXTRAS.strip().split("\\s+"));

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
        for (int i = 0; i < NAMES.size(); i++) {
            if (!NAMES.get(i).equals("-") && isLit(chip, i / TAIL_COLUMN * Lcd.COLUMNS + i % TAIL_COLUMN)) {
                lit.add(Annunciator.valueOf(NAMES.get(i)));
            }
        }
        return new Lcd(isLit(chip, 0), cells, lit, chip.contrast());
    }

    private static boolean isLit(Sacajawea chip, int column) {
        return (chip.lcdColumn(column) & EXTRA_SEGMENT) != 0;
    }
}
