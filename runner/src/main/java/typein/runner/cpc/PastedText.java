package typein.runner.cpc;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Listing;
import typein.cpc.basic.SourceLine;
import typein.cpc.check.Choice;
import typein.cpc.drive.Typist;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.runner.cpc.media.Idiom;
import typein.runner.files.HostFiles;

/**
 * Turns the clipboard's text into what is to be typed. A listing is read as a file is, and what would keep the file
 * from loading refuses the paste. Commands such as NEW and RUN may stand among its rows.
 */
final class PastedText {
    private static final String SOURCE = "pasted text";
    private static final Pattern STATEMENT = Pattern.compile("(?s)\\s*[A-Za-z?'|].*");
    private static final Pattern NUMBERED = Pattern.compile("\\s*\\d+\\s*[A-Za-z?'|]");
    private static final Pattern COMMAND =
            Pattern.compile("(?i)\\s*((RUN|LIST|NEW|RENUM|CAT)[-\\d,#\\s]*|(RUN|SAVE|LOAD)\\s*\"[^\"]*(\"[^\"]*)?)");
    private static final Pattern LAST_COMMAND = Pattern.compile("(?i)\\s*(PRINT|\\?|CALL|CLS|MODE|GOTO|\\|).*");

    /** Only after one of these can a statement be the rest of a wrapped line. */
    private static final Pattern OPEN_END = Pattern.compile("(?i)(:|THEN|ELSE)$");

    private final Idiom idiom;
    private final Consumer<String> notes;

    private PastedText(Idiom idiom, Consumer<String> notes) {
        this.idiom = idiom;
        this.notes = notes;
    }

    /** @param forProgram whether a program is running, which gets the text as it is */
    static String toCpcText(String text, Idiom idiom, boolean forProgram, Consumer<String> notes) {
        HostFiles.requireSize(SOURCE, text.length(), HostFiles.MAX_LISTING_BYTES, "copy less");
        PastedText pasted = new PastedText(idiom, notes);
        String cpcText = forProgram ? pasted.asKeys(text) : pasted.forPrompt(text);
        if (!Typist.canType(cpcText)) {
            notes.accept(SOURCE + ": character 255 cannot be typed, so it became ?; use CHR$(255)");
        }
        return cpcText.replace('\u00FF', '?');
    }

    private String forPrompt(String text) {
        List<String> rows = text.stripTrailing().lines().toList();
        boolean endsRow = text.substring(text.stripTrailing().length()).matches("(?s).*[\r\n].*");
        int lastLine = rows.size() - 1;
        while (lastLine >= 0 && !NUMBERED.matcher(rows.get(lastLine)).lookingAt()) {
            lastLine--;
        }
        if (lastLine < 0) {
            return asCommands(text);
        }
        // From the first command below the listing on, the rows may be answers to the program.
        SortedMap<Integer, String> typed = new TreeMap<>();
        List<String> listed = new ArrayList<>();
        boolean below = false;
        for (int i = 0; i < rows.size(); i++) {
            boolean command = below || isCommand(rows, i);
            below = command && i > lastLine;
            listed.add(command ? "" : rows.get(i));
            if (command) {
                typed.put(i + 1, rows.get(i) + (i < rows.size() - 1 || endsRow ? "\n" : ""));
            }
        }
        String numbered = String.join("\n", listed);
        Listing listing = Listing.read(numbered, idiom.country());
        if (listing.lines().stream()
                .noneMatch(line -> STATEMENT.matcher(line.text()).matches())) {
            return asCommands(text);
        }
        listing.program(SOURCE, idiom.dialect()); // Throws what the file would.
        listing.notes(SOURCE).forEach(notes);
        noteOtherMachine(Choice.of(numbered));
        if (rows.size() == 1 && !endsRow) {
            return asKeys(text);
        }
        typed.replaceAll((row, command) -> asKeys(command));
        listing.lines().forEach(line -> typed.put(line.start().row(), keysOf(line)));
        return String.join("", typed.values());
    }

    /** A paste adds to what is in memory, so it cannot switch machines as a file does. */
    private void noteOtherMachine(Choice asked) {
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

    private String asCommands(String text) {
        String keys = asKeys(text);
        List<String> rows = List.of(keys.split("\r"));
        for (int i = 0; i < rows.size(); i++) {
            int length = rows.get(i).stripTrailing().length();
            if (length > Listing.LONGEST_LINE) {
                throw new InputException(SOURCE + ":" + (i + 1) + ": this row has " + length
                        + " characters and the CPC takes " + Listing.LONGEST_LINE + "; split it in two");
            }
        }
        return keys;
    }

    private String asKeys(String text) {
        StringBuilder keys = new StringBuilder();
        int lacking = 0;
        for (int c :
                text.replaceAll("\r?\n", "\r").replace('\t', ' ').codePoints().toArray()) {
            keys.append(idiom.country().nearest(c).orElse("?"));
            lacking = lacking == 0 && idiom.country().code(c) < 0 ? c : lacking;
        }
        if (lacking != 0) {
            notes.accept(SOURCE + ": the CPC lacks characters such as " + Character.toString(lacking)
                    + ", so the nearest were typed");
        }
        return keys.toString();
    }
}
