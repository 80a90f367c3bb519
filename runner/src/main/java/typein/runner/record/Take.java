package typein.runner.record;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import typein.machine.InputException;
import typein.runner.files.HostFiles;
import typein.runner.session.MachineSession;

/**
 * A recording under way, and the file that it streams to.
 *
 * @param claim keeps other writers off the file
 */
record Take(Path file, FileChannel channel, Recording recording, Closeable claim) {
    /** The file is first written by the rule for every output, so whatever was there is refused or kept. */
    static Take begin(Path file, Recorder.Format format, MachineSession session) {
        try {
            boolean gif = format == Recorder.Format.GIF;
            Closeable claim = session.writer()
                    .begin(file, gif ? GifRecording.still(session.machine().picture()) : WavRecording.header(0));
            try {
                FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE);
                return new Take(
                        file,
                        channel,
                        gif ? new GifRecording(session.machine()::picture, channel) : new WavRecording(channel),
                        claim);
            } catch (IOException e) {
                claim.close();
                throw e;
            }
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** Gives the file's length. After a failure the take is over. */
    long add(long micros, short[] samples, int count) {
        try {
            recording.add(micros, samples, count);
            return channel.position();
        } catch (IOException e) {
            try (claim;
                    channel) {
                throw failure(file, e);
            } catch (IOException closing) {
                throw failure(file, closing);
            }
        }
    }

    void end() {
        if (channel.isOpen()) {
            try (claim;
                    channel) {
                recording.finish();
                channel.force(true);
            } catch (IOException e) {
                throw failure(file, e);
            }
        }
    }

    private static InputException failure(Path file, IOException e) {
        return new InputException(
                file + ": the recording cannot go on (" + HostFiles.reason(e) + "); make room or choose another place",
                e);
    }
}
