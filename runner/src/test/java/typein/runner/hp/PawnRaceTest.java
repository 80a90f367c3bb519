package typein.runner.hp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import typein.hp.panel.Faceplate;

/** On the 32SII, which has less memory and is slower: what fits and is quick enough there is so on the 32S. */
class PawnRaceTest extends PawnRaceGames {
    /** The figures in docs/calculator.md are from {@code -Dtypein.games=1000}. */
    private static final int GAMES = Integer.getInteger("typein.games", 30);

    @Override
    protected CalculatorSession newSession() {
        return new ModelSession(CalculatorOptions.PLAIN.withModel(Faceplate.HP32SII));
    }

    @Test
    void theCalculatorReallyChooses() {
        session().openDefault();
        Random random = new Random(7);
        assertThat(percentWon("random", playable -> playable[random.nextInt(playable.length)]))
                .isGreaterThanOrEqualTo(90);
        assertThat(percentWon("rearmost", REARMOST)).isGreaterThanOrEqualTo(60);
    }

    private double percentWon(String name, ToIntFunction<int[]> player) {
        long won = IntStream.rangeClosed(1, GAMES)
                .filter(seed -> play(seed, player, false))
                .count();
        System.out.println(
                "pawn race against " + name + ": won " + won + " of " + GAMES + "; microseconds a turn: " + turnMicros);
        return 100.0 * won / GAMES;
    }
}
