package typein.window.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import typein.runner.record.Recorder;
import typein.window.engine.View;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** The bar along the bottom: the machine and its file on the left, and what is going on on the right. */
final class StatusBar {
    static final float HEIGHT = 24;

    private static final float SIZE = 12.5f;
    private static final float SPACE = 12;
    private static final float GAP = 18;
    private static final float GAUGE = 80;

    private record Word(String text, int colour, double progress) {
        Word(String text, int colour) {
            this(text, colour, -1);
        }
    }

    private final Widgets widgets;
    private final Canvas canvas;

    StatusBar(Widgets widgets) {
        this.widgets = widgets;
        canvas = widgets.canvas();
    }

    /** @param modes the settings that are not as usual, in a word or two each */
    void draw(Box window, View view, List<String> modes, String keys, String hint) {
        Box bar = new Box(0, window.bottom() - HEIGHT, window.width(), HEIGHT);
        float y = bar.centreY();
        canvas.fill(bar, 0, Theme.BAR);
        widgets.rule(bar);
        float left = canvas.text(view.machineName(), SPACE, y, Align.LEFT, new Style(SIZE, true, Theme.TEXT)) + SPACE;
        float right = bar.right() - SPACE;
        for (Word word : lastThatFit(words(view, modes, keys), this::width, right - left + GAP)) {
            draw(word, right, y);
            right -= width(word);
        }
        List<Word> middle = Stream.concat(
                        Stream.concat(
                                        Stream.of(view.fileName()),
                                        view.named().stream()
                                                .map(it -> it.medium().label() + ": " + it.name()))
                                .map(text -> new Word(text, Theme.FAINT)),
                        Stream.of(new Word(hint, Theme.ACCENT)))
                .filter(word -> !word.text().isEmpty())
                .toList();
        for (Word word : lastThatFit(middle, this::width, right - left + GAP)) {
            if (right - left > 2 * SPACE) {
                String text = canvas.shortened(word.text(), right - left, style(word));
                left = canvas.text(text, left, y, Align.LEFT, style(word)) + GAP;
            }
        }
    }

    /** In a narrow window the first give way to the last, which always stays. */
    static <T> List<T> lastThatFit(List<T> all, ToDoubleFunction<T> width, float room) {
        List<T> kept = all;
        while (kept.size() > 1 && kept.stream().mapToDouble(width).sum() > room) {
            kept = kept.subList(1, kept.size());
        }
        return kept;
    }

    /** From the right, which is also from the least important. */
    private static List<Word> words(View view, List<String> modes, String keys) {
        List<Word> words = new ArrayList<>(List.of(new Word(keys, Theme.FAINT)));
        modes.forEach(mode -> words.add(new Word(mode, Theme.TEXT)));
        for (Recorder.Format format : Recorder.Format.values()) {
            if (view.recording().contains(format)) {
                words.add(new Word("• " + format, Theme.ERROR));
            }
        }
        view.activity().ifPresent(it -> words.add(new Word("• " + it.label(), Theme.ACCENT, it.progress())));
        return words;
    }

    private void draw(Word word, float right, float y) {
        if (word.progress() >= 0) {
            widgets.gauge(new Box(right - GAUGE, y - 3, GAUGE, 6), word.progress());
        }
        canvas.text(word.text(), right - gaugeRoom(word), y, Align.RIGHT, style(word));
    }

    /** With the gap that follows it. */
    private float width(Word word) {
        return canvas.width(word.text(), style(word)) + gaugeRoom(word) + GAP;
    }

    private static float gaugeRoom(Word word) {
        return word.progress() >= 0 ? GAUGE + SPACE / 2 : 0;
    }

    private static Style style(Word word) {
        return new Style(SIZE, false, word.colour());
    }
}
