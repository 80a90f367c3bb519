package typein.runner.scan;

import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.struct.image.GrayU8;
import java.util.List;

/** A page's ink at the size that suits the scanner, with level rows. */
final class InkSheet {
    static final double ROW_PITCH = 35;

    private static final double LETTER_HEIGHT = 21;
    private static final double MOST_PIXELS = 16e6;

    private static final double UNIT = 1000;
    private static final int KNOT_PITCH = 16;

    /** A way to look at a page. */
    enum Lens {
        USUAL(1, 0.75),
        /** Joins the dots of a faint printer. */
        SOFT(1, 1.4),
        /** Parts condensed letters. */
        CLOSE(1.45, 0.75);

        final double zoom;
        final double blur;

        Lens(double zoom, double blur) {
            this.zoom = zoom;
            this.blur = blur;
        }
    }

    final Ink ink = new Ink(new GrayU8(1, 1));
    List<Run> runs = List.of();

    private final Ink picture;
    private final double cos;
    private final double sin;
    private final double blur;
    private double[] bend = new double[7];
    private double scale;
    private int width;
    private int height;
    private double letterHeight;

    /** Scales and turns the picture, and then takes out what a camera's slant or a curled page has left. */
    InkSheet(Ink picture, Lie lie, Lens lens) {
        this.picture = picture;
        cos = Math.cos(lie.angle());
        sin = Math.sin(lie.angle());
        blur = lens.blur;
        draw(lens.zoom * ROW_PITCH / lie.rowPitch());
        // Rules and the page's edges can pass for rows, and letters that are far too small are hard to measure.
        for (int tries = 0; tries < 3; tries++) {
            double misfit = lens.zoom * LETTER_HEIGHT / letterHeight;
            boolean isSmall = scale < largestScale() && misfit > (scale < 1 ? 1.2 : tries > 0 ? 1.6 : 1.35);
            if (isSmall || (tries == 0 && misfit < 0.7)) {
                draw(scale * misfit);
            }
        }
        double[] surface = surface();
        if (steepest(surface) >= 0.004) {
            bend = surface;
            draw(scale);
        }
    }

    private double across() {
        return picture.width() * Math.abs(cos) + picture.height() * Math.abs(sin);
    }

    private double down() {
        return picture.height() * Math.abs(cos) + picture.width() * Math.abs(sin);
    }

    private double largestScale() {
        return Math.sqrt(MOST_PIXELS / (across() * down()));
    }

    private void draw(double wantedScale) {
        scale = Math.min(wantedScale, largestScale());
        width = (int) (across() * scale + ROW_PITCH);
        height = (int) (down() * scale + ROW_PITCH);
        resample(ink);
        BlurImageOps.gaussian(ink.pixels(), ink.pixels(), blur, (int) (2 * blur + 0.9), null);
        Light.evenInk(ink, (int) ROW_PITCH);
        List<Blob> blobs = Blob.all(ink);
        letterHeight = Blob.letterHeight(blobs);
        runs = Run.all(blobs, letterHeight);
    }

    /** For showing to the user. */
    Scan.Page page(String name) {
        Ink sharp = new Ink(new GrayU8(width, height));
        resample(sharp);
        byte[] grey = sharp.pixels().data;
        float gain = (float) (235 / Math.max(0.2, sharp.quantile(0.998)));
        for (int i = 0; i < grey.length; i++) {
            grey[i] = (byte) Math.max(0, Math.min(255, (int) (250 - gain * sharp.get(i))));
        }
        return new Scan.Page(name, width, height, grey);
    }

    /** The point of the picture, as x and y, that a point of the sheet comes from. */
    private double[] onPicture(double x, double y) {
        double across = (x - width / 2.0) / scale;
        double down = (y + Fit.dot(terms(x, y), bend) - height / 2.0) / scale;
        double right = across * cos - down * sin;
        return new double[] {picture.width() / 2.0 + right, picture.height() / 2.0 + across * sin + down * cos};
    }

    private void resample(Ink result) {
        int factor = Math.max(1, (int) (1 / scale + 0.4));
        Ink source = picture.shrunk(factor);
        result.pixels().reshape(width, height);
        for (int y = 0; y < height; y++) {
            double[] to = onPicture(0.5, y + 0.5);
            for (int knot = 0; knot < width; knot += KNOT_PITCH) {
                double[] from = to;
                to = onPicture(knot + KNOT_PITCH + 0.5, y + 0.5);
                float x0 = (float) from[0] / factor;
                float y0 = (float) from[1] / factor;
                float dx = (float) (to[0] - from[0]) / factor / KNOT_PITCH;
                float dy = (float) (to[1] - from[1]) / factor / KNOT_PITCH;
                for (int i = 0; i < KNOT_PITCH && knot + i < width; i++) {
                    result.set(y * width + knot + i, source.at(x0 + i * dx, y0 + i * dy));
                }
            }
        }
    }

    private double[] terms(double sheetX, double sheetY) {
        double x = (sheetX - width / 2.0) / UNIT;
        double y = (sheetY - height / 2.0) / UNIT;
        return new double[] {x, x * y, x * x, x * x * y, x * x * x, x * y * y, x * x * x * x};
    }

    /** The surface on which the feet of each run's letters are level. */
    private double[] surface() {
        Fit fit = new Fit(1e-4, 1e-3, 1e-3, 3e-3, 3e-3, 1e-2, 1e-2);
        for (Run run : runs) {
            fit.startGroup();
            for (Blob letter : run.letters) {
                fit.add(terms(letter.x(), letter.bottom()), letter.bottom(), 1);
            }
        }
        return fit.solve(1.5);
    }

    private double steepest(double[] surface) {
        List<Run> longRuns = runs.stream().filter(run -> run.letters.size() > 8).toList();
        return Fit.quantile(longRuns, run -> Math.abs(rise(run, surface)) / run.length(), 0.95);
    }

    private double rise(Run run, double[] surface) {
        return Fit.dot(terms(run.right, run.baseline()), surface) - Fit.dot(terms(run.left, run.baseline()), surface);
    }
}
