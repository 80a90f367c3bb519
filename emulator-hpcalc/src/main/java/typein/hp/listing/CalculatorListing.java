package typein.hp.listing;

import static typein.hp.listing.Patterns.fits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import typein.hp.model.Instruction;
import typein.hp.model.Memory;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.model.Program;
import typein.hp.panel.Faceplate;
import typein.machine.text.Finding;
import typein.machine.text.Range;

/** Programs as text, read. Whatever could not be read is among the findings, and left out of the program. */
public final class CalculatorListing {
    static final Instruction SHOW_MESSAGES = Instruction.of(Op.SF, 10);
    static final Instruction EVALUATE = Instruction.of(Op.CF, 10);

    private static final Set<Op> ALSO_IN_BASIC =
            Set.of(Op.NUMBER, Op.EQUATION, Op.INPUT, Op.STOP, Op.RTN, Op.DEG, Op.RAD);

    private final List<Entry> entries;
    private final List<Finding> findings;
    private final Transcript reading;
    private final Program program;

    private CalculatorListing(Transcript reading) {
        this.reading = reading;
        findings = new ArrayList<>(reading.findings);
        entries = withEquations(withoutRepeatedLabels(inReadingOrder(reading.entries)));
        program = new Program(entries.stream().map(Entry::instruction).toList());
        for (Entry entry : all()) {
            if (entry.instruction().op() == Op.EQUATION && entry.form() != Entry.Form.MESSAGE) {
                Slips.inEquation(entry.word(), entry.instruction().equation()).ifPresent(findings::add);
            }
        }
        for (int i = 1; i < entries.size(); i++) {
            Entry before = entries.get(i - 1);
            Entry entry = entries.get(i);
            if (isOutOfStep(entries, i) && !hasErrorBetween(before, entry)) {
                String order = "line " + entry.name().orElseThrow() + " follows "
                        + before.name().orElseThrow();
                findings.add(
                        entry.word().warning("line-order", order + "; check for a line that is missing or doubled"));
            }
        }
        findings.sort(Comparator.comparingInt(Finding::row));
    }

    public static CalculatorListing read(String text) {
        return new CalculatorListing(Dm32.isStateFile(text) ? Dm32Reader.read(text) : InstructionReader.read(text));
    }

    /** Whether a text is meant for the calculator rather than for BASIC, slips or not. */
    public static boolean looksLike(String text) {
        CalculatorListing listing = read(text);
        if (listing.isStateFile() || !listing.equations().isEmpty()) {
            return true;
        }
        long telling = listing.entries.stream()
                .filter(entry -> !ALSO_IN_BASIC.contains(entry.instruction().op()))
                .count();
        // To this reader, a line of BASIC is a number, and then an error or a remark.
        long numberRows = text.lines()
                .filter(row -> fits(row, "\\s*[1-9]\\d*\\s*[A-Za-z'?|].*"))
                .count();
        return !listing.program.labels().isEmpty()
                ? 2 * telling >= listing.findings.size()
                : telling > listing.findings.size() + numberRows;
    }

    public Program program() {
        return program;
    }

    /** For the 32SII's equation list. */
    public List<String> equations() {
        return reading.equations.stream()
                .map(entry -> entry.instruction().equation())
                .toList();
    }

    /** Whether it is a {@link Dm32} file, which also sets modes and may have no program. */
    public boolean isStateFile() {
        return reading.setup.isPresent();
    }

    /** The memory with these programs in place of its own, if there are any, and with these equations added. */
    public Memory loadedInto(Memory memory) {
        Memory loaded = (entries.isEmpty() ? memory : memory.withProgram(program()))
                .withEquations(Stream.concat(
                                memory.equations().stream(),
                                equations().stream()
                                        .filter(text -> !memory.equations().contains(text)))
                        .toList());
        return reading.setup.map(setup -> setup.apply(loaded)).orElse(loaded);
    }

    /** An instruction, where it stands in the text, and where its line number does. */
    public record Placed(Instruction instruction, Range range, Optional<Range> name) {}

    /** In the program's order. */
    public List<Placed> lines() {
        return entries.stream().map(Entry::placed).toList();
    }

    /** In the order of the rows. The program is only whole if none is an error. */
    public List<Finding> findings() {
        return List.copyOf(findings);
    }

    /** The first thing in it that only the 32SII has, as an error for the 32S. */
    public Optional<Finding> needs32sii() {
        for (Entry entry : all()) {
            boolean isEquation = entry.instruction().op() == Op.EQUATION && entry.form() == Entry.Form.PLAIN;
            if (isEquation || !entry.instruction().isOn(Faceplate.HP32S)) {
                String what = isEquation ? "an equation" : entry.instruction().text();
                return Optional.of(entry.word().error("model", what + " needs the HP-32SII"));
            }
        }
        return Optional.empty();
    }

    /** An error at each instruction to which there is an objection. */
    public List<Finding> refused(String code, Function<Instruction, Optional<String>> objection) {
        List<Finding> errors = new ArrayList<>();
        for (Entry entry : entries) {
            objection
                    .apply(entry.instruction())
                    .ifPresent(message -> errors.add(entry.word().error(code, message)));
        }
        return errors;
    }

    /** Every GTO, XEQ and FN= whose label is not there. */
    public List<Finding> missingLabels() {
        return refused(
                "missing-label",
                line -> Optional.of(line.operand())
                        .filter(label -> line.op().operand() == Operand.LABEL
                                && label != Operand.INDIRECT
                                && program.lineOf(label) == 0)
                        .map(label -> "there is no LBL " + Operand.letter(label) + " for " + line.text()
                                + "; add it, or correct the letter"));
    }

    /** An error at the first line that an empty memory has no room for, if there is one. */
    public Optional<Finding> tooLargeFor(Faceplate model) {
        int capacity = Memory.capacityNibbles(model);
        int needed = 0;
        Word first = null;
        for (Entry entry : all()) {
            needed += entry.instruction().nibbleCount(model);
            first = first == null && needed > capacity ? entry.word() : first;
        }
        String message = "the program needs " + (entries.size() < Transcript.MAX_ENTRIES ? "" : "over ")
                + Memory.bytesText(needed) + " bytes, and the HP-" + model.modelName() + " has "
                + Memory.bytesText(capacity) + "; shorten it";
        return Optional.ofNullable(first).map(word -> word.error("too-large", message));
    }

    /** All that {@code typein check} says, in the order of the text. It is too large only if no model that can run it has room. */
    public List<Finding> check() {
        List<Finding> all = new ArrayList<>(findings);
        all.addAll(missingLabels());
        tooLargeFor(Faceplate.HP32SII)
                .flatMap(error -> needs32sii().isPresent() ? Optional.of(error) : tooLargeFor(Faceplate.HP32S))
                .ifPresent(all::add);
        all.sort(Finding.BY_PLACE);
        return all;
    }

    private List<Entry> all() {
        return Stream.concat(entries.stream(), reading.equations.stream()).toList();
    }

    private boolean hasErrorBetween(Entry first, Entry second) {
        return findings.stream()
                .anyMatch(finding -> finding.isError()
                        && finding.row() >= first.word().row()
                        && finding.row() <= second.word().row());
    }

    /** Whether flag 10 has been cleared since the label before this line, so that an equation there is evaluated. */
    static boolean followsEvaluate(List<Instruction> lines, int index) {
        int at = index;
        while (at > 0
                && lines.get(at).op() != Op.LBL
                && !List.of(SHOW_MESSAGES, EVALUATE).contains(lines.get(at))) {
            at--;
        }
        return lines.get(at).equals(EVALUATE)
                && (at == 0 || !lines.get(at - 1).text().contains("?"));
    }

    /** A listing printed in columns is read column by column, where its line numbers show that. */
    private static List<Entry> inReadingOrder(List<Entry> byRows) {
        List<Entry> byColumns =
                byRows.stream().sorted(Comparator.comparingInt(Entry::place)).toList();
        if (breaks(byRows) == 0
                || byColumns.equals(byRows)
                || byRows.stream().anyMatch(entry -> entry.name().isEmpty())) {
            return byRows;
        }
        // Below the end of a short column, only its name tells where a line belongs.
        List<String> labels = byColumns.stream()
                .filter(entry -> entry.name().orElseThrow().number() == 1)
                .map(entry -> entry.name().orElseThrow().label())
                .toList();
        List<Entry> byNames = byColumns.stream()
                .sorted(Comparator.comparing(
                        entry -> entry.name().orElseThrow(),
                        Comparator.comparingInt((LineName name) -> labels.indexOf(name.label()))
                                .thenComparingInt(LineName::number)))
                .toList();
        if (breaks(byColumns) > 0 && breaks(byNames) == 0) {
            return byNames;
        }
        return breaks(byColumns) < breaks(byRows) ? byColumns : byRows;
    }

    private static long breaks(List<Entry> entries) {
        return IntStream.range(1, entries.size())
                .filter(i -> isOutOfStep(entries, i))
                .count();
    }

    private static boolean isOutOfStep(List<Entry> entries, int i) {
        Optional<LineName> before = entries.get(i - 1).name();
        Optional<LineName> name = entries.get(i).name();
        return before.isPresent()
                && name.isPresent()
                && !name.get().follows(before.get())
                && !(name.get().number() == 1 && entries.get(i).instruction().op() == Op.LBL);
    }

    private List<Entry> withoutRepeatedLabels(List<Entry> all) {
        Map<Instruction, Entry> definitions = new HashMap<>();
        List<Entry> labels = all.stream()
                .filter(entry -> entry.instruction().op() == Op.LBL)
                .sorted(Comparator.comparing(entry -> entry.form() == Entry.Form.TRAILER))
                .toList();
        for (Entry label : labels) {
            Entry first = definitions.putIfAbsent(label.instruction(), label);
            if (first != null && label.form() != Entry.Form.TRAILER) {
                findings.add(label.word()
                        .error(
                                "repeated-label",
                                label.instruction().text() + " is on row "
                                        + first.word().row() + " already; give one of them another letter"));
            }
        }
        return all.stream()
                .filter(entry -> entry.equals(definitions.getOrDefault(entry.instruction(), entry)))
                .toList();
    }

    /** Without flag 10 a message is evaluated, so one that reads as an equation is respelt to work as one. */
    private List<Entry> withEquations(List<Entry> all) {
        List<Instruction> lines = all.stream().map(Entry::instruction).toList();
        boolean showsMessages = lines.contains(SHOW_MESSAGES);
        List<Entry> respelt = new ArrayList<>(all);
        for (int i = 0; i < all.size(); i++) {
            Entry entry = all.get(i);
            Optional<Instruction> equation = Optional.of(entry.instruction().equation())
                    .filter(text -> entry.form() == Entry.Form.QUOTED)
                    .flatMap(Literals::evidentEquation)
                    .map(Instruction::ofEquation);
            if (equation.isPresent() && followsEvaluate(lines, i)) {
                respelt.set(i, entry.with(equation.get(), Entry.Form.PLAIN));
            } else if (equation.isPresent() && !showsMessages) {
                respelt.set(i, entry.with(equation.get(), entry.form()));
                findings.add(entry.word()
                        .warning(
                                "model",
                                "only the HP-32SII can evaluate "
                                        + Word.quoted(equation.get().equation())
                                        + "; write EQN before it to select that model, or MSG if it is a message"));
            }
        }
        return respelt;
    }
}
