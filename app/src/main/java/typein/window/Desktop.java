package typein.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.function.Consumer;
import typein.machine.InputException;
import typein.runner.files.UserFolders;
import typein.window.engine.Emulation;
import typein.window.engine.Notice;
import typein.window.engine.Station;
import typein.window.sound.SoundOutput;
import typein.window.sound.Speaker;
import typein.window.store.DatedFiles;
import typein.window.store.HomeFolder;
import typein.window.store.Settings;
import typein.window.ui.Messages;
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
        try (Glfw glfw = new Glfw()) {
            run(launch, glfw);
        } catch (UnsatisfiedLinkError e) {
            throw new InputException(
                    "the window's libraries do not load here (" + e.getMessage() + "); run with --headless", e);
        }
    }

    private static void run(Launch launch, Glfw glfw) {
        Mailbox mailbox = new Mailbox(glfw::wake);
        Messages messages = new Messages();
        Consumer<Notice> notices = notice -> mailbox.execute(() -> messages.add(notice, EventLoop.millis()));
        Settings settings = Settings.load(
                UserFolders.config().resolve("settings.properties"), line -> notices.accept(Notice.amiss(line)));
        DatedFiles captures = new DatedFiles(captureFolder(), Clock.system(ZoneId.systemDefault()));
        Emulation emulation = new Emulation(
                launch,
                new Station.Surroundings(settings, UserFolders.data(), HomeFolder.find(), captures, notices),
                new SoundOutput(
                        Speaker::open,
                        () -> notices.accept(Notice.done("There is no sound device, so the CPC is silent."))),
                glfw::wake);
        emulation.setSpeed(launch.speed().orElse(Actions.speedOf(settings)));
        FileDialogs dialogs = new FileDialogs(settings, captures, notices);

        // The machine starts while OpenGL does.
        emulation.start();
        // Ctrl+C in the terminal, or the end of the desktop session, loses nothing either.
        Runtime.getRuntime().addShutdownHook(new Thread(emulation::stop, "closing"));
        try (HostWindow window = HostWindow.open();
                Scene scene = new Scene(settings, messages)) {
            new EventLoop(new Desk(window, scene, emulation, settings, dialogs, mailbox, notices, launch)).run();
        } finally {
            dialogs.dismiss();
            emulation.stop();
        }
        emulation.rethrowFailure();
    }

    /** A program started from an icon has no useful working folder. */
    private static Path captureFolder() {
        Path working = Path.of("").toAbsolutePath();
        return Files.isWritable(working) && working.getParent() != null
                ? working
                : Path.of(System.getProperty("user.home", "."));
    }
}
