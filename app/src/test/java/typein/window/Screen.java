package typein.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** An X server of the test's own, and the tools with which a test acts as the user. */
final class Screen implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(80);

    private final Process server;
    private final String display;

    Screen(String... extraArguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of("Xvfb", "-displayfd", "1", "-screen", "0", "1400x1200x24", "-noreset", "-nolisten", "tcp"));
        command.addAll(List.of(extraArguments));
        server = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        // It prints its number when it is ready.
        display = ":" + server.inputReader().readLine();
    }

    /** Asks again and again until an assertion holds. Only a failure takes long. */
    static void eventually(Runnable assertion) {
        long end = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                assertion.run();
                return;
            } catch (AssertionError e) {
                if (System.nanoTime() > end) {
                    throw e;
                }
                LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
            }
        }
    }

    ProcessBuilder command(List<String> words) {
        ProcessBuilder builder = new ProcessBuilder(words);
        builder.environment().put("DISPLAY", display);
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().remove("WAYLAND_DISPLAY");
        builder.environment().remove("XMODIFIERS");
        return builder;
    }

    String run(String... words) {
        return new String(bytesFrom(words), StandardCharsets.UTF_8);
    }

    byte[] bytesFrom(String... words) {
        try {
            Process process = command(List.of(words))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            byte[] output = process.getInputStream().readAllBytes();
            assertThat(process.onExit().join().exitValue())
                    .as(String.join(" ", words))
                    .isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Words that hold no blanks, such as {@code key ctrl+v}. */
    String xdotool(String words) {
        return run(("xdotool " + words).split(" ")).strip();
    }

    void type(String text) {
        run("xdotool", "type", "--delay", "4", "--", text);
    }

    String clipboard() {
        return run("xclip", "-selection", "clipboard", "-out");
    }

    void setClipboard(String text) {
        feed(text, "xclip", "-selection", "clipboard");
        eventually(() -> assertThat(clipboard()).isEqualTo(text));
    }

    /** Windows that open from now on have this content scale. */
    void setScale(double scale) {
        feed("Xft.dpi: " + Math.round(96 * scale) + "\n", "xrdb", "-nocpp");
    }

    private void feed(String text, String... words) {
        try {
            Process process = command(List.of(words))
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (OutputStream in = process.getOutputStream()) {
                in.write(text.getBytes(StandardCharsets.UTF_8));
            }
            assertThat(process.onExit().join().exitValue()).isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
