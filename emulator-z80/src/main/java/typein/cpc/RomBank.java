package typein.cpc;

import static typein.cpc.Memory.BLOCK_BYTES;

import java.util.Arrays;
import typein.machine.state.Crc32;
import typein.machine.state.State;

/** The contents of the ROM sockets. They never change. */
final class RomBank {
    final byte[] lower;

    /** The system ROM's upper half, which answers for every empty slot. */
    final byte[] builtIn;

    final byte[][] upper = new byte[Memory.ROM_SLOTS][];

    private int systemCrc;

    private RomBank(byte[] lower, byte[] builtIn) {
        this.lower = lower;
        this.builtIn = builtIn;
        Arrays.fill(upper, builtIn);
    }

    static RomBank of(CpcConfig config) {
        byte[] system = config.systemRom();
        RomBank bank = new RomBank(
                Arrays.copyOf(system, BLOCK_BYTES), Arrays.copyOfRange(system, BLOCK_BYTES, 2 * BLOCK_BYTES));
        config.upperRoms().forEach((slot, rom) -> {
            bank.upper[slot] = Arrays.copyOf(rom, BLOCK_BYTES);
            Arrays.fill(bank.upper[slot], rom.length, BLOCK_BYTES, (byte) 0xFF);
        });
        return bank;
    }

    boolean isEmpty(int slot) {
        return upper[slot] == builtIn;
    }

    /** A ROM in slot 0 takes the place of the built-in BASIC. */
    byte[] system() {
        byte[] both = Arrays.copyOf(lower, 2 * BLOCK_BYTES);
        System.arraycopy(upper[0], 0, both, BLOCK_BYTES, BLOCK_BYTES);
        return both;
    }

    int systemCrc() {
        if (systemCrc == 0) {
            systemCrc = Crc32.of(system());
        }
        return systemCrc;
    }

    boolean holdsTheSameAs(RomBank other) {
        boolean same = Arrays.equals(lower, other.lower) && Arrays.equals(builtIn, other.builtIn);
        for (int slot = 0; same && slot < upper.length; slot++) {
            same = (isEmpty(slot) && other.isEmpty(slot)) || Arrays.equals(upper[slot], other.upper[slot]);
        }
        return same;
    }

    /** Saves this bank, or gives the one that was saved. */
    RomBank exchange(State state) {
        RomBank bank = state.isRestoring() ? new RomBank(new byte[BLOCK_BYTES], new byte[BLOCK_BYTES]) : this;
        state.exchange(bank.lower);
        state.exchange(bank.builtIn);
        for (int slot = 0; slot < upper.length; slot++) {
            if (state.exchange(!isEmpty(slot))) {
                if (state.isRestoring()) {
                    bank.upper[slot] = new byte[BLOCK_BYTES];
                }
                state.exchange(bank.upper[slot]);
            }
        }
        return bank;
    }
}
