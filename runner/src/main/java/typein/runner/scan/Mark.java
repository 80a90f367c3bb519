package typein.runner.scan;

import boofcv.struct.image.GrayF32;

/** A cell that has ink in it. */
final class Mark {
    /** Any slight mark may be dirt, so as a blank it costs no more than this. */
    private static final float SPECK = 6;

    final Cell cell;

    /** The templates' cost of each character, for this cell alone. */
    final float[] costs;

    float[] raster;
    Look look;
    Shape shape = new Shape(' ');

    /** Other characters that this one cell might be, whatever the rest of its shape is. */
    String rivals = "";

    private double right;
    private double down;

    Mark(Cell cell, float[] raster) {
        this.cell = cell;
        this.raster = raster;
        look = new Look(raster);
        costs = Templates.shipped().costs(raster);
        if (look.isSlight()) {
            costs[0] = Math.min(costs[0], SPECK);
        }
    }

    /** Cuts the cell again, where it best covers a like one. */
    void alignWith(Look other, GrayF32 ink) {
        double[] shift = look.shiftTo(other);
        right = Math.max(-2, Math.min(2, right + shift[0]));
        down = Math.max(-1.5, Math.min(1.5, down + shift[1]));
        raster = cell.raster(ink, right, down);
        look = new Look(raster);
    }
}
