package typein.benchmarks.scan;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.Map;

/** The characters of a monospaced face. Each lies in a cell from x = 0 to 1, on a baseline at y = 0. */
record Typeface(String name, Map<Character, Shape> glyphs) {
    Shape glyph(char character) {
        return glyphs.getOrDefault(character, new Path2D.Float());
    }

    double capital() {
        return (glyph('H').getBounds2D().getHeight() + glyph('8').getBounds2D().getHeight()) / 2;
    }
}
