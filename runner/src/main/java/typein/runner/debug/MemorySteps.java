package typein.runner.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import typein.machine.InputException;
import typein.runner.script.Arguments;
import typein.runner.script.StepTable;

/** The steps that show and change a processor's memory. */
record MemorySteps(MachineCode code) {
    private static final int USUAL_INSTRUCTIONS = 10;
    private static final int CELLS_IN_A_ROW = 16;
    private static final int MOST_CELLS = 0x10000;

    void addTo(StepTable table) {
        table.query(
                "disassemble [ADDRESS] [COUNT]", "print instructions, with the firmware's symbols", this::disassemble);
        table.query("dump ADDRESS LENGTH", "print memory", this::dump);
        table.action("poke ADDRESS VALUE...", "write to memory", this::poke);
    }

    static int length(MachineCode code, int first, int least, Arguments args) {
        return fitting(code, first, args.number(least, MOST_CELLS));
    }

    private static int fitting(MachineCode code, int first, int length) {
        int end = code.widths().addresses();
        if (first + length > end) {
            throw new InputException(
                    "that goes past " + code.hex(end - 1) + "; give a length of at most " + (end - first));
        }
        return length;
    }

    private String disassemble(Arguments args) {
        int address = args.hasNext() ? code.resolve(args.word()).value() : code.pc();
        StringBuilder text = new StringBuilder();
        for (int left = args.hasNext() ? args.number(1, MOST_CELLS) : USUAL_INSTRUCTIONS; left > 0; left--) {
            code.labelAt(address).ifPresent(name -> text.append(name).append(":\n"));
            for (MachineCode.Instruction part : code.instructionAt(address)) {
                text.append(String.format(Locale.ROOT, "%-18s %s\n", row(address, part.length(), true), part.text()));
                address = (address + part.length()) % code.widths().addresses();
            }
        }
        return text.toString();
    }

    private String dump(Arguments args) {
        int first = code.resolve(args.word()).value();
        int end = first + length(code, first, 0, args);
        StringBuilder text = new StringBuilder();
        for (int start = first; start < end; start += CELLS_IN_A_ROW) {
            text.append(row(start, Math.min(CELLS_IN_A_ROW, end - start), false))
                    .append('\n');
        }
        return text.toString();
    }

    /** Bytes stand apart, and nibbles together. */
    private String row(int start, int count, boolean asCode) {

        return IntStream.range(start, start + count)
                .mapToObj(address -> code.cell(code.peek(address, asCode)))
                .collect(Collectors.joining(
                        " ".repeat(code.widths().cell() - 1), code.hex(start).substring(1) + ": ", ""));
    }

    private void poke(Arguments args) {
        int first = code.resolve(args.word()).value();
        List<Integer> values = new ArrayList<>();
        while (args.hasNext()) {
            values.add(args.number(0, (1 << 4 * code.widths().cell()) - 1));
        }
        fitting(code, first, values.size());
        code.poke(first, values);
    }
}
