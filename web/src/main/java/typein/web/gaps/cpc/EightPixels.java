package typein.web.gaps.cpc;

/** A byte at a time, since WebAssembly's arrays have no wider store. */
final class EightPixels {
    private EightPixels() {}

    static void set(byte[] pixels, int at, long eight) {
        pixels[at + 7] = (byte) (eight >> 56);
        pixels[at + 6] = (byte) (eight >> 48);
        pixels[at + 5] = (byte) (eight >> 40);
        pixels[at + 4] = (byte) (eight >> 32);
        pixels[at + 3] = (byte) (eight >> 24);
        pixels[at + 2] = (byte) (eight >> 16);
        pixels[at + 1] = (byte) (eight >> 8);
        pixels[at] = (byte) eight;
    }
}
