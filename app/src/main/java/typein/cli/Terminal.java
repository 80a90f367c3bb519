package typein.cli;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;
import typein.machine.InputException;
import typein.machine.text.Spelling;
import typein.runner.files.Content;
import typein.runner.files.Recogniser;

/** The standard streams, in UTF-8 but on a Windows console: results on one, notes and errors on the other. */
final class Terminal {
    private static final Pattern CONTROL_CODE = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

    private final InputStream in;
    private final BufferedReader lines;
    private final OutputStream bytesOut;
    private final PrintWriter out;
    private final PrintWriter err;

    Terminal(InputStream in, OutputStream out, OutputStream err) {
        this(in, out, err, StandardCharsets.UTF_8);
    }

    Terminal(InputStream in, OutputStream out, OutputStream err, Charset charset) {
        this.in = in;
        lines = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        bytesOut = out;
        this.out = new PrintWriter(out, false, charset);
        this.err = new PrintWriter(err, false, charset);
    }

    /** A Windows console reads bytes by its own code page, which typein.cmd sets to UTF-8. */
    @SuppressWarnings("SystemConsoleNull") // Where it is never null, a pipe gets the system's encoding.
    static Terminal ofSystem() {
        Console console = System.getProperty("os.name", "").startsWith("Windows") ? System.console() : null;
        return new Terminal(
                System.in, System.out, System.err, console == null ? StandardCharsets.UTF_8 : console.charset());
    }

    InputStream in() {
        return in;
    }

    /** As {@link Recogniser#read(String)}, but a hyphen names standard input, and a page is scanned. */
    Content read(String name) {
        return name.equals("-")
                ? Recogniser.read("stdin", in)
                : Recogniser.read(name).scanned(this::note);
    }

    /** Waits for a line of steps. Empty at the end. */
    Optional<String> readLine() {
        try {
            return Optional.ofNullable(lines.readLine()).map(line -> line.replace("\uFEFF", ""));
        } catch (IOException e) {
            throw new InputException("standard input: cannot be read; give the steps in a file instead", e);
        }
    }

    /** Whether a person is typing, and not a pipe. */
    @SuppressWarnings("SystemConsoleNull") // Where it is never null, JLine copes with the pipe.
    boolean isInteractive() {
        return in.equals(System.in) && System.console() != null;
    }

    PrintWriter out() {
        return out;
    }

    /** For a protocol that counts its own bytes. */
    OutputStream bytesOut() {
        return bytesOut;
    }

    /** Progress, which is no result and no note. */
    void status(String text) {
        err.print(text);
        err.flush();
    }

    /** A result, flushed at once: another program may be waiting for it. No control code gets through. */
    void print(String text) {
        out.print(CONTROL_CODE.matcher(text).replaceAll("?"));
        out.flush();
    }

    /** One line, whatever a file's name or contents put in it. Editors jump to one that starts {@code file:row:}. */
    void note(String line) {
        String safe = Spelling.printable(line);
        status((startsWithPlace(safe) ? "" : "typein: ") + safe + "\n");
    }

    /** A name may hold colons, as in {@code C:\game.bas} and {@code x.dsk:GAME}. */
    private static boolean startsWithPlace(String line) {
        return (line.split(": ", 2)[0] + ":").matches(".+:\\d+:.*");
    }
}
