package typein.window.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import typein.window.engine.Notice;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** Messages, stacked upwards from the status bar. They are never cut short, and a click takes one away. */
final class Toasts {
    private static final float MARGIN = 10;
    private static final float PADDING = 12;
    private static final float LINE = 19;
    private static final float BUTTON = 78;
    private static final float WIDEST = 720;
    private static final Style TEXT = Style.plain(Theme.TEXT);

    private final Canvas canvas;
    private final Widgets widgets;
    private final Messages messages;

    Toasts(Widgets widgets, Messages messages) {
        this.widgets = widgets;
        canvas = widgets.canvas();
        this.messages = messages;
    }

    void draw(Box area, Consumer<Path> recover) {
        float bottom = area.bottom() - MARGIN;
        List<Messages.Shown> shown = messages.shown();
        for (int i = shown.size() - 1; i >= 0; i--) {
            bottom = draw(shown.get(i), area, bottom, recover).y() - MARGIN / 2;
        }
    }

    private Box draw(Messages.Shown entry, Box area, float bottom, Consumer<Path> recover) {
        Notice notice = entry.notice();
        float extra = 2 * PADDING + 4 + (notice.recoverable().isPresent() ? BUTTON + PADDING : 0);
        List<String> lines = canvas.wrapped(notice.text(), Math.min(WIDEST, area.width() - 2 * MARGIN) - extra, TEXT);
        double widest = lines.stream()
                .mapToDouble(line -> canvas.width(line, TEXT))
                .max()
                .orElse(0);
        float height = lines.size() * LINE + 16;
        Box card = new Box(area.x() + MARGIN, bottom - height, (float) widest + extra, height);
        canvas.card(card);
        widgets.pointer().offer(card, () -> messages.dismiss(entry));
        canvas.fill(
                new Box(card.x() + 6, card.y() + 8, 3, height - 16),
                1.5f,
                notice.warning() ? Theme.ACCENT : Theme.FAINT);
        for (int i = 0; i < lines.size(); i++) {
            canvas.text(lines.get(i), card.x() + PADDING + 4, card.y() + 8 + (i + 0.5f) * LINE, Align.LEFT, TEXT);
        }
        notice.recoverable()
                .ifPresent(file -> widgets.button(
                        "Recover", "", true, card.right() - 8, card.centreY(), () -> recover.accept(file)));
        return card;
    }
}
