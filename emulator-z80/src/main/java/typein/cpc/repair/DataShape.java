package typein.cpc.repair;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import typein.cpc.repair.Spot.Sign;
import typein.cpc.syntax.Facts.Note;

/** What the items of one DATA statement should look like, going by the rows round it and by what the program reads. */
public final class DataShape {
    private enum Sort {
        ANYTHING,
        NUMBERS,
        HEXADECIMAL
    }

    static final DataShape NONE = new DataShape();

    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[Ee][-+]?\\d++)?|&[Hh]?\\p{XDigit}++|&[Xx][01]++");
    private static final String DIGITS = "0123456789";
    private static final String HEX_DIGITS = "0123456789ABCDEFabcdef";

    private final Set<Integer> wordColumns = new HashSet<>();
    private Sort sort = Sort.ANYTHING;
    private boolean isSure;
    private boolean hasWords;
    private boolean hasFractions;
    private boolean isBytes;

    /** What nearly all the items, and the rows, have; 0 if they differ. */
    private int width;

    private int count;

    private DataShape() {}

    /** {@code own} and {@code near} are the texts that follow DATA in this line and in those round it. */
    DataShape(String own, List<String> near, Vocabulary vocabulary) {
        List<String> mine = texts(own);
        List<List<String>> rows = near.stream().map(DataShape::texts).toList();
        List<String> around = Stream.concat(mine.stream(), rows.stream().flatMap(List::stream))
                .toList();
        boolean mayBeHex = vocabulary.survey.makesHex()
                || (around.size() >= 8 && share(around, item -> item.length() == 2 && isHex(item)) > 0.6);
        Predicate<String> isAlike = item -> isNumber(asDigits(item)) || (mayBeHex && isHex(asDigits(item)));
        List<String> others = rows.stream()
                .filter(row -> share(row, isAlike) > 0.5)
                .flatMap(List::stream)
                .toList();
        List<String> all = Stream.concat(mine.stream(), others.stream()).toList();
        Predicate<String> isSpoilt = item -> mayBeHex ? isMostly(item, HEX_DIGITS) : isMostly(item, DIGITS);
        if (share(mine, isAlike.or(isSpoilt)) < 0.5) {
            return;
        }
        boolean hasLetters = share(all, item -> isHex(item) && count(item, DIGITS) < item.length()) > 0.1;
        hasWords = share(mine, item -> item.matches("\".*|\\D{3,}") && !isAlike.test(item)) > 0.2;
        sort = mayBeHex && hasLetters && !hasWords ? Sort.HEXADECIMAL : Sort.NUMBERS;
        isSure = sort == Sort.NUMBERS && vocabulary.readsOnlyNumbers() && !hasWords;
        hasFractions = all.size() < 8 || hasWords || share(all, item -> item.contains(".")) > 0.2;
        isBytes = all.size() >= 8 && share(all, item -> item.length() <= 3) > 0.85;
        width = usual(all.stream().map(String::length).toList(), 0.7);
        count = rows.size() < 2 ? 0 : usual(rows.stream().map(List::size).toList(), 0.6);
        for (List<String> row : rows) {
            IntStream.range(0, row.size() == mine.size() ? row.size() : 0)
                    .filter(i ->
                            !isSure && share(row, isAlike) >= 0.5 && row.get(i).matches("(?![OolI]+$)\\D+"))
                    .filter(i -> sort != Sort.HEXADECIMAL || !isHex(asDigits(row.get(i))))
                    .forEach(wordColumns::add);
        }
    }

    /** The items in the text after DATA, without the empty ones. */
    public static List<Note> items(Note data) {
        List<Note> items = new ArrayList<>();
        String text = data.text();
        for (int start = 0; start < text.length(); ) {
            while (start < text.length() && text.charAt(start) == ' ') {
                start++;
            }
            int closed = text.startsWith("\"", start) ? text.indexOf('"', start + 1) : start;
            int comma = closed < 0 ? -1 : text.indexOf(',', closed);
            int end = comma < 0 ? text.length() : comma;
            if (end > start) {
                items.add(new Note(
                        data.offset() + start, text.substring(start, end).stripTrailing()));
            }
            start = end + 1;
        }
        items.removeIf(item -> item.text().isEmpty());
        return items;
    }

    public static boolean isNumber(String item) {
        return (!item.isEmpty() && count(item, DIGITS) == item.length())
                || NUMBER.matcher(item).matches();
    }

    public static boolean isHex(String item) {
        return item.length() > 1 && count(item, HEX_DIGITS) == item.length();
    }

    /** The text with 0 for O, and 1 for l and I. */
    public static String asDigits(String text) {
        return text.replace('O', '0').replace('o', '0').replace('l', '1').replace('I', '1');
    }

    private static List<String> texts(String data) {
        return items(new Note(0, data)).stream().map(Note::text).toList();
    }

    private static int count(String item, String among) {
        int count = 0;
        for (int i = 0; i < item.length(); i++) {
            count += among.indexOf(item.charAt(i)) >= 0 ? 1 : 0;
        }
        return count;
    }

    private static boolean isMostly(String item, String among) {
        return item.charAt(0) != '"' && count(item, among) * 2 >= item.length() && count(item, DIGITS) > 0;
    }

    private static double share(List<String> items, Predicate<String> test) {
        return items.stream().filter(test).count() / Math.max(1.0, items.size());
    }

    private static int usual(List<Integer> values, double share) {
        int middle = values.isEmpty() ? 0 : values.stream().sorted().toList().get(values.size() / 2);
        return Collections.frequency(values, middle) >= share * values.size() ? middle : 0;
    }

    /** Adds the spots, and gives what the row costs besides. */
    double judge(Note data, List<Spot> spots) {
        List<Note> items = sort == Sort.ANYTHING ? List.of() : items(data);
        boolean isShort = count > 0 && items.size() < count;
        double rest = count > 0 && items.size() != count && !items.isEmpty() ? 2 : 0;
        for (int i = 0; i < items.size(); i++) {
            String item = items.get(i).text();
            int at = items.get(i).offset();
            double cost = wordColumns.contains(i) ? 0 : misfit(item, isShort, i == 0 || i == items.size() - 1);
            if (cost > 0) {
                spots.add(new Spot(Sign.DATA, at, at, at + item.length(), cost));
            } else if (sort == Sort.NUMBERS
                    && isBytes
                    && item.length() > 2
                    && item.matches("\\d{4,}|[3-9]\\d\\d|0.*")) {
                rest += 3;
            }
        }
        return rest;
    }

    /** A row of machine code may start with its address and end with its sum. */
    private double misfit(String item, boolean isShort, boolean isOuter) {
        boolean isHex = sort == Sort.HEXADECIMAL;
        int wrong = item.length() - count(item, isHex || item.startsWith("&") ? HEX_DIGITS + "&" : "0123456789-");
        if (isHex && wrong == 0) {
            return width > 0 && item.length() != width && (!isOuter || (isShort && item.length() == 2 * width))
                    ? 6.5
                    : 0;
        }
        if (!isHex && isNumber(item)) {
            return item.contains(".") && !hasFractions ? (isShort ? 7 : 5) : 0;
        }
        boolean hasDigit = count(item, DIGITS) > 0;
        if (!isSure && (item.startsWith("\"") || isHex(item) || (hasWords && !isMostly(item, DIGITS)))) {
            return 0;
        }
        if (!isHex && isNumber(item.replace(" ", ""))) {
            return 7.5;
        }
        boolean isLong = item.length() > 5 && count(item, DIGITS) * 3 >= item.length() * 2;
        double first = isSure ? 13 : isHex || isLong ? 10.5 : hasDigit ? 8 : 6;
        boolean isNumberLike = hasDigit || isHex || isNumber(asDigits(item));
        return first + (isNumberLike ? 6 * Math.max(0, wrong - 1) : 0);
    }
}
