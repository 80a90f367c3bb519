package typein.machine;

/**
 * A picture of one palette index a pixel. The arrays belong to the machine: read them, or copy them.
 *
 * @param pixels rows from the top, {@code width} bytes each
 * @param palette colours as 0xRRGGBB
 * @param rowHeight how many times as tall as wide a pixel is shown
 */
public record Picture(int width, int height, byte[] pixels, int[] palette, int rowHeight) {
    public int rgb(int x, int y) {
        return palette[pixels[y * width + x] & 0xFF];
    }

    /** One that stays as it is when the machine runs on. */
    public Picture copy() {
        return new Picture(width, height, pixels.clone(), palette.clone(), rowHeight);
    }
}
