package typein.window.editor;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import typein.runner.check.Analysis;
import typein.runner.check.Language;

/** Checks a text behind the typist's back, so that a keystroke is drawn at once however long the listing is. */
public final class Checker {
    private final Language language;
    private final Executor background;
    private final Runnable onChecked;
    private final AtomicBoolean busy = new AtomicBoolean();
    private volatile Analysis latest = Analysis.NONE;

    /** @param onChecked is told in the background, and should lead to another call of {@link #latest} */
    public Checker(Language language, Executor background, Runnable onChecked) {
        this.language = language;
        this.background = background;
        this.onChecked = onChecked;
    }

    Language language() {
        return language;
    }

    /** The last result, which may be of an earlier text. This one is then checked next. */
    Analysis latest(String text) {
        if (!latest.text().equals(text) && !busy.getAndSet(true)) {
            background.execute(() -> {
                now(text);
                busy.set(false);
                onChecked.run();
            });
        }
        return latest;
    }

    /** Waits for the result. */
    synchronized Analysis now(String text) {
        if (!latest.text().equals(text)) {
            latest = language.analyse(text);
        }
        return latest;
    }
}
