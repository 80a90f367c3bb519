package typein.firmware.os;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The emulated times that docs/firmware.md gives. Programs are paced by them, so a change should be meant. */
class TimesTest {
    private static final int CALLS = 20;

    @ParameterizedTest(name = "{0}, mode {1}")
    @CsvSource(delimiter = '|', textBlock = """
        an entry that does nothing | 1 |   104 | call GRA_SET_BACK
        a character                | 0 |  4730 | ld a,65 / call TXT_OUTPUT
        a character                | 1 |  3250 | ld a,65 / call TXT_OUTPUT
        a character                | 2 |  1620 | ld a,65 / call TXT_OUTPUT
        a character under TAG      | 1 |  4500 | ld de,9 / ld hl,99 / call GRA_MOVE_ABSOLUTE / call GRA_WR_CHAR
        clearing the window        | 1 | 120000 | call TXT_CLEAR_WINDOW
        rolling 40 by 10 cells     | 1 | 60000 | ld b,1 / ld hl,0 / ld de,&2709 / call SCR_SW_ROLL
        a point                    | 1 |   480 | ld de,300 / ld hl,200 / call GRA_PLOT_ABSOLUTE
        a line of 5 pixels         | 1 |  3120 | ld de,8 / ld hl,4 / call GRA_LINE_RELATIVE
        a line, corner to corner   | 1 | 129000 | HOME / ld de,639 / ld hl,399 / call GRA_LINE_ABSOLUTE
        a level line, full width   | 1 | 12500 | HOME / ld de,639 / ld hl,0 / call GRA_LINE_ABSOLUTE
        3,000 us of program        | 1 |  3220 | ld b,250 / w: ds 8,0 / djnz w
        """)
    void takes(String what, int mode, long micros, String code) {
        Os os = new Os();
        os.call("SCR_SET_MODE", mode);
        String body = code.replace("HOME", "ld hl,0 / ld (gra_x),hl / ld (gra_y),hl");
        os.load(0x8000, "ld b," + CALLS + " / again: push bc / " + body + " / pop bc / djnz again / ret");
        long time = os.call("PCHL_INSTRUCTION", 0, 0x8000);
        assertThat(time / CALLS).as(what).isCloseTo(micros, withinPercentage(4));
    }
}
