package typein.window.engine;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import typein.hp.panel.Calculator;
import typein.hp.panel.Key;
import typein.runner.session.MachineSession;
import typein.window.keys.CalculatorInput;

/** A calculator in the window. */
public final class CalculatorStation extends Station {
    private final Calculator calculator;
    private final CalculatorInput input;

    CalculatorStation(MachineSession session, Surroundings around) {
        super(session, around, ".hp32s");
        calculator = (Calculator) session.machine();
        input = new CalculatorInput(calculator);
    }

    @Override
    public CalculatorInput input() {
        return input;
    }

    @Override
    public String copyText() {
        return session().screenText().strip();
    }

    @Override
    String machineName() {
        return "HP-" + calculator.faceplate().modelName();
    }

    @Override
    Display display() {
        Set<Key> down = Arrays.stream(Key.values()).filter(calculator::isDown).collect(Collectors.toSet());
        return new Display.Panel(calculator.faceplate(), calculator.lcd(), down, Display.Insides.UNKNOWN);
    }

    @Override
    void advance(long micros) {
        input.advance(micros);
    }

    @Override
    boolean isIdle() {
        return input.isIdle() && calculator.isWaitingForKey();
    }
}
