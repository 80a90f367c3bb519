package typein.window.ui;

import org.joml.Vector2f;

/**
 * The three sizes that a window has. We lay out in points, which are the same size to the eye on every screen. The
 * framebuffer is in pixels. The mouse is in window units, which are points on macOS and Wayland, and pixels elsewhere.
 *
 * @param scale pixels to a point
 */
public record Viewport(int pixelWidth, int pixelHeight, int windowWidth, float scale) {
    /** The whole window, in points. */
    public Box bounds() {
        return new Box(0, 0, pixelWidth / scale, pixelHeight / scale);
    }

    public float pointsPerWindowUnit() {
        return (float) Math.max(1, pixelWidth) / Math.max(1, windowWidth) / scale;
    }

    public Vector2f toPoints(double mouseX, double mouseY) {
        return new Vector2f((float) mouseX, (float) mouseY).mul(pointsPerWindowUnit());
    }

    /** The nearest box of whole pixels. */
    Box toPixels(Box points) {
        return new Box(
                Math.round(points.x() * scale),
                Math.round(points.y() * scale),
                Math.round(points.width() * scale),
                Math.round(points.height() * scale));
    }
}
