package typein.runner.cpc;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import typein.cpc.Model;

/**
 * How a CPC is fitted, and how it treats files.
 *
 * @param upperRoms the user's own, by slot; slot 7 replaces our disc ROM
 * @param run whether a file that is opened is also started
 * @param readOnly whether the host's files are never written
 * @param hesitationMicros how long to wait before typing RUN: all the chance that a program gets
 */
public record CpcOptions(
        Model model,
        int crtcType,
        Optional<Path> systemRom,
        Map<Integer, Path> upperRoms,
        boolean run,
        boolean readOnly,
        long hesitationMicros) {

    /** With our own ROMs, and nothing left to chance. */
    public static CpcOptions of(Model model) {
        return new CpcOptions(model, 0, Optional.empty(), Map.of(), true, false, 0);
    }

    public CpcOptions asReadOnly() {
        return new CpcOptions(model, crtcType, systemRom, upperRoms, run, true, hesitationMicros);
    }
}
