package typein.cpc;

/** The 32 hardware colours, as Grimware measured them at the output of a 40010. Five are near duplicates. */
final class Palette {
    static final int COLOURS = 32;
    static final int BLACK = 20;

    private static final int[] RGB = {
        0x6E7D6B, 0x6E7D6D, 0x00F36B, 0xF3F36D, 0x00026B, 0xF00268, 0x007868, 0xF37D6B,
        0xF30268, 0xF3F36B, 0xF3F30D, 0xFFF3F9, 0xF30506, 0xF302F4, 0xF37D0D, 0xFA80F9,
        0x000268, 0x02F36B, 0x02F001, 0x0FF3F2, 0x000201, 0x0C02F4, 0x027801, 0x0C7BF4,
        0x690268, 0x71F36B, 0x71F504, 0x71F3F4, 0x6C0201, 0x6C02F2, 0x6E7B01, 0x6E7BF6
    };

    private Palette() {}

    static int[] rgb() {
        return RGB.clone();
    }
}
