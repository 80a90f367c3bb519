package typein.runner.scan;

import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.struct.image.GrayF32;
import java.util.List;

/** A page's ink at the size that suits the scanner, with level rows. */
final class InkSheet {
    static final double ROW_PITCH = 35;

    private static final double LETTER_HEIGHT = 21;
    private static final double MOST_PIXELS = 16e6;

    private static final double UNIT = 1000;
    private static final int KNOT_PITCH = 16;
    private static final double[] FLAT = new double[7];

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

    final GrayF32 ink;
    final double letterHeight;
    final List<Run> runs;

    private final GrayF32 sharp;
    private final double scale;
    private final double cos;
    private final double sin;
    private final double[] bend;
    private final double pictureWidth;
    private final double pictureHeight;
    private final int width;
    private final int height;

    private InkSheet(GrayF32 picture, double angle, double wantedScale, double[] bend, double blur) {
        this.bend = bend;
        cos = Math.cos(angle);
        sin = Math.sin(angle);
        pictureWidth = picture.width;
        pictureHeight = picture.height;
        double across = pictureWidth * cos + pictureHeight * Math.abs(sin);
        double down = pictureHeight * cos + pictureWidth * Math.abs(sin);
        scale = Math.min(wantedScale, Math.sqrt(MOST_PIXELS / (across * down)));
        width = (int) (across * scale + ROW_PITCH);
        height = (int) (down * scale + ROW_PITCH);
        sharp = resampled(picture);
        ink = BlurImageOps.gaussian(sharp, null, blur, (int) (2 * blur + 0.9), null);
        Light.evenInk(ink, (int) ROW_PITCH);
        List<Blob> blobs = Blob.all(ink);
        letterHeight = Blob.letterHeight(blobs);
        runs = Run.all(blobs, letterHeight);
    }

    /** Scales and turns the picture, and then takes out what a camera's slant or a curled page has left. */
    static InkSheet of(GrayF32 picture, Lie lie, Lens lens) {
        double blur = lens.blur;
        InkSheet sheet = new InkSheet(picture, lie.angle(), lens.zoom * ROW_PITCH / lie.rowPitch(), FLAT, blur);
        // Rules and the page's edges can pass for rows, and letters that are far too small are hard to measure.
        for (int tries = 0; tries < 3; tries++) {
            double misfit = lens.zoom * LETTER_HEIGHT / sheet.letterHeight;
            if (misfit > (sheet.scale < 1 ? 1.2 : tries > 0 ? 1.6 : 1.35) || (tries == 0 && misfit < 0.7)) {
                sheet = new InkSheet(picture, lie.angle(), sheet.scale * misfit, FLAT, blur);
            }
        }
        double[] bend = sheet.bend();
        return sheet.steepest(bend) < 0.004 ? sheet : new InkSheet(picture, lie.angle(), sheet.scale, bend, blur);
    }

    /** For showing to the user. */
    Scan.Page page(String name) {
        byte[] grey = new byte[width * height];
        float gain = (float) (235 / Math.max(0.2, Light.quantile(sharp, 0.998)));
        for (int i = 0; i < grey.length; i++) {
            grey[i] = (byte) Math.max(0, Math.min(255, (int) (250 - gain * sharp.data[i])));
        }
        return new Scan.Page(name, width, height, grey);
    }

    /** The point of the picture, as x and y, that a point of the sheet comes from. */
    private double[] onPicture(double x, double y) {
        double across = (x - width / 2.0) / scale;
        double down = (y + Fit.dot(terms(x, y), bend) - height / 2.0) / scale;
        return new double[] {pictureWidth / 2 + across * cos - down * sin, pictureHeight / 2 + across * sin + down * cos
        };
    }

    /** The ink at a point; the middle of the first pixel is at 0.5, 0.5. */
    static float at(GrayF32 image, float x, float y) {
        float u = x - 0.5f;
        float v = y - 0.5f;
        if (!(u >= 0 && v >= 0 && u < image.width - 1 && v < image.height - 1)) {
            return 0;
        }
        int left = (int) u;
        int top = (int) v;
        int i = top * image.width + left;
        float[] data = image.data;
        float upper = data[i] + (data[i + 1] - data[i]) * (u - left);
        float lower = data[i + image.width] + (data[i + image.width + 1] - data[i + image.width]) * (u - left);
        return upper + (lower - upper) * (v - top);
    }

    private GrayF32 resampled(GrayF32 picture) {
        int factor = Math.max(1, (int) (1 / scale + 0.4));
        GrayF32 source = Light.shrunk(picture, factor);
        GrayF32 result = new GrayF32(width, height);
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
                    result.data[y * width + knot + i] = at(source, x0 + i * dx, y0 + i * dy);
                }
            }
        }
        return result;
    }

    private double[] terms(double sheetX, double sheetY) {
        double x = (sheetX - width / 2.0) / UNIT;
        double y = (sheetY - height / 2.0) / UNIT;
        return new double[] {x, x * y, x * x, x * x * y, x * x * x, x * y * y, x * x * x * x};
    }

    /** The surface on which the feet of each run's letters are level. */
    private double[] bend() {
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
        return Fit.quantile(
                runs.stream()
                        .filter(run -> run.letters.size() > 8)
                        .mapToDouble(run -> Math.abs(Fit.dot(terms(run.right, run.baseline()), surface)
                                        - Fit.dot(terms(run.left, run.baseline()), surface))
                                / (run.right - run.left))
                        .toArray(),
                0.95);
    }
}
