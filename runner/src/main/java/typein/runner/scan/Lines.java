package typein.runner.scan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import typein.cpc.basic.Listing;
import typein.cpc.basic.SourceLine;
import typein.cpc.text.Country;
import typein.machine.text.Place;

/** Makes lines of printed rows, and keeps track of where each character came from. */
final class Lines<T> {
    private static final int ENOUGH_WRAPS = 3;

    private final List<List<T>> rows = new ArrayList<>();
    private final List<Integer> columnOf = new ArrayList<>();
    private final List<String> texts;
    private final Function<T, T> blankAfter;

    private Lines(List<List<List<T>>> columns, Function<T, Character> character, Function<T, T> blankAfter) {
        for (int column = 0; column < columns.size(); column++) {
            for (List<T> row : columns.get(column)) {
                rows.add(row);
                columnOf.add(column);
            }
        }
        texts = rows.stream().map(row -> text(row, character).stripTrailing()).toList();
        this.blankAfter = blankAfter;
    }

    /**
     * The cells of each line. A row within the listing that is part of no line is kept as a line by itself, for the
     * user to see.
     *
     * @param columns the rows of each, in reading order
     * @param blankAfter makes a blank cell to follow a cell, where a row has lost its last blanks
     */
    static <T> List<List<T>> join(
            List<List<List<T>>> columns, Function<T, Character> character, Function<T, T> blankAfter) {
        return new Lines<>(columns, character, blankAfter).join();
    }

    static <T> String text(List<T> cells, Function<T, Character> character) {
        StringBuilder text = new StringBuilder(cells.size());
        cells.forEach(cell -> text.append(character.apply(cell).charValue()));
        return text.toString();
    }

    /** The reader of text listings tells where lines start, and joins the rows that were broken between words. */
    private List<List<T>> join() {
        Listing listing = Listing.read(String.join("\n", texts) + "\n", Country.UK);
        TreeMap<Integer, List<T>> lines = new TreeMap<>();
        boolean[] used = new boolean[rows.size()];
        for (SourceLine source : listing.lines()) {
            lines.put(source.start().row() - 1, cells(source, used));
        }
        joinAtTheWidth(lines, used);
        int top = lines.isEmpty() ? rows.size() : lines.firstKey();
        for (int row = 0; row < rows.size(); row++) {
            String text = texts.get(row);
            boolean within = row > top && (row < lines.lastKey() || used[row - 1]);
            if (!used[row] && (within ? text.matches(".*\\p{Alnum}{2}.*") : text.matches(" *[0-9OlI]{2,5} .*"))) {
                lines.put(row, rows.get(row).subList(indent(row), text.length()));
            }
        }
        return List.copyOf(lines.values());
    }

    private List<T> cells(SourceLine source, boolean[] used) {
        int first = source.start().row() - 1;
        Place start = source.body().placeOf(0);
        int headEnd =
                start.row() - 1 == first ? start.column() - 1 : texts.get(first).length();
        List<T> line = new ArrayList<>(rows.get(first).subList(source.start().column() - 1, headEnd));
        used[first] = true;
        for (int i = 0; i < source.text().length(); i++) {
            int row = source.body().placeOf(i).row() - 1;
            int column = source.body().placeOf(i).column() - 1;
            used[row] = true;
            if (column < texts.get(row).length()) {
                line.add(rows.get(row).get(column));
            } else if (source.text().charAt(i) == ' ') {
                line.add(blankAfter.apply(line.get(line.size() - 1)));
            }
        }
        return line;
    }

    /**
     * A printer breaks lines at one width, and starts the next row at one indent. Where the page shows that, it tells
     * where the blanks are better than a reader of text can, and whatever lies beyond the width is dirt.
     */
    private void joinAtTheWidth(SortedMap<Integer, List<T>> lines, boolean[] used) {
        List<Integer> carried = IntStream.range(1, rows.size())
                .filter(row -> used[row] && used[row - 1] && !lines.containsKey(row))
                .boxed()
                .toList();
        Map<Integer, Integer> hangs = new HashMap<>();
        carried.stream()
                .collect(Collectors.groupingBy(columnOf::get))
                .forEach((column, its) -> hangs.put(
                        column, commonest(its.stream().map(this::indent).toList())));
        int usualHang = commonest(List.copyOf(hangs.values()));
        Function<Integer, Integer> hang = row -> hangs.getOrDefault(columnOf.get(row), usualHang);
        List<Integer> widths = carried.stream()
                .map(row -> texts.get(row - 1).length() - hang.apply(row - 1))
                .toList();
        int width = commonest(widths);
        int full = Collections.frequency(widths, width);
        if (full < ENOUGH_WRAPS || 5 * full < 3 * widths.size()) {
            return;
        }
        lines.replaceAll((first, asRead) -> {
            if (!carried.contains(first + 1)) {
                return asRead;
            }
            List<T> line = new ArrayList<>();
            int row = first;
            int from = rows.get(row).indexOf(asRead.get(0));
            for (; carried.contains(row + 1); from = hang.apply(++row)) {
                addCells(line, row, from, hang.apply(row) + width, true);
            }
            addCells(line, row, from, hang.apply(row) + width, false);
            return line;
        });
    }

    /** A row that goes on in the next is filled up to the width with the blanks that it has lost. */
    private void addCells(List<T> line, int row, int from, int to, boolean goesOn) {
        for (int i = from; i < to; i++) {
            if (i < texts.get(row).length()) {
                line.add(rows.get(row).get(i));
            } else if (goesOn) {
                line.add(blankAfter.apply(line.get(line.size() - 1)));
            }
        }
    }

    private int indent(int row) {
        return texts.get(row).length() - texts.get(row).stripLeading().length();
    }

    /** The least of those that are as common, or 0. */
    private static int commonest(List<Integer> values) {
        return values.stream()
                .distinct()
                .sorted()
                .max(Comparator.comparingInt(value -> Collections.frequency(values, value)))
                .orElse(0);
    }
}
