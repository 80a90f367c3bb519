package typein.runner.cpc;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Lister;
import typein.cpc.basic.Listing;
import typein.cpc.basic.Program;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.cpc.media.Medium;
import typein.runner.files.HostFiles;

/**
 * One program, however it was stored: as text, as tokens with or without a header, protected, or as machine code.
 *
 * @param source what to call it in messages
 * @param rows for a text listing, the row of each line number
 */
public record ProgramFile(String source, CpcFile file, Map<Integer, Integer> rows) {
    private static final String TAPE_NAME = "PROGRAM";
    private static final int SNIFFED_BYTES = 512;
    private static final Pattern FIRST_LINE = Pattern.compile(" *+\\d++ ++('|[A-Za-z]{3})");

    /** A program file, or a file inside a disc or tape image. */
    public static ProgramFile read(Path file, Optional<String> inside, Consumer<String> notes) {
        byte[] bytes = HostFiles.read(file, HostFiles.MAX_IMAGE_BYTES);
        if (inside.isPresent() || Medium.of(file, bytes).isPresent()) {
            CpcFile found = MediaFiles.read(file, inside);
            return of(file + ":" + found.name(), found, true, notes);
        }
        HostFiles.requireSize(file, bytes.length, HostFiles.MAX_LISTING_BYTES);
        return of(file.toString(), bytes, true, notes);
    }

    /** Recognises the bytes by their content. What was skipped or changed goes to {@code notes}. */
    public static ProgramFile of(String source, byte[] bytes, boolean basic11, Consumer<String> notes) {
        Optional<CpcFile> stored;
        try {
            stored = Amsdos.parse(TAPE_NAME, bytes);
        } catch (InputException e) {
            throw e.at(source);
        }
        if (stored.isPresent()) {
            return of(source, stored.get(), basic11, notes);
        }
        for (byte[] plain : List.of(bytes, Amsdos.scramble(bytes))) {
            if (isTokens(plain)) {
                return new ProgramFile(source, CpcFile.basic(TAPE_NAME, plain), Map.of());
            }
        }
        Listing listing = Listing.read(bytes);
        if (isBinary(listing)) {
            throw new InputException(source + ": this is no listing, disc, tape, snapshot or file with an AMSDOS"
                    + " header; if it is an archive, unpack it first");
        }
        return of(source, listing, basic11, notes);
    }

    /** For a file that came off a disc or a tape. */
    public static ProgramFile of(String source, CpcFile file, boolean basic11, Consumer<String> notes) {
        if (file.isAscii()) {
            return of(source, Listing.read(Listing.cpcText(file.data()), Country.UK), basic11, notes);
        }
        if (file.isBasic() && Program.parse(file.data()).isEmpty()) {
            notes.accept(source + ": the program's chain of lines is broken, by damage or to hide it");
        }
        return new ProgramFile(source, file, Map.of());
    }

    private static ProgramFile of(String source, Listing listing, boolean basic11, Consumer<String> notes) {
        Program program = listing.program(source, basic11 ? Dialect.BASIC_1_1 : Dialect.BASIC_1_0);
        listing.notes(source).forEach(notes);
        Map<Integer, Integer> rows = listing.linesByNumber().values().stream()
                .collect(Collectors.toMap(
                        line -> line.number(), line -> line.start().row()));
        return new ProgramFile(source, CpcFile.basic(TAPE_NAME, program.bytes()), rows);
    }

    /** The program as Unicode text. */
    public String list() {
        if (!file.isBasic()) {
            throw new InputException(source + ": this is machine code or data, not BASIC; name a BASIC program");
        }
        return Lister.list(
                Program.parse(file.data())
                        .orElseThrow(() -> new InputException(source + ": the program is damaged; use another copy")),
                Country.UK);
    }

    /** The file and row of a line, unless {@code running} has another line of that number by now. */
    Optional<String> placeOf(int lineNumber, Program running) {
        Optional<String> loaded =
                Program.parse(file.data()).flatMap(program -> Lister.line(program, lineNumber, Country.UK));
        return rows.containsKey(lineNumber) && loaded.equals(Lister.line(running, lineNumber, Country.UK))
                ? Optional.of(source + ":" + rows.get(lineNumber))
                : Optional.empty();
    }

    /** Tokens with no header show as a whole chain of lines, with its end. */
    private static boolean isTokens(byte[] bytes) {
        return Program.parse(bytes)
                .filter(program -> !program.lines().isEmpty() && program.bytes().length <= bytes.length)
                .isPresent();
    }

    private static boolean isBinary(Listing listing) {
        String text = String.join("", listing.rows());
        if (FIRST_LINE.matcher(text).lookingAt()) {
            return false;
        }
        String start = text.substring(0, Math.min(text.length(), SNIFFED_BYTES)).replaceAll("\"[^\"]*\"", "");
        return start.chars().filter(c -> c < ' ' && c != '\t' && c != '\f').count() * 16 > start.length() + 32;
    }
}
