package typein.window.editor;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import typein.runner.check.Analysis;
import typein.runner.check.FileCheck;
import typein.runner.check.Language;

/** Checks a text behind the typist's back, so that a keystroke is drawn at once however long the listing is. */
public final class Checker {
    private record Result(Analysis analysis, FileCheck machine) {
        boolean holdsFor(String text, FileCheck wanted) {
            return analysis.text().equals(text) && machine.equals(wanted);
        }
    }

    private final Language language;
    private final Supplier<FileCheck> machine;
    private final Executor background;
    private final Runnable onChecked;
    private final AtomicBoolean busy = new AtomicBoolean();
    private volatile Result latest = new Result(Analysis.NONE, FileCheck.USUAL);

    /**
     * A checker for the machine that the user has chosen.
     *
     * @param onChecked is told in the background, and should lead to another call of {@link #latest}
     */
    public Checker(Language language, Supplier<FileCheck> machine, Executor background, Runnable onChecked) {
        this.language = language;
        this.machine = machine;
        this.background = background;
        this.onChecked = onChecked;
    }

    Language language() {
        return language;
    }

    /** The last result, which may be of an earlier text. This one is then checked next. */
    Analysis latest(String text) {
        if (!latest.holdsFor(text, machine.get()) && !busy.getAndSet(true)) {
            background.execute(() -> {
                now(text);
                busy.set(false);
                onChecked.run();
            });
        }
        return latest.analysis();
    }

    /** Waits for the result. */
    synchronized Analysis now(String text) {
        FileCheck chosen = machine.get();
        if (!latest.holdsFor(text, chosen)) {
            latest = new Result(language.analyse(text, chosen), chosen);
        }
        return latest.analysis();
    }
}
