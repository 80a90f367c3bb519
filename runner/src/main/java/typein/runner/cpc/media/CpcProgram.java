package typein.runner.cpc.media;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import typein.cpc.basic.Lister;
import typein.cpc.basic.Listing;
import typein.cpc.basic.Program;
import typein.cpc.basic.SourceLine;
import typein.cpc.media.CpcFile;
import typein.machine.InputException;
import typein.runner.files.Content;
import typein.runner.files.Source;

/**
 * One program, ready for a CPC to load, however it was stored.
 *
 * @param rows for a text listing, the row of each line number
 */
public record CpcProgram(Source source, CpcFile file, Idiom idiom, Map<Integer, Integer> rows) {
    /** The program that a file is, or holds if it is an image. What was skipped or changed goes to {@code notes}. */
    public static CpcProgram of(Content content, Idiom idiom, Consumer<String> notes) {
        String name = content.source().name();
        if (content instanceof Content.Image image) {
            return of(new MediaFiles(image).program(), idiom, notes);
        }
        if (content instanceof Content.Stored stored) {
            if (stored.file().isBasic() && Program.parse(stored.file().data()).isEmpty()) {
                notes.accept(name + ": the program's chain of lines is broken, by damage or to hide it");
            }
            return new CpcProgram(stored.source(), stored.file(), idiom, Map.of());
        }
        if (content instanceof Content.BasicText text) {
            Listing listing = Listing.read(text.text(), idiom.country());
            Program program = listing.program(name, idiom.dialect());
            listing.notes(name).forEach(notes);
            Map<Integer, Integer> rows = listing.linesByNumber().values().stream()
                    .collect(Collectors.toMap(
                            SourceLine::number, line -> line.start().row()));
            return new CpcProgram(text.source(), CpcFile.basic(text.source().stem(), program.bytes()), idiom, rows);
        }
        throw content.isNot("a CPC program, or a disc or tape with one");
    }

    /** The same, for the BASIC and country that the program asks for. */
    public static CpcProgram of(Content content, Consumer<String> notes) {
        return of(content, Idiom.askedBy(content), notes);
    }

    /** The program as Unicode text. Machine code and damaged programs are refused. */
    public String list() {
        if (!file.isBasic()) {
            throw new InputException(source.name() + ": this is machine code or data, not BASIC; name a BASIC program");
        }
        return Program.parse(file.data())
                .map(lines -> Lister.list(lines, idiom.country()))
                .orElseThrow(() -> new InputException(source.name() + ": the program is damaged; use another copy"));
    }

    /** The file and row of a line, unless {@code running} has another line of that number by now. */
    public Optional<String> placeOf(int lineNumber, Program running) {
        Optional<String> loaded =
                Program.parse(file.data()).flatMap(program -> Lister.line(program, lineNumber, idiom.country()));
        return rows.containsKey(lineNumber) && loaded.equals(Lister.line(running, lineNumber, idiom.country()))
                ? Optional.of(source.name() + ":" + rows.get(lineNumber))
                : Optional.empty();
    }
}
