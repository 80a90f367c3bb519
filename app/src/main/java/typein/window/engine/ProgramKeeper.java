package typein.window.engine;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import typein.machine.InputException;
import typein.runner.session.MachineSession;
import typein.window.store.RecoveryCopies;
import typein.window.store.Settings;

/**
 * Decides when the program in a machine gets a recovery copy. What comes from a medium needs none. The user can change
 * a program only while the machine waits for a key, so its text at the first wait after a load is the text as loaded.
 */
final class ProgramKeeper {
    private static final long COPY_EVERY_MICROS = 1_000_000;

    private final MachineSession session;
    private final RecoveryCopies copies;
    private final Settings settings;
    private final Settings.Text lastOffered;
    private long copiedAtMicros;
    private boolean wasBusy;
    private boolean pasting;
    private boolean justLoaded = true;

    ProgramKeeper(MachineSession session, RecoveryCopies copies, Settings settings, Settings.Text lastOffered) {
        this.session = session;
        this.copies = copies;
        this.settings = settings;
        this.lastOffered = lastOffered;
    }

    void afterSlice(boolean busy) {
        boolean due =
                justLoaded || pasting || Math.abs(session.machine().timeMicros() - copiedAtMicros) >= COPY_EVERY_MICROS;
        if (busy && !wasBusy && !pasting) {
            keep();
            justLoaded = true;
        } else if (!busy && due && session.machine().isWaitingForKey()) {
            keep();
            justLoaded = false;
            pasting = false;
        }
        wasBusy = busy;
    }

    /** Brings the copy up to date. One that cannot be written must not stop the user. */
    void keep() {
        copiedAtMicros = session.machine().timeMicros();
        try {
            if (justLoaded) {
                copies.noteLoaded(session.programText());
            } else {
                copies.keep(session.programText());
            }
        } catch (InputException e) {
            session.note("no recovery copy was kept: " + e.getMessage());
        }
    }

    /** Runs what replaces the program, once that is safe. */
    void around(Runnable loader) {
        keep();
        pasting = false;
        loader.run();
        justLoaded = true;
        keep();
    }

    /** A paste keeps the machine busy as a load does, but counts as typing. */
    void beforePaste() {
        keep();
        pasting = true;
    }

    void afterSaving() {
        keep();
        copies.noteSaved().ifPresent(this::markOffered);
    }

    /** The newest copy, once, unless the machine still has that program. */
    Optional<Path> takeOffer() {
        Optional<Path> offer = copies.newestOtherThan(session.programText())
                .filter(file -> String.valueOf(file.getFileName()).compareTo(settings.get(lastOffered)) > 0);
        offer.ifPresent(this::markOffered);
        return offer;
    }

    List<RecoveryCopies.Copy> recoverable() {
        return copies.earlier();
    }

    private void markOffered(Path copy) {
        settings.set(lastOffered, String.valueOf(copy.getFileName()));
    }
}
