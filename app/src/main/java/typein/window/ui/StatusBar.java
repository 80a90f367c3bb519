package typein.window.ui;

import java.util.List;
import typein.runner.record.Recorder;
import typein.runner.session.Activity;
import typein.window.engine.View;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** The bar along the bottom: the machine and its file on the left, and what is going on on the right. */
final class StatusBar {
    static final float HEIGHT = 24;

    private static final float SIZE = 12.5f;
    private static final float SPACE = 12;
    private static final float GAUGE = 80;

    private final Canvas canvas;

    StatusBar(Canvas canvas) {
        this.canvas = canvas;
    }

    /** @param modes the settings that are not as usual, in a word or two each */
    void draw(Box window, View view, List<String> modes) {
        Box bar = new Box(0, window.bottom() - HEIGHT, window.width(), HEIGHT);
        float y = bar.centreY();
        canvas.fill(bar, 0, Theme.BAR);
        float right = word("F12: keys", bar.right() - SPACE, y, Theme.FAINT);
        for (String mode : modes) {
            right = word(mode, right, y, Theme.TEXT);
        }
        for (Recorder.Format format : Recorder.Format.values()) {
            if (view.recording().contains(format)) {
                right = word("• " + format, right, y, Theme.RECORDING);
            }
        }
        if (view.activity().isPresent()) {
            right = activity(view.activity().get(), right, y);
        }
        float left = canvas.text(view.machineName(), SPACE, y, Align.LEFT, new Style(SIZE, true, Theme.TEXT)) + SPACE;
        Style style = new Style(SIZE, false, view.hint().isEmpty() ? Theme.FAINT : Theme.ACCENT);
        if (right - left > 2 * SPACE) {
            String text = view.hint().isEmpty() ? view.fileName() : view.hint();
            canvas.text(canvas.shortened(text, right - left, style), left, y, Align.LEFT, style);
        }
    }

    private float activity(Activity activity, float right, float y) {
        float edge = right;
        if (activity.progress() >= 0) {
            Box gauge = new Box(right - GAUGE, y - 3, GAUGE, 6);
            float done = GAUGE * (float) Math.min(1, activity.progress());
            canvas.fill(gauge, 3, Theme.RAISED);
            canvas.fill(new Box(gauge.x(), gauge.y(), done, gauge.height()), 3, Theme.ACCENT);
            edge = gauge.x() - SPACE / 2;
        }
        return word("• " + activity.label(), edge, y, Theme.ACCENT);
    }

    /** Returns where the next word to the left may end. */
    private float word(String text, float right, float y, int colour) {
        Style style = new Style(SIZE, false, colour);
        canvas.text(text, right, y, Align.RIGHT, style);
        return right - canvas.width(text, style) - 1.5f * SPACE;
    }
}
