package typein.hp.model;

import java.util.ArrayList;
import java.util.List;
import typein.hp.panel.Faceplate;

/** All the lines in program memory, counted from 1. It never changes; an edit makes another. */
public final class Program {
    public static final Program EMPTY = new Program(List.of());

    private final List<Instruction> lines;
    private final int[] labelLines = new int[Operand.LETTERS + 1];

    /** No label may be there twice. */
    public Program(List<Instruction> lines) {
        this.lines = List.copyOf(lines);
        for (int line = 1; line <= lines.size(); line++) {
            if (line(line).op() == Op.LBL) {
                if (labelLines[line(line).operand()] != 0) {
                    throw new IllegalArgumentException(line(line).text() + " is there twice");
                }
                labelLines[line(line).operand()] = line;
            }
        }
    }

    public List<Instruction> lines() {
        return lines;
    }

    public int size() {
        return lines.size();
    }

    public Instruction line(int line) {
        return lines.get(line - 1);
    }

    /** In the order of memory. */
    public List<Integer> labels() {
        return lines.stream()
                .filter(line -> line.op() == Op.LBL)
                .map(Instruction::operand)
                .toList();
    }

    /** Where a label is, or 0. */
    public int lineOf(int label) {
        return labelLines[label];
    }

    /** Line {@code number} of a label, whose own line is 1; or 0 if there is none. Label 0 is the top of memory. */
    public int lineOf(int label, int number) {
        boolean exists = (label == 0 || lineOf(label) != 0)
                && number >= 1
                && number <= routine(label).size();
        return exists ? Math.max(lineOf(label), 1) + number - 1 : 0;
    }

    /** From a label up to the next one. Label 0 gives the lines before the first. */
    public Program routine(int label) {
        int end = lineOf(label);
        while (end < size() && lines.get(end).op() != Op.LBL) {
            end++;
        }
        return new Program(lines.subList(Math.max(lineOf(label) - 1, 0), end));
    }

    /** As in {@code A07}; from line 100 on {@code A.00}, and from 200 on {@code A,00}. */
    public String lineName(int line) {
        int start = line;
        while (start > 0 && line(start).op() != Op.LBL) {
            start--;
        }
        int number = start == 0 ? line : line - start + 1;
        int shown = start == 0 ? number : number % 100;
        String digits = (shown < 10 ? "0" : "") + shown;
        String hundreds = number < 100 ? "" : number < 200 ? "." : ",";
        return start == 0 ? digits : Operand.letter(line(start).operand()) + hundreds + digits;
    }

    /** As in {@code A07 STO+ B}. Before the first line and after the last it is {@code PRGM TOP}. */
    public String lineText(int line) {
        return line < 1 || line > size()
                ? "PRGM TOP"
                : lineName(line) + " " + line(line).text();
    }

    public int nibbles(Faceplate model) {
        return lines.stream().mapToInt(line -> line.nibbleCount(model)).sum();
    }

    public boolean isOn(Faceplate model) {
        return lines.stream().allMatch(line -> line.isOn(model));
    }

    /** With {@code removed} lines after line {@code after} replaced by others. */
    Program edited(int after, int removed, List<Instruction> added) {
        List<Instruction> edited = new ArrayList<>(lines);
        edited.subList(after, after + removed).clear();
        edited.addAll(after, added);
        return new Program(edited);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Program program && lines.equals(program.lines);
    }

    @Override
    public int hashCode() {
        return lines.hashCode();
    }

    @Override
    public String toString() {
        return lines.stream().map(Instruction::text).toList().toString();
    }
}
