package typein.cli;

import java.nio.file.Path;
import typein.roms.CpcRom;
import typein.roms.FreeRoms;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;

/** {@code typein roms}. */
final class RomsCommand extends Subcommand {
    private final Argument<Path> folder = parameter(ValueForm.path("DIR"), "The folder, which is made if need be.");

    RomsCommand(Terminal terminal) {
        super(terminal, "Write our free ROM images, for another emulator or a real machine.", "");
    }

    @Override
    int run() {
        HostFiles.createFolders(folder.get());
        CpcRom.ALL.forEach(rom -> write(rom.fileName(), rom.image()));
        write(FreeRoms.CPC_DISC, FreeRoms.cpcDisc());
        write(FreeRoms.HP32S, FreeRoms.hp32s());
        return ExitCode.OK;
    }

    private void write(String name, byte[] image) {
        Path file = folder.get().resolve(name);
        new HostWriter(terminal::note).store(file, image);
        terminal.print(file + "\n");
    }
}
