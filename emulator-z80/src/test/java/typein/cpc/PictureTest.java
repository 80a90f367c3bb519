package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Z80 programs and the pixels that they give. Rows read as colour x length; 16 is the border and 20 black. */
class PictureTest {
    private static final String STANDARD_ROW = "16x64 1x640 16x64";
    private static final String STANDARD_COLUMN = "16x39 1x200 16x33";

    /** With the screen at &C000 all in pen 1. */
    private static Rig filled(int type) {
        return new Rig(type).fill(0xC000, 0x4000, 0xF0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void theStandardScreenSitsInItsBorder(int type) {
        Rig rig = filled(type).frames(2);
        assertThat(rig.row(100)).isEqualTo(STANDARD_ROW);
        assertThat(rig.column(100)).isEqualTo(STANDARD_COLUMN);
    }

    @ParameterizedTest(name = "mode {0}, byte {1}")
    @CsvSource({
        "0, 0x81, 16x64 1x4 8x4 0x632 16x64",
        "0, 0x3C, 16x64 6x8 0x632 16x64",
        "0, 0x42, 16x64 8x4 1x4 0x632 16x64",
        "1, 0x53, 16x64 0x2 1x2 2x2 3x2 0x632 16x64",
        "2, 0xB1, 16x63 1x1 0x1 1x2 0x3 1x1 0x632 16x65",
        "3, 0xB7, 16x64 1x4 2x4 0x632 16x64"
    })
    void eachModeDecodesItsBits(int mode, int value, String row) {
        Rig rig = new Rig(0).poke(0xC000, value).start("send &7F8C," + mode).frames(3);
        assertThat(rig.row(Rig.TOP)).isEqualTo(row);
    }

    @Test
    void coloursAreTheMeasuredOnes() {
        Rig rig = new Rig(0).start("ink 0,4 : ink 16,10").frames(3);
        assertThat(rig.cpc.picture().rgb(100, 100)).isEqualTo(0x00026B);
        assertThat(rig.cpc.picture().rgb(0, 0)).isEqualTo(0xF3F30D);
    }

    /** The colour is written at C0 = 20 and again at 27; the picture runs a character behind the counter. */
    @Test
    void anInkChangesInTheMicrosecondOfItsWrite() {
        Rig rig = filled(0).at(50, 8).start("ink 1,12 : send &7F40,1").showFrame();
        assertThat(rig.row(Rig.TOP + 49)).isEqualTo(STANDARD_ROW);
        assertThat(rig.row(Rig.TOP + 50)).isEqualTo("16x64 1x304 12x112 1x224 16x64");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ld c,&4C : out (c),c              | 4
            ld a,&4C : out (&FF),a            | 4
            ld hl,&9000 : inc b : outi        | 8
            """)
    void eachKindOfOutReachesTheGateArrayInItsOwnMicrosecond(String code, int micro) {
        Rig rig = filled(0)
                .poke(0x9000, 0x4C)
                .at(50, 3)
                .start("send &7F00,1 : " + code)
                .showFrame();
        int before = (10 + micro - 1) * 16;
        assertThat(rig.row(Rig.TOP + 50)).isEqualTo("16x64 1x%d 12x%d 16x64".formatted(before, 640 - before));
    }

    /** HSYNC starts at C0 = 46, and the mode is latched at the end of its sixth microsecond. */
    @ParameterizedTest
    @CsvSource({"10, 51", "51, 51", "52, 52"})
    void aModeWaitsForHsync(int writtenAt, int firstLine) {
        Rig rig = filled(0).at(50, writtenAt - 5).start("send &7F00,&8C").showFrame();
        assertThat(rig.row(Rig.TOP + firstLine - 1)).isEqualTo(STANDARD_ROW);
        assertThat(rig.row(Rig.TOP + firstLine)).isEqualTo("16x64 5x640 16x64");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 5"})
    void anHsyncUnderTwoMicrosecondsLatchesNoMode(int width, int pen) {
        Rig rig = filled(0)
                .at(50, 0)
                .start("crtc 3,&80+" + width + " : send &7F00,&8C")
                .showFrame();
        assertThat(rig.pixel(300, Rig.TOP + 60)).isEqualTo(pen);
    }

    @Test
    void aByteShowsOnlyIfItIsWrittenBeforeTheBeamComes() {
        Rig rig = new Rig(0)
                .at(0, 10)
                .start("ld hl,&F0F0 : ld (&C000+2*15),hl : ld (&C000+2*30),hl")
                .showFrame();
        assertThat(rig.row(Rig.TOP)).isEqualTo("16x64 0x480 1x16 0x144 16x64");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aScrolledScreenWrapsWithinItsTwoKilobytes(int type) {
        Rig rig = new Rig(type).poke(0xC7FE, 0xF0, 0xF0).poke(0xC000, 0x0F, 0x0F);
        rig.start("crtc 12,&33 : crtc 13,&FE").frames(4);
        assertThat(rig.row(Rig.TOP)).isEqualTo("16x64 0x16 1x16 2x16 0x592 16x64");
    }

    /** 1024 characters from &8000 are 21 rows and 16 characters; the carry then leads to &C000. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void overscanFillsTheGlassFromThirtyTwoKilobytes(int type) {
        Rig rig = filled(type).fill(0x8000, 0x4000, 0x0F);
        rig.start("crtc 1,48 : crtc 2,49 : crtc 6,34 : crtc 7,35 : crtc 12,&2C").frames(12);
        assertThat(rig.row(0)).isEqualTo("16x16 2x752");
        assertThat(rig.row(21 * 8)).isEqualTo("16x16 2x256 1x496");
        assertThat(rig.column(400)).isEqualTo("2x167 1x104 16x1");
    }

    @ParameterizedTest(name = "R{0} = {1}")
    @CsvSource({"2, 47, 48", "2, 45, 80", "3, 0x86, 64", "3, 0x85, 72", "3, 0x84, 80"})
    void theSyncPulseMovesThePictureByWholeAndHalfCharacters(int register, int value, int left) {
        Rig rig = filled(0).start("crtc " + register + "," + value).frames(3);
        assertThat(rig.row(100)).isEqualTo("16x%d 1x640 16x%d".formatted(left, 128 - left));
    }

    @Test
    void theMonitorFollowsAMovedSyncOverSeveralLines() {
        Rig rig = filled(0).at(50, 0).start("crtc 2,45").showFrame();
        assertThat(rig.row(Rig.TOP + 51)).isEqualTo(STANDARD_ROW);
        assertThat(rig.row(Rig.TOP + 52)).startsWith("16x72 1x640");
        assertThat(rig.row(Rig.TOP + 53)).startsWith("16x76 1x640");
        assertThat(rig.row(Rig.TOP + 57)).startsWith("16x80 1x640");
    }

    @Test
    void withoutVsyncThePictureRollsAndThenLocksAgain() {
        Rig rig = filled(0).frames(3).start("crtc 7,127").frames(3);
        String rolling = rig.column(100);
        assertThat(rolling)
                .isNotEqualTo(STANDARD_COLUMN)
                .isNotEqualTo(rig.frames(2).column(100));
        assertThat(rig.start("crtc 7,30").frames(12).column(100)).isEqualTo(STANDARD_COLUMN);
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            crtc 0,61             | true
            crtc 0,65             | true
            crtc 0,66             | false
            crtc 4,36             | true
            crtc 4,35 : crtc 5,7  | false
            crtc 4,43             | true
            crtc 4,43 : crtc 5,1  | false
            crtc 3,&1E            | true
            crtc 3,&83 : crtc 0,62 | true
            crtc 3,&82 : crtc 0,62 | false
            """)
    void theMonitorHoldsOnlySyncsWithinItsRange(String program, boolean holds) {
        Rig rig = filled(0).at(0, 0).start(program).frames(20);
        byte[] before = rig.cpc.picture().pixels().clone();
        boolean still = Arrays.equals(before, rig.frames(2).cpc.picture().pixels());
        assertThat(still && rig.row(100).equals(rig.row(101))).isEqualTo(holds);
    }

    /** The monitor ignores this second VSYNC, which comes too soon. */
    @Test
    void vsyncBlanksTwentySixLines() {
        Rig rig = filled(0).at(70, 0).start("crtc 7,10 : pause 768 : crtc 7,30").showFrame();
        assertThat(rig.column(100)).isEqualTo("16x39 1x80 20x26 1x94 16x33");
    }

    @Test
    void type1KeepsTheBorderAllFrameIfR6IsZeroInTheFirstRow() {
        Rig rig = filled(1).at(3, 40).start("crtc 6,0 : send &BD00,25").showFrame();
        assertThat(rig.column(100)).isEqualTo("16x39 1x4 16x229");
    }

    @Test
    void linesThatAreTooShortTearThePictureUntilTheyAreMended() {
        Rig rig = filled(0).at(0, 0).start("crtc 0,60").frames(3);
        assertThat(rig.row(100)).isNotEqualTo(rig.row(104));
        assertThat(rig.start("crtc 0,63").frames(12).row(100)).isEqualTo(STANDARD_ROW);
    }

    @Test
    void anHsyncInThePictureIsBlackFromTheCharacterBefore() {
        Rig rig = filled(0)
                .at(50, 60)
                .start("crtc 3,&82 : crtc 2,30 : pause 4 : crtc 2,46 : crtc 3,&8E")
                .showFrame();
        assertThat(rig.row(Rig.TOP + 51)).startsWith("16x64 1x464 20x32 1x144 16x");
    }

    /** CRTC frames of 13 and 26 rows, with one VSYNC between them, show two different screens. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aRuptureSplitsTheScreen(int type) {
        Rig rig = filled(type).fill(0x8000, 0x4000, 0x0F).at(230, 0).start("""
                    crtc 6,12
                frame:
                    await_vsync
                    crtc 7,17 : crtc 12,&30
                    ei : halt : halt : halt     ; line 34 of the upper frame
                    crtc 4,12 : crtc 12,&20
                    halt : halt                 ; line 34 of the lower frame
                    crtc 4,25
                    halt : di
                    jp frame
                """);
        assertThat(rig.frames(14).column(100)).isEqualTo("16x39 1x96 16x8 2x96 16x33");
    }

    @ParameterizedTest(name = "type {0}, R8 = {1}")
    @CsvSource({
        "0, 0x10, 16x80 1x640 16x48",
        "0, 0x20, 16x96 1x640 16x32",
        "0, 0x30, 16x768",
        "1, 0x30, 16x64 1x640 16x64",
        "2, 0x10, 16x64 1x640 16x64"
    })
    void onlyType0SkewsTheBorder(int type, int value, String row) {
        assertThat(filled(type).start("crtc 8," + value).frames(3).row(100)).isEqualTo(row);
    }

    @ParameterizedTest
    @CsvSource({"0, 1x56 16x8 1x704", "1, 1x768", "2, 1x56 16x8 1x704"})
    void aLineWiderThanItsTotalHasHalfACharacterOfBorder(int type, String row) {
        assertThat(filled(type).at(0, 0).start("crtc 1,64").frames(3).row(100)).isEqualTo(row);
    }

    @Test
    void aLineWiderThanItsTotalRepeatsItsRow() {
        Rig rig = new Rig(0).poke(0xC000, 0xF0).start("crtc 1,64").frames(3);
        assertThat(rig.pixel(Rig.LEFT, Rig.TOP + 80)).isEqualTo(1);
    }

    @Test
    void type0WithNoRowsAlternatesOnTheFirstLine() {
        Rig rig = filled(0).start("crtc 6,0").frames(3);
        assertThat(rig.row(Rig.TOP)).startsWith("16x64 1x8 16x8 1x8 16x8");
        assertThat(rig.column(Rig.LEFT)).isEqualTo("16x39 1x1 16x232");
    }

    @Test
    void type0WithNoRowsEndsThePictureEvenIfARowIsOneLine() {
        Rig rig = filled(0).at(311, 20).start("crtc 6,0 : pause 20 : crtc 9,0 : pause 64 : crtc 9,7");
        assertThat(rig.showFrame().column(Rig.LEFT)).startsWith("16x39 1x1 16x");
    }

    @ParameterizedTest
    @CsvSource({"0, 16x64 1x640 16x64", "1, 16x64 1x176 16x112 1x352 16x64", "2, 16x64 1x640 16x64"})
    void onlyType1ShowsBorderWhileR6IsZero(int type, String row) {
        Rig rig = filled(type).at(49, 63).start("crtc 6,0 : send &BD00,25").showFrame();
        assertThat(rig.row(Rig.TOP + 50)).isEqualTo(row);
    }

    /** The start address changes from &C000, in pen 1, to &8000, in pen 2. */
    @ParameterizedTest(name = "type {0}, at line {1}, character {2}")
    @CsvSource({
        "0, 3, 0, 16x39 1x200 16x33",
        "1, 3, 0, 16x39 1x4 2x196 16x33",
        "2, 3, 0, 16x39 1x200 16x33",
        "0, 311, 40, 16x39 2x200 16x33",
        "2, 311, 28, 16x39 2x200 16x33",
        "2, 311, 29, 16x39 1x200 16x33"
    })
    void eachTypeTakesTheStartAddressAtItsOwnMoment(int type, int line, int character, String column) {
        Rig rig = filled(type).fill(0x8000, 0x4000, 0x0F).at(line, character).start("crtc 12,&20");
        assertThat(rig.showFrame().column(100)).isEqualTo(column);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 16"})
    void type2KeepsTheBorderIfHsyncCoversTheStartOfTheLine(int type, int colour) {
        Rig rig = filled(type).at(50, 0).start("crtc 2,51").frames(1);
        assertThat(rig.pixel(300, Rig.TOP + 100)).isEqualTo(colour);
    }

    @Test
    void lookingChangesNothingAndRenderingMakesNoDifference() {
        String program = "send &7F00,16\nloop: inc a : and &1F : or &40 : out (c),a : ld (&C123),a : jr loop";
        Rig lazy = filled(0).start(program).frames(3);
        Rig eager = filled(0).start(program);
        eager.cpc.setRendering(true);
        eager.frames(1).cpc.picture();
        eager.cpc.saveState();
        eager.cpc.run(lazy.cpc.timeMicros() - eager.cpc.timeMicros());
        assertThat(lazy.cpc.picture().pixels()).isEqualTo(eager.cpc.picture().pixels());
        assertThat(lazy.cpc.saveState()).isEqualTo(eager.cpc.saveState());
    }
}
