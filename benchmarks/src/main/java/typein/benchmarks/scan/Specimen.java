package typein.benchmarks.scan;

import static typein.runner.scan.Templates.BASELINE;
import static typein.runner.scan.Templates.CAPITAL;
import static typein.runner.scan.Templates.CHARACTERS;
import static typein.runner.scan.Templates.HEIGHT;
import static typein.runner.scan.Templates.PITCH;
import static typein.runner.scan.Templates.WIDTH;

import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.alg.interpolate.InterpolatePixelS;
import boofcv.alg.misc.ImageStatistics;
import boofcv.alg.misc.PixelMath;
import boofcv.factory.interpolate.FactoryInterpolation;
import boofcv.struct.border.BorderType;
import boofcv.struct.image.GrayF32;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.Random;

/** A typeface as one press printed it and one scanner saw it, from which worn cells are cut for the templates. */
final class Specimen {
    private static final int FINE = 2;
    private static final int TILE_WIDTH = 20 * FINE;
    private static final int TILE_HEIGHT = 28 * FINE;
    private static final int TILE_BASELINE = 20 * FINE;

    private final InterpolatePixelS<GrayF32> tiles;
    private final Typeface face;

    Specimen(Typeface face, boolean isOutline, Random random) {
        this.face = face;
        GrayF32 ink = printed(face, isOutline, random);
        if (random.nextInt(3) == 0) {
            // A photocopy, or a scan in black and white: thin strokes break and small holes fill.
            ink = BlurImageOps.gaussian(ink, null, between(random, 0.8, 1.6), 3, null);
            double threshold = peak(ink) * between(random, 0.25, 0.55);
            for (int i = 0; i < ink.data.length; i++) {
                ink.data[i] = ink.data[i] * between(random, 0.7, 1.3) > threshold ? 1 : 0;
            }
        }
        ink = BlurImageOps.gaussian(ink, null, FINE * between(random, 0.5, 1.25), 5, null);
        PixelMath.divide(ink, peak(ink), ink);
        tiles = FactoryInterpolation.bilinearPixelS(ink, BorderType.ZERO);
    }

    private static float peak(GrayF32 ink) {
        int first = CHARACTERS.indexOf('A');
        return ImageStatistics.max(ink.subimage(0, first * TILE_HEIGHT, TILE_WIDTH, (first + 6) * TILE_HEIGHT));
    }

    private static GrayF32 printed(Typeface face, boolean isOutline, Random random) {
        BufferedImage image =
                new BufferedImage(TILE_WIDTH, TILE_HEIGHT * CHARACTERS.length(), BufferedImage.TYPE_BYTE_GRAY);
        double width = isOutline ? between(random, 0.84, 1.06) : 1;
        float spread = isOutline && random.nextBoolean() ? (float) between(random, 0, 0.07) : 0;
        boolean hasArrow = face.glyphs().containsKey('↑') && random.nextBoolean();
        for (int i = 0; i < CHARACTERS.length(); i++) {
            Graphics2D pen = image.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            pen.clipRect(0, i * TILE_HEIGHT, TILE_WIDTH, TILE_HEIGHT);
            pen.translate(TILE_WIDTH / 2.0, i * TILE_HEIGHT + TILE_BASELINE);
            pen.scale(FINE * PITCH * width, FINE * CAPITAL / (face.capital() + spread));
            pen.translate(-0.5, -spread / 2);
            char character = CHARACTERS.charAt(i);
            Shape glyph = face.glyph(character == '^' && hasArrow ? '↑' : character);
            pen.fill(glyph);
            if (spread > 0) {
                pen.setStroke(new BasicStroke(spread, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
                pen.draw(glyph);
            }
            pen.dispose();
        }
        GrayF32 ink = new GrayF32(image.getWidth(), image.getHeight());
        image.getRaster().getPixels(0, 0, ink.width, ink.height, ink.data);
        return ink;
    }

    boolean has(int character) {
        return character == 0 || face.glyphs().containsKey(CHARACTERS.charAt(character));
    }

    /** A character, by its index, among neighbours: a little out of place and out of shape, faded and dirty. */
    float[] cell(int character, Random random) {
        float[] raster = new float[WIDTH * HEIGHT];
        double right = random.nextGaussian() * 0.65;
        double down = random.nextGaussian() * 0.5 - 0.2;
        stamp(raster, character, right, down, random);
        for (int side = -1; side <= 1; side += 2) {
            if (random.nextInt(4) > 0) {
                stamp(raster, random.nextInt(CHARACTERS.length()), right + side * PITCH, down, random);
            }
            if (random.nextInt(6) == 0) {
                stamp(
                        raster,
                        random.nextInt(CHARACTERS.length()),
                        right,
                        down + side * between(random, 18.5, 23),
                        random);
            }
        }
        if (random.nextInt(character == 0 ? 2 : 12) == 0) {
            speck(raster, character == 0, random);
        }
        double gain = between(random, 0.7, 1.15);
        double floor = between(random, -0.03, 0.08);
        double grain = between(random, 0, 0.14);
        for (int i = 0; i < raster.length; i++) {
            double value = raster[i] * gain - floor + grain * (random.nextFloat() - 0.5);
            raster[i] = (float) (value < 0 ? 0 : value > 1.1 ? 1.1 : value);
        }
        return raster;
    }

    private void stamp(float[] raster, int character, double right, double down, Random random) {
        double wide = between(random, 0.93, 1.08);
        double tall = between(random, 0.96, 1.09);
        double lean = random.nextGaussian() * 0.035;
        // Faces differ in the height of the waist, and in how wide a letter is above and below it.
        double waist = random.nextGaussian() * 0.5;
        double taper = random.nextGaussian() * 0.005;
        double fading = between(random, 0, 0.5);
        double faint = ".,:;'".indexOf(CHARACTERS.charAt(character)) >= 0 && random.nextInt(3) == 0
                ? between(random, 0.5, 1)
                : 1;
        for (int row = 0; row < HEIGHT; row++) {
            double y = (row + 0.5 - BASELINE - down) * tall;
            double fromWaist = y + CAPITAL / 2;
            y += waist * Math.max(0, 1 - Math.abs(fromWaist) / (CAPITAL / 2));
            double tileY = TILE_BASELINE + FINE * y - 0.5;
            double strength = faint * (1 - fading * random.nextFloat() * random.nextFloat());
            for (int column = 0; column < WIDTH && tileY >= 0 && tileY < TILE_HEIGHT - 1.01; column++) {
                double x = (column + 0.5 - WIDTH / 2.0 - right) * (wide + taper * fromWaist) + lean * fromWaist;
                double tileX = TILE_WIDTH / 2.0 + FINE * x - 0.5;
                if (tileX >= 0 && tileX < TILE_WIDTH - 1.01) {
                    raster[row * WIDTH + column] +=
                            (float) strength * tiles.get_fast((float) tileX, (float) (character * TILE_HEIGHT + tileY));
                }
            }
        }
    }

    private static void speck(float[] raster, boolean onBlank, Random random) {
        double x = between(random, 0, WIDTH);
        double y = between(random, 0, HEIGHT);
        if (onBlank && Math.hypot(x - WIDTH / 2.0, y - (BASELINE - 1.3)) < 2.2) {
            // There it is a full stop, until BASIC says otherwise.
            return;
        }
        double radius = between(random, 0.9, 1.9);
        double strength = between(random, 0.25, 1);
        for (int row = 0; row < HEIGHT; row++) {
            for (int column = 0; column < WIDTH; column++) {
                double far = ((column - x) * (column - x) + (row - y) * (row - y)) / (radius * radius);
                raster[row * WIDTH + column] += far < 5 ? (float) (strength * Math.exp(-far)) : 0;
            }
        }
    }

    static double between(Random random, double low, double high) {
        return low + (high - low) * random.nextDouble();
    }
}
