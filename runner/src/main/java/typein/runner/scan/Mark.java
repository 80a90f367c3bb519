package typein.runner.scan;

import boofcv.struct.image.GrayU8;

/** A cell that has ink in it. */
final class Mark {
    /** Any slight mark may be dirt, so as a blank it costs no more than this. */
    private static final float SPECK = 6;

    final Cell cell;

    /** The templates' cost of each character, for this cell alone. */
    final float[] costs;

    /** Only the marks of the best reading are given this and the raster, which take most of their memory. */
    Look look = Shape.BLANK_LOOK;

    Shape shape = new Shape(' ');

    /** Other characters that this one cell might be, whatever the rest of its shape is. */
    String rivals = "";

    private final Ink raster = new Ink(new GrayU8(0, 0));
    private double right;
    private double down;

    Mark(Cell cell, float[] raster) {
        this.cell = cell;

        costs = Templates.shipped().costs(raster);
        if (new Look(raster).isSlight()) {
            costs[0] = Math.min(costs[0], SPECK);
        }
    }

    /** Cuts the cell again, where it best covers a like one. */
    void alignWith(Look other, Ink ink) {
        double[] shift = look.shiftTo(other);
        right = Math.max(-2, Math.min(2, right + shift[0]));
        down = Math.max(-1.5, Math.min(1.5, down + shift[1]));
        cut(ink);
    }

    void cut(Ink ink) {
        float[] cut = cell.raster(ink, right, down);
        look = new Look(cut);
        raster.pixels().reshape(Templates.WIDTH, Templates.HEIGHT);
        for (int i = 0; i < cut.length; i++) {
            raster.set(i, cut[i]);
        }
    }

    void addTo(float[] sums, float factor) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += factor * raster.get(i);
        }
    }

    /** The templates' cost of a character. */
    float cost(char character) {
        return costs[Templates.CHARACTERS.indexOf(character)];
    }

    /** The cost of the likeliest, which is near 0 if the templates are sure. */
    float doubt() {
        return costs[Templates.cheapest(costs)];
    }
}
