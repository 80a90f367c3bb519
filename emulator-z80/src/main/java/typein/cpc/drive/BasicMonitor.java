package typein.cpc.drive;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.cpc.Memory;
import typein.cpc.basic.BasicError;
import typein.cpc.basic.Program;
import typein.cpc.drive.Firmware.Pointers;

/** Follows any ROM's BASIC from outside, by what it writes to its own variables: the line that runs, and errors. */
public final class BasicMonitor {
    /** Told whenever the running line changes. */
    @FunctionalInterface
    public interface LineListener {
        /**
         * The number is 0 for a direct command, and at Ready.
         *
         * @param entered whether the line is about to run from its start
         */
        void onLine(int number, boolean entered);
    }

    /**
     * BASIC goes from line to line with nothing on the machine stack. RETURN, NEXT and the passes over the whole program
     * move the line pointer too, but they are subroutines.
     */
    private static final int EMPTY_STACK = 0xC000;

    /** Every frame ends with its line pointer and its size, and only a GOSUB's has this size. */
    private static final int GOSUB_FRAME_BYTES = 6;

    private static final int STACK_BYTES = 512;

    private final Cpc cpc;
    private final Memory memory;
    private final Supplier<Firmware> firmware;
    private final List<LineListener> lineListeners = new ArrayList<>();
    private Consumer<BasicError> errorListener = error -> {};
    private @Nullable BasicError error;

    /** The number of an error whose line BASIC may have yet to note, or 0. */
    private int raised;

    BasicMonitor(Cpc cpc, Supplier<Firmware> firmware) {
        this.cpc = cpc;
        this.memory = cpc.memory();
        this.firmware = firmware;
        // All layouts are watched, since a saved state may bring another ROM at any time.
        for (Pointers layout : Pointers.ALL) {
            watch(layout, layout.line() + 1, high -> lineMoved(high << 8 | memory.ram(layout.line())));
            watch(layout, layout.error(), this::errorWritten);
        }
        // Code that has gone astray may write anything on its way to a reset, and BASIC then starts afresh.
        cpc.watches().onExecute(GapWatch.COLD_START, () -> {
            if (memory.isLowerRomOn()) {
                forgetError();
            }
        });
    }

    /** Machine code that has taken over BASIC's memory does not count. */
    private void watch(Pointers layout, int address, IntConsumer listener) {
        cpc.watches().onWrite(address, (where, value) -> {
            if (layout.line() == pointers().line() && isInBasicRom()) {
                listener.accept(value);
            }
        });
    }

    private boolean isInBasicRom() {
        return cpc.cpu().pc() >= 0xC000
                && (memory.isBuiltInUpperRomOn() || (memory.isUpperRomOn() && memory.upperRom() == 0));
    }

    private void lineMoved(int pointer) {
        boolean entered = pointer != 0 && cpc.cpu().sp() == EMPTY_STACK;
        if (entered) {
            forgetError();
        } else if (pointer == 0) {
            reportError();
        }
        for (int i = 0; i < lineListeners.size(); i++) {
            lineListeners.get(i).onLine(numberAt(pointer), entered);
        }
    }

    private void errorWritten(int number) {
        boolean trapped = line().isPresent()
                && memory.ramWord(pointers().handler()) != 0
                && memory.ram(pointers().inHandler()) == 0;
        if (number != 0 && !trapped) {
            raised = number;
        }
    }

    /** Called at Ready; and at a wait for a key, since a syntax error leads to the editor instead. */
    void reportError() {
        if (raised != 0) {
            error = new BasicError(raised, numberAt(memory.ramWord(pointers().errorLine())));
            raised = 0;
            errorListener.accept(error);
        }
    }

    public void addLineListener(LineListener listener) {
        lineListeners.add(listener);
    }

    /** Told of each error that no ON ERROR traps. */
    public void setErrorListener(Consumer<BasicError> listener) {
        errorListener = listener;
    }

    /** The last such error, unless a program has run since, or the machine has been reset. */
    public Optional<BasicError> error() {
        return Optional.ofNullable(error);
    }

    public void forgetError() {
        error = null;
        raised = 0;
    }

    /** The number of the running line; empty for a direct command. */
    public OptionalInt line() {
        int number = numberAt(memory.ramWord(pointers().line()));
        return number == 0 ? OptionalInt.empty() : OptionalInt.of(number);
    }

    /** The lines whose GOSUBs are under way, the latest first; 0 stands for a direct command. */
    public List<Integer> callers() {
        List<Integer> lines = new ArrayList<>();
        int top = memory.ramWord(pointers().stack());
        for (int end = top; end > top - STACK_BYTES && memory.ram(end - 1) != 0; end -= memory.ram(end - 1)) {
            if (memory.ram(end - 1) == GOSUB_FRAME_BYTES) {
                lines.add(numberAt(memory.ramWord(end - 3)));
            }
        }
        return lines;
    }

    /** Where in the program READ goes on, or 0. */
    int dataAddress() {
        return pointers().data() == 0 ? 0 : memory.ramWord(pointers().data());
    }

    public int himem() {
        return memory.ramWord(pointers().himem());
    }

    private int numberAt(int pointer) {
        return pointer < Program.START_ADDRESS ? 0 : memory.ramWord(pointer);
    }

    private Pointers pointers() {
        return firmware.get().basic();
    }
}
