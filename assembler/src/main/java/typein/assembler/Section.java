package typein.assembler;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** One ROM, or other run of addresses. Sizes are in the processor's units: bytes or nibbles. */
public final class Section {
    private final String name;
    private final int size;
    private final int unitBits;
    private final boolean declared;
    private final Map<String, Integer> usedByPart = new LinkedHashMap<>();
    private long origin;
    private byte[] units = new byte[256];
    private int position;

    Section(String name, long origin, int size, int unitBits, boolean declared) {
        this.name = name;
        this.origin = origin;
        this.size = size;
        this.unitBits = unitBits;
        this.declared = declared;
    }

    public String name() {
        return name;
    }

    /** The units that hold nothing, gaps left by {@code org} included. Negative after an overflow. */
    public int free() {
        return size - usedByPart.values().stream().mapToInt(Integer::intValue).sum();
    }

    /**
     * The units that each part takes. A part is a file that the main file includes, or one that is named after its
     * folder, with all that it includes in turn.
     */
    public Map<String, Integer> usedByPart() {
        return Collections.unmodifiableMap(usedByPart);
    }

    /** The contents, nibbles packed low one first. A declared section is filled up to its size with zeros. */
    public byte[] image() {
        int perByte = Byte.SIZE / unitBits;
        int length = declared ? size : Math.min(size, position);
        byte[] image = new byte[(length + perByte - 1) / perByte];
        for (int i = 0; i < Math.min(length, units.length); i++) {
            image[i / perByte] |= (byte) (units[i] << (i % perByte * unitBits));
        }
        return image;
    }

    long address() {
        return origin + position;
    }

    int excess() {
        return position - size;
    }

    /** Without a declaration, the image starts at the first {@code org}. */
    void moveTo(long address) {
        if (!declared && position == 0) {
            origin = address;
        } else {
            position = (int) Math.max(0, address - origin);
        }
    }

    void put(int unit) {
        if (position < size) {
            if (position >= units.length) {
                units = Arrays.copyOf(units, Math.min(size, 2 * position));
            }
            units[position] = (byte) unit;
        }
        position++;
    }

    void charge(String part, int count) {
        usedByPart.merge(part, count, Integer::sum);
    }
}
