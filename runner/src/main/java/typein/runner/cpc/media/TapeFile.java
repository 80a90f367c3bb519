package typein.runner.cpc.media;

import typein.cpc.media.Cdt;
import typein.cpc.media.Tape;
import typein.machine.InputException;
import typein.runner.files.HostWriter;
import typein.runner.files.Source;

/** A CDT file. A recording goes after whatever the file holds by then, so nothing on it is lost. */
final class TapeFile extends ImageFile<Tape> {
    TapeFile(Source source, HostWriter writer, boolean readOnly) {
        super(source, writer, readOnly);
    }

    @Override
    Tape take(byte[] image) {
        return Cdt.read(image);
    }

    @Override
    void write(Tape piece) {
        byte[] ours = Cdt.read(known()).followedBy(piece).image();
        update(ours, now -> {
            try {
                return new HostWriter.Version(Cdt.read(now).followedBy(piece).image(), true);
            } catch (InputException e) {
                return new HostWriter.Version(ours, false);
            }
        });
    }
}
