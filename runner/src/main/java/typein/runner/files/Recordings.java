package typein.runner.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import typein.cpc.media.Csw;
import typein.cpc.media.Demodulator;
import typein.machine.InputException;

/** Turns a recording of a cassette into a tape image, so that all that takes a tape takes a recording. */
final class Recordings {
    private Recordings() {}

    /** No file holds the image, so nothing is ever saved on it. */
    static Content read(String name, Format format, InputStream in) {
        try {
            return new Content.TapeImage(
                    new Source(name, format == Format.CSW ? Csw.toCdt(in) : demodulate(in)), Optional.empty());
        } catch (IOException e) {
            throw new InputException(name + ": cannot be read (" + HostFiles.reason(e) + "); use another copy", e);
        } catch (InputException e) {
            throw e.at(name);
        }
    }

    private static byte[] demodulate(InputStream wav) throws IOException {
        Demodulator.Samples samples = Host.CURRENT.samples(wav);
        try {
            return Demodulator.toCdt(samples);
        } finally {
            samples.bytes().close();
        }
    }
}
