package typein.benchmarks.scan;

import static typein.benchmarks.scan.Specimen.between;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Random;

/** What may be wrong with a page before it is scanned. */
enum Flaw {
    NONE,
    /** Printed over a screen of dots. */
    TINT,
    /** The bars of listing paper. */
    BARS,
    STAINS,
    /** Thin streaks where no ink took. */
    STREAKS,
    /** A crease across the page. */
    FOLD,
    /** Lying on a dark table. */
    TABLE,
    SIDEWAYS,
    UPSIDE_DOWN;

    BufferedImage apply(BufferedImage page, double pitch, Random random) {
        Graphics2D pen = Magazine.pen(page);
        int width = page.getWidth();
        int height = page.getHeight();
        pen.setColor(new Color(0, 0, 0, 45));
        switch (this) {
            case TINT -> {
                pen.setColor(new Color(0, 0, 0, 130));
                double screen = Math.max(3, pitch / 5);
                for (int i = 0; i < width / screen * height / screen; i++) {
                    int row = i / (int) (width / screen);
                    double x = (i % (int) (width / screen) + row % 2 / 2.0) * screen;
                    pen.fill(new Ellipse2D.Double(x, row * screen + 14 * pitch, screen / 2, screen / 2));
                }
            }
            case BARS -> {
                for (int bar = 0; bar * 10 * pitch < height; bar++) {
                    pen.fill(new Rectangle2D.Double(0, bar * 10 * pitch, width, 5 * pitch));
                }
            }
            case STAINS -> {
                for (int stain = 0; stain < 5; stain++) {
                    double size = between(random, 3, 14) * pitch;
                    pen.fill(new Ellipse2D.Double(random.nextInt(width), random.nextInt(height), size, size * 0.7));
                }
            }
            case STREAKS -> {
                pen.setColor(new Color(255, 255, 255, 170));
                for (int streak = 0; streak < 25; streak++) {
                    pen.fill(new Rectangle2D.Double(0, random.nextInt(height), width, pitch / 9));
                }
            }
            case FOLD -> {
                pen.setColor(new Color(0, 0, 0, 70));
                pen.setStroke(new BasicStroke((float) (pitch / 7)));
                pen.draw(new Line2D.Double(
                        0, height * between(random, 0.4, 0.6), width, height * between(random, 0.4, 0.6)));
                pen.draw(new Line2D.Double(
                        width * between(random, 0.4, 0.6), 0, width * between(random, 0.4, 0.6), height));
            }
            case TABLE -> {
                return laid(page, 0, (int) (10 * pitch));
            }
            case SIDEWAYS -> {
                return laid(page, random.nextBoolean() ? 1 : 3, 0);
            }
            case UPSIDE_DOWN -> {
                return laid(page, 2, 0);
            }
            case NONE -> {}
        }
        return page;
    }

    private static BufferedImage laid(BufferedImage page, int quarters, int border) {
        int width = quarters % 2 == 0 ? page.getWidth() : page.getHeight();
        int height = quarters % 2 == 0 ? page.getHeight() : page.getWidth();
        BufferedImage table = new BufferedImage(width + 2 * border, height + 2 * border, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = table.createGraphics();
        pen.translate(table.getWidth() / 2, table.getHeight() / 2);
        pen.rotate(quarters * Math.PI / 2);
        pen.drawImage(page, -page.getWidth() / 2, -page.getHeight() / 2, null);
        return table;
    }
}
