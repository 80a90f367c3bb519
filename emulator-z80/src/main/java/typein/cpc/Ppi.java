package typein.cpc;

import java.util.Arrays;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * The 8255: three ports, each an output latch or an input. Source: Intel's data sheet. Left out: modes 1 and 2, which
 * no software was seen to use.
 */
public final class Ppi implements Stateful {
    public static final int PORT_A = 0;
    public static final int PORT_B = 1;
    public static final int PORT_C = 2;
    public static final int CONTROL = 3;

    private static final int SET_MODE = 0x80;
    private static final int ALL_INPUTS = 0x9B;

    private final int[] registers = new int[4];
    /** A bit for each of the 24 pins that is an input, port A's lowest. It follows from the mode. */
    private int inputs;

    Ppi() {}

    void reset() {
        write(CONTROL, ALL_INPUTS);
    }

    /** What was last latched for a port, or the mode. */
    public int register(int number) {
        return registers[number];
    }

    void write(int number, int value) {
        if (number != CONTROL) {
            registers[number] = value;
        } else if ((value & SET_MODE) != 0) {
            Arrays.fill(registers, 0);
            setMode(value);
        } else {
            int bit = value >> 1 & 7;
            registers[PORT_C] = registers[PORT_C] & ~(1 << bit) | (value & 1) << bit;
        }
    }

    private void setMode(int mode) {
        registers[CONTROL] = mode;
        inputs = (mode >> 4 & 1) * 0xFF | (mode >> 1 & 1) * 0xFF00 | (mode & 1) * 0x0F0000 | (mode >> 3 & 1) * 0xF00000;
    }

    /** The levels on a port's pins: the latch on its outputs, and {@code outside} on its inputs. */
    int pins(int port, int outside) {
        int listening = inputs >> Byte.SIZE * port;
        return outside & listening | registers[port] & ~listening;
    }

    @Override
    public void exchange(State state) {
        for (int i = 0; i < registers.length; i++) {
            registers[i] = state.exchange(registers[i], 0, 0xFF);
        }
        setMode(registers[CONTROL]);
    }
}
