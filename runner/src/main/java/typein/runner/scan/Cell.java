package typein.runner.scan;

/**
 * The place of one character on a sheet.
 *
 * @param x of its middle
 * @param height of a capital
 * @param lean how far an upright stroke goes to the right for each pixel down
 */
record Cell(double x, double baseline, double pitch, double height, double lean) {
    /** The cell as the templates take it, moved by some of their pixels. */
    float[] raster(Ink ink, double right, double down) {
        float[] raster = new float[Templates.WIDTH * Templates.HEIGHT];
        float step = (float) (pitch / Templates.PITCH);
        for (int row = 0; row < Templates.HEIGHT; row++) {
            double below = (row + 0.5 + down - Templates.BASELINE) * height / Templates.CAPITAL;
            float left = (float) (x + (below + height / 2) * lean + (0.5 + right - Templates.WIDTH / 2.0) * step);
            for (int column = 0; column < Templates.WIDTH; column++) {
                raster[row * Templates.WIDTH + column] = ink.at(left + column * step, (float) (baseline + below));
            }
        }
        return raster;
    }

    /** By a share of its height. */
    Cell lowered(double share) {
        return new Cell(x, baseline + share * height, pitch, height, lean);
    }

    /** Whether a raster has no ink to speak of, its neighbours' aside. */
    static boolean isBlank(float[] raster) {
        float sum = 0;
        for (int row = 3; row < Templates.HEIGHT - 1; row++) {
            for (int column = 3; column < Templates.WIDTH - 3; column++) {
                sum += Math.max(0, raster[row * Templates.WIDTH + column] - 0.2f);
            }
        }
        return sum < 0.5;
    }

    Scan.Box box(int page) {
        return new Scan.Box(
                page,
                (int) Math.round(x - pitch / 2),
                (int) Math.round(baseline - 1.2 * height),
                (int) Math.round(pitch),
                (int) Math.round(1.5 * height));
    }
}
