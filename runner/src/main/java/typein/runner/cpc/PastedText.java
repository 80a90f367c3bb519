package typein.runner.cpc;

import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import typein.cpc.basic.Listing;
import typein.cpc.drive.Typist;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.runner.files.HostFiles;

/** Turns the clipboard's text into what is to be typed. */
final class PastedText {
    private static final String SOURCE = "pasted text";

    /** A row that is a command at the prompt, or a last row that is any statement, and so no wrapped line's end. */
    private static final Pattern DIRECT_COMMAND = Pattern.compile(
            "(?im)^\\h*+((RUN|LIST|NEW|SAVE|LOAD|RENUM|CAT)\\b|(PRINT|\\?|CALL|CLS|MODE|GOTO|\\|).*+\\z)");

    private PastedText() {}

    /** Several numbered lines are read as a listing is, so that wrapped lines are joined and the last is entered. */
    static String toCpcText(String text, Consumer<String> notes) {
        if (text.length() > HostFiles.MAX_LISTING_BYTES) {
            throw new InputException(SOURCE + ": larger than the limit of 1 MB; copy less");
        }
        String cpcText = asListing(text, notes);
        if (cpcText.isEmpty()) {
            cpcText = asKeys(text, notes);
        }
        if (!Typist.canType(cpcText)) {
            notes.accept(SOURCE + ": character 255 cannot be typed, so it became ?; use CHR$(255)");
        }
        return cpcText.replace('\u00FF', '?');
    }

    /** Empty unless all of the text is program lines: commands among them, or answers to INPUT, arrive as they are. */
    private static String asListing(String text, Consumer<String> notes) {
        if (DIRECT_COMMAND.matcher(text.stripTrailing()).find()) {
            return "";
        }
        Listing listing = Listing.read(text.getBytes(StandardCharsets.UTF_8));
        boolean program = listing.lines().size() > 1
                && listing.lines().stream().allMatch(line -> line.text().matches("(?s)\\s*[A-Za-z?'|].*"))
                && listing.remarks().stream()
                        .noneMatch(remark -> remark.isError() || remark.code().equals("skipped"));
        if (!program) {
            return "";
        }
        listing.remarks().forEach(remark -> notes.accept(remark.format(SOURCE)));
        return listing.lines().stream()
                .map(line -> line.number() + " " + line.text() + "\r")
                .collect(Collectors.joining());
    }

    private static String asKeys(String text, Consumer<String> notes) {
        StringBuilder keys = new StringBuilder();
        int lacking = 0;
        for (int c :
                text.replaceAll("\r?\n", "\r").replace('\t', ' ').codePoints().toArray()) {
            keys.append(Country.UK.nearest(c).orElse("?"));
            lacking = lacking == 0 && Country.UK.code(c) < 0 ? c : lacking;
        }
        if (lacking != 0) {
            notes.accept(SOURCE + ": the CPC lacks characters such as " + Character.toString(lacking)
                    + ", so the nearest were typed");
        }
        return keys.toString();
    }
}
