package typein.cpc.drive;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import typein.cpc.Cpc;
import typein.cpc.Memory;
import typein.cpc.Watches;
import typein.cpc.basic.BasicError;

/** Follows our BASIC from outside, by its symbols: the line that runs, errors and the return to Ready. */
public final class BasicMonitor {
    private final Cpc cpc;
    private final ToIntFunction<String> symbols;
    private final int currentLine;

    public BasicMonitor(Cpc cpc, ToIntFunction<String> symbols) {
        this.cpc = cpc;
        this.symbols = symbols;
        this.currentLine = symbols.applyAsInt("basic_current_line");
    }

    public Watches.Handle onReady(Runnable action) {
        return onRoutine("basic_ready", action);
    }

    /** Told of each error that no ON ERROR traps. */
    public Watches.Handle onError(Consumer<BasicError> listener) {
        return onRoutine("basic_error_report", () -> {
            int number = cpc.memory().ram(symbols.applyAsInt("basic_error_number"));
            listener.accept(new BasicError(number, variable("basic_error_line")));
        });
    }

    /** Runs as each program line is entered from its start. */
    public Watches.Handle onNewLine(Runnable action) {
        return onRoutine("basic_new_line", action);
    }

    /** Runs when the BASIC ROM, and not what else may be mapped there, reaches this label. */
    public Watches.Handle onRoutine(String label, Runnable action) {
        return cpc.watches().onExecute(symbols.applyAsInt(label), () -> {
            if (cpc.memory().isBuiltInUpperRomOn() && cpc.memory().hasFittedRoms()) {
                action.run();
            }
        });
    }

    /** The address of the pointer to the running line's number. */
    public int linePointer() {
        return currentLine;
    }

    /** The number of the running line; empty for a direct command. */
    public OptionalInt line() {
        int pointer = word(cpc.memory(), currentLine);
        return pointer == 0 ? OptionalInt.empty() : OptionalInt.of(word(cpc.memory(), pointer));
    }

    public Optional<String> lineInWords() {
        return line().stream().mapToObj(number -> "line " + number).findFirst();
    }

    /** One of BASIC's own 16-bit variables. */
    public int variable(String name) {
        return word(cpc.memory(), symbols.applyAsInt(name));
    }

    static int word(Memory memory, int address) {
        return memory.ram(address & 0xFFFF) | memory.ram(address + 1 & 0xFFFF) << 8;
    }
}
