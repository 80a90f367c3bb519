package typein.runner.scan;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * How surprising a whole listing is, kept up to date as its lines change: each line's wording, each new word, the run
 * of line numbers, and jumps to lines that are not there.
 */
final class Sense {
    private static final double LOST_JUMP = 3;

    private final Wording[] lines;
    private final Map<String, Integer> words = new HashMap<>();
    private final Map<Integer, Integer> numbers = new HashMap<>();
    private final Map<Integer, Integer> targets = new HashMap<>();
    private double cost;

    Sense(List<String> texts) {
        lines = texts.stream().map(Wording::new).toArray(Wording[]::new);
        for (int i = 0; i < lines.length; i++) {
            count(lines[i], 1);
            cost += step(i);
        }
    }

    /** By how much the cost would rise if some lines read otherwise. */
    double trial(Collection<Integer> changed, IntFunction<String> text) {
        double before = cost;
        Wording[] old = new Wording[changed.size()];
        int n = 0;
        for (int line : changed) {
            old[n++] = lines[line];
            set(line, new Wording(text.apply(line)));
        }
        double rise = cost - before;
        n = 0;
        for (int line : changed) {
            set(line, old[n++]);
        }
        return rise;
    }

    void set(int line, Wording wording) {
        cost -= step(line) + step(line + 1);
        count(lines[line], -1);
        lines[line] = wording;
        count(wording, 1);
        cost += step(line) + step(line + 1);
    }

    private void count(Wording line, int by) {
        cost += by * line.cost;
        for (String word : line.words) {
            if (comesOrGoes(words, word, by)) {
                cost += by * Wording.spelling(word);
            }
        }
        for (int target : line.targets) {
            if (comesOrGoes(targets, target, by) && numbers.getOrDefault(target, 0) == 0) {
                cost += by * LOST_JUMP;
            }
        }
        if (comesOrGoes(numbers, line.number, by) && targets.getOrDefault(line.number, 0) > 0) {
            cost -= by * LOST_JUMP;
        }
    }

    private static <T> boolean comesOrGoes(Map<T, Integer> counts, T key, int by) {
        return counts.merge(key, by, Integer::sum) == (by > 0 ? 1 : 0);
    }

    /** Of the step from the line before to this one. */
    private double step(int line) {
        if (line == 0 || line == lines.length) {
            return 0;
        }
        int number = lines[line].number;
        int step = number - lines[line - 1].number;
        if (number < 0 || lines[line - 1].number < 0 || step <= 0) {
            return 10;
        }
        return step == 10 ? 0 : step == 1 ? 2 : (number % 10 == 0 ? 2 : number % 5 == 0 ? 3 : 5) + Math.log(step) / 2;
    }
}
