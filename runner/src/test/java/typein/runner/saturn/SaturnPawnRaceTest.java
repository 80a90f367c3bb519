package typein.runner.saturn;

import typein.runner.hp.CalculatorSession;
import typein.runner.hp.PawnRaceGames;

/** The unchanged listing, on our firmware. */
class SaturnPawnRaceTest extends PawnRaceGames {
    @Override
    protected CalculatorSession newSession() {
        return new SaturnSession(SaturnOptions.PLAIN);
    }
}
