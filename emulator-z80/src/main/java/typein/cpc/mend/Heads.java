package typein.cpc.mend;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import typein.cpc.basic.Accents;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Listing;
import typein.cpc.basic.PrintedRow;
import typein.cpc.basic.Prose;
import typein.cpc.basic.RowStart;
import typein.cpc.repair.Confusions;
import typein.cpc.repair.Fix;
import typein.cpc.repair.Slip;
import typein.machine.text.Spelling;

/**
 * Tells which rows start a line, and with what number. Each row has a few readings; the likeliest path through them is
 * the one on which the numbers rise, by the usual step, and are those that the program jumps to.
 */
final class Heads {
    /** The cheapest way to have read the rows so far that ends on a certain number. */
    private record Path(
            int last,
            double cost,
            Optional<Head> head,
            @Nullable Path before) {}

    private static final int PATHS = 8;
    private static final int LONGEST = 6;
    private static final double DEAREST = 13;
    private static final double SPECK = 4;
    private static final double MISTYPED = 6.5;
    private static final double JUMPED_TO = -2.5;
    private static final Pattern PLAIN = Pattern.compile("\\s*+(\\d{1,5}+)(?!\\d)");

    /** What may be a statement, if a spoilt one, that has lost the blank after its number. */
    private static final Pattern RUN_IN = Pattern.compile("[A-Za-z]{3}|[.,_:`] ");

    private static final Pattern SPECKS = Pattern.compile("[^\\p{Alnum}\\s]{1,2}+ *+|\\S ++");

    private static final Pattern JUMPS =
            Pattern.compile("(?i)(?:GO ?TO|GO ?SUB|THEN|ELSE|RESTORE) *+(\\d{1,5}+(?:,\\d{1,5}+)*+)");

    /** By which the numbers mostly rise; 1 if they have no rule. */
    final int step;

    final Set<Integer> jumps = new HashSet<>();

    private final List<PrintedRow> rows;
    private final Confusions confusions;
    private final double caution;

    /** For each row, the number that it plainly starts with, or 0. */
    private final int[] plain;

    Heads(List<PrintedRow> rows, Confusions confusions, double caution) {
        this.rows = rows;
        this.confusions = confusions;
        this.caution = caution;
        plain = new int[rows.size()];
        Map<Integer, Integer> rises = new TreeMap<>();
        int last = 0;
        int count = 0;
        for (int i = 0; i < plain.length; i++) {
            String text = rows.get(i).text();
            for (Matcher jump = JUMPS.matcher(text); jump.find(); ) {
                Stream.of(jump.group(1).split(",", -1)).map(Integer::valueOf).forEach(jumps::add);
            }
            Matcher number = PLAIN.matcher(text);
            if (number.lookingAt() && isStatement(text.substring(number.end()))) {
                plain[i] = Integer.parseInt(number.group(1));
                if (last > 0 && plain[i] > last) {
                    rises.merge(plain[i] - last, 1, Integer::sum);
                    count++;
                }
                last = plain[i];
            }
        }
        int usual =
                rises.keySet().stream().max(Comparator.comparing(rises::get)).orElse(0);
        long round = IntStream.of(plain)
                .filter(number -> number > 0 && number % 10 == 0)
                .count();
        step = rises.getOrDefault(usual, 0) > Math.max(1, count / 4) ? usual : round * 2 > count ? 10 : 1;
    }

    static boolean isStatement(String text) {
        String start = Accents.inPlace(text.substring(0, Math.min(text.length(), Listing.LONGEST_LINE)))
                .strip();
        return RowStart.startsStatement(start) || start.equals(":");
    }

    /** Whether it starts with a command, or with a word that is nearly one. */
    static boolean isNearStatement(String text) {
        String word = RowStart.leadingWord(text.stripLeading());
        boolean mayBeCommand = word.length() >= 3 && word.length() <= 10 && word.equals(word.toUpperCase(Locale.ROOT));
        Stream<Keyword> near = mayBeCommand ? Keyword.near(word, word.length() < 6 ? 1 : 2) : Stream.empty();
        return isStatement(text)
                || near.anyMatch(
                        keyword -> keyword.isStatement() && keyword.name().length() == word.length());
    }

    /** One for each row. */
    List<Optional<Head>> read() {
        List<Path> paths = List.of(new Path(0, 0, Optional.empty(), null));
        for (int i = 0; i < rows.size(); i++) {
            List<Head> heads = readings(i);
            double asText = asText(rows.get(i), heads);
            Map<Integer, Path> next = new TreeMap<>();
            for (Path path : paths) {
                offer(next, new Path(path.last, path.cost + asText, Optional.empty(), path));
                for (Head head : heads) {
                    double cost = path.cost + head.cost() + rise(path.last, head.number());
                    offer(next, new Path(head.number(), cost, Optional.of(head), path));
                }
            }
            paths = next.values().stream()
                    .sorted(Comparator.comparingDouble(Path::cost))
                    .limit(PATHS)
                    .toList();
        }
        List<Optional<Head>> heads = new ArrayList<>();
        for (Path path = paths.get(0); path.before != null; path = path.before) {
            heads.add(path.head);
        }
        Collections.reverse(heads);
        return heads;
    }

    private static void offer(Map<Integer, Path> paths, Path path) {
        paths.merge(path.last, path, (one, other) -> other.cost < one.cost ? other : one);
    }

    private double rise(int last, int number) {
        if (number <= last) {
            return 10;
        }
        boolean isLeap = last > 0 && number - last > 10 * Math.max(step, 10) && number % 100 != 0;
        double ofStep = number - last == step ? 0 : last == 0 ? 1 : 2;
        return ofStep + (number % step == 0 || number - last == step ? 0 : 3) + (isLeap ? 1.5 : 0);
    }

    /** What it costs to say that a row starts no line. */
    private double asText(PrintedRow row, List<Head> heads) {
        double cost = 0;
        for (Head head : heads) {
            String rest = row.text().substring(head.end());
            boolean isPlain = head.slips().isEmpty();
            boolean hasDigit = row.text().substring(0, head.end()).chars().anyMatch(Character::isDigit);
            if (isStatement(rest) && !(isPlain && row.filler().isPresent())) {
                cost = Math.max(cost, isPlain ? 25 : hasDigit ? 16 : 14);
            } else if (hasDigit && caution < Mender.NOISY && isNearStatement(rest)) {
                cost = Math.max(cost, 14);
            } else if (row.filler().isPresent()) {
                cost = Math.max(cost, 10.5 - 2 * caution);
            } else {
                cost = Math.max(cost, Prose.is(rest) && !rest.contains("\"") ? 6.5 + 1.3 * caution : 13);
            }
        }
        return cost;
    }

    private List<Head> readings(int index) {
        String text = rows.get(index).text();
        int start = text.length() - text.stripLeading().length();
        List<Head> heads = new ArrayList<>();
        addReadings(rows.get(index), start, start, heads);
        Matcher specks = SPECKS.matcher(text).region(start, text.length());
        if (plain[index] < 10 && specks.lookingAt() && rows.get(index).filler().isEmpty()) {
            addReadings(rows.get(index), start, specks.end(), heads);
        }
        if (plain[index] > 0) {
            int end = RowStart.of(text).end();
            for (int expected : List.of(neighbour(index, -1) + step, neighbour(index, 1) - step)) {
                if (step > 1 && expected > step && Spelling.distance("" + expected, "" + plain[index]) == 1) {
                    boolean isOutOfOrder = plain[index] <= neighbour(index, -1) || plain[index] >= neighbour(index, 1);
                    double cost =
                            MISTYPED + caution + (isOutOfOrder ? 0 : 1.5) + (jumps.contains(expected) ? JUMPED_TO : 0);
                    heads.add(new Head(expected, start, end, cost, List.of(Slip.OTHER_KEY)));
                }
            }
        }
        return heads;
    }

    /** The plain number of the nearest row that way that has one, or 0. */
    private int neighbour(int index, int way) {
        for (int i = index + way; i >= 0 && i < plain.length && Math.abs(i - index) < 10; i += way) {
            if (plain[i] > 0) {
                return plain[i];
            }
        }
        return 0;
    }

    private void addReadings(PrintedRow row, int first, int start, List<Head> heads) {
        String text = row.text();
        for (int end = start + 1; end < Math.min(text.length(), start + LONGEST + 1); end++) {
            String typed = text.substring(start, end);
            String rest = text.substring(end);
            boolean isDigits = typed.chars().allMatch(c -> c >= '0' && c <= '9');
            boolean hasBlank = Character.isWhitespace(rest.charAt(0)) || Character.isSpaceChar(rest.charAt(0));
            boolean isCandidate = !typed.endsWith(" ") && !rest.isBlank() && !Character.isDigit(rest.charAt(0));
            List<Fix> numerals = isCandidate ? confusions.numerals(text, start, end, DEAREST) : List.of();
            if (numerals.isEmpty()) {
                continue;
            }
            boolean isStatement = isStatement(rest);
            boolean hasDigit = typed.chars().anyMatch(Character::isDigit);
            boolean isApart = hasBlank
                    || (isStatement && Character.isDigit(typed.charAt(0)))
                    || (isDigits
                            && (RUN_IN.matcher(rest).lookingAt()
                                    || (rest.startsWith(":") && row.filler().isEmpty())));
            // ELSE skips the rest of a line, so some programs start a remark with it.
            boolean isRemark =
                    isDigits && row.filler().isEmpty() && rest.strip().startsWith("ELSE");
            boolean mayBeLine = isApart
                    && (isRemark || !RowStart.startsWithInfix(rest.strip()))
                    && (hasDigit || isNearStatement(rest));
            if (!mayBeLine) {
                continue;
            }
            double cost = (isStatement ? 0 : hasBlank ? 3 : 5) + (first < start ? SPECK : 0);
            for (Fix fix : numerals) {
                int number = Integer.parseInt(fix.text());
                if (number > 0
                        && number <= Listing.LAST_LINE_NUMBER
                        && (fix.slips().isEmpty() || fix.text().charAt(0) != '0')) {
                    List<Slip> slips = new ArrayList<>(fix.slips());
                    if (first < start) {
                        slips.add(new Slip("", text.substring(first, start).strip()));
                    }
                    double doubt = isDigits && !fix.slips().isEmpty() ? caution : 0;
                    double jumpedTo = jumps.contains(number) ? JUMPED_TO : 0;
                    heads.add(new Head(number, first, end, cost + fix.cost() + doubt + jumpedTo, slips));
                }
            }
        }
    }
}
