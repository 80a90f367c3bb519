package typein.benchmarks.scan;

import java.awt.Point;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import typein.machine.Resources;
import typein.runner.scan.Templates;

/**
 * A dot-matrix printer's characters.
 *
 * @param columns of dots in a cell, the gap included
 * @param dots for each character; y is -1 on the row that stands on the baseline
 */
record Pins(String name, int columns, Map<Character, List<Point>> dots) {
    /** The X Window System's bitmap fonts that the templates are made from, beside our own patterns. */
    static final List<String> LEARNT = List.of(
            "5x7", "5x8", "6x9", "6x10", "6x12", "6x13", "8x13", "7x13B", "7x14B", "8x16", "7x13", "7x14", "8x13B",
            "6x13B");

    /** The Clean family, which the templates have never seen. */
    static final List<String> HELD_OUT = List.of("clR6x8", "clR6x10", "clR7x10", "clR8x8", "clB8x8", "clR6x12");

    private static final int PCF_METRICS = 4;
    private static final int PCF_BITMAPS = 8;
    private static final int PCF_ENCODINGS = 32;

    /** A made-up printer, with one of our own patterns for each character. */
    static Pins own(Random random) {
        Map<Character, List<String>> patterns = new TreeMap<>();
        Resources.text(Pins.class, "pins.txt")
                .lines()
                .filter(line -> !line.startsWith("##"))
                .forEach(line -> patterns.computeIfAbsent(line.charAt(0), c -> new ArrayList<>())
                        .add(line.substring(2)));
        // No printer gave two characters one pattern.
        List<String> taken = new ArrayList<>();
        Map<Character, List<Point>> dots = new TreeMap<>();
        patterns.forEach((character, choices) -> {
            choices.removeAll(taken);
            String pattern = choices.get(random.nextInt(choices.size()));
            taken.add(pattern);
            List<Point> points = new ArrayList<>();
            for (int i = pattern.indexOf('#'); i >= 0; i = pattern.indexOf('#', i + 1)) {
                points.add(new Point(i % 6, i / 6 - 7));
            }
            dots.put(character, points);
        });
        return new Pins("own pins", 6, dots);
    }

    /** From a font in the Portable Compiled Format as Debian builds it: big-endian, with compressed metrics. */
    static Pins ofBitmapFont(String name) {
        ByteBuffer file;
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(Fonts.FOLDER.resolve("X11/misc/" + name + ".pcf.gz")))) {
            file = ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        int[] tables = new int[PCF_ENCODINGS + 1];
        for (int entry = 8; entry < 8 + 16 * file.getInt(4); entry += 16) {
            if (file.getInt(entry) <= PCF_ENCODINGS) {
                tables[file.getInt(entry)] = file.getInt(entry + 12) + 4;
            }
        }
        file.order(ByteOrder.BIG_ENDIAN);
        int bitmaps = tables[PCF_BITMAPS] + 4 + 4 * file.getInt(tables[PCF_BITMAPS]) + 16;
        int first = file.getShort(tables[PCF_ENCODINGS]);
        int last = file.getShort(tables[PCF_ENCODINGS] + 2);
        int columns = 0;
        Map<Character, List<Point>> dots = new TreeMap<>();
        for (char c : Templates.CHARACTERS.toCharArray()) {
            int glyph = c > last ? -1 : file.getShort(tables[PCF_ENCODINGS] + 10 + 2 * (c - first));
            if (glyph >= 0) {
                int metrics = tables[PCF_METRICS] + 2 + 5 * glyph;
                int left = (file.get(metrics) & 255) - 128;
                int ascent = (file.get(metrics + 3) & 255) - 128;
                int rows = ascent + (file.get(metrics + 4) & 255) - 128;
                columns = (file.get(metrics + 2) & 255) - 128;
                int start = bitmaps + file.getInt(tables[PCF_BITMAPS] + 4 + 4 * glyph);
                List<Point> points = new ArrayList<>();
                for (int i = 0; i < 32 * rows; i++) {
                    if (file.getInt(start + i / 32 * 4) << i % 32 < 0) {
                        points.add(new Point(left + i % 32, i / 32 - ascent));
                    }
                }
                dots.put(c, points);
            }
        }
        return new Pins(name, columns, dots);
    }

    /** As some printer strikes them: its dots large or small, far or close, once or twice. */
    Typeface struck(Random random) {
        double across = (0.86 + 0.16 * random.nextDouble()) / columns;
        double down = across * (0.85 + 0.45 * random.nextDouble());
        double size = Math.sqrt(across * down) * (0.85 + 0.6 * random.nextDouble());
        double second = random.nextInt(4) == 0 ? across / 2 : 0;
        double middle = dots.getOrDefault('H', List.of()).stream()
                .mapToInt(dot -> dot.x)
                .average()
                .orElse(0);
        Map<Character, Shape> glyphs = new HashMap<>();
        dots.forEach((character, points) -> {
            Path2D glyph = new Path2D.Float();
            for (Point dot : points) {
                double x = 0.5 + (dot.x - middle) * across - (size + second) / 2;
                double y = (dot.y + 1) * down - size;
                glyph.append(new Ellipse2D.Double(x, y, size, size), false);
                if (second > 0) {
                    glyph.append(new Ellipse2D.Double(x + second, y, size, size), false);
                }
            }
            glyphs.put(character, glyph);
        });
        return new Typeface(name, glyphs);
    }
}
