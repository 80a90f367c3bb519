package typein.window.store;

import java.nio.file.Files;
import java.nio.file.Path;
import typein.machine.InputException;
import typein.machine.Machine;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;

/** Numbered save states of one machine, in the format of the {@code savestate} step. */
public record StateSlots(Path folder, String machineName) {
    public static final int COUNT = 4;

    public void save(int slot, Machine machine) {
        HostFiles.createFolders(folder);
        new HostWriter(note -> {}).write(file(slot), machine.saveState());
    }

    public void restore(int slot, Machine machine) {
        if (!Files.exists(file(slot))) {
            throw new InputException("slot " + slot + " is empty; save a state in it first");
        }
        HostFiles.use(file(slot), HostFiles.MAX_IMAGE_BYTES, machine::restoreState);
    }

    private Path file(int slot) {
        return folder.resolve(machineName + "-" + slot + ".state");
    }
}
