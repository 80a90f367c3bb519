package typein.runner.scan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.basic.Keyword;
import typein.runner.scan.Margins.Margin;

/** A first reading of a sheet, by the templates alone: enough to tell which columns are a listing, and their order. */
final class FirstReading {
    /** With so many statements read, the page is the right way up. */
    static final int CONVINCING = 4;

    private static final double CLEAR = 0.88;
    private static final Pattern LINE =
            Pattern.compile("(?:.{2,4} )? *([0-9OIL]{1,5}) *(?:([A-Z0-9]+)[$%!]? *([=(])?|['|?]).*");

    /** The rows of one column, and the numbers of those that start a statement. */
    private record Block(Margin margin, List<List<RowCell>> rows, List<Integer> numbers) {
        double middleNumber() {
            return Fit.median(numbers, n -> n);
        }
    }

    final InkSheet sheet;
    final List<List<List<RowCell>>> columns;
    final List<List<RowCell>> rows;
    final List<Mark> marks;

    /** How many rows start with a line number and a keyword. */
    final int statements;

    FirstReading(InkSheet sheet, int page) {
        this.sheet = sheet;
        List<Margin> margins = Margins.find(sheet);
        List<Block> blocks = blocks(margins, page);
        if (blocks.size() < margins.size()) {
            // What was no margin may have cut a column short.
            blocks = blocks(blocks.stream().map(Block::margin).toList(), page);
        }
        columns = blocks.stream()
                .sorted(Comparator.comparingDouble(Block::middleNumber))
                .map(Block::rows)
                .toList();
        rows = columns.stream().flatMap(List::stream).toList();
        marks = rows.stream().flatMap(row -> RowCell.marks(row).stream()).toList();
        statements = statements(rows);
    }

    private static int statements(List<List<RowCell>> rows) {
        return (int) rows.stream()
                .map(FirstReading::head)
                .filter(line -> line.matches() && line.group(2) != null && isStatement(line.group(2)))
                .count();
    }

    private static boolean isLegible(List<List<RowCell>> rows) {
        return RowCell.illegibility(rows.stream().flatMap(List::stream).toList()) < 0.15;
    }

    /** Whether there is nothing to gain from another look at the page. */
    boolean isClear() {
        return statements >= CONVINCING && 4 * statements >= rows.size() && legibility() > CLEAR * marks.size();
    }

    /** About the number of characters that the templates are sure of. */
    double legibility() {
        return marks.stream()
                .mapToDouble(mark -> Math.max(0, 1 - 2 * mark.doubt()))
                .sum();
    }

    private List<Block> blocks(List<Margin> margins, int page) {
        List<Block> blocks = new ArrayList<>();
        for (Margin margin : margins.stream()
                .sorted(Comparator.comparingInt(found -> -found.starts().size()))
                .toList()) {
            List<List<RowCell>> cut = new Column(sheet, margin, margins).cut(page);
            cut.removeIf(row -> row.isEmpty() || blocks.stream().anyMatch(block -> covers(block, row)));
            List<Integer> numbers = cut.stream()
                    .map(FirstReading::number)
                    .filter(number -> number >= 0)
                    .toList();
            if (4 * numbers.size() > margin.starts().size() && (statements(cut) > 0 || isLegible(cut))) {
                blocks.add(new Block(margin, cut, numbers));
            }
        }
        return blocks;
    }

    private static boolean covers(Block block, List<RowCell> row) {
        Scan.Box end = row.get(row.size() - 1).box();
        return block.rows().stream()
                .map(taken -> taken.get(taken.size() - 1).box())
                .anyMatch(box -> Math.abs(box.x() - end.x()) < 3 * box.width()
                        && Math.abs(box.y() - end.y()) < box.height() / 2);
    }

    /** A row's line number, or -1 if it does not start a statement. */
    static int number(List<RowCell> row) {
        Matcher line = head(row);
        if (!line.matches()) {
            return -1;
        }
        boolean isStatement = line.group(2) == null
                || (line.group(3) != null && line.group().contains("="))
                || isStatement(line.group(2));
        return isStatement ? Integer.parseInt(line.group(1).replace('O', '0').replaceAll("[IL]", "1")) : -1;
    }

    private static Matcher head(List<RowCell> row) {
        return LINE.matcher(Lines.text(row, FirstReading::guess).toUpperCase(Locale.ROOT));
    }

    private static boolean isStatement(String word) {
        return Keyword.named(word.replace('0', 'O').replace('1', 'I'))
                .filter(Keyword::isStatement)
                .isPresent();
    }

    private static char guess(RowCell slot) {
        return slot.mark() == null ? ' ' : Templates.likeliest(slot.mark().costs);
    }
}
