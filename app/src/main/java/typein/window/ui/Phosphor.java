package typein.window.ui;

import java.util.Arrays;

/** The CPC's green monitor. */
final class Phosphor {
    private static final int BRIGHTEST = 26;

    private Phosphor() {}

    /** Brightness rises with the firmware's colour number, which is 9 × green + 3 × red + blue in three levels each. */
    static int[] green(int[] palette) {
        return Arrays.stream(palette)
                .map(rgb -> glow((9.0 * level(rgb >> 8) + 3 * level(rgb >> 16) + level(rgb)) / BRIGHTEST))
                .toArray();
    }

    private static int level(int channel) {
        return ((channel & 0xFF) + 64) / 128;
    }

    private static int glow(double brightness) {
        double light = 0.05 + 0.95 * Math.pow(brightness, 0.8);
        return (int) (0x48 * light) << 16 | (int) (0xFF * light) << 8 | (int) (0x60 * light);
    }
}
