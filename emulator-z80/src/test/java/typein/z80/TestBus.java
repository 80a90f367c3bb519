package typein.z80;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** 64K of RAM with no wait states, which notes every access. */
final class TestBus extends Bus {
    /** An access, with its pins as SingleStepTests spells them. */
    record Access(long tState, String pins, int address, int value) {}

    final byte[] memory = new byte[0x10000];
    final List<Access> accesses = new ArrayList<>();
    IntUnaryOperator ports = port -> port >> 8;
    int vector = 0xFF;

    void load(int address, int... bytes) {
        for (int i = 0; i < bytes.length; i++) {
            memory[address + i & 0xFFFF] = (byte) bytes[i];
        }
    }

    int word(int address) {
        return memory[address] & 0xFF | (memory[address + 1] & 0xFF) << 8;
    }

    private int note(long tState, String pins, int address, int value) {
        accesses.add(new Access(tState, pins, address, value));
        return value;
    }

    @Override
    public long ready(long tState) {
        return tState;
    }

    @Override
    public int fetch(int address, long tState) {
        return read(address, tState);
    }

    @Override
    public int read(int address, long tState) {
        return note(tState, "r-m-", address, memory[address] & 0xFF);
    }

    @Override
    public void write(int address, int value, long tState) {
        memory[address] = (byte) note(tState, "-wm-", address, value);
    }

    @Override
    public int input(int port, long tState) {
        return note(tState, "r--i", port, ports.applyAsInt(port));
    }

    @Override
    public void output(int port, int value, long tState) {
        note(tState + 1, "-w-i", port, value); // the traces flag the T-state after IORQ falls
    }

    @Override
    public int acknowledge(long tState) {
        return vector;
    }
}
