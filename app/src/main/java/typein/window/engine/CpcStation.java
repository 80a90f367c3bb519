package typein.window.engine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.machine.Picture;
import typein.runner.cpc.CpcSession;
import typein.runner.files.HostFiles;
import typein.window.keys.CpcInput;
import typein.window.store.Settings;

/** A CPC in the window. */
public final class CpcStation extends Station {
    private final CpcSession session;
    private final CpcInput input;
    private final Rewind rewind;
    private @Nullable Picture shown;
    private boolean hurrying;

    CpcStation(CpcSession session, Surroundings around) {
        super(session, around, ".bas", Settings.Text.OFFERED_CPC_COPY);
        this.session = session;
        input = new CpcInput(session.machine().keyboard(), session::typeCharacter, session::cancelPaste);
        rewind = new Rewind(session.machine());
    }

    /** Puts in a disc or a tape, and leaves the machine running. */
    public void insert(Path file) {
        HostFiles.requireExists(file);
        forgetHistory();
        session.insert(file);
        tell("Put in " + file.getFileName());
    }

    public void newDisc(Path name) {
        Path file = name.toString().toLowerCase(Locale.ROOT).endsWith(".dsk") ? name : Path.of(name + ".dsk");
        if (Files.exists(file)) {
            throw new InputException(file + ": this file exists, and a blank disc would erase it; choose another name");
        }
        forgetHistory();
        session.newDisc(file);
        tell("Drive A holds the blank disc " + file);
    }

    /** A program that is still being typed is not run. */
    @Override
    public void recover(Path file) {
        load(() -> session.load(file));
    }

    @Override
    public CpcInput input() {
        return input;
    }

    @Override
    public String copyText() {
        return session.screenText();
    }

    @Override
    String machineName() {
        return "CPC " + session.machine().model().number();
    }

    @Override
    String startingHint() {
        boolean ready =
                session.machine().isWaitingForKey() && session.screenText().endsWith("Ready\n");
        return ready && !session.programText().isEmpty() ? "Type RUN and press Enter to start the program" : "";
    }

    @Override
    Display display() {
        Picture now = session.machine().picture();
        if (shown == null || !Arrays.equals(shown.pixels(), now.pixels())) {
            shown = new Picture(now.width(), now.height(), now.pixels().clone(), now.palette(), now.rowHeight());
        }
        return new Display.Monitor(shown);
    }

    @Override
    void advance(long micros) {
        if (isBusy() != hurrying) {
            // Loading goes faster if only the frames that are shown are drawn, and no sound is mixed.
            hurrying = isBusy();
            session.machine().setRendering(!hurrying);
            input.setHeldBack(hurrying);
        }
        input.advance(micros);
        if (isBusy()) {
            rewind.forget();
        } else {
            rewind.afterSlice(micros);
        }
    }

    @Override
    boolean isTyping() {
        return input.isTyping();
    }

    @Override
    void stepBack() {
        if (session.activity().isEmpty() && rewind.stepBack()) {
            session.cancelPaste();
            afterJump();
        }
    }

    @Override
    void forgetHistory() {
        rewind.forget();
    }
}
