package typein.cpc;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Random;

/**
 * A seeded Z80 program that loops through port writes, screen writes, reads and interrupts. Most of its values lie
 * near the standard screen's, so that there is a picture to get wrong; some are wild.
 */
final class RandomProgram {
    private static final int CODE = 0x0100;
    private static final int STACK = 0x3F00;

    final CpcConfig config;
    final byte[] ram = new byte[0x20000];
    private final Random random;
    private final ByteBuffer code = ByteBuffer.wrap(ram);

    RandomProgram(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        random.nextBytes(ram);
        // The ROM's only work is to switch itself off; RAM goes on at the next address.
        byte[] rom = new byte[0x8000];
        emit(0x01, 0x8D, 0x7F, 0xED, 0x49, 0xC3, 0, CODE >> 8);
        System.arraycopy(ram, 0, rom, 0, code.position());
        config = new CpcConfig(Model.CPC6128, random.nextInt(3), rom, Map.of());
        code.position(0x38);
        emit(0xFD, 0x23, 0xED, 0x5F, 0xFD, 0x77, 0, 0xFB, 0xC9); // INC IY, and R to (IY), which shows when it came
        code.position(CODE);
        emit(0x31, 0, STACK >> 8, 0xFD, 0x21, 0, 0xC0, 0xED, 0x56);
        out(0xF7, 0x82);
        for (int register = 0; register < Rig.STANDARD_CRTC.length; register++) {
            crtc(register, Rig.STANDARD_CRTC[register]);
        }
        if (random.nextInt(3) == 0) { // a wide screen, whose HSYNC ends with its line
            crtc(1, 48);
            crtc(2, 50);
        }
        for (int i = 0; i < 30; i++) {
            ink(i % 17);
            sound();
        }
        int loop = code.position();
        int style = random.nextInt(10);
        for (int steps = 5 + random.nextInt(200); steps > 0; steps--) {
            switch (style) {
                case 4 -> moveHsync();
                case 5 -> scribble();
                case 6 -> cutFrames();
                case 7, 8 -> waitSomehow();
                case 9 -> ink(random.nextInt(1 + random.nextInt(17)));
                default -> step(style);
            }
        }
        emit(0xC3, loop, loop >> 8);
    }

    Cpc newMachine() {
        Cpc cpc = new Cpc(config);
        cpc.memory().loadRam(ram);
        cpc.setRendering(true);
        return cpc;
    }

    private void step(int wildness) {
        switch (random.nextInt(15)) {
            case 0, 1 -> ink(random.nextInt(17));
            case 2 -> out(0x7F, 0x8C | random.nextInt(4) | (random.nextInt(8) == 0 ? 0x10 : 0));
            case 3, 4 -> changeCrtc(wildness);
            case 5 -> sound();
            case 6 -> out(0x7F, 0xC0 | new int[] {0, 0, 0, 1, 3, 5}[random.nextInt(6)]);
            case 7 -> emit(0x21, random.nextInt(), 0x40 + random.nextInt(0xC0), 0x34); // INC of a screen byte
            case 8 -> { // LDIR
                emit(0x21, random.nextInt(), random.nextInt(), 0x11, random.nextInt(), 0x40 + random.nextInt(0xBE));
                emit(0x01, 1 + random.nextInt(255), 0, 0xED, 0xB0);
            }
            case 9 -> emit(0x06, random.nextBoolean() ? 0xF5 : 0xBE, 0xED, 0x78, 0x82, 0x07, 0x08, 0x82); // IN to AF'
            case 10 -> emit(random.nextInt(3) == 0 ? 0xF3 : 0xFB);
            case 11 -> emit(0xFB, random.nextInt(10) == 0 ? 0x76 : 0x03); // EI, then HALT or INC BC
            case 12 -> emit(0xDD, 0xFD, 0xDD, 0x23, 0xED, 0x57);
            case 13 -> emit(new int[random.nextInt(70)]); // NOPs
            default -> emit(0x06, 1 + random.nextInt(random.nextBoolean() ? 30 : 255), 0x10, 0xFE); // DJNZ $
        }
    }

    private void changeCrtc(int wildness) {
        int register = wildness == 0 ? 12 + random.nextInt(2) : random.nextInt(14);
        int standard = Rig.STANDARD_CRTC[register];
        if (register >= 12 || random.nextInt(4) < wildness) {
            crtc(register, random.nextBoolean() ? random.nextInt() : random.nextInt(4));
        } else {
            crtc(register, standard + random.nextInt(9) - 4);
        }
        if (register < 12 && random.nextInt(6) >= wildness) {
            emit(0x06, 1 + random.nextInt(60), 0x10, 0xFE);
            crtc(register, standard);
        }
    }

    /** With interrupts on, each of which must come on time although its HSYNC has just been moved. */
    private void moveHsync() {
        emit(0xFB);
        crtc(new int[] {0, 2, 2, 3}[random.nextInt(4)], 2 + random.nextInt(60));
        emit(0x06, 1 + random.nextInt(12), 0x10, 0xFE);
    }

    /** Tiny lines, rows and frames, with interlace: where the types differ most. */
    private void cutFrames() {
        int register = new int[] {0, 0, 2, 3, 4, 5, 6, 7, 8, 9}[random.nextInt(10)];
        crtc(register, random.nextBoolean() ? random.nextInt(4) : Rig.STANDARD_CRTC[register]);
        step(0);
    }

    /** Races the beam, through the screen's own addresses or through its alias in RAM configuration 3. */
    private void scribble() {
        boolean alias = random.nextBoolean();
        out(0x7F, alias ? 0xC3 : 0xC0);
        for (int i = 0; i < 12; i++) {
            emit(0x21, random.nextInt(), (alias ? 0x40 : 0xC0) + random.nextInt(0x40), 0x34);
        }
    }

    /** Loops that may or may not be mere waits. R and the flags then go into a sum. */
    private void waitSomehow() {
        int[][] pieces = {
            {0x00},
            {0x14},
            {0x1D},
            {0x04},
            {0x3C},
            {0x7B},
            {0x5F},
            {0x1F},
            {0xA9},
            {0x8A},
            {0xFE, 9},
            {0xE6, 1},
            {0x3E, 0xF5},
            {0xCB, 0x43},
            {0x38, 1, 0x00},
            {0x34},
            {0x23},
            {0x37}
        };
        emit(0xFB, 0x01, random.nextInt(), 0xF5, 0x21, 0, 0xC0, 0x1E, random.nextInt(), 0x3E, 0xF5);
        int head = code.position();
        for (int count = random.nextInt(4); count > 0; count--) {
            emit(pieces[random.nextInt(pieces.length)]);
        }
        int[][] ends = {
            {0x10},
            {0x1D, 0x20},
            {0x3D, 0x20},
            {0x1C, 0xF2},
            {0xED, 0x78, 0x1F, 0x30},
            {0xED, 0x78, 0x1F, 0x38},
            {0x14, 0x28, 7, 0x3E, 0xF5, 0xDB, 0, 0x1F, 0x30},
            {0xED, 0x78, 0x1D, 0x20}
        };
        int[] end = ends[random.nextInt(ends.length)];
        emit(end);
        emit(end[end.length - 1] == 0xF2 ? new int[] {head, head >> 8} : new int[] {head - code.position() - 1});
        emit(0xF5, 0xC1, 0xED, 0x5F, 0xDD, 0x09, 0xDD, 0x19, 0x4F, 0xDD, 0x09); // PUSH AF; POP BC; LD A,R; and to IX
    }

    private void ink(int pen) {
        out(0x7F, pen);
        out(0x7F, 0x40 | random.nextInt(32));
    }

    private void sound() {
        out(0xF4, random.nextInt(14));
        out(0xF6, 0xC0);
        out(0xF6, 0);
        out(0xF4, random.nextInt(1 << random.nextInt(9)));
        out(0xF6, 0x80);
        out(0xF6, 0);
    }

    private void crtc(int register, int value) {
        out(0xBC, register);
        out(0xBD, value);
    }

    private void out(int port, int value) {
        emit(0x01, value, port, 0xED, 0x49);
    }

    private void emit(int... bytes) {
        for (int value : bytes) {
            code.put((byte) value);
        }
    }
}
