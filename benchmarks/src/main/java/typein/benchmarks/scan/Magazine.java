package typein.benchmarks.scan;

import static typein.benchmarks.scan.Specimen.between;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Sets a listing on a page, in one of many layouts.
 *
 * @param width in characters, at which lines wrap
 * @param hang how far the rows after a line's first are indented
 * @param flushRight whether line numbers are set flush right
 * @param besideArticle whether prose runs down the page to the right of it
 * @param pitch of the characters, in pixels
 * @param leading from one row to the next, in capitals' heights
 * @param gutter between columns, in characters
 */
record Magazine(
        int columns,
        int width,
        int hang,
        boolean flushRight,
        boolean besideArticle,
        double pitch,
        double leading,
        double gutter) {
    private static final String PROSE = "Type in the listing below and save it before you run it. There are 10 levels,"
            + " and each one is a little harder than the last. Lines 100 to 190 set up the screen, and the main loop"
            + " starts at 200. Use the cursor keys to move, and press the space bar to start again. ";

    static Magazine any(Random random) {
        int columns = 1 + random.nextInt(3);
        int[][] widths = {{40, 48, 60, 64, 80}, {36, 40, 40, 44, 50}, {32, 35, 38, 40, 40}};
        int style = random.nextInt(8);
        return new Magazine(
                columns,
                widths[columns - 1][random.nextInt(5)],
                style == 0 ? 4 : style == 1 ? 5 : 0,
                style == 1,
                random.nextInt(4) == 0,
                random.nextInt(8) == 0 ? between(random, 27, 38) : between(random, 11, 27),
                between(random, 1.4, 2.1),
                between(random, 2.5, 6));
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT, "%dx%d hang %d, pitch %.0f, leading %.1f", columns, width, hang, pitch, leading);
    }

    /** The listing alone. */
    BufferedImage print(List<String> lines, Typeface face, Random random) {
        List<String> rows = rows(lines);
        int perColumn = (rows.size() + columns - 1) / columns;
        double rowPitch = leading * face.capital() * pitch;
        BufferedImage page = new BufferedImage(
                (int) ((columns * (width + gutter) + (besideArticle ? 36 : 12)) * pitch),
                (int) (perColumn * rowPitch + 26 * pitch),
                BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = pen(page);
        pen.setColor(Color.WHITE);
        pen.fillRect(0, 0, page.getWidth(), page.getHeight());
        double jitter = random.nextInt(3) == 0 ? 0.025 * pitch : 0;
        int fading = random.nextInt(3) == 0 ? 70 : 1;
        for (int i = 0; i < rows.size(); i++) {
            int column = i / perColumn;
            for (int n = 0; n < rows.get(i).length(); n++) {
                AffineTransform place = AffineTransform.getTranslateInstance(
                        (6 + column * (width + gutter) + n) * pitch + jitter * random.nextGaussian(),
                        17 * pitch + i % perColumn * rowPitch + jitter * random.nextGaussian());
                place.scale(pitch, pitch);
                pen.setColor(new Color(0x010101 * random.nextInt(fading)));
                pen.fill(place.createTransformedShape(face.glyph(rows.get(i).charAt(n))));
            }
        }
        return page;
    }

    /** Adds a headline, an article, rules and a foot. */
    void surround(BufferedImage page, Random random) {
        Graphics2D pen = pen(page);
        pen.setColor(Color.BLACK);
        pen.setFont(Fonts.font("truetype/liberation2/LiberationSans-Bold.ttf").deriveFont((float) (4 * pitch)));
        pen.drawString("10 Liners", (float) (6 * pitch), (float) (6 * pitch));
        Font text = Fonts.font(
                random.nextBoolean()
                        ? "truetype/liberation2/LiberationSerif-Regular.ttf"
                        : "truetype/liberation2/LiberationSans-Regular.ttf");
        pen.setFont(text.deriveFont((float) (between(random, 1.3, 1.7) * pitch)));
        Iterator<String> words = Stream.generate(() -> PROSE.split(" "))
                .flatMap(Arrays::stream)
                .skip(random.nextInt(50))
                .limit(10_000)
                .toList()
                .iterator();
        boolean ruled = random.nextBoolean();
        for (int column = 0; column < columns; column++) {
            double left = (6 + column * (width + gutter)) * pitch;
            for (int row = 0; row < 3; row++) {
                pen.drawString(prose(pen, words, width * pitch), (float) left, (float) ((9.5 + 2 * row) * pitch));
            }
            if (ruled) {
                pen.setStroke(new BasicStroke((float) (pitch / 9)));
                pen.drawRect(
                        (int) (left - gutter * pitch / 2), (int) (14.6 * pitch), (int) ((width + gutter) * pitch), (int)
                                (page.getHeight() - 21 * pitch));
            }
        }
        for (double y = 9.5 * pitch; besideArticle && y < page.getHeight() - 6 * pitch; y += 2 * pitch) {
            pen.drawString(
                    prose(pen, words, 25 * pitch), (float) ((6 + columns * (width + gutter)) * pitch), (float) y);
        }
        pen.drawString("62   Micro Monthly, May 1986", (float) (6 * pitch), (float) (page.getHeight() - 3.5 * pitch));
    }

    private static String prose(Graphics2D pen, Iterator<String> words, double room) {
        StringBuilder row = new StringBuilder();
        while (pen.getFontMetrics().stringWidth(row + "listing") < room) {
            row.append(words.next()).append(' ');
        }
        return row.toString();
    }

    static Graphics2D pen(BufferedImage page) {
        Graphics2D pen = page.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return pen;
    }

    private List<String> rows(List<String> lines) {
        List<String> rows = new ArrayList<>();
        for (String line : lines) {
            String rest = flushRight ? " ".repeat(Math.max(0, hang - 1 - line.indexOf(' '))) + line : line;
            for (; rest.length() > width; rest = " ".repeat(hang) + rest.substring(width)) {
                rows.add(rest.substring(0, width));
            }
            rows.add(rest);
        }
        return rows;
    }
}
