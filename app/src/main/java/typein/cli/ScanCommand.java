package typein.cli;

import java.nio.file.Path;
import java.util.List;
import typein.runner.scan.PageScanner;
import typein.runner.scan.Scan;

/** {@code typein scan}. */
final class ScanCommand extends Subcommand {
    private final Argument<List<Path>> pages =
            parameters(ValueForm.path("PAGE"), "PNG, JPEG or TIFF pictures, in the order of the pages.");

    ScanCommand(Terminal terminal) {
        super(terminal, "Read a BASIC listing from pictures of its pages, and print it.", """
                Characters that it is unsure of are named on standard error.

                Examples:
                  typein scan page.jpg > game.bas
                  typein scan page-46.png page-47.png > game.bas
                """);
    }

    @Override
    int run() {
        Scan scan = PageScanner.scan(pages.get());
        terminal.print(scan.text());
        scan.doubts().forEach(terminal::note);
        return ExitCode.OK;
    }
}
