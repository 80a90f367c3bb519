package typein.hp.model;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import typein.hp.panel.Faceplate;

/**
 * Continuous memory as a value: all that survives OFF. Sizes are in nibbles, since an instruction takes a byte and a
 * half.
 *
 * @param stack X, Y, Z, T and LASTx
 * @param lift whether the next number lifts the stack
 * @param variables A to Z, i, n, Σx, Σy, Σx², Σy² and Σxy
 * @param pointer the line that runs next: 0 is PRGM TOP, and one past the last is the end of memory
 * @param returns the lines at which pending subroutine calls go on, the oldest first
 * @param equations the 32SII's equation list
 */
public record Memory(
        Faceplate model,
        List<BigDecimal> stack,
        boolean lift,
        List<BigDecimal> variables,
        ModeSettings settings,
        Program program,
        int pointer,
        List<Integer> returns,
        List<String> equations) {
    public static final List<String> STACK_NAMES = List.of("X", "Y", "Z", "T", "LASTx");
    public static final int VARIABLES = 33;
    public static final int MAX_RETURNS = 7;
    public static final int FLAGS = 12;

    /** Variable n is at n - 1. */
    public static final List<String> VARIABLE_NAMES =
            List.of("A B C D E F G H I J K L M N O P Q R S T U V W X Y Z i n Σx Σy Σx² Σy² Σxy".split(" "));

    private static final int NUMBER_NIBBLES = 16;

    public Memory {
        stack = stack.stream().map(BigDecimal::stripTrailingZeros).toList();
        variables = variables.stream().map(BigDecimal::stripTrailingZeros).toList();
        returns = List.copyOf(returns);
        equations = List.copyOf(equations);
    }

    public static Memory cleared(Faceplate model, ModeSettings settings) {
        return new Memory(
                model,
                Collections.nCopies(STACK_NAMES.size(), BigDecimal.ZERO),
                true,
                Collections.nCopies(VARIABLES, BigDecimal.ZERO),
                settings,
                Program.EMPTY,
                0,
                List.of(),
                List.of());
    }

    /** 390 bytes on the 32S, and 384 on the 32SII. */
    public static int capacityNibbles(Faceplate model) {
        return model == Faceplate.HP32S ? 780 : 768;
    }

    /** As the calculator writes a size: {@code 7.5}. */
    public static String bytesText(int nibbles) {
        return nibbles / 2 + (nibbles % 2 == 0 ? ".0" : ".5");
    }

    /** The name of variable 1-33. */
    public static String variableName(int variable) {
        return VARIABLE_NAMES.get(variable - 1);
    }

    public BigDecimal x() {
        return stack.get(0);
    }

    /** Negative if the contents do not fit. */
    public int freeNibbles() {
        return capacityNibbles(model)
                - program.nibbles(model)
                - nibblesOf(equations)
                - variables.stream().mapToInt(Memory::nibblesOf).sum();
    }

    /** Whether the model has every instruction, flag and feature that is in use. */
    public boolean suitsModel() {
        return program.isOn(model)
                && (model == Faceplate.HP32SII || (equations.isEmpty() && settings.equals(settings.on32s())));
    }

    public boolean fits() {
        return suitsModel() && freeNibbles() >= 0;
    }

    /** As much of it as a model can hold: always the stack and the variables, and the programs whole or not at all. */
    public Memory reducedTo(Faceplate other) {
        Memory reduced = withModel(other);
        if (other == Faceplate.HP32S) {
            reduced = reduced.withEquations(List.of()).withData(stack, variables, settings.on32s());
        }
        return reduced.fits() ? reduced : reduced.withProgram(Program.EMPTY);
    }

    /** Whether it has a variable, a program or an equation that the other lacks. */
    public boolean holdsMoreThan(Memory other) {
        return IntStream.range(0, VARIABLES)
                        .anyMatch(i -> variables.get(i).signum() != 0
                                && variables.get(i).compareTo(other.variables.get(i)) != 0)
                || (program.size() > 0 && !program.equals(other.program))
                || !other.equations.containsAll(equations);
    }

    public Memory withModel(Faceplate other) {
        return new Memory(other, stack, lift, variables, settings, program, pointer, returns, equations);
    }

    /** With other programs, and the pointer at PRGM TOP. */
    public Memory withProgram(Program other) {
        return new Memory(model, stack, lift, variables, settings, other, 0, List.of(), equations);
    }

    public Memory withEquations(List<String> others) {
        return new Memory(model, stack, lift, variables, settings, program, pointer, returns, others);
    }

    public Memory withData(List<BigDecimal> otherStack, List<BigDecimal> otherVariables, ModeSettings otherSettings) {
        return new Memory(model, otherStack, lift, otherVariables, otherSettings, program, pointer, returns, equations);
    }

    static int nibblesOf(BigDecimal variable) {
        return variable.signum() == 0 ? 0 : NUMBER_NIBBLES;
    }

    static int nibblesOf(List<String> equations) {
        return equations.stream()
                .mapToInt(text -> Instruction.ofEquation(text).nibbleCount(Faceplate.HP32SII))
                .sum();
    }
}
