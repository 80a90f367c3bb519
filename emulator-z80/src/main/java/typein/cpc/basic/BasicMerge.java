package typein.cpc.basic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import typein.cpc.text.Country;

/** Takes over a CPC's changes line by line, so titles, spelling and lines that were never sent stay as they are. */
public final class BasicMerge {
    private BasicMerge() {}

    /** The text, brought up to date with what changed from one LIST to another. */
    public static String apply(String text, String listingBefore, String listingAfter) {
        Map<Integer, String> before = byNumber(listingBefore);
        NavigableMap<Integer, String> changed = byNumber(listingAfter);
        Set<Integer> outdated = new HashSet<>(before.keySet());
        outdated.addAll(changed.keySet());
        outdated.removeIf(number -> Objects.equals(before.get(number), changed.get(number)));
        changed.keySet().retainAll(outdated);

        List<String> rows = text.lines().toList();
        List<String> merged = new ArrayList<>();
        int next = 0;
        for (SourceLine line : Listing.read(text, Country.UK).lines()) {
            int first = Math.max(next, line.start().row() - 1);
            int end = Math.max(first, line.lastRow());
            merged.addAll(rows.subList(next, first));
            Map<Integer, String> due = changed.headMap(line.number(), true);
            merged.addAll(due.values());
            due.clear();
            if (!outdated.contains(line.number())) {
                merged.addAll(rows.subList(first, end));
            }
            next = end;
        }
        merged.addAll(changed.values());
        merged.addAll(rows.subList(next, rows.size()));
        return merged.stream().map(row -> row + "\n").collect(Collectors.joining());
    }

    private static NavigableMap<Integer, String> byNumber(String listing) {
        NavigableMap<Integer, String> lines = new TreeMap<>();
        listing.lines().forEach(line -> lines.put(Integer.valueOf(line.split(" ", 2)[0]), line));
        return lines;
    }
}
