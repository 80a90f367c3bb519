package typein.assembler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One ROM, or other run of addresses. Sizes are in the processor's units: bytes or nibbles. */
public final class Section {
    /** Room that an {@code org} has skipped. */
    private record Gap(int start, int size) {}

    private final List<Gap> gaps = new ArrayList<>();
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

    /** The longest run of free units. */
    public int longestFree() {
        return gaps.stream().mapToInt(Gap::size).reduce(size - position, Math::max);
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
            int target = (int) Math.max(0, address - origin);
            gaps.add(new Gap(position, target - position));
            position = target;
        }
    }

    /** Runs a block in the smallest gap that holds the size expected, or else here, and gives the size that it had. */
    long fit(long expectedSize, Runnable block) {
        int resume = position;
        Optional<Gap> chosen =
                gaps.stream().filter(gap -> gap.size() >= expectedSize).min(Comparator.comparingInt(Gap::size));
        chosen.ifPresent(gaps::remove);
        int start = chosen.map(Gap::start).orElse(position);
        position = start;
        block.run();
        int taken = position - start;
        if (chosen.isPresent()) {
            gaps.add(new Gap(position, chosen.get().size() - taken));
            position = resume;
        }
        return taken;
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
