package typein.cpc.drive;

import java.util.BitSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.cpc.CpcConfig;
import typein.cpc.Memory;
import typein.cpc.Watches;
import typein.z80.Z80;

/**
 * Notices when a program relies on the insides of Amstrad's ROMs, which ours do not share: a jump into a ROM anywhere
 * but at an entry. It only looks; the machine does what it would.
 *
 * <p>A program gets into a ROM by a restart, or by switching the ROM on and jumping. The restarts are watched; after a
 * switch, instructions are followed one by one for a while.
 */
public final class GapWatch {
    /** A finding, and the BASIC line that was running, or 0. */
    public record Gap(int line, String message) {}

    /** The addresses inside AMSDOS that our disc ROM serves too. */
    private static final Set<Integer> DISC_ROM_SHORTCUTS =
            Set.of(0xC581, 0xC603, 0xC60D, 0xC630, 0xC64E, 0xC652, 0xC666, 0xC763, 0xCA72);

    private static final int LOWER_END = 0x4000;
    private static final int UPPER_START = 0xC000;
    private static final int RESTARTS_END = 0x40;
    private static final int KERNEL_START = 0xB900;
    private static final int JUMPBLOCK_START = 0xBB00;
    private static final int JUMPBLOCK_END = 0xBE00;
    private static final int ROM_COMMANDS = 0xC006;
    private static final int[] ROM_SWITCHES = {0xB900, 0xB906, 0xB90F};
    private static final int JP = 0xC3;
    private static final int FIRST_ROM_STATE = 252;
    private static final int MOST_GAPS = 8;
    private static final int STEPS_PER_SWITCH = 2_000;

    /** Demos switch ROMs on every line; following them all would slow the machine for nothing. */
    private static final int STEPS_PER_POWER_ON = 1_000_000;

    private final Cpc cpc;
    private final Z80 cpu;
    private final Memory memory;
    private final BasicMonitor basic;
    private final Consumer<Gap> listener;
    private final BitSet known = new BitSet();
    private final BitSet reported = new BitSet();
    private Watches.@Nullable Handle trace;
    private int learntFrom;
    private boolean started;
    private boolean cameFromProgram;
    private int stepsLeft;
    private int allStepsLeft;

    private GapWatch(Cpc cpc, BasicMonitor basic, Consumer<Gap> listener) {
        this.cpc = cpc;
        this.cpu = cpc.cpu();
        this.memory = cpc.memory();
        this.basic = basic;
        this.listener = listener;
    }

    public static void attach(Cpc cpc, BasicMonitor basic, Consumer<Gap> listener) {
        new GapWatch(cpc, basic, listener).attach(cpc.watches());
    }

    private void attach(Watches watches) {
        watches.onExecute(ROM_COMMANDS, this::onBasicEntry);
        basic.addLineListener((number, entered) -> onReady());
        watches.onExecute(0x08, () -> lowJump(word(word(cpu.sp()))));
        watches.onExecute(0x0B, () -> lowJump(cpu.hl()));
        watches.onExecute(0x18, () -> farCall(word(word(cpu.sp()))));
        watches.onExecute(0x1B, () -> farCall(cpu.hl(), cpu.bc() & 0xFF));
        watches.onExecute(0x23, () -> farCall(cpu.hl()));
        watches.onExecute(0x28, () -> farCall(word(word(cpu.sp())), 254));
        for (int entry : ROM_SWITCHES) {
            watches.onExecute(entry, () -> startTraceIf(isProgram(word(cpu.sp()))));
        }
        watches.onOutput((port, value, write) -> {
            boolean romOn = write && (port & 0xC000) == 0x4000 && (value & 0xC0) == 0x80 && (value & 0x0C) != 0x0C;
            startTraceIf(romOn && isProgram(cpu.pc()));
        });
    }

    /** The entries are learnt from the jumpblock, before and after the disc ROM has patched it. */
    private void onBasicEntry() {
        if (memory.isUpperRomOn() && memory.upperRom() == 0) {
            if (learntFrom != memory.systemRomCrc()) {
                learntFrom = memory.systemRomCrc();
                known.clear();
            }
            started = false;
            allStepsLeft = STEPS_PER_POWER_ON;
            learnEntries();
        }
    }

    private void onReady() {
        if (!started) {
            learnEntries();
            started = true;
        }
    }

    private void learnEntries() {
        known.set(0, RESTARTS_END);
        for (int at = JUMPBLOCK_START; at < JUMPBLOCK_END - 2; at++) {
            int operand = BasicMonitor.word(memory, at + 1);
            switch (memory.ram(at)) {
                case 0xCF, 0xEF, JP -> known.set(operand % LOWER_END);
                case 0xDF -> known.set(BasicMonitor.word(memory, operand));
                default -> {}
            }
        }
    }

    private void lowJump(int low) {
        if ((low & LOWER_END) == 0) {
            farCall(low % LOWER_END, 254);
        }
    }

    private void farCall(int block) {
        farCall(word(block), memory.read(block + 2 & 0xFFFF));
    }

    private void farCall(int target, int rom) {
        if (known.get(target) || isFirmware(word(cpu.sp()))) {
            return;
        }
        if (target < LOWER_END && (rom == 252 || rom == 254)) {
            jumped(target, "lower");
        } else if (target >= UPPER_START && rom < 254 && isOurs(rom < FIRST_ROM_STATE ? rom : memory.upperRom())) {
            jumpedUp(target, rom < FIRST_ROM_STATE ? rom : memory.upperRom());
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
        boolean returned = word(cpu.sp() - 2 & 0xFFFF) == pc;
        if (cameFromProgram && !returned && !known.get(pc)) {
            if (pc < LOWER_END && !inProgram) {
                jumped(pc, "lower");
            } else if (pc >= UPPER_START && !inProgram && isOurs(memory.upperRom())) {
                jumpedUp(pc, memory.upperRom());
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

    private boolean isOurs(int slot) {
        return slot == 0 || slot == CpcConfig.DISC_ROM_SLOT;
    }

    /** An upper ROM's entries are the jumps that follow its header, one for each command. */
    private void jumpedUp(int target, int rom) {
        boolean command = (target - ROM_COMMANDS) % 3 == 0 && target >= ROM_COMMANDS && target < ROM_COMMANDS + 3 * 32;
        if (!command && !(DISC_ROM_SHORTCUTS.contains(target) && rom == CpcConfig.DISC_ROM_SLOT)) {
            jumped(target, "upper");
        }
    }

    private void jumped(int address, String rom) {
        if (started && memory.hasFittedRoms() && !reported.get(address) && reported.cardinality() < MOST_GAPS) {
            reported.set(address);
            String who = basic.lineInWords().orElse("the program");
            String message = String.format(
                    Locale.ROOT,
                    "%s jumps to &%04X in the %s ROM, which is no entry of the free firmware;"
                            + " if it goes wrong, give --rom with your own ROM",
                    who,
                    address,
                    rom);
            listener.accept(new Gap(basic.line().orElse(0), message));
        }
    }

    /**
     * Whether a return address shows the firmware to be the caller. Not the jumpblock, which programs patch; and not
     * the kernel with both ROMs off, since that is where a CALLed routine returns, and it may have come by a jump.
     */
    private boolean isFirmware(int address) {
        if (address >= KERNEL_START && address < JUMPBLOCK_END) {
            return address < JUMPBLOCK_START && (memory.isLowerRomOn() || memory.isUpperRomOn());
        }
        return !isProgram(address);
    }

    private boolean isProgram(int address) {
        if (address < LOWER_END) {
            return address >= RESTARTS_END && !memory.isLowerRomOn();
        }
        return address < UPPER_START ? address < KERNEL_START || address >= JUMPBLOCK_END : !memory.isUpperRomOn();
    }

    private int word(int address) {
        return memory.read(address) | memory.read(address + 1 & 0xFFFF) << 8;
    }
}
