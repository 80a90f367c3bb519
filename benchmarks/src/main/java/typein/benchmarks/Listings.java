package typein.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded BASIC listings of any length, at about 50 bytes a line. Only the first line runs. */
final class Listings {
    private static final List<String> STATEMENTS = List.of(
            "PRINT \"score\";total+%d",
            "total=total+%d",
            "IF total>%d THEN total=0",
            "FOR i=1 TO %d:NEXT",
            "name$=MID$(\"a string of words\",%d,3)",
            "PLOT %d,SIN(total)*100");

    private final Random random = new Random(1);

    String next(int lines) {
        return IntStream.rangeClosed(2, lines)
                .mapToObj(line -> 10 * line + " " + statement() + ":" + statement() + "\n")
                .collect(Collectors.joining("", "10 PRINT \"loaded\":IF total=0 THEN END\n", ""));
    }

    private String statement() {
        return String.format(Locale.ROOT, STATEMENTS.get(random.nextInt(STATEMENTS.size())), 1 + random.nextInt(200));
    }
}
