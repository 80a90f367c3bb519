package typein.window.ui;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3x2fc;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NVGPaint;
import org.lwjgl.nanovg.NVGTextRow;
import org.lwjgl.nanovg.NanoVG;
import org.lwjgl.nanovg.NanoVGGL2;
import org.lwjgl.nanovg.NanoVGGL3;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryUtil;
import typein.machine.Resources;

/** The few shapes and the text that we draw with NanoVG. Colours are 0xAARRGGBB. */
sealed class Canvas implements AutoCloseable permits Widgets {
    /** Where text lies from the point given. Upright, it is always centred. */
    enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }

    /** The fonts. */
    enum Face {
        REGULAR("Roboto-Regular.ttf"),
        BOLD("Roboto-Medium.ttf"),
        FIXED("DejaVuSansMono.ttf");

        private final String file;

        Face(String file) {
            this.file = file;
        }
    }

    /** How text is set. */
    record Style(float size, Face face, int colour) {
        Style(float size, boolean bold, int colour) {
            this(size, bold ? Face.BOLD : Face.REGULAR, colour);
        }

        static Style code(int colour) {
            return new Style(13, Face.FIXED, colour);
        }

        static Style plain(int colour) {
            return new Style(Theme.TEXT_SIZE, false, colour);
        }

        static Style strong(int colour) {
            return new Style(Theme.TEXT_SIZE, true, colour);
        }

        Style sized(float newSize) {
            return new Style(newSize, face, colour);
        }
    }

    /** Roboto's capitals are this tall, in ems. */
    private static final float CAP_HEIGHT = 0.71f;

    /** More than any screen is wide, and few enough for the small stack through which LWJGL passes strings. */
    private static final int MOST_CHARACTERS = 2000;

    private static final String ELLIPSIS = "…";

    /** NanoVG's newer back end needs more than OpenGL 3.1. */
    private final boolean modern = GL.getCapabilities().OpenGL33;

    private final long vg =
            modern ? NanoVGGL3.nvgCreate(NanoVGGL3.NVG_ANTIALIAS) : NanoVGGL2.nvgCreate(NanoVGGL2.NVG_ANTIALIAS);
    private final NVGColor first = NVGColor.create();
    private final NVGColor second = NVGColor.create();
    private final NVGPaint paint = NVGPaint.create();
    private final NVGTextRow row = NVGTextRow.create();
    private final List<ByteBuffer> fontData = new ArrayList<>();
    private final Map<Face, Integer> fonts = new EnumMap<>(Face.class);
    private final int symbols;

    Canvas() {
        if (vg == MemoryUtil.NULL) {
            throw new IllegalStateException("NanoVG cannot use this OpenGL");
        }
        symbols = font("DejaVuSansCondensed-Bold.ttf");
    }

    void frame(Viewport viewport, Runnable drawing) {
        NanoVG.nvgBeginFrame(vg, viewport.bounds().width(), viewport.bounds().height(), viewport.scale());
        drawing.run();
        NanoVG.nvgEndFrame(vg);
    }

    void transformed(Matrix3x2fc m, Runnable drawing) {
        NanoVG.nvgSave(vg);
        NanoVG.nvgTransform(vg, m.m00(), m.m01(), m.m10(), m.m11(), m.m20(), m.m21());
        drawing.run();
        NanoVG.nvgRestore(vg);
    }

    void clipped(Box box, Runnable drawing) {
        NanoVG.nvgSave(vg);
        NanoVG.nvgScissor(vg, box.x(), box.y(), box.width(), box.height());
        drawing.run();
        NanoVG.nvgRestore(vg);
    }

    void fill(Box box, float radius, int colour) {
        path(box, radius);
        fillPath(colour);
    }

    /** Shaded from top to bottom. */
    void fill(Box box, float radius, int top, int bottom) {
        fill(
                box,
                radius,
                NanoVG.nvgLinearGradient(
                        vg,
                        box.x(),
                        box.y(),
                        box.x(),
                        box.bottom(),
                        colour(top, first),
                        colour(bottom, second),
                        paint));
    }

    /** The corners are x, y, x, y and so on. */
    void polygon(int colour, float... corners) {
        NanoVG.nvgBeginPath(vg);
        NanoVG.nvgMoveTo(vg, corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            NanoVG.nvgLineTo(vg, corners[i], corners[i + 1]);
        }
        fillPath(colour);
    }

    /** A wavy underline. */
    void wave(float left, float right, float y, int colour) {
        NanoVG.nvgBeginPath(vg);
        NanoVG.nvgMoveTo(vg, left, y + 1);
        for (int i = 1; left + 2 * i <= right; i++) {
            NanoVG.nvgLineTo(vg, left + 2 * i, i % 2 == 0 ? y + 1 : y - 1);
        }
        stroke(1.2f, colour);
    }

    /** Makes an image from a byte a pixel. It lasts until {@link #forgetImage}. */
    int greyImage(int width, int height, byte[] grey) {
        ByteBuffer rgba = MemoryUtil.memAlloc(4 * grey.length);
        for (byte level : grey) {
            rgba.put(level).put(level).put(level).put((byte) 0xFF);
        }
        int image = NanoVG.nvgCreateImageRGBA(vg, width, height, NanoVG.NVG_IMAGE_GENERATE_MIPMAPS, rgba.flip());
        MemoryUtil.memFree(rgba);
        return image;
    }

    void forgetImage(int image) {
        NanoVG.nvgDeleteImage(vg, image);
    }

    void image(int image, Box box) {
        fill(box, 0, NanoVG.nvgImagePattern(vg, box.x(), box.y(), box.width(), box.height(), 0, image, 1, paint));
    }

    void outline(Box box, float radius, float width, int colour) {
        path(box.inset(width / 2, width / 2), radius);
        stroke(width, colour);
    }

    private void stroke(float width, int colour) {
        NanoVG.nvgStrokeWidth(vg, width);
        NanoVG.nvgStrokeColor(vg, colour(colour, first));
        NanoVG.nvgStroke(vg);
    }

    void shadow(Box box, float radius, float blur, int colour) {
        NVGColor clear = colour(colour & 0xFFFFFF, second);
        NanoVG.nvgBoxGradient(
                vg, box.x(), box.y(), box.width(), box.height(), radius, blur, colour(colour, first), clear, paint);
        fill(box.inset(-blur, -blur), 0, paint);
    }

    private void fill(Box box, float radius, NVGPaint with) {
        path(box, radius);
        NanoVG.nvgFillPaint(vg, with);
        NanoVG.nvgFill(vg);
    }

    float text(String text, float x, float y, Style style) {
        return text(text, x, y, Align.LEFT, style);
    }

    /** Draws lines downwards, so far apart, from the top left corner of the first. */
    void lines(List<String> lines, float x, float top, float pitch, Style style) {
        for (int i = 0; i < lines.size(); i++) {
            text(lines.get(i), x, top + (i + 0.5f) * pitch, style);
        }
    }

    /** Draws one line whose capitals are centred on {@code y}, and returns its right edge. */
    float text(String text, float x, float y, Align align, Style style) {
        float width = width(text, style);
        float left = x - width * align.ordinal() / 2;
        NanoVG.nvgFillColor(vg, colour(style.colour(), first));
        if (!text.isEmpty()) {
            NanoVG.nvgText(vg, left, y + style.size() * CAP_HEIGHT / 2, text);
        }
        return left + width;
    }

    float width(String text, Style style) {
        select(style);
        return text.isEmpty() ? 0 : NanoVG.nvgTextBounds(vg, 0, 0, text, (float[]) null);
    }

    /** The text, or as much of it as fits with an ellipsis. */
    String shortened(String text, float room, Style style) {
        String start = text.substring(0, Math.min(text.length(), MOST_CHARACTERS));
        if (width(start, style) <= room) {
            return start;
        }
        return start.substring(0, fitting(start, room - width(ELLIPSIS, style), style)) + ELLIPSIS;
    }

    /** Breaks text into lines, at blanks where it has them. */
    List<String> wrapped(String text, float room, Style style) {
        select(style);
        List<String> lines = new ArrayList<>();
        ByteBuffer bytes = MemoryUtil.memUTF8(text, false);
        long next = MemoryUtil.memAddress(bytes);
        long end = next + bytes.remaining();
        while (next < end && NanoVG.nnvgTextBreakLines(vg, next, end, Math.max(1, room), row.address(), 1) > 0) {
            lines.add(MemoryUtil.memUTF8(row.start(), (int) (row.end() - row.start())));
            next = row.next();
        }
        MemoryUtil.memFree(bytes);
        return lines;
    }

    @Override
    public void close() {
        if (modern) {
            NanoVGGL3.nvgDelete(vg);
        } else {
            NanoVGGL2.nvgDelete(vg);
        }
        fontData.forEach(MemoryUtil::memFree);
    }

    private void select(Style style) {
        NanoVG.nvgFontFaceId(vg, fonts.computeIfAbsent(style.face(), face -> {
            int font = font(face.file);
            NanoVG.nvgAddFallbackFontId(vg, font, symbols);
            return font;
        }));
        NanoVG.nvgFontSize(vg, style.size());
    }

    /** How many characters fit. */
    private int fitting(String text, float room, Style style) {
        int fits = 0;
        int tooMany = text.length() + 1;
        while (tooMany - fits > 1) {
            int middle = (fits + tooMany) / 2;
            if (width(text.substring(0, middle), style) <= room) {
                fits = middle;
            } else {
                tooMany = middle;
            }
        }
        return fits;
    }

    private void path(Box box, float radius) {
        NanoVG.nvgBeginPath(vg);
        NanoVG.nvgRoundedRect(vg, box.x(), box.y(), box.width(), box.height(), radius);
    }

    private void fillPath(int colour) {
        NanoVG.nvgFillColor(vg, colour(colour, first));
        NanoVG.nvgFill(vg);
    }

    private int font(String name) {
        byte[] bytes = Resources.bytes(Canvas.class, name);
        ByteBuffer data = MemoryUtil.memAlloc(bytes.length).put(bytes).flip();
        fontData.add(data);
        return NanoVG.nvgCreateFontMem(vg, name, data, false);
    }

    private static NVGColor colour(int argb, NVGColor into) {
        return into.r((argb >> 16 & 0xFF) / 255f)
                .g((argb >> 8 & 0xFF) / 255f)
                .b((argb & 0xFF) / 255f)
                .a((argb >>> 24) / 255f);
    }
}
