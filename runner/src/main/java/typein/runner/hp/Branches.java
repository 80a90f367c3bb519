package typein.runner.hp;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import typein.hp.model.Memory;
import typein.hp.model.MemoryMerge;
import typein.hp.model.ModeSettings;
import typein.machine.InputException;
import typein.machine.text.TextDecoder;
import typein.runner.files.FileNames;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;

/**
 * A calculator that cannot have the memory file to itself, or cannot hold all of it, works in a branch: NAME.2, with
 * what it started from in NAME.2.start. Once neither file is in use, what it changed joins the main memory.
 */
record Branches(Path main, MemoryFormat format, Consumer<String> notes) {

    static Path startOf(Path branch) {
        return FileNames.suffixed(branch, ".start");
    }

    /** The caller holds both locks. A file that cannot be read or written leaves all as it is. */
    void join(Path branch) {
        try {
            Memory second = read(branch);
            Memory start = Files.exists(startOf(branch))
                    ? read(startOf(branch))
                    : Memory.cleared(second.model(), ModeSettings.CLEARED);
            MemoryMerge merge = new MemoryMerge(start, Files.exists(main) ? read(main) : start, second);
            byte[] merged = format.writer().apply(merge.merged()).getBytes(StandardCharsets.UTF_8);
            new HostWriter(notes).update(main, now -> new HostWriter.Version(merged, true));
            if (merge.leavesSomethingOut()) {
                new HostWriter(kept -> notes.accept(main + ": not all of another calculator's work could join it, so "
                                + kept + "; open that with --state"))
                        .remove(branch);
            }
            Files.deleteIfExists(branch);
            Files.deleteIfExists(startOf(branch));
        } catch (InputException | IOException e) {
            notes.accept(branch + " holds another calculator's work, which cannot join " + main.getFileName() + " ("
                    + Optional.ofNullable(e.getMessage()).orElse("") + "); open it with --state");
        }
    }

    private Memory read(Path file) {
        return HostFiles.decode(
                file, MemoryFile.MAX_BYTES, bytes -> format.reader().apply(TextDecoder.decode(bytes)));
    }
}
