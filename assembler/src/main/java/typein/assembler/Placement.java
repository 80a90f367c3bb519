package typein.assembler;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where code goes and where it runs: the sections, and any {@code phase} or {@code vars} block that is open. */
final class Placement {
    private final int unitBits;
    private final Map<String, Section> declared = new LinkedHashMap<>();
    private final Map<Section, LineFields> overflows = new LinkedHashMap<>();
    private final Section undeclared;
    private Section section;
    private @Nullable LineFields phase;
    private long phaseShift;
    private @Nullable LineFields vars;
    private long varsAddress;

    Placement(InstructionSet set) {
        unitBits = set.unitBits();
        undeclared = new Section("code", 0, 1 << set.addressBits(), unitBits, false);
        section = undeclared;
    }

    long address() {
        return vars != null ? varsAddress : section.address() + phaseShift;
    }

    /** What the symbol file says of a label here. */
    String place() {
        return vars != null || phase != null ? "ram" : section.name();
    }

    void put(int unit, LineFields line) {
        require(vars == null, "only labels and ds may stand between vars and endvars");
        section.put(unit);
        if (section.excess() > 0) {
            overflows.putIfAbsent(section, line);
        }
    }

    void charge(String part, int units) {
        section.charge(part, units);
    }

    /** Takes room for a variable; false outside {@code vars}. */
    boolean reserve(long units) {
        varsAddress += units;
        return vars != null;
    }

    void declare(String name, long origin, int size) {
        require(!declared.containsKey(name), "section " + name + " is already declared");
        declared.put(name, new Section(name, origin, size, unitBits, true));
        select(name);
    }

    void select(String name) {
        Section chosen = declared.get(name);
        if (chosen == null) {
            throw new SourceException("section " + name + " needs declaring first: section name,origin,size");
        }
        require(vars == null && phase == null, "close vars or phase before changing section");
        section = chosen;
    }

    /** Moves even when that is an error, so that what follows still has its proper address. */
    void org(long target) {
        long from = address();
        if (vars != null) {
            varsAddress = target;
        } else {
            section.moveTo(target - phaseShift);
        }
        require(target >= from, "org goes back: what comes before it is " + (from - target) + " too long");
    }

    /** Lays a block out as {@link Section#fit} does. */
    long fit(long expectedSize, Runnable block) {
        require(vars == null && phase == null, "fit cannot stand within phase or vars");
        return section.fit(expectedSize, block);
    }

    void beginPhase(long address, LineFields line) {
        require(phase == null && vars == null, "phase cannot stand within phase or vars");
        phase = line;
        phaseShift = address - section.address();
    }

    void endPhase() {
        require(phase != null, "dephase without phase");
        phase = null;
        phaseShift = 0;
    }

    void beginVars(long address, LineFields line) {
        require(vars == null, "vars cannot stand within vars");
        vars = line;
        varsAddress = address;
    }

    void endVars() {
        require(vars != null, "endvars without vars");
        vars = null;
    }

    /** The errors that show only at the end. */
    List<String> finish() {
        List<String> errors = new ArrayList<>();
        if (phase != null) {
            errors.add(phase.describe("phase without dephase"));
        }
        if (vars != null) {
            errors.add(vars.describe("vars without endvars"));
        }
        overflows.forEach((full, line) ->
                errors.add(line.describe("section " + full.name() + " overflows here, by " + full.excess())));
        return errors;
    }

    List<Section> sections() {
        return declared.isEmpty() ? List.of(undeclared) : List.copyOf(declared.values());
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new SourceException(otherwise);
        }
    }
}
