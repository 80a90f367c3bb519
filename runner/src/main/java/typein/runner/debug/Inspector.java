package typein.runner.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import typein.cpc.Cpc;
import typein.cpc.Crtc;
import typein.cpc.Memory;
import typein.cpc.drive.BasicVariables;
import typein.cpc.drive.BasicVariables.Variable;
import typein.machine.InputException;
import typein.runner.script.Arguments;
import typein.z80.Disassembler;
import typein.z80.Z80;

/** Shows the state of BASIC and the chips, and changes memory. */
final class Inspector {
    private static final int ELEMENTS_IN_SUMMARY = 12;
    private static final int USUAL_INSTRUCTIONS = 10;

    /** The firmware's RST 1, 2, 3 and 5 are followed by an address, which is no code. */
    private static final List<Integer> RESTARTS_WITH_WORD = List.of(0xCF, 0xD7, 0xDF, 0xEF);

    private static final String FLAGS = "SZ-H-PNC";
    private static final List<String> CRTC_REGISTERS = List.of(
            "horizontal total",
            "horizontal displayed",
            "HSYNC position",
            "sync widths",
            "vertical total",
            "vertical total adjust",
            "vertical displayed",
            "VSYNC position",
            "interlace and skew",
            "maximum raster",
            "cursor start",
            "cursor end",
            "start address high",
            "start address low");

    private final Target target;
    private final Cpc cpc;

    Inspector(Target target) {
        this.target = target;
        this.cpc = target.cpc;
    }

    /** With a name, that variable alone, and all of an array. */
    String variables(Arguments args) {
        String wanted = args.word().toUpperCase(Locale.ROOT).replaceAll("[(!].*", "");
        int elements = wanted.isEmpty() ? ELEMENTS_IN_SUMMARY : Integer.MAX_VALUE;
        StringBuilder text = new StringBuilder();
        for (Variable variable : BasicVariables.read(cpc.memory(), target.basic(), elements)) {
            String name = variable.name().replaceAll("\\(.*", "");
            if (wanted.isEmpty()
                    || name.equals(wanted)
                    || name.replaceAll("[%$]", "").equals(wanted)) {
                text.append(variable.name())
                        .append(" = ")
                        .append(variable.value())
                        .append('\n');
            }
        }
        return text.isEmpty() && !wanted.isEmpty() ? wanted + " has not been set\n" : text.toString();
    }

    String registers() {
        Z80 cpu = cpc.cpu();
        StringBuilder flags = new StringBuilder();
        for (int i = 0; i < FLAGS.length(); i++) {
            flags.append((cpu.af() & 0x80 >> i) == 0 ? '-' : FLAGS.charAt(i));
        }
        return String.format(
                        Locale.ROOT,
                        "AF=%04X BC=%04X DE=%04X HL=%04X IX=%04X IY=%04X SP=%04X PC=%04X %s\n",
                        cpu.af(),
                        cpu.bc(),
                        cpu.de(),
                        cpu.hl(),
                        cpu.ix(),
                        cpu.iy(),
                        cpu.sp(),
                        cpu.pc(),
                        flags)
                + String.format(
                        Locale.ROOT,
                        "AF'=%04X BC'=%04X DE'=%04X HL'=%04X I=%02X R=%02X IM=%d %s\n",
                        cpu.altAf(),
                        cpu.altBc(),
                        cpu.altDe(),
                        cpu.altHl(),
                        cpu.i(),
                        cpu.r(),
                        cpu.im(),
                        cpu.iff1() ? "EI" : "DI");
    }

    /** What the CPU would see: a ROM where one is switched on. */
    String disassemble(Arguments args) {
        int address = args.hasNext() ? target.address(args.word()) : cpc.cpu().pc();
        StringBuilder text = new StringBuilder();
        for (int left = args.hasNext() ? args.number(1, 0x10000) : USUAL_INSTRUCTIONS; left > 0; left--) {
            Disassembler.Line line = target.instruction(address);
            target.nameOf(address).ifPresent(name -> text.append(name).append(":\n"));
            text.append(row(address, line.length(), line.text()));
            boolean takesWord = RESTARTS_WITH_WORD.contains(cpc.memory().read(address));
            address = address + line.length() & 0xFFFF;
            if (takesWord) {
                int word = cpc.memory().read(address) | cpc.memory().read(address + 1 & 0xFFFF) << 8;
                text.append(row(address, 2, "dw " + Target.hex(word)));
                address = address + 2 & 0xFFFF;
            }
        }
        return text.toString();
    }

    private String row(int address, int length, String source) {
        StringBuilder bytes = new StringBuilder();
        for (int i = 0; i < length; i++) {
            bytes.append(String.format(Locale.ROOT, "%02X ", cpc.memory().read(address + i & 0xFFFF)));
        }
        return String.format(Locale.ROOT, "%04X: %-12s %s\n", address, bytes, source);
    }

    String crtc() {
        Crtc crtc = cpc.crtc();
        StringBuilder text =
                new StringBuilder(String.format(Locale.ROOT, "type %d, R%d selected\n", crtc.type(), crtc.selected()));
        for (int i = 0; i < CRTC_REGISTERS.size(); i++) {
            text.append(String.format(
                    Locale.ROOT,
                    "R%-2d = %3d &%02X  %s\n",
                    i,
                    crtc.register(i),
                    crtc.register(i),
                    CRTC_REGISTERS.get(i)));
        }
        return text + crtc.counters().toString().replaceAll("^\\w+\\[|]$", "") + "\n";
    }

    String gateArray() {
        Memory memory = cpc.memory();
        return String.format(
                        Locale.ROOT,
                        "mode %d, lower ROM %s, upper ROM %d %s, RAM configuration %d, pen %d selected\n",
                        cpc.gateArray().mode(),
                        memory.isLowerRomOn() ? "on" : "off",
                        memory.upperRom(),
                        memory.isUpperRomOn() ? "on" : "off",
                        memory.ramConfiguration(),
                        cpc.gateArray().selectedPen())
                + "inks " + target.session.steps().run("inks");
    }

    void poke(Arguments args) {
        int address = target.address(args.word());
        List<Integer> bytes = new ArrayList<>();
        while (args.hasNext()) {
            bytes.add(args.number(0, 0xFF));
        }
        if (address + bytes.size() > 0x10000) {
            throw new InputException("that goes past &FFFF; give fewer bytes");
        }
        for (int value : bytes) {
            cpc.memory().setRam(address++, value);
        }
    }
}
