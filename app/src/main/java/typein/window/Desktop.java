package typein.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import typein.machine.InputException;
import typein.runner.files.UserFolders;
import typein.window.engine.Emulation;
import typein.window.engine.Notice;
import typein.window.engine.Sessions;
import typein.window.engine.Station;
import typein.window.sound.SoundOutput;
import typein.window.sound.Speaker;
import typein.window.store.DatedFiles;
import typein.window.store.HomeFolder;
import typein.window.store.Settings;
import typein.window.ui.Scene;

/** Opens the window, and wires its thread to the emulation thread. */
public final class Desktop {
    private Desktop() {}

    /**
     * Returns when the window has closed and everything is written back. Call it on the main thread.
     *
     * @throws InputException if there is no display or no OpenGL 3.1, or if {@link Launch#start} threw it
     */
    public static void run(Launch launch) {
        try (HostWindow window = HostWindow.open()) {
            run(launch, window);
        } catch (UnsatisfiedLinkError e) {
            throw new InputException(
                    "the window's libraries do not load here (" + e.getMessage() + "); run with --headless", e);
        }
    }

    private static void run(Launch launch, HostWindow window) {
        List<Notice> complaints = new ArrayList<>();
        Settings settings = Settings.load(
                UserFolders.config().resolve("settings.properties"), line -> complaints.add(Notice.amiss(line)));
        try (Scene scene = new Scene(settings)) {
            Mailbox mailbox = new Mailbox(window::wake);
            Consumer<Notice> notices =
                    notice -> mailbox.execute(() -> scene.messages().add(notice, EventLoop.millis()));
            complaints.forEach(notices);
            DatedFiles captures = new DatedFiles(captureFolder(), Clock.system(ZoneId.systemDefault()));
            Sessions sessions = new Sessions(
                    launch.kind(),
                    kind -> launch.create(kind, ThreadLocalRandom.current().nextLong()),
                    launch::start,
                    launch::poll);
            Emulation emulation = new Emulation(
                    sessions,
                    new Station.Surroundings(settings, UserFolders.data(), HomeFolder.find(), captures, notices),
                    new SoundOutput(
                            Speaker::open,
                            () -> notices.accept(Notice.done("There is no sound device, so the CPC is silent."))),
                    window::wake);
            emulation.setSpeed(launch.speed().orElse(Actions.speedOf(settings)));
            FileDialogs dialogs = new FileDialogs(settings, captures, notices);
            Desk desk = new Desk(window, scene, emulation, settings, dialogs, mailbox, notices, launch::kindOf);

            emulation.start();
            // Ctrl+C in the terminal, or the end of the desktop session, loses nothing either.
            Runtime.getRuntime().addShutdownHook(new Thread(emulation::stop, "closing"));
            try {
                new EventLoop(desk).run();
            } finally {
                dialogs.dismiss();
                emulation.stop();
            }
            emulation.rethrowFailure();
        }
    }

    /** A program started from an icon has no useful working folder. */
    private static Path captureFolder() {
        Path working = Path.of("").toAbsolutePath();
        return Files.isWritable(working) && working.getParent() != null
                ? working
                : Path.of(System.getProperty("user.home", "."));
    }
}
