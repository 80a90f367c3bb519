package typein.window.ui;

/** A rectangle, with Y growing downwards. */
public record Box(float x, float y, float width, float height) {
    public float right() {
        return x + width;
    }

    public float bottom() {
        return y + height;
    }

    public float centreX() {
        return x + width / 2;
    }

    public float centreY() {
        return y + height / 2;
    }

    public boolean contains(float px, float py) {
        return px >= x && px < right() && py >= y && py < bottom();
    }

    public Box inset(float across, float down) {
        return new Box(x + across, y + down, width - 2 * across, height - 2 * down);
    }

    public Box moved(float across, float down) {
        return new Box(x + across, y + down, width, height);
    }

    /** The strip of this height along the top. */
    Box top(float size) {
        return new Box(x, y, width, size);
    }

    Box bottom(float size) {
        return new Box(x, bottom() - size, width, size);
    }

    Box left(float size) {
        return new Box(x, y, size, height);
    }

    Box right(float size) {
        return new Box(right() - size, y, size, height);
    }

    /** What is left without such a strip. */
    Box belowTop(float size) {
        return bottom(Math.max(0, height - size));
    }

    Box aboveBottom(float size) {
        return top(Math.max(0, height - size));
    }

    /** The part that is level with another box. */
    Box within(Box other) {
        float top = Math.max(y, other.y);
        return new Box(x, top, width, Math.max(0, Math.min(bottom(), other.bottom()) - top));
    }

    /** The largest box of this shape in the middle of this one. */
    public Box fit(float shapeWidth, float shapeHeight) {
        float scale = Math.max(0, Math.min(width / shapeWidth, height / shapeHeight));
        return centred(shapeWidth * scale, shapeHeight * scale);
    }

    /** One of this size, with the same middle. */
    Box centred(float newWidth, float newHeight) {
        return inset((width - newWidth) / 2, (height - newHeight) / 2);
    }
}
