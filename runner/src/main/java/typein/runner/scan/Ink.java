package typein.runner.scan;

import boofcv.struct.image.GrayU8;

/**
 * How much ink there is at each pixel: 0 for paper and about 1 for print. A page has millions, so each is one byte.
 *
 * @param pixels with {@link #PAPER} for 0, so that grain which is lighter than the paper still cancels what is darker
 */
record Ink(GrayU8 pixels) {
    static final int PAPER = 32;

    /** What 1 adds to a byte. */
    static final float FULL = 200;

    int width() {
        return pixels.width;
    }

    int height() {
        return pixels.height;
    }

    /** Of the pixel at an index, row by row from the top. */
    float get(int index) {
        return ((pixels.data[index] & 0xFF) - PAPER) * (1 / FULL);
    }

    void set(int index, float ink) {
        pixels.data[index] = (byte) (PAPER + ink * FULL + 0.5f);
    }

    /** At any point; the middle of the first pixel is at 0.5, 0.5. */
    float at(float x, float y) {
        float u = x - 0.5f;
        float v = y - 0.5f;
        if (!(u >= 0 && v >= 0 && u < width() - 1 && v < height() - 1)) {
            return 0;
        }
        int left = (int) u;
        int top = (int) v;
        int i = top * width() + left;
        float upper = get(i) + (get(i + 1) - get(i)) * (u - left);
        float lower = get(i + width()) + (get(i + width() + 1) - get(i + width())) * (u - left);
        return upper + (lower - upper) * (v - top);
    }

    Ink shrunk(int factor) {
        return new Ink(Light.shrunk(pixels, factor));
    }

    double quantile(double share) {
        return (Light.quantile(pixels, share) - PAPER) / FULL;
    }
}
