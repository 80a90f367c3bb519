package typein.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** The standard streams, in UTF-8 whatever the locale: results on one, notes and errors on the other. */
final class Terminal {
    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;

    Terminal(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = new PrintWriter(out, false, StandardCharsets.UTF_8);
        this.err = new PrintWriter(err, false, StandardCharsets.UTF_8);
    }

    InputStream in() {
        return in;
    }

    /** Whether a person is typing, and not a pipe. */
    @SuppressWarnings("SystemConsoleNull") // Where it is never null, JLine copes with the pipe.
    boolean isInteractive() {
        return in.equals(System.in) && System.console() != null;
    }

    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    /** A result, flushed at once: another program may be waiting for it. */
    void print(String lines) {
        out.print(lines);
        out.flush();
    }

    /** One line, whatever a file's name or contents put in it. Editors jump to one that starts {@code file:row:}. */
    void note(String line) {
        String safe = line.replaceAll("\\p{Cc}", "?");
        err.print((safe.matches("[^:]+:\\d+:.*") ? "" : "typein: ") + safe + "\n");
        err.flush();
    }

    void flush() {
        out.flush();
        err.flush();
    }
}
