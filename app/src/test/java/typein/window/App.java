package typein.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Typein in a process of its own, as a user starts it. With {@code --debug} it answers steps while it runs. */
final class App implements AutoCloseable {
    private static final String END = "-- end of answer --";

    private final Screen screen;
    private final Path errors;
    private final Process process;
    private final PrintStream steps;
    private final BufferedReader answers;

    /** @param home is its working folder too */
    App(Screen screen, Path home, Map<String, String> environment, String arguments) throws IOException {
        this.screen = screen;
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                "typein.cli.Main"));
        words.addAll(List.of(arguments.split(" ")));
        errors = Files.createTempFile(home, "stderr", ".txt");
        ProcessBuilder builder = screen.command(words).directory(home.toFile()).redirectError(errors.toFile());
        builder.environment().put("HOME", home.toString());
        builder.environment().put("XDG_CONFIG_HOME", home.toString());
        builder.environment().put("XDG_DATA_HOME", home.toString());
        builder.environment().put("ALSOFT_DRIVERS", "null");
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().putAll(environment);
        process = builder.start();
        steps = new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8);
        answers = process.inputReader(StandardCharsets.UTF_8);
    }

    /** Starts it, and waits until its window has the keyboard. */
    static App open(Screen screen, Path home, String arguments) throws IOException {
        App app = new App(screen, home, Map.of(), arguments + " --debug");
        app.step("ready");
        Screen.eventually(app::focus);
        return app;
    }

    static void writeSettings(Path home, String text) throws IOException {
        Files.writeString(Files.createDirectories(home.resolve("typein")).resolve("settings.properties"), text);
    }

    /** An environment whose file dialog at once gives the name that is then in this file. */
    static Map<String, String> dialogAnswering(Path answer) throws IOException {
        Path dialog = Files.createDirectory(answer.resolveSibling("bin")).resolve("zenity");
        Files.writeString(
                dialog, "#!/bin/sh\ncase \"$*\" in *file-selection*) cat " + answer + ";; *) echo 3.44.0;; esac\n");
        Files.setPosixFilePermissions(dialog, PosixFilePermissions.fromString("rwx------"));
        return Map.of("PATH", dialog.getParent() + ":" + System.getenv("PATH"));
    }

    /** Runs script steps, and returns what they print. */
    String step(String... lines) {
        List.of(lines).forEach(steps::println);
        steps.println("echo " + END);
        StringBuilder answer = new StringBuilder();
        try {
            for (String line = answers.readLine(); !END.equals(line); line = answers.readLine()) {
                if (line == null) {
                    throw new IllegalStateException("Typein has ended: " + errors());
                }
                answer.append(line).append('\n');
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return answer.toString();
    }

    void awaitOnScreen(String text) {
        Screen.eventually(() -> assertThat(step("screen")).contains(text));
    }

    String title() {
        return screen.xdotool("getwindowname " + window());
    }

    void awaitTitle(String title) {
        Screen.eventually(() -> assertThat(title()).isEqualTo(title));
    }

    /** A sheet veils the machine's border, or the black around it. */
    void awaitQuestion() {
        Screen.eventually(() -> assertThat(picture().getRGB(2, 30) & 0xFF).isBetween(8, 80));
    }

    void focus() {
        screen.xdotool("windowfocus --sync " + window());
    }

    /** In pixels from the window's corner. */
    void point(double x, double y) {
        screen.xdotool("mousemove --window " + window() + " " + Math.round(x) + " " + Math.round(y));
    }

    void click(double x, double y) {
        point(x, y);
        screen.xdotool("click 1");
    }

    /** The window's pixels, from an X window dump of 32 bits a pixel. */
    BufferedImage picture() {
        ByteBuffer dump = ByteBuffer.wrap(screen.bytesFrom("xwd", "-silent", "-nobdrs", "-id", window()));
        BufferedImage image = new BufferedImage(dump.getInt(16), dump.getInt(20), BufferedImage.TYPE_INT_RGB);
        int[] pixels = new int[image.getWidth() * image.getHeight()];
        dump.position(dump.limit() - 4 * pixels.length)
                .order(dump.getInt(28) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN)
                .asIntBuffer()
                .get(pixels);
        image.setRGB(0, 0, image.getWidth(), image.getHeight(), pixels, 0, image.getWidth());
        return image;
    }

    String window() {
        return screen.xdotool("search --onlyvisible --class Typein");
    }

    String errors() {
        return contentOf(errors.toFile(), StandardCharsets.UTF_8);
    }

    int awaitExit() {
        return process.onExit().join().exitValue();
    }

    /** As the end of a desktop session does. */
    void terminate() {
        process.toHandle().destroy();
        awaitExit();
    }

    @Override
    public void close() {
        process.destroyForcibly();
        awaitExit();
    }
}
