package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import typein.assembler.Assembler;
import typein.assembler.z80.Z80Set;
import typein.machine.Picture;

/** A bare 6128 that runs a test program from &4000, with the ROMs off and the standard 50 Hz screen in mode 1. */
final class Rig {
    static final int FRAME_MICROS = 19_968;
    static final int[] STANDARD_CRTC = {63, 40, 46, 0x8E, 38, 0, 25, 30, 0, 7, 0, 0, 0x30, 0};
    // Where the standard picture begins on the glass.
    static final int LEFT = 64;
    static final int TOP = 39;
    /** Each pen starts with the hardware colour of its own number, so the border with 16. */
    static final int BORDER = GateArray.BORDER;

    static final int ORIGIN = 0x4000;

    private static final String PRELUDE = """
            org &4000
            macro send port,value   ; 7 us, and the device sees it in the 6th
                ld bc,port | value
                out (c),c
            endm
            macro crtc register,value   ; 14 us, and the register changes in the 13th
                send &BC00,register
                send &BD00,value
            endm
            macro ink pen,colour
                send &7F00,pen
                send &7F40,colour
            endm
            macro pause micros
                ds micros
            endm
            macro psg register,value
                send &F400,register
                send &F600,&C0
                send &F600,0
                send &F400,value
                send &F600,&80
                send &F600,0
            endm
            macro read_psg register,line   ; into A
                send &F400,register
                send &F600,&C0
                send &F700,&92
                send &F640,line
                ld b,&F4
                in a,(c)
                send &F700,&82
            endm
            macro await_vsync
                ld b,&F5
            .old:
                in a,(c)
                rra
                jr c,.old
            .new:
                in a,(c)
                rra
                jr nc,.new
            endm
            """;

    final Cpc cpc;
    private int end;

    Rig(int crtcType) {
        this(new Cpc(new CpcConfig(Model.CPC6128, crtcType, new byte[0x8000], Map.of())));
    }

    Rig(Cpc cpc) {
        this.cpc = cpc;
        cpc.output(0x7F00, 0x8D);
        cpc.output(0xF700, 0x82);
        for (int pen = 0; pen <= BORDER; pen++) {
            cpc.output(0x7F00, pen);
            cpc.output(0x7F00, 0x40 | pen);
        }
        for (int register = 0; register < STANDARD_CRTC.length; register++) {
            crtc(register, STANDARD_CRTC[register]);
        }
        poke(0x38, 0xFB, 0xC9); // EI, RET
        poke(ORIGIN, 0x76); // HALT
        cpc.cpu().setPc(ORIGIN);
        cpc.cpu().setSp(ORIGIN);
        cpc.cpu().setIm(1);
    }

    /** Starts a program, which ends by waiting with interrupts off. A colon parts the statements on one line. */
    Rig start(String source) {
        String text = PRELUDE + source.replace(" : ", "\n") + "\n di\n halt\n";
        byte[] code = new Assembler(new Z80Set()).assemble("test", text).bytes();
        for (int i = 0; i < code.length; i++) {
            poke(ORIGIN + i, code[i]);
        }
        end = ORIGIN + code.length - 2;
        cpc.cpu().wake();
        cpc.cpu().setPc(ORIGIN);
        return this;
    }

    /** Runs until the next instruction would start at this place in a standard frame, once the monitor has locked. */
    Rig at(int line, int character) {
        cpc.run(Math.floorMod(line * 64 + character - cpc.timeMicros(), FRAME_MICROS)
                + (cpc.timeMicros() < FRAME_MICROS ? 2 * FRAME_MICROS : 0));
        return this;
    }

    /** Runs to the end of the program, and returns the microseconds that it took. */
    long finish() {
        long start = cpc.timeMicros();
        while (cpc.cpu().pc() != end) {
            cpc.stepInstruction();
            assertThat(cpc.timeMicros() - start).as("time without ending").isLessThan(20 * FRAME_MICROS);
        }
        long micros = cpc.timeMicros() - start;
        cpc.run(2);
        return micros;
    }

    /** Runs until the frame under the beam is the picture. */
    Rig showFrame() {
        return at(250, 0);
    }

    int a() {
        return cpc.cpu().af() >> 8;
    }

    Rig crtc(int register, int value) {
        cpc.output(0xBC00, register);
        cpc.output(0xBD00, value);
        return this;
    }

    Rig poke(int address, int... bytes) {
        for (int i = 0; i < bytes.length; i++) {
            cpc.memory().setRam(address + i, bytes[i]);
        }
        return this;
    }

    Rig fill(int address, int length, int value) {
        int[] bytes = new int[length];
        Arrays.fill(bytes, value);
        return poke(address, bytes);
    }

    Rig frames(int count) {
        cpc.run((long) count * FRAME_MICROS);
        return this;
    }

    int pixel(int x, int y) {
        Picture picture = cpc.picture();
        return picture.pixels()[y * picture.width() + x];
    }

    /** A row of the picture as runs, such as "16x64 0x640 16x64": colour, then length. */
    String row(int y) {
        return runs(Monitor.WIDTH, x -> pixel(x, y));
    }

    String column(int x) {
        return runs(Monitor.HEIGHT, y -> pixel(x, y));
    }

    private static String runs(int length, IntUnaryOperator colours) {
        StringBuilder text = new StringBuilder();
        int start = 0;
        for (int i = 1; i <= length; i++) {
            if (i == length || colours.applyAsInt(i) != colours.applyAsInt(start)) {
                text.append(' ').append(colours.applyAsInt(start)).append('x').append(i - start);
                start = i;
            }
        }
        return text.substring(1);
    }
}
