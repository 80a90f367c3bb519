package typein.runner.cpc;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import typein.cpc.basic.Accents;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Listing;
import typein.cpc.basic.SourceLine;
import typein.cpc.check.Choice;
import typein.cpc.drive.Typist;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.runner.cpc.media.Idiom;
import typein.runner.files.Content;
import typein.runner.files.HostFiles;
import typein.runner.files.Source;

/**
 * Turns the clipboard's text into what is to be typed. A listing is read as a file is, and what would keep the file
 * from loading refuses the paste. Commands such as NEW and RUN may stand among its rows.
 */
final class PastedText {
    private static final String SOURCE = "pasted text";
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Pattern STATEMENT = Pattern.compile("(?s)\\s*[A-Za-z?'|].*");
    private static final Pattern NUMBERED = Pattern.compile("\\s*\\d+\\s*[A-Za-z?'|ù]");
    private static final Pattern COMMAND =
            Pattern.compile("(?i)\\s*((RUN|LIST|NEW|RENUM|CAT)[-\\d,#\\s]*|(RUN|SAVE|LOAD)\\s*\"[^\"]*(\"[^\"]*)?)");
    private static final Pattern LAST_COMMAND = Pattern.compile("(?i)\\s*(PRINT|\\?|CALL|CLS|MODE|GOTO|\\|).*");

    /** Only after one of these can a statement be the rest of a wrapped line. */
    private static final Pattern OPEN_END = Pattern.compile("(?i)(:|THEN|ELSE)$");

    private final String text;
    private final Consumer<String> notes;
    private final List<String> rows;
    private final boolean endsRow;

    /** By row. From the first command below the listing on, the rows may be answers to the program. */
    private final SortedMap<Integer, String> commands = new TreeMap<>();

    /** The text with the commands' rows left blank. */
    private final String numbered;

    PastedText(String clipboard, Consumer<String> notes) {
        HostFiles.requireSize(SOURCE, clipboard.length(), HostFiles.MAX_LISTING_BYTES, "copy less");
        this.notes = notes;
        text = Normalizer.normalize(clipboard, Normalizer.Form.NFC);
        rows = text.stripTrailing().lines().toList();
        endsRow = text.substring(text.stripTrailing().length()).matches("(?s).*[\r\n].*");
        int lastLine = rows.size() - 1;
        while (lastLine >= 0 && !NUMBERED.matcher(rows.get(lastLine)).lookingAt()) {
            lastLine--;
        }
        List<String> listed = new ArrayList<>();
        boolean below = false;
        for (int i = 0; lastLine >= 0 && i < rows.size(); i++) {
            boolean command = below || isCommand(rows, i);
            below = command && i > lastLine;
            listed.add(command ? "" : rows.get(i));
            if (command) {
                commands.put(i + 1, rows.get(i) + (i < rows.size() - 1 || endsRow ? "\n" : ""));
            }
        }
        numbered = String.join("\n", listed);
    }

    /** Its numbered lines as a file, if it is a listing. */
    Optional<Content> listing() {
        return isListing(Listing.read(numbered, Country.UK))
                ? Optional.of(new Content.BasicText(
                        new Source(SOURCE, (BYTE_ORDER_MARK + numbered).getBytes(StandardCharsets.UTF_8)), false))
                : Optional.empty();
    }

    /** Whether it begins with NEW. */
    boolean startsAfresh() {
        return text.strip().lines().limit(1).anyMatch(row -> row.strip().equalsIgnoreCase("NEW"));
    }

    /** @param forProgram whether a program is running, which gets the text as it is */
    String toCpcText(Idiom idiom, boolean forProgram) {
        String cpcText = forProgram ? asKeys(text, idiom.country()) : forPrompt(idiom);
        if (!Typist.canType(cpcText)) {
            notes.accept(SOURCE + ": character 255 cannot be typed, so it became ?; use CHR$(255)");
        }
        return cpcText.replace('\u00FF', '?');
    }

    private static boolean isListing(Listing listing) {
        return listing.lines().stream()
                .anyMatch(line -> STATEMENT.matcher(line.text()).matches());
    }

    private String forPrompt(Idiom idiom) {
        Listing listing = Listing.read(numbered, idiom.country());
        if (!isListing(listing)) {
            return asCommands(idiom.country());
        }
        listing.program(SOURCE, idiom.dialect()); // Throws what the file would.
        listing.notes(SOURCE).forEach(notes);
        noteOtherMachine(Choice.of(numbered), idiom);
        if (rows.size() == 1 && !endsRow) {
            return asKeys(Accents.withSigns(text), idiom.country());
        }
        SortedMap<Integer, String> typed = new TreeMap<>();
        commands.forEach((row, command) -> typed.put(row, asKeys(command, idiom.country())));
        listing.lines().forEach(line -> typed.put(line.start().row(), keysOf(line)));
        return String.join("", typed.values());
    }

    /** For when the machine could not be changed: it was named, or it holds something of the user's. */
    private void noteOtherMachine(Choice asked, Idiom idiom) {
        if ((asked.dialect() == Dialect.BASIC_1_0 && idiom.dialect() != asked.dialect())
                || (asked.country() != Country.UK && idiom.country() != asked.country())) {
            asked.note()
                    .ifPresent(
                            why -> notes.accept(why.format(SOURCE) + "; change to that machine, and paste it again"));
        }
    }

    private static boolean isCommand(List<String> rows, int index) {
        String row = rows.get(index);
        return (COMMAND.matcher(row).matches()
                        || (index == rows.size() - 1
                                && LAST_COMMAND.matcher(row).matches()))
                && (index == 0
                        || !OPEN_END.matcher(rows.get(index - 1).stripTrailing())
                                .find());
    }

    /** The longest lines fit only without the blank after their number. */
    private static String keysOf(SourceLine line) {
        String keys = line.number() + " " + line.text();
        return (keys.length() > Listing.LONGEST_LINE ? line.number() + line.text() : keys) + "\r";
    }

    private String asCommands(Country country) {
        String keys = asKeys(
                Stream.of(text.split("\n", -1)).map(Accents::withSigns).collect(Collectors.joining("\n")), country);
        List<String> typed = List.of(keys.split("\r"));
        for (int i = 0; i < typed.size(); i++) {
            int length = typed.get(i).stripTrailing().length();
            if (length > Listing.LONGEST_LINE) {
                throw new InputException(SOURCE + ":" + (i + 1) + ": this row has " + length
                        + " characters and the CPC takes " + Listing.LONGEST_LINE + "; split it in two");
            }
        }
        return keys;
    }

    private String asKeys(String unicode, Country country) {
        StringBuilder keys = new StringBuilder();
        int lacking = 0;
        for (int c : unicode.replaceAll("\r?\n", "\r")
                .replace('\t', ' ')
                .codePoints()
                .toArray()) {
            keys.append(country.nearest(c).orElse("?"));
            lacking = lacking == 0 && country.code(c) < 0 ? c : lacking;
        }
        if (lacking != 0) {
            notes.accept(SOURCE + ": the CPC lacks characters such as " + Character.toString(lacking)
                    + ", so the nearest were typed");
        }
        return keys.toString();
    }
}
