package typein.runner.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Token;
import typein.cpc.basic.Tokeniser;

/** Plays whole games through the key matrix, reads the answers from the screen's pixels, and referees them. */
class MastermindTest {
    private static final int BLACK_PEN = 10;
    private static final int WHITE_PEN = 11;
    private static final int FIRST_PEG_COLUMN = 3;
    private static final int FIRST_MARKER_COLUMN = 9;
    private static final int HIDDEN_ROW = 3;

    private final TestCpc cpc = new TestCpc();
    private int tries;
    private boolean beeped;

    private record Answer(long black, long white) {}

    /** By counting colours, which is not how the listing does it. */
    private static Answer referee(String hidden, String guess) {
        long black = IntStream.range(0, 5)
                .filter(i -> hidden.charAt(i) == guess.charAt(i))
                .count();
        long common = IntStream.rangeClosed('1', '9')
                .mapToLong(colour -> Math.min(count(hidden, colour), count(guess, colour)))
                .sum();
        return new Answer(black, common - black);
    }

    private static long count(String pegs, int colour) {
        return pegs.chars().filter(c -> c == colour).count();
    }

    @BeforeEach
    void start() {
        cpc.session.openDefault();
        cpc.session.addObserver(() -> beeped |= cpc.session.machine().psg().register(8) > 0);
        cpc.run("press R U N RETURN", "wait 5");
    }

    @Test
    void aPlayerWhoBelievesTheMarkersWins() {
        Set<String> combinations = new HashSet<>();
        for (int game = 0; game < 3; game++) {
            List<String> possible = new ArrayList<>(IntStream.rangeClosed(11111, 99999)
                    .mapToObj(Integer::toString)
                    .filter(pegs -> !pegs.contains("0"))
                    .toList());
            String guess;
            Answer answer;
            do {
                String tried = guess = possible.get(possible.size() / 2);
                Answer given = answer = play(guess);
                possible.removeIf(pegs -> !referee(pegs, tried).equals(given));
            } while (answer.black() < 5);
            assertThat(guess).isEqualTo(hidden());
            assertThat(cpc.run("screen")).contains("GAGNE EN " + tries + " COUP", "P POUR REJOUER");
            combinations.add(guess);
            again(game == 0 ? "P" : "SHIFT+P");
        }
        assertThat(combinations).hasSize(3);
    }

    @Test
    void theEighteenthTryWarnsAndTheNineteenthShowsTheSolution() {
        String hidden = hidden();
        Random random = new Random(1);
        List<String> guesses = new ArrayList<>();
        while (tries < 19) {
            String guess = random.ints(5, 1, tries < 9 ? 4 : 10)
                    .mapToObj(Integer::toString)
                    .reduce("", String::concat);
            assertThat(cpc.run("screen").contains("DERNIER COUP")).isEqualTo(tries == 18);
            assertThat(play(guess)).isEqualTo(referee(hidden, guess));
            guesses.add(guess);
        }
        assertThat(cpc.run("screen")).contains("SOLUTION");
        assertThat(pegs(13, 24)).isEqualTo(hidden);
        assertThat(pegs(FIRST_PEG_COLUMN, HIDDEN_ROW)).isEqualTo(hidden);
        assertThat(IntStream.rangeClosed(4, 22).mapToObj(row -> pegs(FIRST_PEG_COLUMN, row)))
                .containsExactlyElementsOf(guesses);
        again("P");
        assertThat(pegs(FIRST_PEG_COLUMN, 22)).doesNotContainPattern("^[1-9]{5}$");
    }

    @Test
    void theNineteenthTryCanStillWin() {
        String hidden = hidden();
        while (tries < 18) {
            play(hidden.startsWith("1") ? "22222" : "11111");
        }
        play(hidden);
        assertThat(cpc.run("screen")).contains("GAGNE EN 19 COUPS");
    }

    @Test
    void repeatedColoursCountOnceAndOtherKeysDoNothing() {
        cpc.run(
                "press ESC ESC",
                "type M(1)=1:M(2)=1:M(3)=2:M(4)=3:M(5)=4:CLS:CONT",
                "wait 1",
                "press 0 A SPACE RETURN DEL P");
        assertThat(play("12115")).isEqualTo(new Answer(1, 2));
        assertThat(play("99999")).isEqualTo(new Answer(0, 0));
        play("43211");
        cpc.run("press 5 5 ESC ESC", "type PRINT#8,PG;PB;J(1)", "ready");
        assertThat(cpc.run("printer")).isEqualTo(" 1  4  5 \n");
    }

    @Test
    void itIsPlainBasic10() {
        List<Token> tokens = cpc.session
                .programText()
                .lines()
                .flatMap(line -> Tokeniser.tokens(line, Dialect.BASIC_1_1).stream())
                .toList();
        assertThat(tokens.stream().flatMap(token -> Keyword.named(token.text()).stream()))
                .isNotEmpty()
                .noneMatch(keyword -> Keyword.NEW_IN_1_1.contains(keyword.name())
                        || Set.of("CALL", "POKE", "OUT").contains(keyword.name()));
    }

    private Answer play(String guess) {
        int row = ++tries + HIDDEN_ROW;
        cpc.run("press " + String.join(" ", guess.substring(0, 4).split("")));
        beeped = false;
        cpc.run("press " + guess.charAt(4), "wait 1");
        assertThat(beeped).isTrue();
        assertThat(pegs(FIRST_PEG_COLUMN, row)).isEqualTo(guess);
        List<Integer> markers = IntStream.range(0, 5)
                .mapToObj(i -> pen(FIRST_MARKER_COLUMN, row, 2 * i))
                .toList();
        return new Answer(
                markers.stream().filter(pen -> pen == BLACK_PEN).count(),
                markers.stream().filter(pen -> pen == WHITE_PEN).count());
    }

    private void again(String key) {
        cpc.run("press " + key, "wait 4");
        tries = 0;
    }

    private String hidden() {
        return cpc.run("vars M").replaceAll(".*= 0|\\D", "");
    }

    private String pegs(int column, int row) {
        return IntStream.range(0, 5)
                .mapToObj(i -> Integer.toString(pen(column + i, row, 1)))
                .reduce("", String::concat);
    }

    /** The pen of a byte's second pixel, half way down a row. Markers lie two to a cell. */
    private int pen(int column, int row, int bytesAlong) {
        int bits =
                cpc.session.machine().memory().ram(0xC000 + 3 * 0x800 + (row - 1) * 80 + (column - 1) * 4 + bytesAlong);
        return (bits >> 6 & 1) | (bits >> 2 & 1) << 1 | (bits >> 4 & 1) << 2 | (bits & 1) << 3;
    }
}
