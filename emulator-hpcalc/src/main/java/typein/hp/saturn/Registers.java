package typein.hp.saturn;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import typein.hp.saturn.Probe.Register;

/** The CPU's registers, for the debugger. */
final class Registers {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Registers() {}

    static List<Register> all(Saturn cpu) {
        List<Register> all = new ArrayList<>(List.of(
                new Register("PC", 20, () -> cpu.pc, value -> cpu.pc = (int) value),
                new Register("D0", 20, () -> cpu.pointers[0], value -> cpu.pointers[0] = (int) value),
                new Register("D1", 20, () -> cpu.pointers[1], value -> cpu.pointers[1] = (int) value),
                new Register("P", 4, () -> cpu.alu.p, value -> cpu.alu.p = (int) value),
                new Register("ST", 16, () -> cpu.status, value -> cpu.status = (int) value)));
        addWords(all, cpu.alu.registers, "A B C D");
        addWords(all, cpu.scratch, "R0 R1 R2 R3 R4");
        return all;
    }

    private static void addWords(List<Register> all, long[] words, String names) {
        List<String> list = List.of(names.split(" "));
        list.forEach(name -> all.add(new Register(
                name, Long.SIZE, () -> words[list.indexOf(name)], value -> words[list.indexOf(name)] = value)));
    }

    static String text(Saturn cpu, Interrupts interrupts) {
        StringBuilder text = new StringBuilder();
        text.append("PC=" + hex(cpu.pc, 5) + " D0=" + hex(cpu.pointers[0], 5) + " D1=" + hex(cpu.pointers[1], 5));
        text.append(" P=" + hex(cpu.alu.p, 1) + " ST=" + hex(cpu.status, 4) + " HST=" + hex(cpu.hardwareStatus(), 1));
        text.append(" OUT=" + hex(interrupts.out(), 3) + " CARRY=" + (cpu.alu.carry ? 1 : 0));
        text.append(cpu.alu.decimal ? " DEC\n" : " HEX\n");
        for (int r = 0; r < cpu.alu.registers.length; r++) {
            text.append(r == 0 ? "" : " ").append("ABCD".charAt(r)).append('=');
            text.append(hex(cpu.alu.registers[r], 16));
        }
        for (int k = 0; k < cpu.scratch.length; k++) {
            text.append(k == 0 ? "\nR" : " R").append(k).append('=').append(hex(cpu.scratch[k], 16));
        }
        for (int level = 0; level < ReturnStack.LEVELS; level++) {
            text.append(level == 0 ? "\nRSTK=" : " ").append(hex(cpu.stack.level(level), 5));
        }
        return text.append('\n').toString();
    }

    private static String hex(long value, int digits) {
        return HEX.toHexDigits(value, digits);
    }
}
