package typein.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import typein.runner.scan.PageScanner;
import typein.runner.scan.Scan;

/** {@code typein scan}. */
@Command(
        name = "scan",
        description = "Read a BASIC listing from pictures of its pages, and print it.",
        footer = {
            "%nCharacters that it is unsure of are named on standard error.",
            "%nExamples:",
            "  typein scan page.jpg > game.bas",
            "  typein scan page-46.png page-47.png > game.bas"
        })
final class ScanCommand extends Subcommand implements Callable<Integer> {

    @Parameters(
            paramLabel = "PAGE",
            arity = "1..*",
            description = "PNG, JPEG or TIFF pictures, in the order of the pages.")
    List<Path> pages = new ArrayList<>();

    ScanCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        Scan scan = PageScanner.scan(pages, done -> {});
        terminal.print(scan.text());
        scan.doubts().forEach(terminal::note);
        return ExitCode.OK;
    }
}
