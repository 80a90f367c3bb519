package typein.runner.scan;

import java.util.ArrayList;
import java.util.List;

/** Marks that look alike, and so are one character. */
final class Shape {
    private static final float[] BLANK = new float[Templates.WIDTH * Templates.HEIGHT];
    static final Look BLANK_LOOK = new Look(BLANK);

    final List<Mark> marks = new ArrayList<>();
    char character;

    /** Other characters that are nearly as likely, the likeliest first. */
    String rivals = "";

    /** The mean of its marks, which has less noise than any of them. */
    private float[] raster = BLANK;

    Look look = BLANK_LOOK;

    Shape(char character) {
        this.character = character;
    }

    void take(Mark mark) {
        mark.shape.marks.remove(mark);
        mark.shape = this;
        marks.add(mark);
    }

    int size() {
        return marks.size();
    }

    void average() {
        raster = new float[raster.length];
        marks.forEach(mark -> mark.addTo(raster, 1f / size()));
        look = new Look(raster);
    }

    /** The templates' cost of each character: half by the mean, and half by the marks one by one. */
    float[] costs() {
        float[] costs = new float[Templates.CHARACTERS.length()];
        Templates.addTo(costs, Templates.shipped().costs(raster), size() == 1 ? 0 : 0.5f);
        marks.forEach(mark -> Templates.addTo(costs, mark.costs, size() == 1 ? 1 : 0.5f / size()));
        return costs;
    }
}
