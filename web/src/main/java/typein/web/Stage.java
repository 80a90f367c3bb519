package typein.web;

import java.util.Optional;
import typein.runner.play.DeadCaret;
import typein.runner.play.KeyListener;
import typein.runner.play.Player;
import typein.runner.session.Activity;
import typein.runner.session.MachineSession;

/** A machine in the page. */
abstract sealed class Stage permits CpcStage, CalculatorStage {
    private static final long TEXT_INTERVAL_NANOS = 100_000_000;

    final Browser browser;
    final ShelfFolder folder;
    final MachineSession session;
    final Player player;
    private final KeyListener keys;
    private long textNanos;
    private String text = "";
    /** The program in memory as it was loaded, and as it was seen last. */
    private String given = "";

    private String held = "";
    private boolean unlisted;

    Stage(Browser browser, ShelfFolder folder, MachineSession session, Player player) {
        this.browser = browser;
        this.folder = folder;
        this.session = session;
        this.player = player;
        keys = new DeadCaret(player.input());
    }

    /** Hands the browser what the machine shows and sounds. */
    abstract void draw();

    /** Whether the user's typing is all that can have changed the program since the last call. */
    boolean wasOnlyTypedOn() {
        return false;
    }

    final Optional<KeyListener> keys() {
        return Optional.of(keys).filter(unused -> player.takesKeys());
    }

    /** @param unlisted whether the editor has no text, and is to get the first program that comes into memory */
    final void loaded(boolean unlisted) {
        given = session.programText();
        held = given;
        this.unlisted = unlisted;
    }

    /** @param settled whether it may be long until the next call, so that nothing must be left out */
    final void show(long nanos, boolean settled) {
        draw();
        if (settled || nanos - textNanos >= TEXT_INTERVAL_NANOS) {
            textNanos = nanos;
            Activity activity = session.activity().orElse(new Activity("", -1));
            browser.busy(activity.label(), activity.progress());
            describe(activity.label().isEmpty());
        }
    }

    private void describe(boolean atRest) {
        String now = session.screenText();
        if (!now.equals(text)) {
            text = now;
            browser.screenText(text);
        }
        if (!atRest) {
            return;
        }
        String program = session.programText();
        boolean typing = wasOnlyTypedOn();
        if (unlisted && !program.isEmpty()) {
            unlisted = false;
            given = program;
            browser.listed(program);
        } else if (!program.equals(held)) {
            boolean isTyped = typing && held.equals(given) && !program.isEmpty();
            given = isTyped ? program : given;
            browser.diverged(program.equals(given) && !isTyped ? "" : program, isTyped);
        }
        held = program;
    }
}
