package typein.hp.model;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import typein.hp.number.Fault;
import typein.hp.number.Reals;
import typein.hp.number.Sums;
import typein.hp.panel.Faceplate;

/** The memory that variables, sums, programs and equations share. Whatever does not fit is refused whole. */
final class Storage {
    static final int FIRST_SUM = 28;

    private final BigDecimal[] variables = new BigDecimal[Memory.VARIABLES];
    private Faceplate model = Faceplate.HP32S;
    private Program program = Program.EMPTY;
    private List<String> equations = List.of();
    private int freeNibbles;
    private int reservedNibbles;

    void restore(Memory memory) {
        model = memory.model();
        memory.variables().toArray(variables);
        program = memory.program();
        equations = memory.equations();
        freeNibbles = memory.freeNibbles();
        reservedNibbles = 0;
    }

    Faceplate model() {
        return model;
    }

    int freeNibbles() {
        return freeNibbles;
    }

    /** Room for SOLVE or integration to work in, in place of what was reserved before. */
    void reserve(int nibbles) {
        take(nibbles - reservedNibbles);
        reservedNibbles = nibbles;
    }

    /** The variable that an operand means, from 1. Only the 32SII's (i) reaches i and the sums. */
    int variableOf(int operand) {
        return operand == Operand.INDIRECT
                ? index(model == Faceplate.HP32S ? Operand.LETTERS : Memory.VARIABLES)
                : operand;
    }

    /** The label that an operand means, which must exist. */
    int labelOf(int operand) {
        int label = operand == Operand.INDIRECT ? index(Operand.LETTERS) : operand;
        Fault.NONEXISTENT.raiseIf(program.lineOf(label) == 0);
        return label;
    }

    BigDecimal value(int variable) {
        return variables[variable - 1];
    }

    List<BigDecimal> values() {
        return List.of(variables);
    }

    void store(int variable, BigDecimal value) {
        take(Memory.nibblesOf(value) - Memory.nibblesOf(value(variable)));
        variables[variable - 1] = value;
    }

    Sums sums() {
        BigDecimal[] sums = Arrays.copyOfRange(variables, FIRST_SUM - 1, Memory.VARIABLES);
        return new Sums(sums[0], sums[1], sums[2], sums[3], sums[4], sums[5]);
    }

    /** Into so many variables in a row. */
    void storeAll(int first, List<BigDecimal> values) {
        int more = 0;
        for (int i = 0; i < values.size(); i++) {
            more += Memory.nibblesOf(values.get(i)) - Memory.nibblesOf(value(first + i));
        }
        take(more);
        System.arraycopy(values.toArray(BigDecimal[]::new), 0, variables, first - 1, values.size());
    }

    void clearVariables() {
        storeAll(1, Collections.nCopies(Operand.INDEX, BigDecimal.ZERO));
    }

    void clearSums() {
        storeAll(FIRST_SUM, Collections.nCopies(Memory.VARIABLES - Operand.INDEX, BigDecimal.ZERO));
    }

    Program program() {
        return program;
    }

    void setProgram(Program changed) {
        take(changed.nibbles(model) - program.nibbles(model));
        program = changed;
    }

    List<String> equations() {
        return equations;
    }

    void setEquations(List<String> changed) {
        take(Memory.nibblesOf(changed) - Memory.nibblesOf(equations));
        equations = List.copyOf(changed);
    }

    private int index(int last) {
        BigDecimal i = value(Operand.INDEX);
        int index = Reals.exponent(i) > 1 ? 0 : Math.abs(Reals.integerPart(i).intValue());
        Fault.INVALID_INDEX.raiseIf(index < 1 || index > last);
        return index;
    }

    private void take(int nibbles) {
        Fault.MEMORY_FULL.raiseIf(nibbles > freeNibbles);
        freeNibbles -= nibbles;
    }
}
