package typein.cpc.drive;

import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.cpc.Memory;

/**
 * Gives one note when a program goes wrong in a way that Amstrad's ROMs might cure: it jumps into the middle of a ROM,
 * resets the machine, or hangs. It only looks; the machine does what it would.
 */
public final class GapWatch {
    /** A finding, and the BASIC line that was running, or 0. */
    public record Gap(int line, String message) {}

    private static final String CURE = "give --rom with your own ROM";
    private static final String DISC_CURE = "give --rom and --disc-rom with your own ROMs";

    /** The reset's restart has turned the lower ROM on, which tells it from a program's own code at 0. */
    static final int COLD_START = 0x05;

    private static final int POWER_ON_MICROS = 100;
    private static final int RST_0 = 0xC7;

    private final Cpc cpc;
    private final Memory memory;
    private final BasicMonitor basic;
    private final Consumer<Gap> listener;
    private final StrayJumps jumps;
    private final HangWatch hangs;
    private final Set<String> given = new HashSet<>();

    /** Whether the program that runs has had its note, or meant the reset that follows. */
    private boolean explained;

    /** The line that BASIC last began; 0 once machine code has the machine to itself. */
    private int line;

    private @Nullable String foreignFirmware;
    private Optional<Gap> last = Optional.empty();

    public GapWatch(Cpc cpc, BasicMonitor basic, Consumer<Gap> listener) {
        this.cpc = cpc;
        this.memory = cpc.memory();
        this.basic = basic;
        this.listener = listener;
        jumps = new StrayJumps(cpc, this::onStrayJump);
        jumps.onRestart(StrayJumps.FAR_CALL, this::onFarCall);
        jumps.start();
        hangs = new HangWatch(cpc, jumps);
        basic.addLineListener((number, entered) -> onLine(number));
        cpc.watches().onExecute(COLD_START, this::onColdStart);
        cpc.watches().onRomOn(this::onRomOn);
    }

    /** For a new program, or a state of another. */
    public void forget() {
        given.clear();
        last = Optional.empty();
        hangs.stopFollowing();
        explained = false;
        line = 0;
        foreignFirmware = null;
    }

    /**
     * RAM holds another firmware's kernel, as a snapshot's may. Many games never call it again, so the note waits until
     * it turns a ROM on.
     */
    public void expectForeignFirmware(String note) {
        foreignFirmware = note;
        int pc = cpc.cpu().pc();
        if (pc < StrayJumps.LOWER_END ? memory.isLowerRomOn() : pc >= StrayJumps.UPPER_START && memory.isUpperRomOn()) {
            tell(0, note);
        }
    }

    /** The latest since {@link #forget}. */
    public Optional<Gap> last() {
        return last;
    }

    /** Looks for a hang; to be called now and then. */
    public void poll() {
        if (hangs.hasHung() && !explained) {
            wentWrong("has stopped, and no longer reads the keys");
        }
    }

    private void onLine(int number) {
        explained &= number != 0; // at Ready the program is over
        line = number;
    }

    private void onRomOn() {
        if (foreignFirmware != null && StrayJumps.isKernel(cpc.cpu().pc())) {
            tell(0, foreignFirmware);
        }
        jumps.onRomOn();
    }

    private void onFarCall() {
        if (jumps.isStartingProgram()) {
            line = 0;
        } else if (memory.isBuiltInUpperRomOn() && jumps.farTarget() == 0) {
            explained = true; // CALL 0
        }
    }

    /** A key that is still down is taken to have asked for it, as in a game's menu. */
    private void onColdStart() {
        if (!memory.isLowerRomOn() || cpc.timeMicros() < POWER_ON_MICROS) {
            return;
        }
        boolean programReturned = jumps.isStartingProgram() && memory.lowerRom(jumps.caller() - 1) == RST_0;
        if (!programReturned && !cpc.isKeyDown()) {
            wentWrong("has reset the CPC");
        }
        foreignFirmware = null;
    }

    private void wentWrong(String how) {
        int at = runningLine();
        String who = at == 0 ? "the program " : "the machine code that line " + at + " calls ";
        String check = at == 0 ? "" : "check the DATA that it comes from, or ";
        tell(at, foreignFirmware != null ? foreignFirmware : who + how + "; if it should not, " + check + CURE);
    }

    private void onStrayJump(int address, String rom) {
        int at = runningLine();
        String message = String.format(
                Locale.ROOT,
                "%s jumps to &%04X in the %s ROM, which is no entry of the free firmware; if it goes wrong, %s",
                at == 0 ? "the program" : "line " + at,
                address,
                rom,
                rom.equals("disc") ? DISC_CURE : CURE);
        tell(at, message);
    }

    /** Machine code may have overwritten BASIC's variables, and then no line is running. */
    private int runningLine() {
        return basic.line().orElse(0) == line ? line : 0;
    }

    private void tell(int at, String message) {
        if (!explained && memory.hasFittedRoms() && given.add(message)) {
            last = Optional.of(new Gap(at, message));
            last.ifPresent(listener);
        }
        explained = true;
    }
}
