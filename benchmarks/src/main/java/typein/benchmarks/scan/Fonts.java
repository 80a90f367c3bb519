package typein.benchmarks.scan;

import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import typein.runner.scan.Templates;

/** Debian's outline fonts. docs/reading.md names their packages and licences. */
final class Fonts {
    static final Path FOLDER = Path.of("/usr/share/fonts");

    /** What the templates are made from. */
    static final List<String> LEARNT = List.of(
            "opentype/urw-base35/NimbusMonoPS-Regular.otf",
            "opentype/urw-base35/NimbusMonoPS-Bold.otf",
            "truetype/freefont/FreeMono.ttf",
            "truetype/freefont/FreeMonoBold.ttf",
            "truetype/liberation2/LiberationMono-Regular.ttf",
            "truetype/liberation2/LiberationMono-Bold.ttf",
            "truetype/dejavu/DejaVuSansMono.ttf",
            "truetype/dejavu/DejaVuSansMono-Bold.ttf",
            "truetype/noto/NotoMono-Regular.ttf",
            "truetype/inconsolata/Inconsolata.otf",
            "truetype/cmu/cmuntt.ttf",
            "truetype/cmu/cmuntb.ttf",
            "truetype/jetbrains-mono/JetBrainsMono-Light.ttf",
            "truetype/jetbrains-mono/JetBrainsMono-Bold.ttf",
            "opentype/league-mono/LeagueMono-Regular.otf",
            "opentype/league-mono/LeagueMono-WideBold.otf",
            "truetype/hack/Hack-Regular.ttf",
            "truetype/tlwg/TlwgTypist.ttf",
            "truetype/terminus/TerminusTTF-4.46.0.ttf",
            "opentype/spleen/spleen-16x32.otf",
            "opentype/ocr-b/OCRB.otf",
            "truetype/ocr-a/OCRA.ttf",
            "truetype/3270/3270-Regular.ttf",
            "truetype/agave/agave-r-autohinted.ttf",
            "truetype/hermit/Hermit-medium.otf",
            "truetype/fantasque-sans/NoLoopK/TTF/FantasqueSansMono-Regular.ttf");

    /** Families that the templates have never seen. */
    static final List<String> HELD_OUT = List.of(
            "opentype/courier-prime/Courier Prime.otf",
            "opentype/courier-prime/Courier Prime Bold.otf",
            "fonts-go/Go-Mono.ttf",
            "fonts-go/Go-Mono-Bold.ttf",
            "truetype/anonymous-pro/Anonymous Pro.ttf",
            "truetype/anonymous-pro/Anonymous Pro B.ttf",
            "truetype/firacode/FiraCode-Regular.ttf",
            "truetype/mononoki/mononoki-Regular.ttf");

    private static final float SIZE = 200;

    private Fonts() {}

    static Font font(String file) {
        try {
            return Font.createFont(Font.TRUETYPE_FONT, FOLDER.resolve(file).toFile());
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("Install the fonts that docs/reading.md names: " + file, e);
        }
    }

    static Typeface typeface(String file) {
        Font font = font(file).deriveFont(SIZE);
        FontRenderContext context = new FontRenderContext(null, true, true);
        double pitch = font.createGlyphVector(context, "0").getGlyphMetrics(0).getAdvance();
        Map<Character, Shape> glyphs = new HashMap<>();
        for (char c : (Templates.CHARACTERS + '↑').toCharArray()) {
            if (font.canDisplay(c)) {
                GlyphVector glyph = font.createGlyphVector(context, String.valueOf(c));
                glyphs.put(
                        c,
                        AffineTransform.getScaleInstance(1 / pitch, 1 / pitch)
                                .createTransformedShape(glyph.getOutline()));
            }
        }
        return new Typeface(Path.of(file).getFileName().toString().replaceFirst("\\..*", ""), glyphs);
    }

    /** The same face with a stroke through its zero, as printers of listings often had. */
    static Typeface withSlashedZero(Typeface face, double overhang) {
        Rectangle2D box = face.glyph('0').getBounds2D();
        double inset = (0.15 - overhang) * box.getHeight();
        Line2D slash = new Line2D.Double(
                box.getMinX() + inset / 2, box.getMaxY() - inset, box.getMaxX() - inset / 2, box.getMinY() + inset);
        Area zero = new Area(face.glyph('0'));
        float stroke = (float) Math.min(0.14, face.glyph('-').getBounds2D().getHeight());
        zero.add(new Area(new BasicStroke(stroke).createStrokedShape(slash)));
        Map<Character, Shape> glyphs = new HashMap<>(face.glyphs());
        glyphs.put('0', zero);
        return new Typeface(face.name(), glyphs);
    }
}
