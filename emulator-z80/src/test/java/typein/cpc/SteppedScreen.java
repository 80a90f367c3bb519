package typein.cpc;

import java.util.Arrays;

/** The gate array's output and the monitor once more, a pixel at a time, with no recording, strides or tables. */
final class SteppedScreen {
    /** For each mode and pixel, the bits of the byte that make the pen, the most significant first. */
    private static final String[][] PEN_BITS = {
        {"1537", "0426"}, {"37", "26", "15", "04"}, {"7", "6", "5", "4", "3", "2", "1", "0"}, {"37", "26"}
    };

    byte[] finished = black();
    private byte[] drawing = black();
    private final int[] bytes = new int[2];
    private int display = Crtc.BORDER;
    private int mode;
    private int hsyncMicros;
    private int hsyncsSinceVsync = 26;
    private boolean vsync;
    private int x;
    private int line;
    private int error = 1024;
    private boolean retraceAsked;
    private boolean cold = true;

    private static byte[] black() {
        byte[] pixels = new byte[768 * 272];
        Arrays.fill(pixels, (byte) 20);
        return pixels;
    }

    void step(Crtc crtc, GateArray gateArray, Memory memory) {
        senseVsync(crtc);
        if (!crtc.isHsync() && hsyncsSinceVsync >= 26) {
            draw(gateArray);
        }
        display = crtc.display();
        int address = (crtc.address() & 0x3000) << 2 | (crtc.rasterAddress() & 7) << 11 | (crtc.address() & 0x3FF) << 1;
        bytes[0] = memory.ram(address);
        bytes[1] = memory.ram(address + 1);
        x += 16;
        if (crtc.isHsync() && ++hsyncMicros == 6) {
            endPulse(gateArray);
        }
        if (x >= 1024) {
            flyBack();
        }
    }

    private void draw(GateArray gateArray) {
        int early = mode == 2 && display != Crtc.BORDER ? 1 : 0;
        for (int i = 0; i < 16 + early; i++) {
            boolean border = display == Crtc.BORDER || i >= (display == Crtc.PICTURE ? 16 : 8);
            int column = x + i - early - 240;
            int row = line - 30;
            if (column >= 0 && column < 768 && row >= 0 && row < 272) {
                drawing[row * 768 + column] = (byte) gateArray.ink(border ? 16 : pen(bytes[i / 8], i % 8));
            }
        }
    }

    private int pen(int value, int column) {
        String bits = PEN_BITS[mode][column * PEN_BITS[mode].length / 8];
        int pen = 0;
        for (int i = 0; i < bits.length(); i++) {
            pen = 2 * pen + (value >> bits.charAt(i) - '0' & 1);
        }
        return pen;
    }

    void senseVsync(Crtc crtc) {
        hsyncsSinceVsync = crtc.isVsync() && !vsync ? 0 : hsyncsSinceVsync;
        vsync = crtc.isVsync();
    }

    void senseHsync(Crtc crtc, GateArray gateArray) {
        if (hsyncMicros > 0 && !crtc.isHsync()) {
            if (hsyncMicros >= 2 && hsyncMicros < 6) {
                endPulse(gateArray);
            }
            hsyncMicros = 0;
            retraceAsked |= ++hsyncsSinceVsync == 2;
        }
    }

    private void endPulse(GateArray gateArray) {
        mode = gateArray.mode();
        int late = Math.floorMod(x - (hsyncMicros - 2) * 8 - 64 + 512, 1024) - 512;
        if (hsyncMicros > 2 && Math.abs(late) < Math.abs(error)) {
            error = late;
        }
    }

    private void flyBack() {
        x -= 1024 + (error == 1024 ? 0 : Math.max(-32, Math.min(32, error - error / 2)));
        error = 1024;
        line++;
        boolean firstLock = retraceAsked && cold;
        if (firstLock || retraceAsked && line >= 296 || line == 352) {
            finished = firstLock ? finished : drawing;
            cold &= !firstLock;
            drawing = black();
            line = 0;
        }
        retraceAsked = false;
    }
}
