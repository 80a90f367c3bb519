package typein.runner.cpc;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import typein.cpc.Cpc;
import typein.cpc.Crtc;
import typein.cpc.GateArray;
import typein.cpc.Memory;
import typein.machine.InputException;
import typein.machine.state.Crc32;
import typein.runner.script.Arguments;
import typein.runner.script.StepTable;

/** The steps that show the chips and the RAM. */
record ChipSteps(Cpc cpc) {
    private static final int BASE_RAM_BYTES = 0x10000;
    private static final int SOUND_REGISTERS = 14;
    private static final List<String> CRTC_REGISTERS = List.of("""
            horizontal total, horizontal displayed, HSYNC position, sync widths, vertical total, \
            vertical total adjust, vertical displayed, VSYNC position, interlace and skew, maximum raster, \
            cursor start, cursor end, start address high, start address low""".split(", "));

    void addTo(StepTable table) {
        table.query("psg", "print the sound chip's registers 0-13", args -> hex(SOUND_REGISTERS, cpc.psg()::register));
        table.query("inks", "print the hardware colours of pens 0-15 and the border", args -> inks());
        table.query("crc ADDRESS LENGTH", "print the CRC-32 of base RAM", this::crc);
        table.query("crtc", "print the CRTC's registers and counters", args -> crtc());
        table.query("gatearray", "print the mode, the ROM and RAM switches and the inks", args -> gateArray());
    }

    private String crtc() {
        Crtc crtc = cpc.crtc();
        StringBuilder text = new StringBuilder("type " + crtc.type() + ", R" + crtc.selected() + " selected\n");
        for (int i = 0; i < CRTC_REGISTERS.size(); i++) {
            int value = crtc.register(i);
            text.append(String.format(Locale.ROOT, "R%-2d = %3d &%02X  %s\n", i, value, value, CRTC_REGISTERS.get(i)));
        }
        return text + crtc.counters().toString().replaceAll("^\\w+\\[|]$", "") + "\n";
    }

    private String gateArray() {
        Memory memory = cpc.memory();
        return "mode " + cpc.gateArray().mode() + ", lower ROM " + (memory.isLowerRomOn() ? "on" : "off")
                + ", upper ROM " + memory.upperRom() + (memory.isUpperRomOn() ? " on" : " off")
                + ", RAM configuration " + memory.ramConfiguration() + ", pen "
                + cpc.gateArray().selectedPen() + " selected\ninks " + inks();
    }

    private String inks() {
        return hex(GateArray.BORDER + 1, cpc.gateArray()::ink);
    }

    private String crc(Arguments args) {
        int start = args.number(0, BASE_RAM_BYTES - 1);
        int end = start + args.number(0, BASE_RAM_BYTES);
        if (end > BASE_RAM_BYTES) {
            throw new InputException("that goes past &FFFF; give a length of at most " + (BASE_RAM_BYTES - start));
        }
        return String.format(
                Locale.ROOT, "%08X\n", Crc32.of(Arrays.copyOfRange(cpc.memory().copyRam(), start, end)));
    }

    private static String hex(int count, IntUnaryOperator bytes) {
        return IntStream.range(0, count)
                .mapToObj(i -> String.format(Locale.ROOT, "%02X", bytes.applyAsInt(i)))
                .collect(Collectors.joining(" ", "", "\n"));
    }
}
