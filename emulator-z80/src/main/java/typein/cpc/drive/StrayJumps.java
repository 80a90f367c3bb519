package typein.cpc.drive;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.cpc.CpcConfig;
import typein.cpc.Memory;
import typein.cpc.Watches;
import typein.z80.Z80;

/**
 * Sees a program enter one of our ROMs anywhere but at an entry, as it may on Amstrad's.
 *
 * <p>It gets into the system ROM by a restart, or by switching the ROM on and jumping. The restarts are watched; after a
 * switch, instructions are followed one by one for a while. The disc ROM shows a stray call by itself: where AMSDOS has
 * code and ours has no entry, it holds RST &amp;38.
 */
final class StrayJumps {
    /** Told of each, with the ROM's name. */
    @FunctionalInterface
    interface Listener {
        void onJump(int address, String rom);
    }

    static final int LOWER_END = 0x4000;
    static final int UPPER_START = 0xC000;
    static final int FAR_CALL = 0x18;
    static final int INTERRUPT = 0x38;
    static final int KERNEL_START = 0xB900;

    /** The kernel calls a foreground program with nothing else on the stack. */
    private static final int FOREGROUND_SP = 0xBFFE;

    private static final int RESTARTS_END = 0x40;
    private static final int RESTORE_KERNEL = 0x44;

    private static final int JUMPBLOCK_START = 0xBB00;
    private static final int JUMPBLOCK_END = 0xBE00;
    private static final int BASIC_ENTRY = 0xC006;
    private static final int[] ROM_SWITCHES = {0xB900, 0xB906, 0xB90F};
    private static final int JP = 0xC3;
    private static final int RET = 0xC9;
    private static final int RST_38 = 0xFF;

    /** The ROM bytes of far addresses that select no ROM. */
    private static final int BOTH_ON = 252;

    private static final int UPPER_ON = 253;
    private static final int LOWER_ON = 254;
    private static final int BOTH_OFF = 255;
    private static final int STEPS_PER_SWITCH = 2_000;

    /** Demos switch ROMs on every line; following them all would slow the machine for nothing. */
    private static final int STEPS_PER_START = 1_000_000;

    private final Cpc cpc;
    private final Z80 cpu;
    private final Memory memory;
    private final Listener listener;
    private final BitSet lowerEntries = new BitSet();
    private Watches.@Nullable Handle trace;
    private int learntFrom;
    private boolean cameFromProgram;
    private int stepsLeft;
    private int allStepsLeft;

    StrayJumps(Cpc cpc, Listener listener) {
        this.cpc = cpc;
        this.cpu = cpc.cpu();
        this.memory = cpc.memory();
        this.listener = listener;
    }

    void start() {
        Watches watches = cpc.watches();
        watches.onExecute(BASIC_ENTRY, this::learnEntries);
        onRestart(0x08, () -> lowJump(inlineWord()));
        onRestart(0x0B, () -> lowJump(cpu.hl()));
        onRestart(FAR_CALL, () -> farCall(inlineWord()));
        onRestart(0x1B, () -> farCall(cpu.hl(), cpu.bc() & 0xFF));
        onRestart(0x23, () -> farCall(cpu.hl()));
        onRestart(0x28, () -> farCall(inlineWord(), LOWER_ON));
        watches.onExecute(INTERRUPT, this::lookForDiscRomTrap);
        for (int entry : ROM_SWITCHES) {
            watches.onExecute(entry, () -> startTraceIf(isProgram(caller())));
        }
    }

    /** Runs the action only while the restart is the firmware's: games such as Barbarian put their own code there. */
    void onRestart(int address, Runnable action) {
        cpc.watches().onExecute(address, () -> {
            if (memory.read(address) == JP
                    && memory.readWord(address + 1)
                            == (memory.lowerRom(address + 1) | memory.lowerRom(address + 2) << 8)) {
                action.run();
            }
        });
    }

    /** To be told when a write to the gate array leaves a ROM on. */
    void onRomOn() {
        startTraceIf(isProgram(cpu.pc()));
    }

    /** From the jumpblock and the indirections, which are fresh as BASIC starts. */
    private void learnEntries() {
        if (!memory.isBuiltInUpperRomOn()) {
            return;
        }
        allStepsLeft = STEPS_PER_START;
        learntFrom = memory.systemRomCrc();
        lowerEntries.clear();
        lowerEntries.set(0, RESTARTS_END);
        lowerEntries.set(RESTORE_KERNEL);
        for (int at = JUMPBLOCK_START; at < JUMPBLOCK_END - 2; at++) {
            int opcode = memory.ram(at);
            if (opcode == 0xCF || opcode == 0xEF || opcode == JP) {
                lowerEntries.set(memory.ramWord(at + 1) % LOWER_END);
            }
        }
    }

    private void lowJump(int low) {
        if ((low & LOWER_END) == 0) {
            farCall(low % LOWER_END, LOWER_ON);
        }
    }

    private void farCall(int block) {
        farCall(memory.readWord(block), memory.read(block + 2 & 0xFFFF));
    }

    private void farCall(int target, int rom) {
        if (isFirmware(caller()) && !isStartingProgram()) {
            return; // but a program that is being started chose the address
        }
        if (target < LOWER_END && (rom == BOTH_ON || rom == LOWER_ON)) {
            enteredLower(target);
        } else if (target < UPPER_START) {
            startTraceIf(rom != BOTH_OFF);
        } else if ((rom == BOTH_ON || rom == UPPER_ON ? memory.upperRom() : rom) == 0) {
            enteredBasic(target);
        }
    }

    /** At the far call's restart: whether MC START PROGRAM is making it. */
    boolean isStartingProgram() {
        return cpu.sp() == FOREGROUND_SP && caller() < LOWER_END && memory.isLowerRomOn();
    }

    private void lookForDiscRomTrap() {
        int next = caller();
        if (next > UPPER_START
                && memory.isUpperRomOn()
                && memory.upperRom() == CpcConfig.DISC_ROM_SLOT
                && !memory.isBuiltInUpperRomOn()
                && memory.read(next - 1) == RST_38
                && (memory.read(next) == RST_38 || memory.read(next) == RET)) {
            listener.onJump(next - 1, "disc");
        }
    }

    private void startTraceIf(boolean switched) {
        if (switched && allStepsLeft > 0) {
            stepsLeft = STEPS_PER_SWITCH;
            cameFromProgram = isProgram(cpu.pc());
            trace = trace == null ? cpc.watches().onEveryInstruction(this::follow) : trace;
            cpu.endRun(); // or it would run on unwatched to the end of its batch
        }
    }

    private void follow() {
        int pc = cpu.pc();
        boolean inProgram = isProgram(pc);
        boolean returned = memory.readWord(cpu.sp() - 2 & 0xFFFF) == pc;
        if (cameFromProgram && !inProgram && !returned) {
            if (pc < LOWER_END) {
                enteredLower(pc);
            } else if (pc >= UPPER_START && memory.isBuiltInUpperRomOn()) {
                enteredBasic(pc);
            }
        }
        cameFromProgram = inProgram;
        allStepsLeft--;
        boolean romsOff = inProgram && !memory.isLowerRomOn() && !memory.isUpperRomOn();
        if ((--stepsLeft <= 0 || romsOff) && trace != null) {
            trace.remove();
            trace = null;
        }
    }

    private void enteredLower(int address) {
        if (knowsRom() && !lowerEntries.get(address)) {
            listener.onJump(address, "lower");
        }
    }

    private void enteredBasic(int address) {
        if (knowsRom() && address != BASIC_ENTRY) {
            listener.onJump(address, "upper");
        }
    }

    /** Not before our BASIC has started on it. */
    private boolean knowsRom() {
        return learntFrom == memory.systemRomCrc();
    }

    /**
     * Whether a return address shows the firmware to be the caller. Not the jumpblock, which programs patch; and not
     * the kernel with both ROMs off, since that is where a CALLed routine returns, and it may have come by a jump.
     */
    private boolean isFirmware(int address) {
        if (address >= KERNEL_START && address < JUMPBLOCK_END) {
            return isKernel(address) && (memory.isLowerRomOn() || memory.isUpperRomOn());
        }
        return !isProgram(address);
    }

    static boolean isKernel(int address) {
        return address >= KERNEL_START && address < JUMPBLOCK_START;
    }

    boolean isProgram(int address) {
        if (address < LOWER_END) {
            return address >= RESTARTS_END && !memory.isLowerRomOn();
        }
        return address < UPPER_START ? address < KERNEL_START || address >= JUMPBLOCK_END : !memory.isUpperRomOn();
    }

    /** The address on top of the stack. */
    int caller() {
        return memory.readWord(cpu.sp());
    }

    /** At the far call's restart: where it leads. */
    int farTarget() {
        return memory.readWord(inlineWord());
    }

    private int inlineWord() {
        return memory.readWord(caller());
    }
}
