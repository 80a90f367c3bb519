package typein.runner.scan;

import static typein.runner.scan.Templates.CHARACTERS;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Names a page's shapes as one solves a cipher. Each in turn takes the character that makes the listing least
 * surprising, given its looks and the names of the others. Then single marks may leave their shapes in the same way.
 */
final class Cipher {
    private static final int ROUNDS = 3;
    private static final int MOST_CANDIDATES = 7;

    /** The templates can be wrong about a face that they have not seen, so no character costs more than this. */
    private static final double MOST_COST = 13;

    private static final double MOST_FOR_ALIKE = 5;

    /** A rival that costs less than this more than the best is reported. */
    private static final double DOUBT = 3;

    /** What a mark's distance from a shape costs, for each unit of the page's noise. */
    private static final double DISTANCE = 7;

    /** Characters that some faces draw alike. Each is a candidate for the others, whatever the templates say. */
    private static final List<String> LOOKALIKES =
            List.of("0O", "1lI", ".,", ":;", "8B", "5S", "(<", ")>", "#&e*w", "uyw", "gq9", "aocg", "1i", "Q@", "VNY");

    private final Shapes shapes;
    private final List<List<List<RowCell>>> columns;
    private final Map<Mark, Integer> lineOf = new HashMap<>();
    private List<List<RowCell>> lines = List.of();
    private Sense sense = new Sense(List.of());

    private Cipher(Shapes shapes, List<List<List<RowCell>>> columns) {
        this.shapes = shapes;
        this.columns = columns;
    }

    static void solve(Shapes shapes, List<List<List<RowCell>>> columns) {
        Cipher cipher = new Cipher(shapes, columns);
        shapes.all.forEach(shape -> shape.character = Templates.likeliest(shape.costs()));
        for (int round = 0; round < ROUNDS; round++) {
            cipher.join();
            shapes.all.forEach(cipher::name);
            shapes.merge(true);
            if (round == 0) {
                Dirt.wipe(shapes, columns.stream().flatMap(List::stream).toList());
            }
            cipher.join();
            shapes.marks.forEach(cipher::place);
            shapes.tidy();
        }
        cipher.join();
        shapes.all.forEach(cipher::name);
    }

    private void join() {
        lines = Lines.join(columns, RowCell::character, RowCell::blankAfter);
        lineOf.clear();
        for (int line = 0; line < lines.size(); line++) {
            for (RowCell slot : lines.get(line)) {
                if (slot.mark() != null) {
                    lineOf.put(slot.mark(), line);
                }
            }
        }
        sense = new Sense(IntStream.range(0, lines.size()).mapToObj(this::text).toList());
    }

    private String text(int line) {
        return Lines.text(lines.get(line), RowCell::character);
    }

    private Set<Integer> linesOf(Collection<Mark> marks) {
        return marks.stream()
                .filter(lineOf::containsKey)
                .map(lineOf::get)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private void update(Set<Integer> changed) {
        changed.forEach(line -> sense.set(line, new Plausibility(text(line))));
    }

    /** Gives a shape its best character, or lets it change names with the shape that has that character. */
    private void name(Shape shape) {
        char was = shape.character;
        float[] costs = shape.costs();
        Set<Integer> changed = linesOf(shape.marks);
        if (changed.isEmpty()) {
            return;
        }
        Map<Character, Double> totals = new TreeMap<>();
        Map<Character, Shape> swaps = new HashMap<>();
        for (char candidate : candidates(costs, was, shape.size())) {
            shape.character = candidate;
            double total = looks(shape, costs) + (candidate == was ? 0 : sense.trial(changed, this::text));
            Shape holder = holder(shape);
            if (candidate != was && holder.size() > 0 && shape.size() > 1) {
                float[] holderCosts = holder.costs();
                shape.character = was;
                double before = looks(holder, holderCosts);
                shape.character = candidate;
                holder.character = was;
                Set<Integer> both = linesOf(holder.marks);
                both.addAll(changed);
                double swapped =
                        looks(shape, costs) + looks(holder, holderCosts) - before + sense.trial(both, this::text);
                holder.character = candidate;
                if (swapped < total) {
                    total = swapped;
                    swaps.put(candidate, holder);
                }
            }
            totals.put(candidate, total);
        }
        String ranked = ranked(totals);
        shape.character = ranked.charAt(0);
        shape.rivals = ranked.substring(1);
        Shape swapped = swaps.get(shape.character);
        if (swapped != null) {
            swapped.character = was;
            changed.addAll(linesOf(swapped.marks));
        }
        if (shape.character != was) {
            update(changed);
        }
    }

    /** The cheapest character, and then those that are within doubt of it. */
    private static String ranked(Map<Character, Double> totals) {
        double least = Collections.min(totals.values());
        return totals.entrySet().stream()
                .filter(entry -> entry.getValue() < least + DOUBT)
                .sorted(Map.Entry.comparingByValue())
                .map(entry -> entry.getKey().toString())
                .collect(Collectors.joining());
    }

    private static Set<Character> candidates(float[] costs, char present, int size) {
        Set<Character> candidates = new TreeSet<>(Set.of(present));
        IntStream.range(0, costs.length)
                .filter(i -> costs[i] < (size > 8 ? 8 : 11))
                .boxed()
                .sorted(Comparator.comparingDouble(i -> costs[i]))
                .limit(MOST_CANDIDATES)
                .forEach(i -> candidates.add(CHARACTERS.charAt(i)));
        LOOKALIKES.stream()
                .filter(alike -> alike.indexOf(present) >= 0)
                .forEach(alike -> alike.chars().forEach(c -> candidates.add((char) c)));
        return candidates;
    }

    /** The largest other shape with this one's character. */
    private Shape holder(Shape shape) {
        return shapes.all.stream()
                .filter(other -> other.character == shape.character && !other.equals(shape))
                .findFirst()
                .orElseGet(() -> new Shape(' '));
    }

    /** What a shape's character costs by its looks: by the templates, and since one character has one look. */
    private double looks(Shape shape, float[] costs) {
        // Marks that are alike share a mistake of the templates, but specks are seldom alike.
        double cost = doubted(costs, shape.character) * Math.pow(shape.size(), shape.character == ' ' ? 0.9 : 0.4);
        Shape holder = holder(shape);
        if (shape.character == ' ' || holder.size() == 0) {
            return cost;
        }
        double most = 3 + 3 * Math.log(Math.min(shape.size(), holder.size()));
        return cost + Math.max(-4, Math.min(most, 1.5 * (shapes.distance(shape, holder) - 3.5)));
    }

    /** The templates' cost, as far as they are to be believed. */
    private static double doubted(float[] costs, char character) {
        char best = Templates.likeliest(costs);
        boolean isAlike =
                LOOKALIKES.stream().anyMatch(alike -> alike.indexOf(best) >= 0 && alike.indexOf(character) >= 0);
        return Math.min(isAlike ? MOST_FOR_ALIKE : MOST_COST, costs[CHARACTERS.indexOf(character)]);
    }

    /** Moves a mark to another shape, or a new one, if the sense gains more by that than the looks lose. */
    private void place(Mark mark) {
        Shape own = mark.shape;
        mark.rivals = "";
        if (own.size() == 1 || !shapes.all.contains(own) || !lineOf.containsKey(mark)) {
            return;
        }
        double ownDistance = shapes.distance(mark, own);
        Map<Character, Shape> homes = new TreeMap<>(Map.of(own.character, own));
        Map<Character, Double> totals = new TreeMap<>(Map.of(own.character, looks(mark, own.character, ownDistance)));
        double limit = looks(mark, own.character, ownDistance) + 2 * DISTANCE;
        Set<Character> named = new TreeSet<>();
        for (Shape shape : shapes.all) {
            if (shape.size() > 2) {
                named.add(shape.character);
            }
            if (shape.size() > 0 && shape.character != own.character && mark.cost(shape.character) < MOST_COST) {
                double cost = looks(mark, shape.character, shapes.distance(mark, shape));
                if (cost < totals.getOrDefault(shape.character, limit)) {
                    totals.put(shape.character, cost);
                    homes.put(shape.character, shape);
                }
            }
        }
        for (char candidate : candidates(mark.costs, own.character, Integer.MAX_VALUE)) {
            // A character that has no shape yet may be hiding in this one, but dirt is seldom so like it.
            double cost = looks(mark, candidate, candidate == ' ' ? 1.6 : Math.min(ownDistance, 1.3)) + 4;
            if ((candidate == ' ' || !named.contains(candidate))
                    && candidate != own.character
                    && cost < totals.getOrDefault(candidate, limit)) {
                totals.put(candidate, cost);
                homes.put(candidate, new Shape(candidate));
            }
        }
        Set<Integer> changed = linesOf(List.of(mark));
        homes.forEach((character, home) -> {
            mark.shape = home;
            totals.merge(character, home.equals(own) ? 0 : sense.trial(changed, this::text), Double::sum);
        });
        mark.shape = own;
        String ranked = ranked(totals);
        mark.rivals = ranked.substring(1);
        Shape home = homes.getOrDefault(ranked.charAt(0), own);
        if (!home.equals(own)) {
            home.take(mark);
            if (home.size() == 1) {
                home.average();
                shapes.all.add(home);
            }
            update(changed);
        }
    }

    private static double looks(Mark mark, char character, double distance) {
        return DISTANCE * Math.min(distance, 1e6) + 0.5 * Math.min(MOST_COST, mark.cost(character));
    }
}
