package typein.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import typein.machine.InputException;
import typein.runner.files.UserFolders;
import typein.window.engine.Emulation;
import typein.window.engine.Notice;
import typein.window.engine.Surroundings;
import typein.window.sound.SoundOutput;
import typein.window.sound.Speaker;
import typein.window.store.DatedFiles;
import typein.window.store.HomeFolder;
import typein.window.store.Settings;
import typein.window.ui.Mailbox;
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
        Consumer<String> complaints = line -> mailbox.tell(Notice.amiss(line));
        Settings settings = Settings.load(UserFolders.config().resolve("settings.properties"), complaints);
        DatedFiles captures = new DatedFiles(captureFolder());
        SoundOutput sound = new SoundOutput(
                Speaker::open, () -> mailbox.tell(Notice.done("There is no sound device, so the CPC is silent.")));
        Emulation emulation = new Emulation(
                launch,
                new Surroundings(
                        settings,
                        UserFolders.data(),
                        HomeFolder.find(),
                        captures,
                        sound,
                        mailbox::tell,
                        mailbox::redraw));
        emulation.setSpeed(launch.speed().orElse(settings.speed()));
        FileDialogs dialogs = new FileDialogs(settings, captures, mailbox);

        // The machine starts while OpenGL does.
        emulation.start();
        // Ctrl+C in the terminal, or the end of the desktop session, loses nothing either.
        Runtime.getRuntime().addShutdownHook(new Thread(emulation::stop, "closing"));
        try (HostWindow window = HostWindow.open();
                Scene scene = new Scene(emulation, settings, mailbox, window)) {
            new EventLoop(new Desk(window, scene, emulation, settings, dialogs, mailbox, launch.version())).run(launch);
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
