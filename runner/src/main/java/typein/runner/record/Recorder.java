package typein.runner.record;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.runner.files.FileNames;
import typein.runner.files.HostFiles;
import typein.runner.session.MachineSession;

/**
 * Records a session in emulated time, so that the same script gives the same file at any speed. Time spent loading is
 * left out, as the window skips through it too.
 */
public final class Recorder implements AutoCloseable {
    /** What can be recorded; one of each at a time. */
    public enum Format {
        GIF,
        WAV;

        public String extension() {
            return "." + name().toLowerCase(Locale.ROOT);
        }
    }

    /** Three hours of sound. Many players read a WAV's length as a signed number. */
    private static final int MAX_BYTES = 2000 << 20;

    private static final long LONGEST_SLICE_MICROS = 20_000;

    private final MachineSession session;
    private final int maxBytes;
    private final Map<Format, Recording> takes = new EnumMap<>(Format.class);
    private final short[] samples = new short[1 << 15];
    private @Nullable ObjIntConsumer<short[]> soundListener;
    private long lastMicros;

    Recorder(MachineSession session, int maxBytes) {
        this.session = session;
        this.maxBytes = maxBytes;
        session.addObserver(this::afterSlice);
        session.steps().action("record FILE...", "record a .gif or .wav from here on", args -> start(args.path()));
        session.steps().action("endrecord", "end what is being recorded", args -> {
            if (takes.isEmpty()) {
                throw new InputException("nothing is being recorded; begin with: record FILE.gif");
            }
            close();
        });
    }

    /** Adds the steps {@code record} and {@code endrecord}. Closing it ends what is still being recorded. */
    public static Recorder attach(MachineSession session) {
        return new Recorder(session, MAX_BYTES);
    }

    /** A machine's samples can be taken only once, so whoever plays them gets them from here. */
    public void shareSoundWith(ObjIntConsumer<short[]> listener) {
        soundListener = listener;
    }

    /** Starts the recording that the file's name asks for, after ending one of that format that is under way. */
    public void start(Path file) {
        Format format = formatOf(file);
        stop(format);
        if (takes.isEmpty() && soundListener == null) {
            session.machine().setRendering(true);
            int stale;
            do {
                stale = session.machine().sound().read(samples);
            } while (stale > 0);
        }
        lastMicros = session.machine().timeMicros();
        try {
            takes.put(
                    format,
                    format == Format.GIF
                            ? new GifRecording(file, session.writer(), session.machine()::picture)
                            : new WavRecording(file, session.writer()));
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    public boolean isRecording(Format format) {
        return takes.containsKey(format);
    }

    /** Ends the recording, if one of this format is being recorded. */
    public void stop(Format format) {
        end(format, false);
    }

    private void end(Format format, boolean failed) {
        Recording take = takes.remove(format);
        if (take != null) {
            try {
                take.end(failed);
            } catch (IOException e) {
                throw failure(take.path, e);
            }
        }
    }

    @Override
    public void close() {
        try {
            stop(Format.GIF);
        } finally {
            stop(Format.WAV);
        }
    }

    private void afterSlice() {
        if (takes.isEmpty() && soundListener == null) {
            return;
        }
        int count = session.machine().sound().read(samples);
        if (soundListener != null) {
            soundListener.accept(samples, count);
        }
        // A reset or a restored state makes the clock jump.
        long micros = Math.max(0, Math.min(session.machine().timeMicros() - lastMicros, LONGEST_SLICE_MICROS));
        lastMicros = session.machine().timeMicros();
        if (takes.isEmpty() || session.activity().isPresent()) {
            return;
        }
        new EnumMap<>(takes).forEach((format, take) -> {
            try {
                take.add(micros, samples, count);
                if (take.file.position() >= maxBytes) {
                    stop(format);
                    session.note(take.path + ": the recording ended at its limit of " + (maxBytes >> 20)
                            + " MB; start another for more");
                }
            } catch (IOException e) {
                end(format, true);
                throw failure(take.path, e);
            }
        });
    }

    private static InputException failure(Path file, IOException e) {
        return new InputException(
                file + ": the recording cannot go on (" + HostFiles.reason(e) + "); make room or choose another place",
                e);
    }

    private static Format formatOf(Path file) {
        for (Format format : Format.values()) {
            if (FileNames.hasExtension(file.toString(), format.extension())) {
                return format;
            }
        }
        throw new InputException(file + ": this is no format for a recording; end the name in .gif or .wav");
    }
}
