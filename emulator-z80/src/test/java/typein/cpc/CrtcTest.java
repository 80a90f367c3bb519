package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Z80 programs that change the CRTC's registers, and the times of the syncs that follow. */
class CrtcTest {
    private static final int LINE = 64;

    /** The times at which VSYNC starts and ends in the next frames, from the start of the standard frame under way. */
    private static List<Long> vsyncEdges(Rig rig, int frames) {
        Cpc cpc = rig.cpc;
        long base = cpc.timeMicros() - cpc.timeMicros() % Rig.FRAME_MICROS;
        List<Long> edges = new ArrayList<>();
        while (cpc.timeMicros() < base + (long) frames * Rig.FRAME_MICROS) {
            cpc.run(1);
            if (cpc.crtc().isVsync() == (edges.size() % 2 == 0)) {
                edges.add(cpc.timeMicros() - 1 - base);
            }
        }
        return edges;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aProgramSeesVsyncInItsFirstMicrosecond(int type) {
        for (int late = 0; late < 2; late++) {
            Rig rig = new Rig(type).at(239, 58 + late).start("ld b,&F5 : in a,(c)");
            rig.finish();
            assertThat(rig.a()).isEqualTo(0x1E + late);
        }
    }

    @ParameterizedTest(name = "type {0}, R3 = {1}")
    @CsvSource({"0, 0x8E, 8", "0, 0x1E, 1", "0, 0x0E, 16", "1, 0x8E, 16", "2, 0x8E, 16"})
    void onlyType0HasAVsyncWidth(int type, int widths, long lines) {
        assertThat(vsyncEdges(new Rig(type).at(0, 0).start("crtc 3," + widths), 2))
                .containsExactly(240L * LINE, (240 + lines) * LINE, 552L * LINE, (552 + lines) * LINE);
    }

    /** The test by which programs tell the types apart. */
    @ParameterizedTest
    @CsvSource({"0, 37", "1, 38", "2, 38"})
    void theRowCounterGoesOnInTheExtraLinesExceptOnType0(int type, int lastRow) {
        String program = "crtc 4,36 : crtc 5,16 : crtc 7,";
        assertThat(vsyncEdges(new Rig(type).at(0, 0).start(program + lastRow), 2))
                .contains(lastRow * 8L * LINE, (312 + lastRow * 8L) * LINE);
        assertThat(vsyncEdges(new Rig(type).at(0, 0).start(program + (lastRow + 1)), 2))
                .isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            # what               | line | program   | microseconds by which VSYNC is late
            C0 wraps after 255   | 100  | crtc 0,10 : pause 60 : crtc 0,63 | 256
            C9 wraps after 31    | 101  | crtc 9,2 : pause 200 : crtc 9,7 | 2048
            """)
    void aRegisterSetBelowItsCounterLetsItOverflow(String what, int line, String program, int late) {
        for (int type = 0; type <= 2; type++) {
            assertThat(vsyncEdges(new Rig(type).at(line, 10).start(program), 1)).startsWith(240L * LINE + late);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void theRowCounterWrapsAfter127(int type) {
        List<Long> edges = vsyncEdges(new Rig(type).at(100, 0).start("crtc 4,5 : crtc 7,2"), 4);
        assertThat(edges).startsWith((128 + 2) * 8L * LINE);
    }

    /** R4 is raised on the frame's last line. If that still counts, the frame is a row longer. */
    @ParameterizedTest(name = "type {0} at C0 = {1}")
    @CsvSource({"0, 1, 8", "0, 2, 0", "1, 63, 8", "2, 0, 8", "2, 1, 0", "2, 63, 0"})
    void onlyType1DecidesOnTheLastLineAtItsEnd(int type, int character, int extraLines) {
        Rig rig = new Rig(type).at(311, character - 12).start("crtc 4,39");
        assertThat(vsyncEdges(rig, 2)).startsWith((552L + extraLines) * LINE);
    }

    @ParameterizedTest(name = "type {0} at C0 = {1}")
    @CsvSource({"0, 2, 3", "0, 3, 0", "1, 63, 3"})
    void type0LooksAtR5UntilTheThirdCharacter(int type, int character, int extraLines) {
        Rig rig = new Rig(type).at(311, character - 12).start("crtc 5,3");
        assertThat(vsyncEdges(rig, 2)).startsWith((552L + extraLines) * LINE);
    }

    @ParameterizedTest
    @CsvSource({"0, 100", "1, 107"})
    void type0StopsCountingLinesWhileR0IsZero(int type, int line) {
        Rig rig = new Rig(type).at(100, -12).start("crtc 0,0 : send &BD00,63");
        rig.finish();
        Crtc.Counters counters = rig.cpc.crtc().counters();
        assertThat(counters.row() * 8 + counters.raster()).isEqualTo(line);
    }

    @ParameterizedTest(name = "type {0} at C0 = {1}")
    @CsvSource({"0, 1, 0", "0, 2, 1", "1, 0, 1", "2, 10, 1", "2, 50, 0"})
    void settingR7ToThePresentRowStartsVsyncAtOnce(int type, int character, int vsync) {
        Rig rig = new Rig(type).at(83, character - 12).start("crtc 7,10 : ld b,&F5 : in a,(c)");
        rig.finish();
        assertThat(rig.a() & 1).isEqualTo(vsync);
    }

    @ParameterizedTest
    @CsvSource({"0, 50, 2", "1, 50, 2", "2, 49, 2", "2, 50, 0"})
    void type2LosesAVsyncThatWouldStartInHsync(int type, int position, int edges) {
        assertThat(vsyncEdges(new Rig(type).at(0, 0).start("crtc 2," + position), 1))
                .hasSize(edges);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void vsyncNeedsTheRowToChangeBeforeItComesAgain(int type) {
        assertThat(vsyncEdges(new Rig(type).at(2, 0).start("crtc 4,0 : crtc 7,0"), 2))
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void interlaceGivesFieldsOfEqualLengthWithHalfALineMore(int type) {
        List<Long> edges = vsyncEdges(new Rig(type).at(0, 0).start("crtc 8,1"), 3);
        assertThat(edges.get(2) - edges.get(0)).isBetween(19_999L, 20_001L);
        assertThat(edges.get(4) - edges.get(0)).isEqualTo(625L * LINE);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "2, 16"})
    void aWidthOfZeroIsNoHsyncExceptOnType2(int type, int micros) {
        assertThat(hsyncMicros(new Rig(type).at(100, 0).start("crtc 3,0"))).isEqualTo(micros);
    }

    /** The width is written at C0 = 51, the sixth microsecond of HSYNC; 52 is the first that can be looked at. */
    @ParameterizedTest(name = "type {0}, width {1}")
    @CsvSource({"0, 8, 54", "0, 5, 52", "0, 2, 64", "0, 0, 62", "1, 0, 52", "2, 0, 62"})
    void aRunningHsyncEndsWhenItsCounterMeetsTheWidth(int type, int width, int endsAt) {
        Rig rig = new Rig(type).at(100, 51 - 12).start("crtc 3," + width);
        rig.cpc.run(14);
        while (rig.cpc.crtc().isHsync()) {
            rig.cpc.run(1);
        }
        assertThat((rig.cpc.timeMicros() - 1) % Rig.FRAME_MICROS - 100 * LINE).isEqualTo(endsAt);
    }

    private static int hsyncMicros(Rig rig) {
        rig.finish();
        int micros = 0;
        for (int i = 0; i < LINE; i++) {
            rig.cpc.run(1);
            micros += rig.cpc.crtc().isHsync() ? 1 : 0;
        }
        return micros == 0 ? 0 : micros + 1; // its first microsecond has not run when it is looked at
    }

    @ParameterizedTest(name = "type {0}, R{1}")
    @CsvSource({
        "0, 12, 0x3F",
        "1, 12, 0",
        "2, 12, 0",
        "0, 47, 0xFF",
        "1, 14, 0x3F",
        "2, 15, 0xFF",
        "0, 10, 0",
        "0, 16, 0",
        "0, 31, 0",
        "1, 31, 0xFF",
        "2, 31, 0"
    })
    void eachTypeLetsItsOwnRegistersBeRead(int type, int register, int value) {
        Rig rig = new Rig(type).start("crtc " + register + ",&FF : ld b,&BF : in a,(c)");
        rig.finish();
        assertThat(rig.a()).isEqualTo(value);
    }

    @ParameterizedTest(name = "type {0}, line {1}")
    @CsvSource({"0, 100, 0xFF", "2, 100, 0xFF", "1, 199, 0x40", "1, 200, 0x60"})
    void onlyType1HasAStatus(int type, int line, int status) {
        Rig rig = new Rig(type).at(line, 0).start("ld b,&BE : in a,(c)");
        rig.finish();
        assertThat(rig.a()).isEqualTo(status);
    }
}
