package typein.cpc.repair;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import typein.cpc.syntax.Facts;
import typein.cpc.syntax.Survey;
import typein.cpc.syntax.SyntaxFault;

/** A program's lines as they stand, each of which is judged by the others. */
public final class Context {
    /** How many DATA lines on either side show what a row should look like. */
    private static final int DATA_ROWS = 3;

    private final List<Parsed> lines;
    private final IntFunction<Optional<Sum>> checksums;
    private final Vocabulary vocabulary;

    /** {@code checksums} gives, for the line at an index, the sum that a magazine printed for it. */
    public Context(Survey survey, List<Parsed> lines, IntFunction<Optional<Sum>> checksums) {
        this.lines = new ArrayList<>(lines);
        RowSums totals = new RowSums(survey, lines);
        this.checksums = index -> checksums.apply(index).or(() -> totals.sum(index));
        vocabulary = new Vocabulary(survey, lines);
    }

    public Vocabulary vocabulary() {
        return vocabulary;
    }

    public Parsed parsed(int index) {
        return lines.get(index);
    }

    public long faultyLines() {
        return lines.stream().filter(line -> !line.facts().faults.isEmpty()).count();
    }

    public boolean hasItsSum(int index) {
        Optional<Sum> sum = checksums.apply(index);
        return sum.isPresent() && sum.get().agrees().test(parsed(index).text());
    }

    public void update(int index, String text) {
        if (!text.equals(parsed(index).text())) {
            vocabulary.count(parsed(index), -1);
            lines.set(index, Parsed.of(text, vocabulary.survey.setting()));
            vocabulary.count(parsed(index), 1);
        }
    }

    public List<Repair> repairs(int index, Search search) {
        return judging(index, judge -> search.repairs(parsed(index), judge));
    }

    /** {@code line} is the one at the index, perhaps with earlier faults cured. */
    public Optional<Repair> cure(int index, Parsed line, SyntaxFault fault, Search search) {
        return judging(index, judge -> search.cure(line, fault, judge));
    }

    /** A line is no witness for itself. */
    private <T> T judging(int index, Function<Judge, T> work) {
        vocabulary.count(parsed(index), -1);
        T result = work.apply(new Judge(vocabulary, shape(index), checksums.apply(index)));
        vocabulary.count(parsed(index), 1);
        return result;
    }

    private DataShape shape(int index) {
        if (data(index).isEmpty()) {
            return DataShape.NONE;
        }
        List<String> near = IntStream.rangeClosed(
                        Math.max(0, index - DATA_ROWS), Math.min(lines.size() - 1, index + DATA_ROWS))
                .filter(i -> i != index)
                .mapToObj(this::data)
                .filter(data -> !data.isEmpty())
                .toList();
        return new DataShape(data(index), near, vocabulary);
    }

    private String data(int index) {
        List<Facts.Note> data = parsed(index).facts().data;
        return data.isEmpty() ? "" : data.get(0).text();
    }
}
