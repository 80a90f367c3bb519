package typein.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import typein.cpc.media.TapeFiles;
import typein.export.Export;
import typein.runner.files.HostWriter;
import typein.runner.files.Recogniser;

/** {@code typein export}. */
@Command(
        name = "export",
        description = "Hand a program on, with the files that it names: as a web page, or for a real machine.",
        footer = {
            "%nExamples:",
            "  typein export game.bas game.html   one file that anyone can play",
            "  typein export game.bas game.dsk    a disc for a real CPC",
            "  typein export game.bas game.wav    sound for its cassette input",
            "  typein export archive site         a folder of programs, as a web site"
        })
final class ExportCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description = "A listing, disc, tape or snapshot, or a folder of them.")
    String name = "";

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description = "A name that ends in .html, .dsk, .cdt, .wav, .sna or .d32; for a folder, the site's folder.")
    Path out = Path.of("");

    @Option(names = "--fast", description = "Record a tape at 2000 baud, not at the safer 1000.")
    boolean fast;

    @Mixin
    HelpOption help = new HelpOption();

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Export export = new Export(
                new HostWriter(terminal::note),
                terminal::note,
                fast ? TapeFiles.Speed.BAUD_2000 : TapeFiles.Speed.BAUD_1000);
        export.write(Recogniser.read(name), out)
                .forEach(line -> terminal.print(line.replaceAll("\\p{Cc}", "?") + "\n"));
    }
}
