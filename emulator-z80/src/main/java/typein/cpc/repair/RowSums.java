package typein.cpc.repair;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import typein.cpc.syntax.Facts.Note;
import typein.cpc.syntax.Survey;

/** The totals that a loader's rows of DATA end with. Their rule is told from the rows themselves. */
public final class RowSums {
    /** One way of adding up a row. {@code mask} is the bits that are kept. */
    private record Rule(int radix, int sumRadix, boolean hasAddress, int mask) {
        /** The total of the items and the one that the row gives; empty if an item is no number. */
        Optional<int[]> totals(List<String> items) {
            int total = 0;
            for (String item : items.subList(hasAddress ? 1 : 0, items.size() - 1)) {
                // Bytes may be run together, two digits each.
                int width = radix == 16 && item.length() > 4 && item.length() % 2 == 0 ? 2 : item.length();
                for (int at = 0; at < item.length(); at += width) {
                    int value = value(item.substring(at, at + width), radix);
                    if (value < 0) {
                        return Optional.empty();
                    }
                    total += value;
                }
            }
            int given = value(items.get(items.size() - 1), sumRadix);
            return given < 0 ? Optional.empty() : Optional.of(new int[] {total & mask, given});
        }

        String show(int total) {
            return Integer.toString(total, sumRadix).toUpperCase(Locale.ROOT);
        }

        boolean agrees(List<String> items) {
            return items.size() >= 2
                    && totals(items).filter(both -> both[0] == both[1]).isPresent();
        }
    }

    private static final List<Rule> RULES = new ArrayList<>();

    /** Smaller totals are too often right by chance, as in 1,2,3. */
    private static final int LEAST_TOTAL = 32;

    private static final int SURE = 3;

    static {
        for (int mask : new int[] {0xFFFF, 0xFF}) {
            for (boolean hasAddress : new boolean[] {false, true}) {
                RULES.add(new Rule(10, 10, hasAddress, mask));
                RULES.add(new Rule(16, 16, hasAddress, mask));
                RULES.add(new Rule(16, 10, hasAddress, mask));
            }
        }
    }

    /** By the line's index. */
    private final Map<Integer, Rule> rules = new HashMap<>();

    private final Survey survey;

    public RowSums(Survey survey, List<Parsed> lines) {
        this.survey = survey;
        // A run of rows of about one length: one that has lost a comma does not end it.
        Map<Integer, List<String>> run = new LinkedHashMap<>();
        for (int i = 0; i <= lines.size() && survey.uses("READ") && survey.uses("IF"); i++) {
            List<String> items = i < lines.size() ? items(lines.get(i)) : List.of();
            int length = run.isEmpty()
                    ? items.size()
                    : run.values().iterator().next().size();
            if (items.size() < 2 || Math.abs(items.size() - length) > 1) {
                settle(run);
                run.clear();
            }
            if (items.size() >= 2) {
                run.put(i, items);
            }
        }
    }

    private static List<String> items(Parsed line) {
        List<Note> data = line.facts().data;
        return data.size() != 1
                ? List.of()
                : DataShape.items(data.get(0)).stream()
                        .map(item -> item.text().replace("\"", ""))
                        .toList();
    }

    private static int value(String item, int radix) {
        int base = item.startsWith("&") ? 16 : radix;
        int start = item.startsWith("&") ? 1 : 0;
        int value = item.length() > start && item.length() <= start + 6 ? 0 : -1;
        for (int i = start; i < item.length() && value >= 0; i++) {
            int digit = Character.digit(item.charAt(i), base);
            value = digit < 0 ? -1 : value * base + digit;
        }
        return value;
    }

    private void settle(Map<Integer, List<String>> run) {
        for (Rule rule : run.size() < 2 ? List.<Rule>of() : RULES) {
            // The first rows show whether a rule is worth trying on the rest.
            if (run.values().stream().limit(4 * SURE).noneMatch(items -> isWitness(rule, items))) {
                continue;
            }
            long right = run.values().stream()
                    .filter(items -> isWitness(rule, items))
                    .count();
            boolean isEnough = right >= SURE || (rule.mask > 0xFF && survey.uses("<>"));
            if (isEnough && right * 2 >= run.size()) {
                run.keySet().forEach(index -> rules.put(index, rule));
                return;
            }
        }
    }

    private static boolean isWitness(Rule rule, List<String> items) {
        boolean addsEnough = items.size() > (rule.hasAddress ? 4 : 3)
                || items.get(items.size() - 2).length() > 6;
        return addsEnough
                && rule.totals(items)
                        .filter(both -> both[0] == both[1] && both[0] >= LEAST_TOTAL)
                        .isPresent();
    }

    Optional<Sum> sum(int index) {
        return Optional.ofNullable(rules.get(index))
                .map(rule -> new Sum(text -> rule.agrees(items(Parsed.of(text, survey.setting()))), Sum.WEAK));
    }

    /** By the line's index, what to say of those whose items add up to something other than their total. */
    public Map<Integer, String> complaints(List<Parsed> lines) {
        Map<Integer, String> complaints = new TreeMap<>();
        rules.forEach((index, rule) -> rule.totals(items(lines.get(index)))
                .filter(both -> both[0] != both[1])
                .ifPresent(both -> complaints.put(
                        index, "these items add up to " + rule.show(both[0]) + ", not " + rule.show(both[1]))));
        return complaints;
    }
}
