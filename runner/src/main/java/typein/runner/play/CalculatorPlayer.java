package typein.runner.play;

import java.util.function.BooleanSupplier;
import typein.hp.panel.Calculator;
import typein.runner.hp.CalculatorSession;

/** A calculator being played. It works on unseen, and dozes while it waits for a key. */
public final class CalculatorPlayer extends Player {
    private final Calculator calculator;
    private final CalculatorInput input;
    private final BooleanSupplier recorded;

    /** @param recorded whether something needs every slice, as a film does */
    public CalculatorPlayer(CalculatorSession session, FrontEnd front, BooleanSupplier recorded) {
        super(session, front);
        this.recorded = recorded;
        calculator = session.machine();
        input = new CalculatorInput(calculator);
    }

    @Override
    public CalculatorInput input() {
        return input;
    }

    @Override
    void advance(long micros) {
        input.advance(micros);
    }

    @Override
    boolean isIdle() {
        return input.isIdle() && calculator.isWaitingForKey() && !recorded.getAsBoolean();
    }

    @Override
    boolean heeds(Hold hold) {
        return hold == Hold.PAUSED;
    }
}
