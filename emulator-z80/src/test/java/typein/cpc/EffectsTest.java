package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The classic effects as games and demos code them: whole programs that keep their own time by VSYNC and HALT, frame
 * after frame. A HALT that is ended by the first interrupt after VSYNC goes on 2 lines and 6 microseconds after it.
 */
class EffectsTest {
    private static final int SETTLING_FRAMES = 16;
    /** The glass begins this many lines after VSYNC. */
    private static final int HIDDEN_LINES = 33;

    /** In mode 2, with each character from &8000 on spelling its own address in its 16 pixels. */
    private static Rig labelled(int type, String program) {
        Rig rig = new Rig(type);
        for (int address = 0x8000; address <= 0xFFFF; address += 2) {
            rig.poke(address, address >> 8, address & 0xFF);
        }
        return rig.start("send &7F00,&8E\n" + program).frames(SETTLING_FRAMES);
    }

    /** Mode 2 is a pixel early, so the top bit, always 1, may be off the glass. */
    private static int addressAt(Rig rig, int x, int y) {
        int address = 1;
        for (int i = 0; i < 15; i++) {
            assertThat(rig.pixel(x + i, y)).as("the pen at %d, %d", x + i, y).isLessThan(2);
            address = address << 1 | rig.pixel(x + i, y);
        }
        return address;
    }

    /** Type 2 would lose its VSYNC to the usual HSYNC of 14. */
    @ParameterizedTest
    @CsvSource({"0, 0x8E", "1, 0x8E", "2, 0x8D"})
    void fullOverscanReachesBothEdges(int type, int widths) {
        Rig rig = labelled(type, "crtc 3," + widths + " : crtc 1,48 : crtc 2,50 : crtc 6,34 : crtc 7,35 : crtc 12,&2C");
        assertThat(addressAt(rig, 0, 0)).isEqualTo(0x8800);
        assertThat(addressAt(rig, 752, 270)).isEqualTo(0xF800 + 34 * 96 - 0x800 - 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aSpectrumSizedScreenSitsInTheMiddle(int type) {
        Rig rig = labelled(type, "crtc 1,32 : crtc 2,42 : crtc 6,24");
        assertThat(addressAt(rig, 128, Rig.TOP)).isEqualTo(0xC000);
        assertThat(addressAt(rig, 624, Rig.TOP + 191)).isEqualTo(0xF800 + 24 * 64 - 2);
        assertThat(rig.row(Rig.TOP + 192)).isEqualTo("16x768");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void theSyncWidthAndStartAddressScrollByAByteAFrame(int type) {
        Rig rig = labelled(type, """
                    ld e,0
                frame:
                    await_vsync
                    inc e
                    send &BC00,3 : ld a,e : and 1 : add a,&85 : inc b : out (c),a
                    send &BC00,13 : ld a,e : srl a : inc b : out (c),a
                    jp frame
                """);
        for (int frame = 0; frame < 4; frame++) {
            int step = (rig.frames(1).cpc.cpu().de() & 0xFF) - 1;
            assertThat(addressAt(rig, Rig.LEFT + 8 - step % 2 * 8, Rig.TOP)).isEqualTo(0xC000 + step / 2 * 2);
        }
    }

    /** A panel of 8 rows and a playfield of 30 share 8 extra lines, so the playfield moves and VSYNC does not. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void extraLinesScrollOnePartOfASplitByALineAFrame(int type) {
        Rig rig = labelled(type, """
                    ld e,0 : crtc 7,0 : ei
                frame:
                    await_vsync
                    ld a,e : inc a : and 7 : ld e,a
                    crtc 7,127 : crtc 4,7
                    send &BC00,5 : ld a,8 : sub e : inc b : out (c),a
                    halt : halt : crtc 12,&30
                    halt : crtc 4,29 : send &BC00,5 : inc b : out (c),e
                    halt : halt : halt : crtc 7,0 : crtc 12,&20
                    jp frame
                """);
        for (int frame = 0; frame < 8; frame++) {
            int extraLines = 8 - (rig.cpc.cpu().de() & 0xFF);
            rig.frames(1);
            assertThat(addressAt(rig, Rig.LEFT, 40 - HIDDEN_LINES)).isEqualTo(0x8000 + 5 * 80);
            assertThat(addressAt(rig, Rig.LEFT, 64 + extraLines - HIDDEN_LINES)).isEqualTo(0xC000);
        }
    }

    /** Type 0 has settled a line's fate by its third character, so its program runs a line ahead. */
    @ParameterizedTest
    @CsvSource({"0, 63", "1, 64"})
    void aFrameOnEveryLineTurnsTheScreenUpsideDown(int type, int firstLine) {
        Rig rig = labelled(type, """
                    crtc 7,0 : ei
                frame:
                    await_vsync
                    crtc 7,127 : crtc 4,7
                    halt : halt : di
                    pause (%d - 54) * 64 - 6
                    crtc 9,0 : crtc 4,0
                    ld hl,&3000 + 24 * 40 : ld de,-40 : ld a,24
                    pause 64 - 28 - 8
                line:
                    send &BC00,12 : inc b : out (c),h
                    send &BC00,13 : inc b : out (c),l
                    add hl,de : pause 64 - 31 : dec a
                    jr nz,line
                    pause 7 * 64
                    crtc 9,7 : crtc 4,26
                    pause 10 * 64 : crtc 7,0 : ei
                    jp frame
                """.formatted(firstLine));
        for (int i = 0; i < 24; i++) {
            assertThat(addressAt(rig, Rig.LEFT, firstLine + 2 + i - HIDDEN_LINES))
                    .isEqualTo(0xC000 + (24 - i) * 80);
        }
        assertThat(rig.column(0)).as("the border, with no blanking").isEqualTo("16x272");
        assertThat(rig.cpc.picture().pixels().clone())
                .isEqualTo(rig.frames(1).cpc.picture().pixels());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            out (c),d : out (c),e : out (c),d : pause 8 | 16x64 0x176 12x64 18x64 12x240 0x96 16x64
            outi : outi : outi : pause 5                | 16x64 0x208 12x80 18x80 12x176 0x96 16x64
            """)
    void splitRastersStandStill(String splits, String row) {
        Rig rig = new Rig(0).poke(0x9000, 0x4C, 0x52, 0x4C).start("""
                    send &7F00,0 : ld de,&4C52 : ei
                frame:
                    await_vsync
                    halt : halt : halt
                    ld a,40 : pause 62 - 2
                line:
                    ld b,&7F : ld hl,&9000 : pause 1
                    %s
                    ld bc,&7F40 : out (c),c
                    pause 64 - 6 - 20 - 7 - 4 : dec a
                    jr nz,line
                    jp frame
                """.formatted(splits));
        rig.frames(4);
        for (int line = 107; line < 147; line++) {
            assertThat(rig.frames(line % 10 / 9).row(line - HIDDEN_LINES)).isEqualTo(row);
        }
    }

    @Test
    void anInterruptHandlerSplitsTheModes() {
        Rig rig = new Rig(0).fill(0xC000, 0x4000, 0xF0).start("""
                    ld a,&C3 : ld (&38),a : ld hl,handler : ld (&39),hl : ld hl,modes : ei
                idle:
                    jr idle
                handler:
                    ld b,&F5 : in a,(c) : rra
                    jr nc,later
                    ld hl,modes
                later:
                    ld b,&80 : outi : ei : ret
                modes:
                    db &8C,&8C,&8C,&8D,&8E,&8E
                """);
        assertThat(rig.frames(4).column(Rig.LEFT + 4)).isEqualTo("16x39 5x87 1x52 0x61 16x33");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aWobbleOfTheSyncBendsThePicture(int type) {
        Rig rig = new Rig(type).fill(0xC000, 0x4000, 0xF0).start("""
                    send &BC00,2 : ei
                frame:
                    await_vsync
                    halt : halt : halt : di
                    ld hl,wave : ld e,8
                band:
                    ld b,&BE : outi
                    pause 6 * 64 - 11 : dec e
                    jp nz,band
                    ei
                    jp frame
                wave:
                    db 47,48,47,46,45,44,45,46
                """);
        rig.frames(4);
        assertThat(rig.row(106 + 12 - HIDDEN_LINES)).startsWith("16x32 1x640");
        assertThat(rig.row(106 + 36 - HIDDEN_LINES)).startsWith("16x96 1x640");
        assertThat(rig.row(106 + 48 - HIDDEN_LINES)).startsWith("16x64 1x640");
    }

    /** Twice the rows, of half the lines. */
    @ParameterizedTest
    @CsvSource({"0, 6", "1, 7"})
    void interlacedVideoShowsEvenAndOddLinesInTurn(int type, int lastLine) {
        Rig rig = labelled(type, "crtc 4,77 : crtc 6,50 : crtc 7,60 : crtc 9," + lastLine + " : crtc 8,3");
        int[] seen = new int[2];
        for (int field = 0; field < seen.length; field++) {
            int top = rig.frames(1).pixel(Rig.LEFT, Rig.TOP) == Rig.BORDER ? Rig.TOP + 1 : Rig.TOP;
            seen[field] = addressAt(rig, Rig.LEFT, top + 1);
        }
        assertThat(seen).containsExactlyInAnyOrder(0xD000, 0xD800);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aProgramTellsTheTypesApart(int type) {
        Rig rig = new Rig(type).start("""
                    await_vsync
                    ld b,&BE : in e,(c)         ; type 1's status changes from border to picture
                    pause 100 * 64
                    in a,(c) : xor e : ld a,1
                    jr nz,found
                    crtc 13,&5A                 ; type 0 lets its start address be read
                    ld b,&BF : in a,(c) : sub &5A
                    jr z,found
                    ld a,2
                found:
                """);
        rig.finish();
        assertThat(rig.a()).isEqualTo(type);
    }

    /** SPACE is held, on line 5. Many games read it in ways that the firmware does not. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            port A left as an input    | send &F700,&92 : send &F600,&40 : send &F600,&45                  | 0x7F
            the line set bit by bit    | send &F700,&92 : send &F700,13 : send &F700,5 : send &F700,1      | 0x7F
            a second mode clears it    | send &F700,&92 : send &F600,&45 : send &F700,&92                  | 0xFF
            port A never turned round  | send &F600,&45                                                    | 14
            no idle after the select   | send &F600,&C0 : send &F700,&92 : send &F600,&45                  | 0x7F
            with the motor running     | send &F700,&92 : send &F600,&55                                   | 0x7F
            """)
    void keyboardScansOfEveryStyle(String what, String scan, int expected) {
        Rig rig =
                new Rig(0).start("send &F400,14 : send &F600,&C0 : send &F600,0 : " + scan + " : ld b,&F4 : in a,(c)");
        rig.cpc.keyboard().hold("SPACE");
        rig.finish();
        assertThat(rig.a()).isEqualTo(expected);
    }
}
