package typein.runner.cpc.media;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Lister;
import typein.cpc.basic.Listing;
import typein.cpc.basic.Program;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Token;
import typein.cpc.check.Choice;
import typein.cpc.media.CpcFile;
import typein.cpc.syntax.Grammar;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.runner.files.Content;
import typein.runner.files.Source;

/**
 * One program, ready for a CPC to load, however it was stored.
 *
 * @param rows for a text listing, the row of each line number
 * @param reason one line on why the idiom is not the usual one, or that the signs conflict
 */
public record CpcProgram(
        Source source, CpcFile file, Idiom idiom, Map<Integer, Integer> rows, Optional<String> reason) {
    private static final int ADDRESSES = 0x10000;

    /** Reads programs for some machine, or for the one that each asks for. */
    @FunctionalInterface
    public interface Reader {
        CpcProgram read(Content content, Consumer<String> notes);
    }

    /**
     * The program that a file is, or holds if it is an image. It chooses the BASIC and the country that are not given.
     * What was skipped or changed goes to {@code notes}.
     */
    public static CpcProgram of(
            Content content, Optional<Dialect> dialect, Optional<Country> country, Consumer<String> notes) {
        Source source = content.source();
        if (content instanceof Content.Image image) {
            return of(new MediaFiles(image).program(), dialect, country, notes);
        }
        if (content instanceof Content.Stored stored) {
            Optional<Program> lines =
                    stored.file().isBasic() ? Program.parse(stored.file().data()) : Optional.empty();
            if (stored.file().isBasic() && lines.isEmpty()) {
                notes.accept(source.name() + ": the program's chain of lines is broken, by damage or to hide it");
            }
            Choice choice = Choice.of(lines.orElse(new Program(List.of())), dialect, country);
            Optional<String> reason = choice.reason().map(why -> source.name() + ": " + why);
            return new CpcProgram(source, stored.file(), Idiom.of(choice), Map.of(), reason);
        }
        if (content instanceof Content.BasicText text) {
            Choice choice = Choice.of(text.text(), dialect, country);
            Listing listing = choice.listing();
            CpcFile file = CpcFile.basic(
                    source.stem(),
                    listing.program(source.name(), choice.dialect()).bytes());
            listing.notes(source.name()).forEach(notes);
            Map<Integer, Integer> rows = listing.linesByNumber().values().stream()
                    .collect(Collectors.toMap(
                            SourceLine::number, line -> line.start().row()));
            return new CpcProgram(
                    source, file, Idiom.of(choice), rows, choice.note().map(why -> why.format(source.name())));
        }
        throw content.isNot("a CPC program, or a disc or tape with one");
    }

    /** For one machine. */
    public static CpcProgram of(Content content, Idiom idiom, Consumer<String> notes) {
        return of(content, Optional.of(idiom.dialect()), Optional.of(idiom.country()), notes);
    }

    /** For the machine that the program asks for. */
    public static CpcProgram of(Content content, Consumer<String> notes) {
        return of(content, Optional.empty(), Optional.empty(), notes);
    }

    /** Whether it has a bar command of the disc ROM's, and so was written on a machine with a drive. */
    public boolean hasDiscCommands() {
        return FileUse.linesOf(file, whole -> whole)
                .flatMap(List::stream)
                .anyMatch(token -> token.kind() == Token.Kind.RSX && Grammar.isDiscCommand(token.text()));
    }

    /** Refuses a program that no CPC could load. */
    public void requireRoom() {
        int length = file.data().length;
        if (length == 0 || length > (file.isBasic() ? Program.MOST_BYTES : ADDRESSES - file.load())) {
            throw new InputException(source.name() + ": " + length
                    + " bytes cannot be loaded into a CPC; split the program, or use another copy");
        }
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
