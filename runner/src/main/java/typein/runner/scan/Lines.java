package typein.runner.scan;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import typein.cpc.basic.Listing;
import typein.cpc.basic.SourceLine;

/** Makes lines of printed rows, by the reader of text listings, and keeps track of where each character came from. */
final class Lines {
    private Lines() {}

    /**
     * The cells of each line. A row within the listing that is part of no line is kept as a line by itself, for the
     * user to see.
     *
     * @param blankAfter makes a blank cell to follow a cell, where a row has lost its last blanks
     */
    static <T> List<List<T>> join(List<List<T>> rows, Function<T, Character> character, Function<T, T> blankAfter) {
        List<String> texts =
                rows.stream().map(row -> text(row, character).stripTrailing()).toList();
        Listing listing = Listing.read((String.join("\n", texts) + "\n").getBytes(StandardCharsets.UTF_8));
        TreeMap<Integer, List<T>> lines = new TreeMap<>();
        boolean[] used = new boolean[rows.size()];
        for (SourceLine source : listing.lines()) {
            int first = source.start().row() - 1;
            int headEnd = source.placeOf(0).row() - 1 == first
                    ? source.placeOf(0).column() - 1
                    : texts.get(first).length();
            List<T> line =
                    new ArrayList<>(rows.get(first).subList(source.start().column() - 1, headEnd));
            used[first] = true;
            for (int i = 0; i < source.text().length(); i++) {
                int row = source.placeOf(i).row() - 1;
                int column = source.placeOf(i).column() - 1;
                used[row] = true;
                if (column < texts.get(row).length()) {
                    line.add(rows.get(row).get(column));
                } else if (source.text().charAt(i) == ' ') {
                    line.add(blankAfter.apply(line.get(line.size() - 1)));
                }
            }
            lines.put(first, line);
        }
        int top = lines.isEmpty() ? rows.size() : lines.firstKey();
        for (int row = 0; row < rows.size(); row++) {
            String text = texts.get(row);
            boolean within = row > top && (row < lines.lastKey() || used[row - 1]);
            if (!used[row] && (within ? text.strip().length() > 1 : text.matches(" *[0-9OlI]{2,5} .*"))) {
                lines.put(
                        row,
                        rows.get(row)
                                .subList(text.length() - text.stripLeading().length(), text.length()));
            }
        }
        return List.copyOf(lines.values());
    }

    static <T> String text(List<T> cells, Function<T, Character> character) {
        StringBuilder text = new StringBuilder(cells.size());
        cells.forEach(cell -> text.append(character.apply(cell).charValue()));
        return text.toString();
    }
}
