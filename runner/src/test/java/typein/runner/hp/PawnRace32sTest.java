package typein.runner.hp;

class PawnRace32sTest extends PawnRaceGames {
    @Override
    protected CalculatorSession newSession() {
        return new ModelSession(CalculatorOptions.PLAIN);
    }
}
