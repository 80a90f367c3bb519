package typein.window.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import typein.machine.InputException;
import typein.runner.files.HostFiles;
import typein.runner.session.MachineSession;

/**
 * Numbered save states of one model, in the format of the {@code savestate} step.
 *
 * @param data the user's folder, which has one for states in it
 * @param model such as {@code CPC 464}
 */
public record StateSlots(Path data, MachineSession session, String model) {
    public static final int COUNT = 4;

    public void save(int slot) {
        HostFiles.createFolders(own(slot).resolveSibling(""));
        session.writer().write(own(slot), session.machine().saveState());
    }

    /** The models of release 1 shared their slots. One of those is read until the model has its own. */
    public void restore(int slot) {
        Path file = Stream.of(own(slot), file("", slot))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new InputException("slot " + slot + " is empty; save a state in it first"));
        HostFiles.use(file, HostFiles.MAX_IMAGE_BYTES, session::restoreState);
    }

    private Path own(int slot) {
        return file("-" + model.replaceAll("^(CPC|HP)|\\W", ""), slot);
    }

    private Path file(String suffix, int slot) {
        return data.resolve("states")
                .resolve((session.kind() + suffix + "-" + slot + ".state").toLowerCase(Locale.ROOT));
    }
}
