package typein.runner.cpc;

import java.util.List;
import java.util.Locale;
import typein.cpc.Cpc;
import typein.cpc.Crtc;
import typein.cpc.Memory;
import typein.runner.script.StepTable;

/** The steps that show the CRTC and the gate array. */
record ChipSteps(Cpc cpc) {
    private static final List<String> CRTC_REGISTERS = List.of("""
            horizontal total, horizontal displayed, HSYNC position, sync widths, vertical total, \
            vertical total adjust, vertical displayed, VSYNC position, interlace and skew, maximum raster, \
            cursor start, cursor end, start address high, start address low""".split(", "));

    void addTo(StepTable table) {
        table.query("crtc", "print the CRTC's registers and counters", args -> crtc());
        table.query(
                "gatearray",
                "print the mode, the ROM and RAM switches and the inks",
                args -> gateArray() + "inks " + table.run("inks"));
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
                + cpc.gateArray().selectedPen() + " selected\n";
    }
}
