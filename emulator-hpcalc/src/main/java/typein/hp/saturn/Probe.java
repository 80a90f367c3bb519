package typein.hp.saturn;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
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

    /** A stop, and the breakpoint or watched nibble that caused it. */
    public record Stop(Cause cause, int address) {}

    private final SaturnCalculator calculator;
    private final NavigableSet<Integer> breakpoints = new TreeSet<>();
    private final NavigableSet<Integer> watchedReads = new TreeSet<>();
    private final NavigableSet<Integer> watchedWrites = new TreeSet<>();
    private Consumer<Stop> listener = stop -> {};
    private long stoppedAtCycle = -1;

    Probe(SaturnCalculator calculator) {
        this.calculator = calculator;
    }

    /** The listener is called between instructions; {@link SaturnCalculator#run} then returns. */
    public void onStop(Consumer<Stop> stopListener) {
        listener = stopListener;
    }

    /** The addresses that stop the machine in this way. The set is live: add to it and remove from it. */
    public NavigableSet<Integer> addresses(Cause cause) {
        return switch (cause) {
            case BREAKPOINT -> breakpoints;
            case READ -> watchedReads;
            case WRITE -> watchedWrites;
        };
    }

    public int pc() {
        return calculator.chip().cpu.pc;
    }

    private boolean isAsleep() {
        return calculator.chip().interrupts.isAsleep();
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
        return isArmed() || stoppedAtCycle == calculator.chip().cycles();
    }

    boolean isArmed() {
        return !breakpoints.isEmpty() || !watchedReads.isEmpty() || !watchedWrites.isEmpty();
    }

    /** As {@link Sacajawea#runTo}; true if it stopped on the way. */
    boolean runTo(long cycle) {
        Sacajawea chip = calculator.chip();
        WatchedBus bus = new WatchedBus(chip);
        chip.cpu.connect(bus);
        while (bus.stop == null && chip.cycles() < cycle) {
            if (!isAsleep() && chip.cycles() != stoppedAtCycle && breakpoints.contains(pc())) {
                bus.stop = new Stop(Cause.BREAKPOINT, pc());
                stoppedAtCycle = chip.cycles();
            } else {
                chip.advance(cycle);
            }
        }
        chip.cpu.connect(chip);
        if (bus.stop != null) {
            listener.accept(bus.stop);
        }
        return bus.stop != null;
    }

    private final class WatchedBus implements Bus {
        private final Bus memory;
        private @Nullable Stop stop;

        WatchedBus(Bus memory) {
            this.memory = memory;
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

        private void note(Cause cause, int address) {
            if (stop == null && addresses(cause).contains(address)) {
                stop = new Stop(cause, address);
            }
        }
    }
}
