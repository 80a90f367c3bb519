package typein.window.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import typein.machine.InputException;
import typein.machine.Machine;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;
import typein.runner.session.MachineSession;

/**
 * Numbered save states of one model, in the format of the {@code savestate} step.
 *
 * @param family names the slots of release 1, which its models shared. One is read until the model has its own
 */
public record StateSlots(Path folder, String family, String model) {
    public static final int COUNT = 4;

    public void save(int slot, Machine machine, HostWriter writer) {
        HostFiles.createFolders(folder);
        writer.write(file(family + "-" + model, slot), machine.saveState());
    }

    public void restore(int slot, MachineSession session) {
        Path file = Stream.of(file(family + "-" + model, slot), file(family, slot))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new InputException("slot " + slot + " is empty; save a state in it first"));
        HostFiles.use(file, HostFiles.MAX_IMAGE_BYTES, session::restoreState);
    }

    private Path file(String name, int slot) {
        return folder.resolve(name + "-" + slot + ".state");
    }
}
