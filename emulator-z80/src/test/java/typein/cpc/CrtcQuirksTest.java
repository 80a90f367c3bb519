package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The bare CRTC, a character at a time. Expected values are those of Longshot's Shaker and the CRTC Compendium. */
class CrtcQuirksTest {
    private static final int LINE = 64;
    private static final int FRAME = 312 * LINE;

    private Crtc crtc;

    /** At the start of an even frame of the standard screen, with these registers changed, as in "8=3 9=6". */
    private void start(int type, String registers) {
        crtc = Crtc.ofType(type);
        crtc.reset();
        for (int register = 0; register < Rig.STANDARD_CRTC.length; register++) {
            write(register + "=" + Rig.STANDARD_CRTC[register]);
        }
        write(registers);
        crtc.setCounters(new Crtc.Counters(0, 0, 0, 0, 0, 0, false, false, false));
    }

    private void write(String registers) {
        for (String assignment : registers.isEmpty() ? new String[0] : registers.split(" ")) {
            crtc.select(Integer.parseInt(assignment.split("=")[0]));
            crtc.write(Integer.parseInt(assignment.split("=")[1]));
        }
    }

    private void run(int micros) {
        for (int i = 0; i < micros; i++) {
            crtc.beginCharacter();
            crtc.advance(1);
        }
    }

    /** The microseconds, one at least, until it holds; -1 if ten frames are not enough. */
    private int until(BooleanSupplier condition) {
        for (int micros = 1; micros < 10 * FRAME; micros++) {
            run(1);
            if (condition.getAsBoolean()) {
                return micros;
            }
        }
        return -1;
    }

    private int toNextFrame() {
        return (crtc.row == 0 ? until(() -> crtc.row != 0) : 0) + until(() -> crtc.row == 0 && !crtc.adjusting);
    }

    private int toVsync() {
        int micros = 0;
        for (crtc.beginCharacter(); !crtc.isVsync() && micros < 2 * FRAME; crtc.beginCharacter()) {
            crtc.advance(1);
            micros++;
        }
        return micros;
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 0 1 0 1", "0, 2, 0 0 0 0", "1, 1, 0 0 0 0"})
    void onType0ALineOfTwoCharactersCannotCallOffTheExtraLine(int type, int total, String rows) {
        start(type, "4=0 9=0 0=" + total);
        List<String> seen = new ArrayList<>();
        for (int line = 0; line < 4; line++, run(total + 1)) {
            seen.add(String.valueOf(crtc.row));
        }
        assertThat(String.join(" ", seen)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, false", "0, 2, true", "1, 1, true"})
    void onType0AVsyncAfterAShortLineIsLost(int type, int total, boolean vsync) {
        start(type, "");
        run(239 * LINE);
        write("0=" + total);
        run(total + 1);
        write("0=63");
        run(LINE);
        assertThat(crtc.isVsync()).isEqualTo(vsync);
    }

    @Test
    void onType0ALineOfOneCharacterStopsAllButOneStepOfTheRow() {
        start(0, "");
        run(247 * LINE);
        write("0=0");
        run(1000);
        assertThat(List.of(crtc.row, crtc.raster, crtc.isVsync())).containsExactly(31, 7, true);
    }

    @ParameterizedTest
    @CsvSource({"0, 52", "1, 0", "2, 0"})
    void hsyncsThatTouchAreOneExceptOnType0(int type, int ends) {
        Rig rig = new Rig(type).at(40, 0).start("crtc 7,127 : crtc 3,1 : crtc 2,0 : crtc 0,0");
        rig.cpc.run(400);
        RasterInterrupt interrupt = rig.cpc.gateArray().interrupt();
        interrupt.set(0, false);
        rig.cpc.run(2 * 51);
        assertThat(interrupt.lines()).isEqualTo(Math.max(0, ends - 1));
        rig.cpc.run(2);
        assertThat(interrupt.isRequested()).isEqualTo(ends > 0);
    }

    @ParameterizedTest(name = "type {0}, R9 = {1}")
    @CsvSource(delimiter = '|', textBlock = """
            0 | 7 | 0 2 4 6 8, 1 3 5 7, 0 2 4 6 8
            0 | 6 | 0 2 4 6, 0 2 4 6, 0 2 4 6
            1 | 7 | 0 2 4 6, 0 2 4 6, 0 2 4 6
            1 | 6 | 0 2 4 6, 1 3 5, 0 2 4 6
            2 | 7 | 0 2 4 6 0 2 4 6, 0 2 4 6 0 2 4 6, 0 2 4 6 0 2 4 6
            2 | 6 | 0 2 4 6 0 2 4, 0 2 4 6 0 2 4, 0 2 4 6 0 2 4
            """)
    void eachTypeHasItsOwnInterlacedRows(int type, int lastRaster, String lines) {
        start(type, "8=3 9=" + lastRaster);
        StringBuilder seen = new StringBuilder();
        while (crtc.row < 3) {
            int row = crtc.row;
            seen.append(crtc.rasterAddress());
            run(LINE);
            seen.append(crtc.row == row ? " " : ", ");
        }
        assertThat(seen).hasToString(lines + ", ");
    }

    @Test
    void anInterlacedType2KeepsItsFrameAndMovesOnTwiceInARow() {
        start(2, "8=3");
        run(8 * LINE);
        assertThat(crtc.address()).isEqualTo(0x3000 + 80);
        assertThat(List.of(8 * LINE + toNextFrame(), toNextFrame())).containsExactly(FRAME + LINE, FRAME);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "1, true", "2, false"})
    void theParityChangesAtR6ExceptOnType1(int type, boolean odd) {
        start(type, "8=1 6=127");
        toNextFrame();
        assertThat(crtc.oddField).isEqualTo(odd);
    }

    /** Shaker times in coarser steps, and shows the even frame's 31 characters as &20. */
    @ParameterizedTest
    @CsvSource({"1, 0x140", "2, 0x240", "3, 0x380", "4, 0x480"})
    void type0KeepsInterlacedVsyncsHalfALineApart(int row, int micros) {
        start(0, "8=3 7=" + row);
        assertThat(toVsync()).isEqualTo(micros + 63 / 2);
        toNextFrame();
        assertThat(toVsync()).isEqualTo(micros);
    }

    @ParameterizedTest(name = "type {0}, R5 = {1}, {3} at C0 = {2}")
    @CsvSource({
        "0, 20, 3, 5=0, 0",
        "0, 20, 3, 4=50, 12",
        "0, 20, 3, 9=9, 22",
        "1, 20, 63, 4=50, 20",
        "1, 20, 63, 9=9, 20",
        "1, 20, 62, 4=39, 28",
        "2, 20, 3, 4=50, 20",
        "2, 0, 3, 9=9, 0"
    })
    void writesInTheLastLine(int type, int adjust, int character, String registers, int extraLines) {
        start(type, "5=" + adjust);
        run(311 * LINE + character);
        write(registers);
        assertThat(toNextFrame()).isEqualTo(LINE - character + extraLines * LINE);
    }

    @Test
    void onType1ClearingR5LetsTheExtraLinesRunOn() {
        start(1, "5=20");
        run(FRAME + 2 * LINE);
        write("5=0");
        assertThat(toNextFrame()).isEqualTo((128 * 8 - 2) * LINE);

        start(1, "5=20");
        run(FRAME + 2 * LINE);
        write("5=0");
        run(40 * LINE);
        write("5=14");
        assertThat(toNextFrame()).isEqualTo(4 * LINE);
    }

    @ParameterizedTest(name = "at C0 = {0}")
    @CsvSource({"10, true", "50, false"})
    void onType2AWriteMakesTheLastLineUnlessHsyncRuns(int character, boolean last) {
        start(2, "");
        run(87 * LINE + character);
        write("4=10");
        run(LINE - character);
        assertThat(crtc.row).isEqualTo(last ? 0 : 11);
    }

    @ParameterizedTest
    @CsvSource({"50, 0", "51, 39"})
    void onType2AnHsyncOverCharacter0HidesTheLastLine(int position, int row) {
        start(2, "2=" + position);
        run(FRAME);
        assertThat(crtc.row).isEqualTo(row);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "64, true"})
    void onType0ABlockedVsyncIsFreedOnlyByALineThatStartsUnequal(int away, boolean vsync) {
        start(0, "");
        run(81 * LINE + 1);
        write("7=10");
        run(10);
        write("7=30");
        run(away);
        write("7=10");
        assertThat(crtc.isVsync()).isEqualTo(vsync);
    }

    @ParameterizedTest
    @CsvSource({"0, 17", "1, 16"})
    void onType0AVsyncDoesNotCountTheLineThatItBeginsIn(int type, int lines) {
        start(type, "3=14");
        run(81 * LINE + 10);
        write("7=10");
        assertThat(until(() -> !crtc.isVsync())).isEqualTo(lines * LINE - 10);
    }

    @ParameterizedTest
    @CsvSource({"87, 63, false", "87, 62, true", "86, 63, true"})
    void onType0TheLastCharacterOfARowStartsNoVsync(int line, int character, boolean vsync) {
        start(0, "");
        run(line * LINE + character);
        write("7=10");
        assertThat(crtc.isVsync()).isEqualTo(vsync);
    }

    @ParameterizedTest
    @CsvSource({"15, false", "16, true"})
    void onType2ALostVsyncStillRunsItsLines(int lines, boolean vsync) {
        start(2, "2=50");
        run((240 + lines) * LINE + 10);
        write("7=" + crtc.row);
        assertThat(crtc.isVsync()).isEqualTo(vsync);
    }

    @ParameterizedTest(name = "odd {0}, C0 = {1}")
    @CsvSource({"false, 63, true, true", "true, 63, true, false", "false, 62, false, false"})
    void onType1RaisingR5AtALinesEndReloadsTheAddress(boolean odd, int character, boolean inRow, boolean inFrame) {
        start(1, "");
        run((odd ? FRAME : 0) + 81 * LINE + character);
        write("5=1 5=0");
        run(2 * LINE - character);
        assertThat(crtc.address() == 0x3000).isEqualTo(inRow);
        run(8 * LINE);
        assertThat(crtc.address() == 0x3000).isEqualTo(inFrame);
        toNextFrame();
        run(8 * LINE);
        assertThat(crtc.address()).isEqualTo(0x3000 + 40);
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 17})
    void onType1ReadingTheLightPenClearsItsStatusBit(int register) {
        start(1, "");
        assertThat(crtc.status()).isEqualTo(0x40);
        crtc.select(register);
        crtc.read();
        assertThat(crtc.status()).isZero();
    }
}
