package typein.runner.cpc;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import typein.cpc.Model;
import typein.cpc.snapshot.Sna;
import typein.runner.files.Content;

/**
 * How a CPC is fitted, and how it treats files.
 *
 * @param systemRom the user's own, which settles the BASIC and the country
 * @param upperRoms the user's own, by slot; slot 7 replaces our disc ROM
 * @param run whether a file that is opened is also started
 * @param readOnly whether the host's files are never written
 * @param hesitationMicros how long to wait before typing RUN: all the chance that a program gets
 */
public record CpcOptions(
        Wanted wanted,
        int crtcType,
        Optional<Path> systemRom,
        Map<Integer, Path> upperRoms,
        boolean run,
        boolean readOnly,
        long hesitationMicros) {

    /** With our own ROMs, and nothing left to chance. */
    public static CpcOptions of(Wanted wanted) {
        return new CpcOptions(wanted, 0, Optional.empty(), Map.of(), true, false, 0);
    }

    public static CpcOptions of(Model model) {
        return of(Wanted.of(model));
    }

    /** For a file, when no user has a say. The CRTC is the one part that cannot be changed once the file is opened. */
    public static CpcOptions suiting(Content content) {
        int crtcType = content instanceof Content.Snapshot
                ? content.source().decode(Sna::parse).crtcType().orElse(0)
                : 0;
        return new CpcOptions(Wanted.ANY, crtcType, Optional.empty(), Map.of(), true, false, 0);
    }

    public CpcOptions wanting(Wanted machine) {
        return new CpcOptions(machine, crtcType, systemRom, upperRoms, run, readOnly, hesitationMicros);
    }

    public CpcOptions hesitating(long micros) {
        return new CpcOptions(wanted, crtcType, systemRom, upperRoms, run, readOnly, micros);
    }

    public CpcOptions asReadOnly() {
        return new CpcOptions(wanted, crtcType, systemRom, upperRoms, run, true, hesitationMicros);
    }
}
