package typein.window.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import typein.window.engine.View;
import typein.window.store.Settings;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** The bar along the bottom: the machine and its file on the left, and what is going on on the right. */
record StatusBar(Widgets ui, Settings settings) {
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

    /** @param keys those that a newcomer needs first */
    void draw(Box window, View view, String keys, String hint) {
        Box bar = new Box(0, window.bottom() - HEIGHT, window.width(), HEIGHT);
        float y = bar.centreY();
        ui.fill(bar, 0, Theme.BAR);
        ui.rule(bar);
        float left = ui.text(view.machineName(), SPACE, y, new Style(SIZE, true, Theme.TEXT)) + SPACE;
        float right = bar.right() - SPACE;
        for (Word word : lastThatFit(words(view, keys), this::width, right - left + GAP)) {
            draw(word, right, y);
            right -= width(word);
        }
        List<Word> middle = new ArrayList<>(List.of(new Word(view.fileName(), Theme.FAINT)));
        view.named().forEach(it -> middle.add(new Word(it.medium().label() + ": " + it.name(), Theme.FAINT)));
        middle.add(new Word(hint, Theme.ACCENT));
        middle.removeIf(word -> word.text().isEmpty());
        for (Word word : lastThatFit(middle, this::width, right - left + GAP)) {
            if (right - left > 2 * SPACE) {
                left = ui.label(word.text(), left, right, y, style(word)) + GAP;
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

    /** From the right, which is also from the least important. Only settings that are not as usual are named. */
    private List<Word> words(View view, String keys) {
        List<Word> words = new ArrayList<>(List.of(new Word(keys, Theme.FAINT)));
        Stream.of(
                        view.speed() != 1 ? "Speed " + Menu.nameOfSpeed(view.speed()) : "",
                        view.isCpc() && settings.get(Settings.Level.VOLUME_PERCENT) == 0 ? "Muted" : "",
                        view.isCpc() && settings.is(Settings.Flag.KEYS_BY_POSITION) ? "Keys by position" : "",
                        view.isCpc() && settings.is(Settings.Flag.ARROWS_ARE_JOYSTICK) ? "Arrows: joystick" : "")
                .filter(mode -> !mode.isEmpty())
                .forEach(mode -> words.add(new Word(mode, Theme.TEXT)));
        view.recording().stream().sorted().forEach(format -> words.add(new Word("• " + format, Theme.ERROR)));
        view.activity().ifPresent(it -> words.add(new Word("• " + it.label(), Theme.ACCENT, it.progress())));
        return words;
    }

    private void draw(Word word, float right, float y) {
        if (word.progress() >= 0) {
            ui.gauge(new Box(right - GAUGE, y - 3, GAUGE, 6), word.progress());
        }
        ui.text(word.text(), right - gaugeRoom(word), y, Align.RIGHT, style(word));
    }

    /** With the gap that follows it. */
    private float width(Word word) {
        return ui.width(word.text(), style(word)) + gaugeRoom(word) + GAP;
    }

    private static float gaugeRoom(Word word) {
        return word.progress() >= 0 ? GAUGE + SPACE / 2 : 0;
    }

    private static Style style(Word word) {
        return new Style(SIZE, false, word.colour());
    }
}
