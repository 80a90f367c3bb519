package typein.cpc.drive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.cpc.Memory;
import typein.cpc.Ppi;
import typein.cpc.Watches;
import typein.z80.Z80;

/**
 * Sees machine code hang. A program that lives writes to a port, or changes RAM, or has the keys or the tape switched
 * through to it. One that only counts in its registers may be pausing, for a while.
 *
 * <p>While the firmware's interrupts run, they write to ports and to their own RAM, and scan the keys. A program that is
 * otherwise still is then followed, to see whether it calls the firmware or reads its variables.
 */
final class HangWatch {
    private static final long LOOK_MICROS = 2_000_000;
    private static final int LOOKS_IN_LONGEST_PAUSE = 7;
    private static final int TAPE_MOTOR = 0x10;
    private static final int PSG_FUNCTION = 0xC0;
    private static final int PSG_READ = 0x40;
    private static final int KEYS_PORT = 0xF4;
    private static final int HALT = 0x76;
    private static final int JR = 0x18;
    private static final int JP = 0xC3;
    private static final int FIRMWARE_VARIABLES = 0xB100;

    private final Cpc cpc;
    private final Z80 cpu;
    private final Memory memory;
    private final StrayJumps jumps;

    /** The watches that follow a still program. Its first sign of life removes them. */
    private final List<Watches.Handle> following = new ArrayList<>();

    private Watches.Handle outputs;
    private boolean wasInProgram;
    private boolean portWritten;
    private boolean programWrotePort;
    private long lastLookMicros;
    private byte @Nullable [] ramAtLastLook;
    private int[] countersAtLastLook = {};
    private int stillLooks;

    HangWatch(Cpc cpc, StrayJumps jumps) {
        this.cpc = cpc;
        this.cpu = cpc.cpu();
        this.memory = cpc.memory();
        this.jumps = jumps;
        outputs = watchOutputs();
    }

    /** Once the program has written to a port there is no more to learn, until the next look. */
    private Watches.Handle watchOutputs() {
        return cpc.watches().onOutput((port, value, write) -> {
            portWritten = true;
            programWrotePort = isInProgram();
            if (programWrotePort) {
                outputs.remove();
            }
        });
    }

    /** To be asked now and then. */
    boolean hasHung() {
        if (Math.abs(cpc.timeMicros() - lastLookMicros) < LOOK_MICROS) {
            return false;
        }
        int portC = cpc.ppi().register(Ppi.PORT_C);
        boolean silent = (portC & TAPE_MOTOR) == 0
                && (portC & PSG_FUNCTION) != PSG_READ
                && (!portWritten || (!programWrotePort && isInProgram() && !hasEnded()));
        byte[] ram = silent ? memory.copyRam() : null;
        if (ram != null && portWritten) {
            Arrays.fill(ram, FIRMWARE_VARIABLES, StrayJumps.UPPER_START, (byte) 0);
        }
        boolean still = ram != null && Arrays.equals(ram, ramAtLastLook);
        stillLooks = still && (!portWritten || !following.isEmpty()) ? stillLooks + 1 : 0;
        int[] counters = {cpu.af() >> 8, cpu.bc(), cpu.de(), cpu.hl(), cpu.ix(), cpu.iy()};
        boolean hung = stillLooks >= (Arrays.equals(counters, countersAtLastLook) ? 1 : LOOKS_IN_LONGEST_PAUSE);
        stopFollowing();
        if (still && portWritten && !hung) {
            follow();
        }
        ramAtLastLook = ram;
        countersAtLastLook = counters;
        if (programWrotePort) {
            outputs = watchOutputs();
        }
        portWritten = false;
        programWrotePort = false;
        lastLookMicros = cpc.timeMicros();
        return hung;
    }

    /** A program that leaves the rest to the interrupts ends in a jump to itself, perhaps by way of a HALT. */
    private boolean hasEnded() {
        int at = memory.read(cpu.pc()) == HALT ? cpu.pc() + 1 & 0xFFFF : cpu.pc();
        int operand = memory.readWord(at + 1 & 0xFFFF);
        int target = memory.read(at) == JR ? at + 2 + (byte) operand : memory.read(at) == JP ? operand : -1;
        return target == at || (target == at - 1 && memory.read(target) == HALT);
    }

    private void follow() {
        Watches watches = cpc.watches();
        wasInProgram = true;
        following.add(watches.onEveryInstruction(() -> {
            stopFollowingIf(wasInProgram && !isInProgram() && cpu.pc() != StrayJumps.INTERRUPT);
            wasInProgram = isInProgram();
        }));
        // The firmware reads the keys from its ROM. A game's own handler may lie anywhere.
        following.add(watches.onPort(
                (port, value, write) -> stopFollowingIf(!write && port >> 8 == KEYS_PORT && !memory.isLowerRomOn())));
        for (int at = FIRMWARE_VARIABLES; at < StrayJumps.KERNEL_START; at++) {
            following.add(watches.onRead(at, (address, value) -> stopFollowingIf(wasInProgram)));
        }
    }

    private void stopFollowingIf(boolean lives) {
        if (lives) {
            stopFollowing();
        }
    }

    void stopFollowing() {
        following.forEach(Watches.Handle::remove);
        following.clear();
    }

    private boolean isInProgram() {
        return jumps.isProgram(cpu.pc());
    }
}
