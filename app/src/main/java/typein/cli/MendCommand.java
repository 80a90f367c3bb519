package typein.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import typein.cpc.mend.Mended;
import typein.cpc.mend.Mender;
import typein.machine.InputException;
import typein.machine.text.Finding;
import typein.machine.text.LineEnds;
import typein.machine.text.Spelling;
import typein.runner.cpc.media.CpcProgram;
import typein.runner.files.Content;
import typein.runner.files.HostWriter;

/** {@code typein mend}. */
final class MendCommand extends Subcommand {
    private final Argument<String> name =
            parameter(ValueForm.text("FILE"), "A listing, a saved program, IMAGE:NAME, or - for standard input.");
    private final Argument<Boolean> write = flag("--write", "Mend the file itself, and keep the old text as FILE.bak.");

    MendCommand(Terminal terminal) {
        super(terminal, "Undo the slips of a scanner or a typist, and print the BASIC listing.", """
                Each change, and each doubt that is left, is named on standard error.

                Examples:
                  typein mend scanned.txt > game.bas
                  typein mend --write game.bas
                """);
    }

    @Override
    int run() {
        Content content = terminal.read(name.get());
        String shown = content.source().name();
        Optional<Path> file = content.source().file().filter(any -> content instanceof Content.BasicText);
        if (content instanceof Content.CalculatorText) {
            throw content.isNot("a BASIC listing, or use typein check");
        }
        if (write.get() && file.isEmpty()) {
            throw new InputException(
                    shown + ": --write mends only a text file; leave it out, and send the output to a new file");
        }
        String text = content instanceof Content.BasicText typed
                ? typed.text()
                : CpcProgram.of(content, terminal::note).list();
        Mended listing = Mender.mend(shown, text);
        Mended mended = write.get() ? listing.inPlaceOf(text) : listing;
        Stream.concat(mended.changes().stream(), mended.doubts().stream())
                .sorted(Finding.BY_PLACE)
                .forEach(finding -> terminal.note(finding.heading(shown)));
        if (!write.get()) {
            terminal.print(mended.text());
        } else if (!mended.changes().isEmpty()) {
            String saved = LineEnds.like(text, mended.text());
            new HostWriter(terminal::note).write(file.orElseThrow(), saved.getBytes(StandardCharsets.UTF_8));
        }
        if (!mended.changes().isEmpty() || !mended.doubts().isEmpty()) {
            terminal.note(shown + ": " + Spelling.count(mended.changes().size(), "change") + ", "
                    + Spelling.count(mended.doubts().size(), "doubt"));
        }
        return ExitCode.OK;
    }
}
