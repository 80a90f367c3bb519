package typein.runner.saturn;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import typein.hp.model.Instruction;
import typein.hp.model.Memory;
import typein.hp.model.MemoryText;
import typein.hp.model.ModeSettings;
import typein.hp.model.Program;
import typein.hp.number.Angle;
import typein.hp.number.Base;
import typein.hp.number.DisplayFormat;
import typein.hp.number.DisplayFormat.Style;
import typein.hp.number.Fraction;
import typein.hp.panel.Faceplate;
import typein.hp.saturn.RomImage;
import typein.hp.saturn.SaturnCalculator;
import typein.machine.InputException;
import typein.roms.FreeRoms;
import typein.roms.Symbols;

/** What the host knows of our firmware, all of it through its symbols: how RAM is laid out. */
final class FreeFirmware {
    static final RomImage ROM = RomImage.of(FreeRoms.hp32s());
    static final Symbols SYMBOLS = FreeRoms.hp32sSymbols();

    /** Between keys and between lines, where no edit of memory is half done. */
    private static final Set<Integer> RESTING_PLACES = Set.of(SYMBOLS.value("main_loop"), SYMBOLS.value("run_line"));

    private static final List<Style> STYLES = List.of(Style.FIX, Style.SCI, Style.ENG, Style.ALL);
    private static final List<Angle> ANGLES = List.of(Angle.DEG, Angle.RAD, Angle.GRAD);

    /** By the bits of a digit, which are never two. */
    private static final List<Base> BASES = List.of(Base.DEC, Base.BIN, Base.DEC, Base.OCT, Base.HEX);

    private static final int POINTER = 3;
    private static final int SEED_DIGITS = 15;

    private FreeFirmware() {}

    static SaturnCalculator newCalculator() {
        return SaturnCalculator.withFreeFirmware(ROM, SYMBOLS.value("asleep"));
    }

    /** RAM without the part that a reset clears. */
    static byte[] lastingRam(SaturnCalculator calculator) {
        byte[] ram = calculator.ramAtRest(RESTING_PLACES);
        Arrays.fill(ram, at("console_state"), at("PROGRAMS"), (byte) 0);
        return ram;
    }

    static boolean hasStoppedWithError(SaturnCalculator calculator) {
        return calculator.probe().peek(SYMBOLS.value("banner")) == SYMBOLS.value("BANNER_PROGRAM_ERROR");
    }

    /** What RAM holds; nothing if it is not as the firmware would leave it. */
    static Optional<Memory> read(byte[] ram) {
        try {
            Memory memory = decode(ram);
            return Optional.of(memory).filter(any -> memory.suitsModel() && Arrays.equals(write(memory), tidied(ram)));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return Optional.empty();
        }
    }

    /** As {@link #read}, for RAM from a file: each field must also lie in the range that the model's own file allows. */
    static Optional<Memory> readChecked(byte[] ram) {
        try {
            return read(ram).filter(memory -> memory.equals(MemoryText.read(MemoryText.write(memory))));
        } catch (IllegalArgumentException | InputException e) {
            return Optional.empty();
        }
    }

    /** Without what lies in free memory and on subroutine levels that do not count. */
    private static byte[] tidied(byte[] ram) {
        byte[] tidy = ram.clone();
        Arrays.fill(tidy, get(ram, "program_end", POINTER), get(ram, "variables", POINTER), (byte) 0);
        int depth = lastingReturns(ram).size();
        set(tidy, "depth", 1, depth);
        Arrays.fill(tidy, at("returns") + POINTER * depth, at("PROGRAMS"), (byte) 0);
        return tidy;
    }

    /** The pending returns; none if one leads to a SOLVE or an integration, which does not last. */
    private static List<Integer> lastingReturns(byte[] ram) {
        List<Integer> returns = IntStream.range(0, get(ram, "depth", 1))
                .mapToObj(level -> (int) Nibbles.get(ram, at("returns") + POINTER * level, POINTER, 16))
                .toList();
        if (returns.size() > Memory.MAX_RETURNS) {
            throw new IllegalArgumentException("too many returns");
        }
        return returns.stream().anyMatch(pointer -> pointer >> SYMBOLS.value("JOB_BIT") != 0) ? List.of() : returns;
    }

    private static Memory decode(byte[] ram) {
        List<BigDecimal> stack = IntStream.range(0, Memory.STACK_NAMES.size())
                .mapToObj(level -> Nibbles.real(ram, at("stack_x") + Nibbles.REAL * level))
                .toList();
        List<BigDecimal> variables = new ArrayList<>();
        int place = ram.length;
        for (int variable = 1; variable <= Memory.VARIABLES; variable++) {
            boolean there = (ram[at("variable_map") + variable / 4] >> variable % 4 & 1) != 0;
            place -= there ? Nibbles.REAL : 0;
            variables.add(there ? Nibbles.real(ram, place) : BigDecimal.ZERO);
        }
        List<Instruction> lines = new ArrayList<>();
        for (int start = at("PROGRAMS"); start < get(ram, "program_end", POINTER); ) {
            lines.add(LineCodes.read(ram, start));
            start += lines.get(lines.size() - 1).nibbleCount(Faceplate.HP32S);
        }
        List<Integer> pointers = pointersTo(lines);
        List<Integer> returns =
                lastingReturns(ram).stream().map(pointers::indexOf).toList();
        ModeSettings settings = new ModeSettings(
                new DisplayFormat(STYLES.get(get(ram, "style", 1)), get(ram, "places", 1)),
                ANGLES.get(get(ram, "angle", 1)),
                BASES.get(get(ram, "base", 1)),
                get(ram, "radix_comma", 1) != 0,
                get(ram, "flags", 3),
                Fraction.MAX_DENOMINATOR,
                get(ram, "chosen_label", 2),
                Nibbles.get(ram, at("seed"), SEED_DIGITS, 10),
                get(ram, "contrast", 1));
        int pointer = pointers.indexOf(get(ram, "pointer", POINTER));
        boolean lift = get(ram, "lift", 1) != 0;
        return new Memory(
                Faceplate.HP32S, stack, lift, variables, settings, new Program(lines), pointer, returns, List.of());
    }

    /** The RAM that holds this memory. */
    static byte[] write(Memory memory) {
        byte[] ram = new byte[SaturnCalculator.RAM_NIBBLES];
        set(ram, "signature", 4, SYMBOLS.value("LAYOUT"));
        putNumbers(ram, memory.stack(), memory.variables());
        set(ram, "lift", 1, memory.lift() ? 1 : 0);
        writeSettings(ram, memory.settings());
        List<Instruction> lines = memory.program().lines();
        List<Integer> pointers = pointersTo(lines);
        for (int i = 0; i < lines.size(); i++) {
            LineCodes.write(ram, pointers.get(i + 1), lines.get(i));
        }
        set(ram, "program_end", POINTER, pointers.get(lines.size() + 1));
        set(ram, "pointer", POINTER, pointers.get(memory.pointer()));
        set(ram, "depth", 1, memory.returns().size());
        for (int level = 0; level < memory.returns().size(); level++) {
            int pointer = pointers.get(memory.returns().get(level));
            Nibbles.put(ram, at("returns") + POINTER * level, POINTER, 16, pointer);
        }
        return ram;
    }

    /** Replaces the stack and the variables. False if they have run into the programs, or a SOLVE's or integral's room. */
    static boolean putNumbers(byte[] ram, List<BigDecimal> stack, List<BigDecimal> variables) {
        for (int level = 0; level < stack.size(); level++) {
            Nibbles.putReal(ram, at("stack_x") + Nibbles.REAL * level, stack.get(level));
        }
        int place = ram.length;
        long map = 0;
        for (int variable = 1; variable <= Memory.VARIABLES; variable++) {
            if (variables.get(variable - 1).signum() != 0) {
                place -= Nibbles.REAL;
                map |= 1L << variable;
                Nibbles.putReal(ram, place, variables.get(variable - 1));
            }
        }
        Nibbles.put(ram, at("variable_map"), Memory.VARIABLES / 4 + 1, 16, map);
        set(ram, "variables", POINTER, place);
        int job = get(ram, "job", 1);
        int room = job == 0
                ? 0
                : SYMBOLS.value(job < SYMBOLS.value("JOB_INTEGRAL") ? "SOLVE_NIBBLES" : "INTEGRAL_NIBBLES");
        return place >= get(ram, "program_end", POINTER) + room;
    }

    private static void writeSettings(byte[] ram, ModeSettings settings) {
        Nibbles.put(ram, at("seed"), SEED_DIGITS, 10, settings.seed());
        set(ram, "flags", 3, settings.flags());
        set(ram, "style", 1, STYLES.indexOf(settings.format().style()));
        set(ram, "places", 1, settings.format().places());
        set(ram, "angle", 1, ANGLES.indexOf(settings.angle()));
        set(ram, "base", 1, BASES.indexOf(settings.base()));
        set(ram, "chosen_label", 2, settings.function());
        set(ram, "radix_comma", 1, settings.comma() ? 1 : 0);
        set(ram, "contrast", 1, settings.contrast());
    }

    /** Tells the line that runs next. The debugger asks before each, so the programs are read only when they change. */
    static final class LineFinder {
        private byte[] code = new byte[0];
        private Program program = Program.EMPTY;
        private List<Integer> pointers = List.of();

        /** Gives the test the programs and the line, unless RAM is not as the firmware would leave it. */
        boolean test(byte[] ram, BiPredicate<Program, Integer> test) {
            byte[] now =
                    Arrays.copyOfRange(ram, at("PROGRAMS"), Math.max(get(ram, "program_end", POINTER), at("PROGRAMS")));
            if (!Arrays.equals(now, code)) {
                program = read(ram).map(Memory::program).orElse(Program.EMPTY);
                pointers = pointersTo(program.lines());
                code = program.size() == 0 ? new byte[0] : now;
            }
            int line = Collections.binarySearch(pointers, get(ram, "pointer", POINTER));
            return line >= 0 && test.test(program, Math.max(line, 1));
        }
    }

    /** By line number: PRGM TOP, each line, and the end. */
    private static List<Integer> pointersTo(List<Instruction> lines) {
        List<Integer> pointers = new ArrayList<>(List.of(0, at("PROGRAMS")));
        lines.forEach(line -> pointers.add(pointers.get(pointers.size() - 1) + line.nibbleCount(Faceplate.HP32S)));
        return pointers;
    }

    private static int get(byte[] ram, String symbol, int nibbles) {
        return (int) Nibbles.get(ram, at(symbol), nibbles, 16);
    }

    private static void set(byte[] ram, String symbol, int nibbles, int value) {
        Nibbles.put(ram, at(symbol), nibbles, 16, value);
    }

    private static int at(String symbol) {
        return SYMBOLS.value(symbol) - SaturnCalculator.RAM_ADDRESS;
    }
}
