package typein.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import typein.roms.CpcRom;
import typein.roms.FreeRoms;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;

/** {@code typein roms}. */
@Command(name = "roms", description = "Write our free ROM images, for another emulator or a real machine.")
final class RomsCommand extends Subcommand implements Runnable {

    @Parameters(paramLabel = "DIR", description = "The folder, which is made if need be.")
    Path folder = Path.of("");

    RomsCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public void run() {
        HostFiles.createFolders(folder);
        CpcRom.ALL.forEach(rom -> write(rom.fileName(), rom.image()));
        write(FreeRoms.CPC_DISC, FreeRoms.cpcDisc());
        write(FreeRoms.HP32S, FreeRoms.hp32s());
    }

    private void write(String name, byte[] image) {
        Path file = folder.resolve(name);
        new HostWriter(terminal::note).store(file, image);
        terminal.print(file + "\n");
    }
}
