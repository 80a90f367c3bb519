package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import typein.hp.model.Instruction;
import typein.hp.model.Memory;
import typein.hp.model.ModeSettings;
import typein.hp.model.ModelCalculator;
import typein.hp.model.Op;
import typein.hp.model.Program;
import typein.hp.number.Reals;
import typein.hp.panel.Calculator;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;
import typein.hp.saturn.SaturnCalculator;

/** The firmware and the model, to be given the same program. */
final class Twins {
    private static final int MAX_SECONDS = 1500;
    private static final int SLICES_A_SECOND = 50;

    final SaturnCalculator saturn = FreeFirmware.newCalculator();
    final ModelCalculator model = new ModelCalculator(Memory.cleared(Faceplate.HP32S, ModeSettings.CLEARED));

    /** From lines as the display spells them, with commas between. */
    static Program program(String lines) {
        return new Program(Arrays.stream(lines.split(","))
                .map(line -> Instruction.parse(line).orElseThrow())
                .toList());
    }

    /** The memory with the functions as its program, and the numbers pushed. */
    static Memory prepared(Memory before, List<Op> ops, BigDecimal... stack) {
        Memory memory =
                before.withProgram(new Program(ops.stream().map(Instruction::of).toList()));
        for (BigDecimal number : stack) {
            memory = pushed(memory, Reals.fit(number));
        }
        return memory;
    }

    static Memory pushed(Memory memory, BigDecimal number) {
        List<BigDecimal> old = memory.stack();
        return memory.withData(
                List.of(number, old.get(0), old.get(1), old.get(2), old.get(4)), memory.variables(), memory.settings());
    }

    /** What memory is after R/S. */
    Memory onSaturn(Memory memory) {
        saturn.restart(FreeFirmware.write(memory));
        run(saturn, memory);
        return FreeFirmware.read(saturn.ram()).orElseThrow();
    }

    Memory onModel(Memory memory) {
        model.setMemory(memory);
        run(model, memory);
        return model.memory();
    }

    private static void run(Calculator calculator, Memory memory) {
        calculator.keyDown(Key.RUN);
        calculator.keyUp(Key.RUN);
        for (int slices = 0; !calculator.isWaitingForKey() && slices < MAX_SECONDS * SLICES_A_SECOND; slices++) {
            calculator.run(Calculator.MICROS_PER_SECOND / SLICES_A_SECOND);
        }
        assertThat(calculator.isWaitingForKey()).as("%s ends", memory).isTrue();
    }
}
