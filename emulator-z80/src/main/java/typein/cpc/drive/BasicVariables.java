package typein.cpc.drive;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import typein.cpc.Memory;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Real;
import typein.machine.InputException;

/**
 * BASIC's variables in memory. Each is a link, a name, a type and a value; an array has its size and its dimensions
 * before its elements.
 */
public final class BasicVariables {
    /**
     * A variable or an array.
     *
     * @param name in capitals, with % or $ unless it is real
     * @param bounds the highest subscripts. The first subscript varies fastest in memory
     * @param size of one value, in bytes
     */
    public record Entry(String name, List<Integer> bounds, int address, int size, int count) {
        public boolean isString() {
            return size == STRING_BYTES;
        }

        /** Which value these subscripts mean, if they fit. */
        public OptionalInt indexOf(List<Integer> subscripts) {
            boolean fits = subscripts.size() == bounds.size();
            int index = 0;
            for (int i = bounds.size() - 1; fits && i >= 0; i--) {
                fits = subscripts.get(i) <= bounds.get(i);
                index = index * (bounds.get(i) + 1) + subscripts.get(i);
            }
            return fits ? OptionalInt.of(index) : OptionalInt.empty();
        }
    }

    private static final int INTEGER_BYTES = 2;
    private static final int STRING_BYTES = 3;
    private static final int LINK_BYTES = 2;

    /** DEF FN keeps its entries here too, with more bits set in the type. */
    private static final int LAST_TYPE = 7;

    private final Memory memory;
    private final Firmware.Pointers pointers;
    private final int stringHead;
    private int at;

    public BasicVariables(Memory memory, Firmware firmware) {
        this.memory = memory;
        this.pointers = firmware.basic();
        this.stringHead = firmware.dialect() == Dialect.BASIC_1_1 ? 2 : 0;
    }

    /** In the order of their making, and then the arrays. */
    public List<Entry> all() {
        List<Entry> entries = new ArrayList<>();
        int arrays = memory.ramWord(pointers.arrays());
        for (at = memory.ramWord(pointers.variables()); at < arrays; ) {
            String name = takeName();
            int type = memory.ram(at++);
            if (type <= LAST_TYPE) {
                entries.add(entry(name, type, List.of(), 1));
            }
            at += type <= LAST_TYPE ? type + 1 : 2;
        }
        for (at = arrays; at < memory.ramWord(pointers.arraysEnd()); ) {
            String name = takeName();
            int type = memory.ram(at++);
            int end = takeWord() + at;
            List<Integer> bounds = new ArrayList<>();
            for (int dimensions = memory.ram(at++); dimensions > 0; dimensions--) {
                bounds.add(0, takeWord() - 1);
            }
            entries.add(entry(name, type, bounds, Math.max(end - at, 0) / (type + 1)));
            at = end;
        }
        return entries;
    }

    /** A type is one less than its size. */
    private Entry entry(String name, int type, List<Integer> bounds, int count) {
        String suffix = type + 1 == INTEGER_BYTES ? "%" : type + 1 == STRING_BYTES ? "$" : "";
        return new Entry(name + suffix, bounds, at, type + 1, count);
    }

    private String takeName() {
        at += LINK_BYTES;
        StringBuilder name = new StringBuilder();
        int c = 0;
        while (c < 0x80 && at <= 0xFFFF) {
            c = memory.ram(at++);
            // Upper case is made by clearing bit 5, which digits and the point lose too.
            name.append((char) ((c & 0x7F) < ' ' ? c & 0x7F | ' ' : c & 0x7F));
        }
        return name.toString();
    }

    public BigDecimal number(Entry entry, int index) {
        int address = entry.address + index * entry.size;
        if (entry.size == INTEGER_BYTES) {
            return BigDecimal.valueOf((short) memory.ramWord(address));
        }
        byte[] real = new byte[Real.BYTES];
        for (int i = 0; i < real.length; i++) {
            real[i] = (byte) memory.ram(address + i);
        }
        return Real.decode(real, 0);
    }

    /** As CPC text. */
    public String string(Entry entry, int index) {
        int address = entry.address + index * entry.size;
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < memory.ram(address); i++) {
            text.append((char) memory.ram(memory.ramWord(address + 1) + i));
        }
        return text.toString();
    }

    public void setNumber(Entry entry, int index, BigDecimal number) {
        int address = entry.address + index * entry.size;
        BigDecimal whole = number.setScale(0, RoundingMode.HALF_UP);
        if (entry.size != INTEGER_BYTES) {
            byte[] real = Real.encode(number.abs())
                    .orElseThrow(() -> new InputException("a real goes up to 1.7E+38; give less"));
            real[Real.BYTES - 2] |= (byte) (number.signum() < 0 ? 0x80 : 0);
            for (int i = 0; i < real.length; i++) {
                memory.setRam(address + i, real[i]);
            }
        } else if (whole.toBigInteger().bitLength() < Short.SIZE) {
            setWord(address, whole.intValue());
        } else {
            throw new InputException(entry.name + " is an integer; give a number from -32768 to 32767");
        }
    }

    /**
     * Takes a block of string space as our BASIC does, below the lowest: the text, after its length as a word in 1.1.
     *
     * @param floor the address of the pointer to the byte below string space
     */
    public void setString(Entry entry, int index, String cpcText, int floor) {
        int text = memory.ramWord(floor) + 1 - cpcText.length();
        if (cpcText.length() > 0xFF || text - stringHead <= memory.ramWord(pointers.arraysEnd())) {
            throw new InputException("BASIC has no room for that string; give a shorter one");
        }
        if (!cpcText.isEmpty()) {
            for (int i = 0; i < cpcText.length(); i++) {
                memory.setRam(text + i, cpcText.charAt(i));
            }
            if (stringHead > 0) {
                setWord(text - stringHead, cpcText.length());
            }
            setWord(floor, text - stringHead - 1);
        }
        memory.setRam(entry.address + index * entry.size, cpcText.length());
        setWord(entry.address + index * entry.size + 1, text);
    }

    private int takeWord() {
        at += 2;
        return memory.ramWord(at - 2);
    }

    private void setWord(int address, int value) {
        memory.setRam(address, value);
        memory.setRam(address + 1, value >> 8);
    }
}
