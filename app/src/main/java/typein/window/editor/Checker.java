package typein.window.editor;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import typein.runner.check.Analysis;
import typein.runner.check.FileCheck;
import typein.runner.check.Language;

/** Checks a text behind the typist's back, so that a keystroke is drawn at once however long the listing is. */
public final class Checker {
    private final Language language;
    private final Executor background;
    private final Runnable onChecked;
    private final AtomicBoolean busy = new AtomicBoolean();
    private volatile Analysis latest = Analysis.NONE;
    private volatile FileCheck machine = FileCheck.USUAL;
    private volatile FileCheck machineOfLatest = FileCheck.USUAL;

    /** @param onChecked is told in the background, and should lead to another call of {@link #latest} */
    public Checker(Language language, Executor background, Runnable onChecked) {
        this.language = language;
        this.background = background;
        this.onChecked = onChecked;
    }

    Language language() {
        return language;
    }

    void judgeFor(FileCheck chosen) {
        machine = chosen;
    }

    private boolean isChecked(String text) {
        return latest.text().equals(text) && machineOfLatest.equals(machine);
    }

    /** The last result, which may be of an earlier text. This one is then checked next. */
    Analysis latest(String text) {
        if (!isChecked(text) && !busy.getAndSet(true)) {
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
        if (!isChecked(text)) {
            FileCheck chosen = machine;
            latest = language.analyse(text, chosen);
            machineOfLatest = chosen;
        }
        return latest;
    }
}
