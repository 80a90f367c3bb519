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
import typein.runner.files.Recogniser;
import typein.runner.play.CpcPlayer;
import typein.runner.play.FrontEnd;
import typein.window.store.Settings;

/** A CPC in the window. */
public final class CpcStation extends Station {
    private final CpcSession session;
    private final CpcPlayer player;
    private @Nullable Picture shown;

    CpcStation(CpcSession session, Surroundings around, FrontEnd front) {
        super(session, around, ".bas", Settings.Text.OFFERED_CPC_COPY);
        this.session = session;
        player = new CpcPlayer(session, front);
    }

    /** Puts in a disc or a tape, and leaves the machine running. */
    public void insert(Path file) {
        HostFiles.requireExists(file);
        player.forgetHistory();
        session.media().insert(Recogniser.read(file));
        tell("Put in " + file.getFileName());
    }

    public void newDisc(Path name) {
        Path file = name.toString().toLowerCase(Locale.ROOT).endsWith(".dsk") ? name : Path.of(name + ".dsk");
        if (Files.exists(file)) {
            throw new InputException(file + ": this file exists, and a blank disc would erase it; choose another name");
        }
        player.forgetHistory();
        session.media().newDisc(file);
        tell("Drive A holds the blank disc " + file);
    }

    /** A program that is still being typed is not run. */
    @Override
    public void recover(Path file) {
        load(() -> session.load(Recogniser.read(file)));
    }

    @Override
    public CpcPlayer player() {
        return player;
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
}
