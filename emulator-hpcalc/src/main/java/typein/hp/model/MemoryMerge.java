package typein.hp.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import typein.hp.panel.Faceplate;

/** Joins two memories that have grown apart from one start. Each takes what only the other changed. */
public final class MemoryMerge {
    private final Memory start;
    private final Memory first;
    private final Memory second;
    private final Memory merged;
    private boolean clash;

    /** Where both changed the same thing, the first wins. */
    public MemoryMerge(Memory start, Memory first, Memory second) {
        this.start = start;
        this.first = first;
        this.second = second;
        List<BigDecimal> variables = IntStream.range(0, Memory.VARIABLES)
                .mapToObj(i -> work(memory -> memory.variables().get(i)))
                .toList();
        Program program = program();
        Function<Memory, List<?>> standing = memory -> List.of(memory.program(), memory.pointer(), memory.returns());
        Memory place = standing.apply(first).equals(standing.apply(start)) ? second : first;
        boolean goesOn = place.program().equals(program);
        Memory joined = new Memory(
                pick(Memory::model),
                pick(Memory::stack),
                pick(Memory::lift),
                variables,
                settings(),
                program,
                goesOn ? place.pointer() : 0,
                goesOn ? place.returns() : List.of(),
                equations());
        Memory roomy = joined.fits() ? joined : joined.withModel(Faceplate.HP32SII);
        clash |= !roomy.fits();
        merged = roomy.fits() ? roomy : first;
    }

    public Memory merged() {
        return merged;
    }

    /** Whether a variable or a routine of the second's had to be left out. */
    public boolean leavesSomethingOut() {
        return clash;
    }

    private Program program() {
        if (first.program().equals(start.program()) || second.program().equals(start.program())) {
            return pick(Memory::program);
        }
        Set<Integer> labels = new LinkedHashSet<>(List.of(0));
        labels.addAll(first.program().labels());
        labels.addAll(second.program().labels());
        List<Instruction> lines = new ArrayList<>();
        for (int label : labels) {
            lines.addAll(work(memory -> label == 0 || memory.program().lineOf(label) != 0
                    ? memory.program().routine(label).lines()
                    : List.<Instruction>of()));
        }
        return new Program(lines);
    }

    private List<String> equations() {
        List<String> equations = new ArrayList<>(first.equations());
        equations.removeIf(
                text -> start.equations().contains(text) && !second.equations().contains(text));
        second.equations().stream()
                .filter(text ->
                        !start.equations().contains(text) && !first.equations().contains(text))
                .forEach(equations::add);
        return equations;
    }

    private ModeSettings settings() {
        int changed = start.settings().flags() ^ second.settings().flags();
        return new ModeSettings(
                mode(ModeSettings::format),
                mode(ModeSettings::angle),
                mode(ModeSettings::base),
                mode(ModeSettings::comma),
                first.settings().flags() & ~changed | second.settings().flags() & changed,
                mode(ModeSettings::denominator),
                mode(ModeSettings::function),
                mode(ModeSettings::seed),
                mode(ModeSettings::contrast));
    }

    private <T> T mode(Function<ModeSettings, T> part) {
        return pick(part.compose(Memory::settings));
    }

    /** A part that is someone's work, so that leaving it out counts. */
    private <T> T work(Function<Memory, T> part) {
        T picked = pick(part);
        clash |= !part.apply(second).equals(picked) && !part.apply(second).equals(part.apply(start));
        return picked;
    }

    private <T> T pick(Function<Memory, T> part) {
        return part.apply(part.apply(first).equals(part.apply(start)) ? second : first);
    }
}
