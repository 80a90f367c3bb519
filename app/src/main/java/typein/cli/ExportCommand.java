package typein.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import typein.cpc.Model;
import typein.cpc.basic.Dialect;
import typein.cpc.media.TapeFiles;
import typein.cpc.text.Country;
import typein.export.Export;
import typein.export.Site;
import typein.machine.text.Spelling;
import typein.runner.cpc.Wanted;
import typein.runner.files.Content;
import typein.runner.files.HostWriter;
import typein.runner.session.MachineKind;

/** {@code typein export}. */
@Command(
        name = "export",
        description = "Hand a program on, with the files that it names: as a web page, or for a real machine.",
        footer = {
            "%nExamples:",
            "  typein export game.bas game.html     one file that anyone can play",
            "  typein export game.bas game.dsk      a disc for a real CPC",
            "  typein export game.bas game.wav      sound for its cassette input",
            "  typein export archive site           a folder of programs, as a web site",
            "  typein export mastermind demo.html   a page with our own game"
        })
final class ExportCommand extends Subcommand implements Runnable {

    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description = "A listing, disc, tape or snapshot; a folder of them; or the name of a program that we ship.")
    String name = "";

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description = "A name that ends in .html, .dsk, .cdt, .wav, .sna or .d32; for a folder, the site's folder.")
    Path out = Path.of("");

    @Option(names = "--fast", description = "Record a tape at 2000 baud, not at the safer 1000.")
    boolean fast;

    @Option(
            names = "--model",
            paramLabel = "464|664|6128",
            converter = CpcCommand.ModelName.class,
            description = "The CPC that it is for (default: what FILE asks for).")
    Optional<Model> model = Optional.empty();

    @Option(names = "--basic", paramLabel = "1.0|1.1", description = "That CPC's BASIC.")
    Optional<Dialect> basic = Optional.empty();

    @Option(names = "--country", paramLabel = "uk|fr|es", description = "That CPC's country.")
    Optional<Country> country = Optional.empty();

    ExportCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public void run() {
        Wanted machine = new Wanted(model, basic, country);
        TapeFiles.Speed speed = fast ? TapeFiles.Speed.BAUD_2000 : TapeFiles.Speed.BAUD_1000;
        List<String> report = new File(name).isDirectory()
                ? new Site(Path.of(name), out, machine, terminal::note).write(this::showProgress)
                : new Export(new HostWriter(terminal::note), terminal::note, speed, machine)
                        .write(bundled().orElseGet(() -> terminal.read(name)), out);
        report.forEach(line -> terminal.print(Spelling.printable(line) + "\n"));
    }

    /** A file of that name comes first. */
    private Optional<Content> bundled() {
        return Stream.of(MachineKind.values())
                .flatMap(kind -> kind.bundledPrograms().stream()
                        .filter(program -> program.equals(name) || program.startsWith(name + "."))
                        .filter(program -> !new File(name).exists())
                        .map(kind::readBundled))
                .findFirst();
    }

    /** On a terminal one line is written over; a log gets a line for each tenth. */
    private void showProgress(int done, int total) {
        String line = "Trying the programs: " + done + " of " + total + " files";
        if (terminal.isInteractive()) {
            terminal.err().print("\r" + line + (done == total ? "\n" : ""));
            terminal.flush();
        } else if (10L * done / total > 10L * (done - 1) / total) {
            terminal.err().print(line + "\n");
            terminal.flush();
        }
    }
}
