package typein.runner.record;

import java.io.IOException;

/** Writes a file as it grows. After each write the file is whole, so a run that is killed leaves one that plays. */
interface Recording {
    /** Takes what the machine showed and played in one slice; {@code count} is in shorts. */
    void add(long micros, short[] samples, int count) throws IOException;

    /** Writes what is still held back. */
    void finish() throws IOException;
}
