package typein.runner.hp;

import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import typein.hp.model.Memory;
import typein.hp.model.MemoryText;
import typein.hp.model.ModeSettings;
import typein.hp.model.ModelCalculator;
import typein.hp.panel.Faceplate;
import typein.machine.InputException;

/** A session on the model of the HP-32S or 32SII. */
public final class ModelSession extends CalculatorSession {
    private final ModelCalculator calculator;
    private final Set<Faceplate> models;

    public ModelSession(CalculatorOptions options) {
        super(options.stateFile(), Optional.of(new MemoryFormat(MemoryText::read, MemoryText::write)));
        calculator = new ModelCalculator(
                Memory.cleared(options.model().orElse(Faceplate.HP32S), ModeSettings.byChance(options.seed())));
        models = options.model().map(EnumSet::of).orElse(EnumSet.allOf(Faceplate.class));
        connect(new ModelTarget(this));
    }

    @Override
    public ModelCalculator machine() {
        return calculator;
    }

    @Override
    public Optional<Memory> memory() {
        return Optional.of(calculator.memory());
    }

    @Override
    public Optional<String> programError() {
        return calculator.programError();
    }

    @Override
    protected void setMemory(Memory memory) {
        calculator.setMemory(memory);
    }

    @Override
    protected boolean setNumbers(List<BigDecimal> stack, List<BigDecimal> variables) {
        return calculator.setNumbers(stack, variables);
    }

    @Override
    protected Set<Faceplate> models() {
        return models;
    }

    @Override
    protected String memoryText() {
        return MemoryText.write(calculator.memory());
    }

    @Override
    protected void restoreMemory(String text) {
        Memory saved = MemoryText.read(text);
        Memory memory = reduced(saved);
        if (saved.holdsMoreThan(memory)) {
            throw new InputException("it holds what an HP-" + memory.model().modelName() + " cannot");
        }
        setMemory(memory);
    }

    @Override
    protected void enter(BigDecimal number) {
        calculator.enter(number);
    }
}
