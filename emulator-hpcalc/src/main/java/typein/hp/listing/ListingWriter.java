package typein.hp.listing;

import java.util.List;
import java.util.Optional;
import typein.hp.model.Instruction;
import typein.hp.model.Memory;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.model.Program;
import typein.hp.panel.Faceplate;

/** Programs as text, which {@link CalculatorListing#read} takes back unchanged. */
public final class ListingWriter {
    private ListingWriter() {}

    /** The programs, and then the equation list. */
    public static String write(Memory memory) {
        StringBuilder text = new StringBuilder(write(memory.program(), memory.model()));
        for (String equation : memory.equations()) {
            boolean bare = readsAsItself(equation) && !equation.contains("  ");
            text.append("EQN LIST ")
                    .append(bare ? equation : '"' + equation + '"')
                    .append('\n');
        }
        return text.toString();
    }

    /** Numbered lines, and after each label its size. */
    public static String write(Program program, Faceplate model) {
        StringBuilder text = new StringBuilder();
        int label = 0;
        for (int number = 1; number <= program.size(); number++) {
            Instruction line = program.line(number);
            label = line.op() == Op.LBL ? line.operand() : label;
            text.append(program.lineName(number) + " " + spelt(program.lines(), number - 1, model) + "\n");
            if (label != 0
                    && (number == program.size() || program.line(number + 1).op() == Op.LBL)) {
                String size = Memory.bytesText(program.routine(label).nibbles(model));
                text.append("# " + Operand.letter(label) + ": " + size + " bytes\n");
            }
        }
        return text.toString();
    }

    private static String spelt(List<Instruction> lines, int index, Faceplate model) {
        Instruction line = lines.get(index);
        if (line.op() != Op.EQUATION) {
            return line.text();
        }
        boolean showsMessages =
                lines.contains(CalculatorListing.SHOW_MESSAGES) && !CalculatorListing.followsEvaluate(lines, index);
        boolean evident = Literals.evidentEquation(line.equation()).isPresent();
        if (model == Faceplate.HP32SII && (evident || !showsMessages) && readsAsItself(line.equation())) {
            return "EQN " + line.equation();
        }
        return (evident && !showsMessages ? "MSG " : "") + line.text();
    }

    private static boolean readsAsItself(String equation) {
        return Literals.equation(equation).equals(Optional.of(equation));
    }
}
