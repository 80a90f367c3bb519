package typein.runner.debug;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import typein.machine.InputException;
import typein.machine.text.Spelling;
import typein.roms.Symbols.Symbol;
import typein.runner.script.Arguments;

/** A target's processor and memory. An address holds a byte on the Z80, and a nibble on the Saturn. */
public interface MachineCode {
    /** Of an address and of what it holds, in hexadecimal digits. */
    record Widths(int address, int cell, boolean hasPorts) {
        int addresses() {
            return 1 << 4 * address;
        }
    }

    /** Its length counts addresses. */
    record Instruction(int length, String text) {}

    Widths widths();

    int pc();

    /** Those of the ROM in place: none, unless it is ours. */
    Collection<Symbol> symbols();

    Optional<String> labelAt(int address);

    /** One instruction as the processor would see it, and after it any data that belongs to it. */
    List<Instruction> instructionAt(int address);

    /** With {@code asCode}, what the processor would fetch, and not the RAM under a ROM. */
    int peek(int address, boolean asCode);

    /** Writes all of the values, or refuses. */
    void poke(int address, List<Integer> values);

    /** Whether the processor runs machine code of the user's, which has no lines to step by. */
    boolean isInOwnCode();

    /** From now on, tells the debugger when one of these is reached. */
    void arm(Debugger debugger, List<Breakpoint> breakpoints);

    /**
     * Runs one instruction, or with {@code over} a call as a whole. False if the machine came to wait for a key instead.
     */
    boolean step(boolean over);

    /** A number or a symbol. */
    default Symbol resolve(String word) {
        OptionalInt number = Arguments.parseNumber(word);
        int last = widths().addresses() - 1;
        if (number.isPresent() && number.getAsInt() <= last) {
            return new Symbol(hex(number.getAsInt()), number.getAsInt(), "-");
        }
        return symbols().stream()
                .filter(symbol -> symbol.name().equalsIgnoreCase(word))
                .reduce((one, other) -> other.name().equals(word) ? other : one)
                .map(symbol -> new Symbol(symbol.name(), symbol.value() & last, symbol.section()))
                .orElseThrow(() -> new InputException(word + " is no address or symbol; "
                        + Spelling.suggestion(
                                word,
                                symbols().stream().map(Symbol::name).toList(),
                                "give one from " + hex(0) + " to " + hex(last))));
    }

    /** The instruction that runs next, with its address. */
    default String describePc() {
        return hex(pc()) + labelAt(pc()).map(name -> " " + name).orElse("") + ": "
                + instructionAt(pc()).get(0).text();
    }

    default String hex(int address) {
        return String.format(Locale.ROOT, "&%0" + widths().address() + "X", address);
    }

    /** What an address holds, in hexadecimal. */
    default String cell(int value) {
        return String.format(Locale.ROOT, "%0" + widths().cell() + "X", value);
    }
}
