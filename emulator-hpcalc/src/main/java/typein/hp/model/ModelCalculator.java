package typein.hp.model;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import typein.hp.number.Fault;
import typein.hp.panel.Annunciator;
import typein.hp.panel.Calculator;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Faceplate.Shift;
import typein.hp.panel.Key;
import typein.hp.panel.Lcd;
import typein.machine.state.State;

/**
 * The HP-32S or 32SII as a model of its behaviour, with the real one's pace. This class has what is not a key's meaning:
 * time, power, and the chords with C. Those are why C acts when it comes up.
 */
public final class ModelCalculator implements Calculator {
    private static final String STATE_NAME = "calculator model";
    private static final int STATE_VERSION = 2;
    private static final long AUTO_OFF_MICROS = 600 * MICROS_PER_SECOND;
    private static final long BLINK_MICROS = 250_000;
    private static final long LONGEST_LINE_MICROS = 10 * MICROS_PER_SECOND;
    private static final Set<Key> CHORD_KEYS = EnumSet.of(Key.PLUS, Key.MINUS, Key.LN, Key.POWER, Key.SQRT, Key.SIGMA);

    private final Memory cleared;
    private final Processor processor;
    private final Console console;
    private long timeMicros;
    private long busyUntilMicros;
    private long idleSinceMicros;
    private long testUntilMicros;
    private boolean off;
    private boolean stoppedByError;

    /** Bit n is the key of ordinal n. */
    private long keysDown;

    private Key lastKey = Key.C;

    /** Whether C is down and has yet to act. */
    private boolean clearPending;

    /** Whether C is down and no other key has made it act. */
    private boolean chording;

    private @Nullable IntPredicate breakpoint;

    /** Starts, and starts again after {@link #powerCycle}, with this memory. */
    public ModelCalculator(Memory cleared) {
        this.cleared = cleared;
        processor = new Processor(cleared);
        console = new Console(processor);
    }

    public Memory memory() {
        return processor.memory();
    }

    public Program program() {
        return processor.storage.program();
    }

    /** Replaces all of memory, and the model with it. The calculator is then on, stopped, and showing X. */
    public void setMemory(Memory memory) {
        if (!memory.fits()) {
            throw new IllegalArgumentException("too much for the " + memory.model());
        }
        processor.restore(memory);
        console.reset();
        console.equations.forgetPlace();
        wake();
    }

    /** Puts a number in X as if it had been keyed; a prompt goes on waiting for R/S. In program entry it is a line. */
    public void enter(BigDecimal number) {
        settle();
        if (console.programs.isActive()) {
            console.guarded(() -> console.programs.insert(Instruction.ofNumber(number)));
        } else {
            processor.perform(Instruction.ofNumber(number));
        }
    }

    /** Changes the stack and the variables alone, so that a prompt or a SOLVE can go on. False if there is no room. */
    public boolean setNumbers(List<BigDecimal> stack, List<BigDecimal> variables) {
        settle();
        try {
            processor.storage.storeAll(1, variables);
            processor.stack.restore(stack, processor.stack.lift);
            return true;
        } catch (Fault.Raised full) {
            return false;
        }
    }

    /** Stops, ends whatever was being keyed, and shows X; or in program entry, the line. */
    private void settle() {
        boolean programming = console.programs.isActive();
        wake();
        processor.halt();
        console.settle();
        console.reset();
        processor.banner = Banner.NONE;
        if (programming) {
            console.programs.open();
        }
    }

    /** The message on the display, if an error has stopped a program. */
    public Optional<String> programError() {
        return Optional.of(processor.banner)
                .filter(banner -> stoppedByError && banner.kind() == Banner.Kind.ERROR)
                .map(Banner::text);
    }

    /** The program stops, as by R/S, before each line for which the test holds. Null takes the test away. */
    public void setBreakpoint(@Nullable IntPredicate stopsBefore) {
        breakpoint = stopsBefore;
    }

    /** How many subroutine levels are in use. */
    public int depth() {
        return processor.depth();
    }

    @Override
    public Faceplate faceplate() {
        return console.model();
    }

    @Override
    public Lcd lcd() {
        if (off) {
            return Lcd.BLANK;
        }
        if (timeMicros < testUntilMicros) {
            List<Lcd.Cell> dark =
                    Collections.nCopies(Lcd.CELLS, Lcd.cellsOf("█,").get(0));
            return new Lcd(true, dark, EnumSet.allOf(Annunciator.class), processor.modes.contrast);
        }
        return new LcdComposer(console).lcd(timeMicros / BLINK_MICROS % 2 == 0);
    }

    @Override
    public boolean isDown(Key key) {
        return (keysDown >> key.ordinal() & 1) != 0;
    }

    @Override
    public void keyDown(Key key) {
        if (isDown(key)) {
            return;
        }
        keysDown |= 1L << key.ordinal();
        idleSinceMicros = timeMicros;
        if (key == Key.C) {
            clearDown();
        } else if (chording && CHORD_KEYS.contains(key)) {
            chord(key);
        } else if (processor.isRunning()) {
            stopIf(key == Key.RUN);
        } else if (!off) {
            chording = false;
            finishClear();
            console.release();
            lastKey = key;
            press(key);
        }
    }

    @Override
    public void keyUp(Key key) {
        if (!isDown(key)) {
            return;
        }
        keysDown &= ~(1L << key.ordinal());
        if (key == Key.C) {
            chording = false;
            finishClear();
        } else if (key == lastKey) {
            console.release();
        }
    }

    /** C switches on, stops a program, or cancels a function whose key is still down; otherwise it waits for a chord. */
    private void clearDown() {
        clearPending = !off && !processor.isRunning() && console.held == Console.Held.NOTHING;
        chording = true;
        console.held = Console.Held.NOTHING;
        stopIf(processor.isRunning());
        off = false;
    }

    private void finishClear() {
        if (clearPending) {
            clearPending = false;
            if (console.shift == Shift.NONE) {
                press(Key.C);
            } else {
                switchOff();
            }
        }
    }

    private void press(Key key) {
        // The key before this one may have started a program just now.
        if (!off && !processor.isRunning()) {
            stoppedByError = false;
            testUntilMicros = 0;
            busyUntilMicros = timeMicros;
            console.press(key);
        }
    }

    private void stopIf(boolean stops) {
        if (stops) {
            processor.halt();
            processor.banner = Banner.NONE;
        }
    }

    private void chord(Key key) {
        clearPending = false;
        Modes modes = processor.modes;
        switch (key) {
            case PLUS -> modes.contrast = Math.min(ModeSettings.MAX_CONTRAST, modes.contrast + 1);
            case MINUS -> modes.contrast = Math.max(0, modes.contrast - 1);
            case LN -> setMemory(memory());
            case POWER -> selfTest();
            default -> {
                if (isDown(Key.SQRT) && isDown(Key.SIGMA)) {
                    setMemory(cleared.withModel(faceplate()));
                    processor.banner = Banner.of(Banner.Kind.NOTE, "MEMORY CLEAR");
                }
            }
        }
    }

    /** Shows every segment for a second, and checks the count of free memory against what memory holds. */
    private void selfTest() {
        processor.reset();
        console.reset();
        boolean sound = memory().freeNibbles() == processor.storage.freeNibbles();
        processor.banner = Banner.of(Banner.Kind.NOTE, faceplate().modelName() + (sound ? " - OK" : " - FAIL 1"));
        testUntilMicros = timeMicros + MICROS_PER_SECOND;
    }

    private void switchOff() {
        console.settle();
        console.reset();
        processor.banner = Banner.NONE;
        off = true;
    }

    private void wake() {
        off = false;
        idleSinceMicros = timeMicros;
    }

    @Override
    public long timeMicros() {
        return timeMicros;
    }

    @Override
    public void run(long micros) {
        long end = timeMicros + micros;
        if (processor.isRunning()) {
            busyUntilMicros = Math.max(busyUntilMicros, timeMicros);
            while (processor.isRunning() && busyUntilMicros < end) {
                idleSinceMicros = busyUntilMicros;
                runLine();
            }
            stoppedByError = processor.banner.kind() == Banner.Kind.ERROR;
            console.pass(0);
            console.pass(processor.isRunning() ? 0 : end - idleSinceMicros);
        } else {
            console.pass(micros);
        }
        timeMicros = end;
        if (!off && timeMicros - idleSinceMicros >= AUTO_OFF_MICROS) {
            switchOff();
        }
    }

    private void runLine() {
        timeMicros = busyUntilMicros; // for a profiler
        if (breakpoint != null && processor.isRunningLines() && breakpoint.test(Math.max(processor.pointer(), 1))) {
            processor.halt();
        } else {
            busyUntilMicros += processor.step();
        }
    }

    @Override
    public boolean isWaitingForKey() {
        return !processor.isRunning() && timeMicros >= testUntilMicros;
    }

    @Override
    public void powerCycle() {
        timeMicros = 0;
        busyUntilMicros = 0;
        testUntilMicros = 0;
        keysDown = 0;
        clearPending = false;
        chording = false;
        setMemory(cleared);
    }

    @Override
    public byte[] saveState() {
        return State.save(STATE_NAME, STATE_VERSION, this::exchange);
    }

    @Override
    public void restoreState(byte[] state) {
        State.restore(STATE_NAME, STATE_VERSION, this::exchange, state);
    }

    private void exchange(State state) {
        processor.exchange(state);
        ConsoleState.exchange(console, state);
        timeMicros = state.exchange(timeMicros, 0, Long.MAX_VALUE / 2);
        long soon = timeMicros + LONGEST_LINE_MICROS;
        busyUntilMicros = state.exchange(busyUntilMicros, 0, soon);
        idleSinceMicros = state.exchange(idleSinceMicros, 0, soon);
        testUntilMicros = state.exchange(testUntilMicros, 0, soon);
        off = state.exchange(off);
        stoppedByError = state.exchange(stoppedByError);
        keysDown = state.exchange(keysDown);
        lastKey = state.exchange(lastKey);
        clearPending = state.exchange(clearPending);
        chording = state.exchange(chording);
        state.exchange(false); // Version 1 has a flag of the debugger's here.
    }
}
