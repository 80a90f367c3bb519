package typein.runner.hp;

import java.util.Optional;
import typein.hp.model.ModelCalculator;
import typein.runner.debug.Debugger;
import typein.runner.debug.MachineCode;

/** The model for the debugger. */
final class ModelTarget extends CalculatorTarget {
    private final ModelCalculator calculator;

    ModelTarget(ModelSession session) {
        super(session);
        calculator = session.machine();
    }

    @Override
    public int depth() {
        return 1 + calculator.depth();
    }

    @Override
    public Optional<MachineCode> code() {
        return Optional.empty();
    }

    @Override
    protected void watchLines(Debugger debugger, boolean on) {
        calculator.setBreakpoint(on ? line -> stopsBefore(debugger, calculator.program(), line) : null);
    }
}
