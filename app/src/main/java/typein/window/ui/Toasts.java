package typein.window.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import typein.window.engine.Notice;
import typein.window.ui.Canvas.Style;

/** Messages, stacked upwards from the status bar. They are never cut short, and a click takes one away. */
record Toasts(Widgets ui, Messages messages, Consumer<Path> recover) {
    private static final float MARGIN = 10;
    private static final float PADDING = 12;
    private static final float LINE = 19;
    private static final float BUTTON = 78;
    private static final float WIDEST = 720;
    private static final Style TEXT = Style.plain(Theme.TEXT);

    void draw(Box area) {
        float bottom = area.bottom() - MARGIN;
        List<Messages.Shown> shown = messages.shown();
        for (int i = shown.size() - 1; i >= 0; i--) {
            bottom = draw(shown.get(i), area, bottom).y() - MARGIN / 2;
        }
    }

    private Box draw(Messages.Shown entry, Box area, float bottom) {
        Notice notice = entry.notice();
        float extra = 2 * PADDING + 4 + (notice.recoverable().isPresent() ? BUTTON + PADDING : 0);
        List<String> lines = ui.wrapped(notice.text(), Math.min(WIDEST, area.width() - 2 * MARGIN) - extra, TEXT);
        double widest =
                lines.stream().mapToDouble(line -> ui.width(line, TEXT)).max().orElse(0);
        float height = lines.size() * LINE + 16;
        Box card = new Box(area.x() + MARGIN, bottom - height, (float) widest + extra, height);
        ui.card(card, () -> messages.dismiss(entry));
        ui.fill(
                new Box(card.x() + 6, card.y() + 8, 3, height - 16),
                1.5f,
                notice.warning() ? Theme.ACCENT : Theme.FAINT);
        ui.lines(lines, card.x() + PADDING + 4, card.y() + 8, LINE, TEXT);
        notice.recoverable()
                .ifPresent(file ->
                        ui.button("Recover", "", true, card.right() - 8, card.centreY(), () -> recover.accept(file)));
        return card;
    }
}
