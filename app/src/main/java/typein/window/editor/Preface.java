package typein.window.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The comments at the head of a calculator's listing.
 *
 * @param rows how many rows of the text they take
 */
public record Preface(List<String> paragraphs, int rows) {
    private static final Pattern COMMENT = Pattern.compile("\\s*+[#;]++ ?(.*)");
    private static final Pattern START = Pattern.compile("\\bXEQ ([A-Z])\\b");

    /** Rows of prose are joined, to be broken anew. A row that is laid out with blanks stays one. */
    public static Preface of(String text) {
        List<String> paragraphs = new ArrayList<>();
        int rows = 0;
        boolean goesOn = false;
        for (String row : (Iterable<String>) text.lines()::iterator) {
            Matcher comment = COMMENT.matcher(row);
            if (!comment.matches()) {
                break;
            }
            rows++;
            String words = comment.group(1).strip();
            boolean prose = !words.isEmpty() && !words.contains("  ");
            if (goesOn && prose) {
                paragraphs.add(paragraphs.remove(paragraphs.size() - 1) + " " + words);
            } else if (!words.isEmpty() && !words.matches(".: [\\d.]+ bytes")) {
                paragraphs.add(words);
            }
            goesOn = prose && !paragraphs.isEmpty();
        }
        return new Preface(paragraphs, rows);
    }

    /** The labels that it tells the user to execute, in order. */
    public List<String> labels() {
        return START.matcher(String.join(" ", paragraphs))
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
