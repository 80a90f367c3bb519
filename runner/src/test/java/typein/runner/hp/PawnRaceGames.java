package typein.runner.hp;

import static org.assertj.core.api.Assertions.assertThat;
import static typein.runner.hp.Referee.CALCULATOR;
import static typein.runner.hp.Referee.PLAYER;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole games through the keys and the display, held against the referee. A subclass names the calculator. */
public abstract class PawnRaceGames {
    static final ToIntFunction<int[]> REARMOST = playable -> playable[0];

    private static final long THIRTY_SECONDS_MICROS = 30_000_000;

    /** From the player's entry to K=, with the player's move and the pause. */
    final LongSummaryStatistics turnMicros = new LongSummaryStatistics();

    private final CalculatorSession session = newSession();
    private Referee referee = Referee.ofDigits("0");

    /** A calculator with cleared memory. */
    protected abstract CalculatorSession newSession();

    @Test
    void wholeGamesFollowTheRules() {
        session.openDefault();
        Random random = new Random(1);
        play(1, playable -> playable[random.nextInt(playable.length)], true);
        play(2, REARMOST, true);
    }

    @Test
    void squaresThatCannotBePlayedAreRefused() {
        session.openDefault();
        String roll = keys("XEQ A " + new Referee(squares("0 20 30"), squares("5 80 81")).digits() + " STO A VIEW H");
        for (String entry : new String[] {"0", "20", "81", "6", "5.5", "5 +/-", "105", "E 99", "DEG"}) {
            assertThat(keys(entry + " R/S")).as(entry).isEqualTo(roll);
        }
        assertThat(keys("80 R/S")).startsWith("K=");
    }

    /** The first four are the examples of the game's description. */
    @ParameterizedTest(name = "{0} against {1}, {3} by {2}")
    @CsvSource(delimiter = '|', textBlock = """
            0 0 0    | 0 0 4    | 4 | 0  | 0 0 4    | 0 0 0
            10 13 40 | 0 5 20   | 3 | 10 | 13 16 40 | 0 5 20
            10 13 40 | 0 5 16   | 3 | 10 | 16 19 40 | 0 5 13
            78 60 50 | 83 2 1   | 5 | 78 | 83 60 50 | 78 2 1
            76 82 3  | 88 94 1  | 6 | 76 | 94 99 3  | 82 88 1
            """)
    void pushesWithARealDie(String mine, String theirs, int roll, int square, String mineAfter, String theirsAfter) {
        startWithRealDie(theirs, mine);
        assertThat(keys(roll + " R/S")).isEqualTo("H=" + roll);
        assertThat(keys(square + " R/S")).isEqualTo("H?0");
        referee.play(PLAYER, square, roll);
        assertThat(referee).hasToString(new Referee(squares(theirsAfter), squares(mineAfter)).toString());
        look();
        assertThat(keys("R/S")).as("no roll is no move").isEqualTo("H?0");
        calculatorMoves("2 R/S");
        assertThat(keys("VIEW H")).isEqualTo("H=2");
        look();
    }

    @Test
    void aRealDieHasSixFaces() {
        startWithRealDie("0 0 0", "0 0 0");
        for (String entry : new String[] {"0", "7", "9", "2.5", ".5", "6.5", "3 +/-", "2.5 +/-", "E 99"}) {
            assertThat(keys(entry + " R/S")).as(entry).isEqualTo("H?0");
        }
        assertThat(keys("6 R/S 0 R/S 9 R/S")).isEqualTo("H?0");
        assertThat(keys("1 R/S")).isEqualTo("K=0");
    }

    @Test
    void theCalculatorsPawnsAreOnTheLeft() {
        startWithRealDie("0 0 0", "0 0 0");
        assertThat(keys("6 R/S 0 R/S 5 R/S")).isEqualTo("K=0");
        String digits = "%012d".formatted(Long.parseLong(keys("VIEW A SHOW")));
        assertThat(digits.substring(0, 6).replace("0", "")).isEqualTo("5");
        assertThat(digits.substring(6).replace("0", "")).isEqualTo("6");
    }

    @Test
    void thePlayerWins() {
        startWithRealDie("1 2 3", "78 85 90");
        assertThat(keys("3 R/S 78 R/S")).isEqualTo("OK");
        assertThat(keys("R/S")).isEqualTo("OK");
    }

    @Test
    void theCalculatorShowsItsWinningMove() {
        startWithRealDie("90 80 85", "1 2 30");
        assertThat(keys("1 R/S 30 R/S 1 R/S")).isEqualTo("K=80");
        assertThat(keys("R/S")).isEqualTo("KO");
    }

    /** Of all ways to set six pawns in eight squares, this one gives the calculator most pushes to work out. */
    @Test
    void theLongestChainsTakeUnderThirtySeconds() {
        startWithRealDie("14 13 12", "15 11 16");
        keys("6 R/S 11 R/S");
        referee.play(PLAYER, 11, 6);
        calculatorMoves("1 R/S");
        look();
    }

    /** Whether the calculator won. */
    final boolean play(int seed, ToIntFunction<int[]> player, boolean looking) {
        referee = Referee.ofDigits("0");
        for (String shown = keys(seed + " SEED XEQ A"); ; shown = keys("R/S")) {
            if (referee.hasWon(CALCULATOR)) {
                assertThat(shown).isEqualTo("KO");
                return true;
            }
            assertThat(shown).matches("H=[1-6]");
            if (looking) {
                look();
            }
            int square = player.applyAsInt(referee.playable(PLAYER));
            referee.play(PLAYER, square, Integer.parseInt(shown.substring(2)));
            if (referee.hasWon(PLAYER)) {
                assertThat(keys(square + " R/S")).isEqualTo("OK");
                return false;
            }
            calculatorMoves(square + " R/S");
            if (looking) {
                look();
            }
        }
    }

    final CalculatorSession session() {
        return session;
    }

    private void calculatorMoves(String keys) {
        long before = session.machine().timeMicros();
        String shown = keys(keys);
        turnMicros.accept(session.machine().timeMicros() - before);
        assertThat(turnMicros.getMax()).isLessThan(THIRTY_SECONDS_MICROS);
        assertThat(shown).matches("K=\\d+");
        int square = Integer.parseInt(shown.substring(2));
        assertThat(referee.mayPlay(CALCULATOR, square))
                .as("%s in %s", shown, referee)
                .isTrue();
        referee.play(CALCULATOR, square, Integer.parseInt(keys("VIEW H").substring(2)));
    }

    private void look() {
        assertThat(Referee.ofDigits(keys("VIEW A SHOW"))).hasToString(referee.toString());
    }

    /** Makes the manual's change to label H on the keyboard, and sets up a position. */
    private void startWithRealDie(String calculator, String player) {
        session.openDefault();
        assertThat(keys("MEM PGM")).startsWith("LBL H");
        keys("CLEAR C");
        assertThat(keys("PRGM")).isEqualTo("PRGM TOP");
        keys("LBL H 0 STO H INPUT H PRGM");
        assertThat(keys("XEQ A")).isEqualTo("H?0");
        referee = new Referee(squares(calculator), squares(player));
        keys(referee.digits() + " STO A");
    }

    private String keys(String words) {
        session.step("keys " + words);
        return session.step("screen").strip();
    }

    private static int[] squares(String text) {
        return Arrays.stream(text.split(" ")).mapToInt(Integer::parseInt).toArray();
    }
}
