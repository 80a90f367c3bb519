package typein.benchmarks.scan;

import static typein.benchmarks.scan.Specimen.between;

import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.alg.interpolate.InterpolatePixelS;
import boofcv.alg.misc.PixelMath;
import boofcv.factory.interpolate.FactoryInterpolation;
import boofcv.struct.border.BorderType;
import boofcv.struct.image.GrayF32;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.Random;

/** What becomes of a page on its way into a file. */
enum Wear {
    /** A flatbed in grey: skew, specks, grain, and the other side showing through. */
    SCANNED("png"),
    /** The same in black and white. */
    COPIED("png"),
    /** A camera: slant, a curled page, uneven light, blur and JPEG's blocks. */
    PHOTOGRAPHED("jpg");

    final String format;

    Wear(String format) {
        this.format = format;
    }

    BufferedImage apply(BufferedImage page, double pitch, Random random) {
        speckle(page, pitch, random);
        GrayF32 ink = new GrayF32(page.getWidth(), page.getHeight());
        page.getRaster().getPixels(0, 0, ink.width, ink.height, ink.data);
        PixelMath.minus(255, ink, ink);
        boolean byCamera = this == PHOTOGRAPHED;
        GrayF32 seen = BlurImageOps.gaussian(
                warped(ink, random), null, pitch * between(random, 0.02, byCamera ? 0.065 : 0.05), 3, null);
        double grain = between(random, 2, byCamera ? 8 : 14);
        double threshold = between(random, 70, 120);
        double shadeAcross = byCamera ? between(random, -0.45, 0.45) : 0;
        double shadeDown = byCamera ? between(random, -0.3, 0.3) : 0;
        double paper = between(random, 200, 245);
        double contrast = between(random, 0.65, 0.92);
        for (int i = 0; i < seen.data.length; i++) {
            int row = i / seen.width;
            double light = paper
                    * (1
                            - Math.abs(shadeAcross) / 2
                            - Math.abs(shadeDown) / 2
                            + shadeAcross * (i % seen.width / (double) seen.width - 0.5)
                            + shadeDown * (row / (double) seen.height - 0.5));
            double noise = grain * 2.45 * (random.nextFloat() + random.nextFloat() - 1);
            double grey = light * (1 - contrast * seen.data[i] / 255) + noise;
            seen.data[i] = this == COPIED
                    ? (seen.data[i] + 1.5 * noise > threshold ? 0 : 255)
                    : (float) Math.max(0, Math.min(255, grey));
        }
        BufferedImage worn = new BufferedImage(seen.width, seen.height, BufferedImage.TYPE_BYTE_GRAY);
        worn.getRaster().setPixels(0, 0, seen.width, seen.height, seen.data);
        return worn;
    }

    private static void speckle(BufferedImage page, double pitch, Random random) {
        Graphics2D pen = page.createGraphics();
        pen.setColor(Color.DARK_GRAY);
        double cells = page.getWidth() * page.getHeight() / (2 * pitch * pitch);
        for (int left = (int) (cells * between(random, 0, 0.05)); left > 0; left--) {
            double size = pitch * between(random, 0.05, 0.17);
            pen.fill(new Ellipse2D.Double(
                    random.nextInt(page.getWidth()), random.nextInt(page.getHeight()), size, size));
        }
    }

    private GrayF32 warped(GrayF32 ink, Random random) {
        boolean byCamera = this == PHOTOGRAPHED;
        double angle = Math.toRadians(between(random, -1, 1) * (byCamera ? 6 : 3));
        double slantAcross = byCamera ? between(random, -0.12, 0.12) / ink.width : 0;
        double slantDown = byCamera ? between(random, -0.15, 0.15) / ink.height : 0;
        double curl = byCamera && random.nextBoolean() ? between(random, -0.05, 0.05) / ink.width : 0;
        float through = random.nextInt(3) == 0 ? (float) between(random, 0, 0.12) : 0;
        InterpolatePixelS<GrayF32> source = FactoryInterpolation.bilinearPixelS(ink, BorderType.ZERO);
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        double room = byCamera ? 1.06 : 1;
        GrayF32 warped = new GrayF32((int) (room * ink.width + Math.abs(sin) * ink.height), (int)
                (room * ink.height + Math.abs(sin) * ink.width));
        for (int row = 0; row < warped.height; row++) {
            for (int column = 0; column < warped.width; column++) {
                double x = column - warped.width / 2.0;
                double y = row - warped.height / 2.0;
                double depth = 1 + slantAcross * x + slantDown * y;
                double across = (x * cos + y * sin) / depth;
                float u = (float) (across + ink.width / 2.0);
                float v = (float) ((y * cos - x * sin) / depth + curl * across * across + ink.height / 2.0);
                warped.data[row * warped.width + column] =
                        source.get(u, v) + (through == 0 ? 0 : through * source.get(ink.width - u, v + 11));
            }
        }
        return warped;
    }
}
