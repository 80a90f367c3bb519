package typein.cpc.drive;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import typein.cpc.Memory;
import typein.cpc.basic.Real;
import typein.cpc.text.Country;

/**
 * Reads BASIC's variables from memory. Each is a link, a name, a type and a value; an array has its size and its
 * dimensions before its elements.
 */
public final class BasicVariables {
    /** A variable with its type's suffix, or an array with its bounds, and as many values as were asked for. */
    public record Variable(String name, String value) {}

    private static final int INTEGER = 1;
    private static final int STRING = 2;
    private static final int TYPE_BITS = 7;
    private static final int FUNCTION_BYTES = 2;
    private static final int LINK_BYTES = 2;

    private final Memory memory;
    private final int mostElements;
    private int at;

    private BasicVariables(Memory memory, int mostElements) {
        this.memory = memory;
        this.mostElements = mostElements;
    }

    public static List<Variable> read(Memory memory, BasicMonitor basic, int mostElements) {
        BasicVariables reader = new BasicVariables(memory, mostElements);
        List<Variable> variables = new ArrayList<>();
        reader.at = basic.variable("basic_variables");
        int arrays = basic.variable("basic_arrays");
        while (reader.at < arrays) {
            reader.simple(variables);
        }
        reader.at = arrays;
        while (reader.at < basic.variable("basic_arrays_end")) {
            variables.add(reader.array());
        }
        return variables;
    }

    /** DEF FN keeps its entries here too, with more bits set in the type. */
    private void simple(List<Variable> variables) {
        String name = name();
        int type = take();
        if (type > TYPE_BITS) {
            at += FUNCTION_BYTES;
        } else {
            variables.add(new Variable(name + suffix(type), value(type)));
        }
    }

    private Variable array() {
        String name = name();
        int type = take();
        int size = takeWord();
        int end = at + size;
        List<String> bounds = new ArrayList<>();
        for (int dimensions = take(); dimensions > 0; dimensions--) {
            bounds.add(0, Integer.toString(takeWord() - 1));
        }
        StringJoiner values = new StringJoiner(", ");
        for (int shown = 0; at < end && shown < mostElements; shown++) {
            values.add(value(type));
        }
        if (at < end) {
            values.add("...");
        }
        at = end;
        return new Variable(name + suffix(type) + "(" + String.join(",", bounds) + ")", values.toString());
    }

    private String name() {
        at += LINK_BYTES;
        StringBuilder name = new StringBuilder();
        int c = 0;
        while (c < 0x80 && at <= 0xFFFF) {
            c = take();
            // Upper case is made by clearing bit 5, which digits and the point lose too.
            name.append((char) ((c & 0x7F) < ' ' ? c & 0x7F | ' ' : c & 0x7F));
        }
        return name.toString();
    }

    private static String suffix(int type) {
        return type == INTEGER ? "%" : type == STRING ? "$" : "";
    }

    private String value(int type) {
        if (type == INTEGER) {
            return Short.toString((short) takeWord());
        }
        if (type == STRING) {
            int length = take();
            int address = takeWord();
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < length; i++) {
                text.append((char) memory.ram(address + i & 0xFFFF));
            }
            return '"' + Country.UK.toUnicode(text.toString()) + '"';
        }
        byte[] real = new byte[Real.BYTES];
        for (int i = 0; i < real.length; i++) {
            real[i] = (byte) take();
        }
        return Real.print(Real.decode(real, 0));
    }

    private int take() {
        return memory.ram(at++ & 0xFFFF);
    }

    private int takeWord() {
        return take() | take() << 8;
    }
}
