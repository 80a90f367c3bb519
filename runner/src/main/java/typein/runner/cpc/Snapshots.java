package typein.runner.cpc;

import java.nio.file.Path;
import typein.cpc.snapshot.Sna;
import typein.runner.files.Source;

/** SNA files on the host. */
final class Snapshots {
    private Snapshots() {}

    static void open(CpcSession session, Fitter fitter, Source source) {
        String file = source.name();
        Sna snapshot = source.decode(bytes -> {
            Sna parsed = Sna.parse(bytes);
            fitter.choose(parsed);
            parsed.requireRamOf(fitter.next().model());
            return parsed;
        });
        session.power();
        snapshot.applyTo(session.machine());
        snapshot.notes().forEach(note -> session.note(file + ": " + note));
        if (snapshot.mayNeedOtherRoms(session.machine())) {
            session.expectForeignFirmware(
                    file + ": it was taken while another firmware was in use, such as Amstrad's, so it may need --rom");
        }
    }

    static void save(CpcSession session, Path file) {
        session.writer().write(file, Sna.write(session.machine()));
        if (session.hasOurRoms()) {
            session.note(file + " holds no ROM; another emulator needs ours for it, which typein roms writes");
        }
    }
}
