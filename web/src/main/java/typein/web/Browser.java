package typein.web;

import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int16Array;
import org.teavm.jso.typedarrays.Int8Array;

/** What the page's scripts do for the engine. Arrays are lent only for the call. */
public interface Browser extends JSObject {
    /** A new machine is in place: {@code CPC} or {@code HP32S}. */
    void switchedOn(String kind);

    /** The program's text, for the editor. */
    void listed(String text);

    /**
     * What the machine holds now, if that is not what it was given; otherwise empty.
     *
     * @param isTyped whether it is what it was given, with only the user's own changes
     */
    void diverged(String text, boolean isTyped);

    void tell(String line, boolean isError);

    /** Such as {@code Tape}, or empty; with a fraction, or a negative number if it is unknown. */
    void busy(String label, double progress);

    /** The display, as the {@code screen} step gives it. */
    void screenText(String text);

    /** A CPC's picture, as indexes into a palette of 0xRRGGBB. */
    void picture(Int8Array pixels, int width, int height, int[] palette);

    /** Stereo samples at 48 kHz. */
    void sound(Int16Array samples, int count, double speed);

    /** A calculator's faceplate. Its keys follow. */
    void faceplate(String modelName);

    /**
     * One key of it.
     *
     * @param labels the legend, the left and right labels (in braces if they open menus), the letter, what is written
     *     under it, its name in steps, and the host's keys for it
     */
    void key(int index, int row, int column, int width, String shift, String[] labels);

    /** The calculator's display, as SVG, and the indexes of the keys that are down. */
    void lcd(String svg, int[] keysDown);
}
