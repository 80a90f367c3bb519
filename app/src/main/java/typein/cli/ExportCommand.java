package typein.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import typein.cpc.Model;
import typein.cpc.basic.Dialect;
import typein.cpc.text.Country;
import typein.export.Export;
import typein.export.Site;
import typein.machine.text.Spelling;
import typein.runner.cpc.Wanted;
import typein.runner.files.Content;
import typein.runner.session.MachineKind;

/** {@code typein export}. */
final class ExportCommand extends Subcommand {
    private final Argument<String> file = parameter(
            ValueForm.text("FILE"),
            "A listing, disc, tape or snapshot; a folder of them; or the name of a program that we ship.");
    private final Argument<Path> out = parameter(
            ValueForm.path("OUT"),
            "A name that ends in .html, .dsk, .cdt, .wav, .sna or .d32; for a folder, the site's folder.");
    private final Argument<Boolean> fast = flag("--fast", "Record a tape at 2000 baud, not at the safer 1000.");
    private final Argument<Model> model =
            option("--model", ValueForm.MODEL, "The CPC that it is for (default: what FILE asks for).");
    private final Argument<Dialect> basic = option("--basic", ValueForm.BASIC, "That CPC's BASIC.");
    private final Argument<Country> country = option("--country", ValueForm.COUNTRY, "That CPC's country.");

    ExportCommand(Terminal terminal) {
        super(terminal, "Hand a program on, with the files that it names: as a web page, or for a real machine.", """
                Examples:
                  typein export game.bas game.html     one file that anyone can play
                  typein export game.bas game.dsk      a disc for a real CPC
                  typein export game.bas game.wav      sound for its cassette input
                  typein export archive site           a folder of programs, as a web site
                  typein export mastermind demo.html   a page with our own game
                """);
    }

    @Override
    int run() {
        String name = file.get();
        Wanted machine = new Wanted(model.given(), basic.given(), country.given());
        List<String> report = new File(name).isDirectory()
                ? new Site(Path.of(name), out.get(), machine, terminal::note).write(this::showProgress)
                : new Export(terminal::note, MediaCommand.speed(fast), machine).write(read(name), out.get());
        report.forEach(line -> terminal.print(Spelling.printable(line) + "\n"));
        return ExitCode.OK;
    }

    /** A file comes before a program of ours that has its name. */
    private Content read(String name) {
        return MachineKind.bundled(name).filter(any -> !new File(name).exists()).orElseGet(() -> terminal.read(name));
    }

    /** On a terminal one line is written over; a log gets a line for each tenth. */
    private void showProgress(int done, int total) {
        String line = "Trying the programs: " + done + " of " + total + " files";
        if (terminal.isInteractive()) {
            terminal.status("\r" + line + (done == total ? "\n" : ""));
        } else if (10L * done / total > 10L * (done - 1) / total) {
            terminal.status(line + "\n");
        }
    }
}
