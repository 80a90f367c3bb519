package typein.hp.saturn;

import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Breakpoints, watched memory and a view of the CPU. While nothing is set, the chip runs in its own loop and on its own
 * bus, and pays nothing for any of this.
 */
public final class Probe {
    public static final int LAST_ADDRESS = Bus.ADDRESS_MASK;

    /** Why the machine stopped. */
    public enum Cause {
        BREAKPOINT,
        READ,
        WRITE
    }

    /** Whoever knows where to stop. */
    public interface Watcher {
        /** Asked before each instruction, and for each nibble of data. */
        boolean watches(Cause cause, int address);

        /** Told of the first that it watched, between instructions; {@link SaturnCalculator#run} then returns. */
        void reached(Cause cause, int address);
    }

    private final SaturnCalculator calculator;
    private @Nullable Watcher watcher;
    private long stoppedAtCycle = -1;

    Probe(SaturnCalculator calculator) {
        this.calculator = calculator;
    }

    public void setWatcher(@Nullable Watcher other) {
        watcher = other;
    }

    public int pc() {
        return calculator.chip().cpu.pc;
    }

    /** One of the CPU's registers. */
    public record Register(String name, int bits, LongSupplier reader, LongConsumer writer) {}

    /** Good until the next power-on. */
    public List<Register> registers() {
        return Registers.all(calculator.chip().cpu);
    }

    public void jump(int address) {
        calculator.chip().cpu.pc = address;
    }

    public String registersText() {
        return Registers.text(calculator.chip().cpu, calculator.chip().interrupts);
    }

    /** A nibble, without the side effects of a read. */
    public int peek(int address) {
        return calculator.chip().fetch(address & LAST_ADDRESS);
    }

    public static boolean isWritable(int address) {
        return Sacajawea.isRam(address) || Sacajawea.isIo(address);
    }

    /** Writes a nibble as the CPU would. */
    public void poke(int address, int nibble) {
        calculator.chip().write(address, nibble);
    }

    /** Runs one instruction, whatever is set on it. False if the machine waits for a key instead. */
    public boolean step() {
        boolean ran = calculator.stepInstruction();
        stoppedAtCycle = calculator.chip().cycles();
        return ran;
    }

    /** Whether the machine may stand where a user has stopped it. */
    boolean isInUse() {
        return watcher != null || stoppedAtCycle == calculator.chip().cycles();
    }

    /** As {@link Sacajawea#runTo}; true if it stopped on the way. */
    boolean runTo(long cycle) {
        Sacajawea chip = calculator.chip();
        if (watcher == null) {
            chip.runTo(cycle);
            return false;
        }
        WatchedBus bus = new WatchedBus(chip, watcher);
        chip.cpu.connect(bus);
        while (bus.stop == null && chip.cycles() < cycle) {
            if (!chip.interrupts.isAsleep() && chip.cycles() != stoppedAtCycle && bus.note(Cause.BREAKPOINT, pc())) {
                stoppedAtCycle = chip.cycles();
            } else {
                chip.advance(cycle);
            }
        }
        chip.cpu.connect(chip);
        if (bus.stop != null) {
            bus.stop.run();
        }
        return bus.stop != null;
    }

    private static final class WatchedBus implements Bus {
        private final Bus memory;
        private final Watcher watcher;
        private @Nullable Runnable stop;

        WatchedBus(Bus memory, Watcher watcher) {
            this.memory = memory;
            this.watcher = watcher;
        }

        @Override
        public int fetch(int address) {
            return memory.fetch(address);
        }

        @Override
        public int read(int address) {
            note(Cause.READ, address);
            return memory.read(address);
        }

        @Override
        public void write(int address, int nibble) {
            note(Cause.WRITE, address);
            memory.write(address, nibble);
        }

        boolean note(Cause cause, int address) {
            if (stop == null && watcher.watches(cause, address)) {
                stop = () -> watcher.reached(cause, address);
            }
            return stop != null;
        }
    }
}
