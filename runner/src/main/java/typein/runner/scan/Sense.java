package typein.runner.scan;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * How surprising a whole listing is, kept up to date as its lines change: each line's wording, each new word, the run
 * of line numbers, jumps to lines that are not there, and variables that are never set.
 */
final class Sense {
    private static final double LOST_JUMP = 3;
    private static final double NEVER_SET = 2.5;

    private final Plausibility[] lines;
    private final Map<String, Integer> words = new HashMap<>();
    private final Map<Integer, Integer> numbers = new HashMap<>();
    private final Map<Integer, Integer> targets = new HashMap<>();
    private final Map<String, Integer> set = new HashMap<>();
    private final Map<String, Integer> used = new HashMap<>();
    private double cost;

    Sense(List<String> texts) {
        lines = texts.stream().map(Plausibility::new).toArray(Plausibility[]::new);
        for (int i = 0; i < lines.length; i++) {
            count(lines[i], 1);
            cost += step(i);
        }
    }

    /** By how much the cost would rise if some lines read otherwise. */
    double trial(Collection<Integer> changed, IntFunction<String> text) {
        double before = cost;
        Plausibility[] old = new Plausibility[changed.size()];
        int n = 0;
        for (int line : changed) {
            old[n++] = lines[line];
            set(line, new Plausibility(text.apply(line)));
        }
        double rise = cost - before;
        n = 0;
        for (int line : changed) {
            set(line, old[n++]);
        }
        return rise;
    }

    void set(int line, Plausibility wording) {
        cost -= step(line) + step(line + 1);
        count(lines[line], -1);
        lines[line] = wording;
        count(wording, 1);
        cost += step(line) + step(line + 1);
    }

    private void count(Plausibility line, int by) {
        cost += by * line.cost;
        for (String word : line.words) {
            if (comesOrGoes(words, word, by)) {
                cost += by * English.cost(word);
            }
        }
        line.targets.forEach(target -> cost += LOST_JUMP * orphans(targets, numbers, target, by));
        cost -= LOST_JUMP * adopted(numbers, targets, line.number, by);
        line.used.forEach(name -> cost += NEVER_SET * orphans(used, set, name, by));
        line.set.forEach(name -> cost -= NEVER_SET * adopted(set, used, name, by));
    }

    /** Counts a use, and gives the change in the number of things that are used but are not there. */
    private static <T> int orphans(Map<T, Integer> uses, Map<T, Integer> there, T key, int by) {
        return comesOrGoes(uses, key, by) && there.getOrDefault(key, 0) == 0 ? by : 0;
    }

    private static <T> int adopted(Map<T, Integer> there, Map<T, Integer> uses, T key, int by) {
        return comesOrGoes(there, key, by) && uses.getOrDefault(key, 0) > 0 ? by : 0;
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
