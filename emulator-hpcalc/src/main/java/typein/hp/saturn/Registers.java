package typein.hp.saturn;

import java.util.HexFormat;

/** The CPU's registers as text, for the debugger. */
final class Registers {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Registers() {}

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
