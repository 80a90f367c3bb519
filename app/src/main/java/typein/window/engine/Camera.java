package typein.window.engine;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import typein.runner.files.Host;
import typein.runner.record.Recorder;
import typein.runner.session.MachineSession;
import typein.window.store.DatedFiles;

/** Takes one machine's screenshots and recordings, into files that are named after the time. */
public final class Camera {
    private final MachineSession session;
    private final Recorder recorder;
    private final DatedFiles files;
    private final Consumer<String> done;
    private final Map<Recorder.Format, Path> recordingTo = new EnumMap<>(Recorder.Format.class);

    Camera(MachineSession session, Recorder recorder, DatedFiles files, Consumer<String> done) {
        this.session = session;
        this.recorder = recorder;
        this.files = files;
        this.done = done;
    }

    public void screenshot() {
        Path file = files.next(".png");
        session.writer().write(file, Host.CURRENT.png(session.machine().picture()));
        done.accept("Saved " + file);
    }

    public void toggleRecording(Recorder.Format format) {
        if (recorder.isRecording(format)) {
            recorder.stop(format);
            Path file = recordingTo.remove(format);
            done.accept(file == null ? "Saved the recording" : "Saved " + file);
        } else {
            Path file = files.next(format.extension());
            recorder.start(file);
            recordingTo.put(format, file);
        }
    }

    Set<Recorder.Format> recording() {
        return Arrays.stream(Recorder.Format.values())
                .filter(recorder::isRecording)
                .collect(Collectors.toSet());
    }
}
