package typein.runner.cpc;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import typein.cpc.Cpc;
import typein.cpc.snapshot.Sna;
import typein.machine.InputException;
import typein.runner.files.HostFiles;

/** SNA files on the host. */
public final class Snapshots {
    private Snapshots() {}

    /** By content, and failing that by name, so that a broken snapshot is refused as one. */
    static boolean recognises(Path file, byte[] bytes) {
        return Sna.isSnapshot(bytes) || file.toString().toLowerCase(Locale.ROOT).endsWith(".sna");
    }

    /** The snapshot in a file, or empty if it holds something else. */
    public static Optional<Sna> read(Path file) {
        return HostFiles.decode(
                file,
                HostFiles.MAX_IMAGE_BYTES,
                bytes -> Sna.isSnapshot(bytes) ? Optional.of(Sna.parse(bytes)) : Optional.empty());
    }

    static void open(CpcSession session, Path file, byte[] bytes) {
        Sna snapshot;
        try {
            snapshot = Sna.parse(bytes);
            snapshot.applyTo(session.machine());
        } catch (InputException e) {
            throw e.at(file.toString());
        }
        session.forgetProgram();
        snapshot.notes().forEach(note -> session.note(file + ": " + note));
        if (session.hasOurRoms() && snapshot.mayNeedOtherRoms(session.machine())) {
            session.note(file + ": it was taken while Amstrad's firmware was in use, so it may need --rom");
        }
    }

    static void save(Cpc cpc, Path file) {
        HostFiles.replace(file, Sna.write(cpc));
    }
}
