package typein.firmware.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import typein.z80.Z80;

/** Plays the steps of entries.txt and rules.txt, whose heads describe them, and checks the registers at every call. */
final class Steps {
    private static final List<String> PAIRS = List.of("AF", "BC", "DE", "HL");
    private static final int CARRY = 0x01;
    private static final int ZERO = 0x40;
    private static final int FIRST_INDIRECTION = 0xBDCD;

    private final Os os = new Os();
    private final Z80 cpu = os.cpu;
    private final Map<String, Set<String>> mayChange;
    private final Set<String> ownCodeMayChange;

    /** The sets name the registers that each entry, and code that the steps assemble, need not keep. */
    Steps(Map<String, Set<String>> mayChange, Set<String> ownCodeMayChange) {
        this.mayChange = mayChange;
        this.ownCodeMayChange = ownCodeMayChange;
    }

    void play(String script) {
        for (String step : script.split(";")) {
            String[] sides = step.split(">");
            String action = sides[0].strip();
            if (!action.isEmpty()) {
                act(action);
            }
            if (sides.length > 1) {
                Arrays.stream(sides[1].strip().split(" +")).forEach(fact -> check(step, fact));
            }
        }
    }

    private void act(String action) {
        String[] words = action.split(" +");
        String[] rest = Arrays.copyOfRange(words, 1, words.length);
        String text = action.substring(words[0].length()).strip();
        switch (words[0]) {
            case "wait" -> os.frames(Integer.parseInt(text));
            case "hold" -> Arrays.stream(rest).forEach(os.cpc.keyboard()::hold);
            case "press" -> Arrays.stream(rest).forEach(chord -> os.press(chord.split("\\+")));
            case "print" -> os.print(text);
            case "poke" -> Arrays.stream(rest).forEach(this::set);
            case "code" -> os.load(hex(rest[0]), text.substring(rest[0].length()));
            case "start" -> start(rest[0], Arrays.copyOfRange(rest, 1, rest.length));
            case "reach" -> os.reach(address(text));
            case "finish" -> os.finish();
            default -> call(words[0], rest);
        }
    }

    private void start(String entry, String... inputs) {
        prepare(entry, inputs);
        os.enter(address(entry));
    }

    private void prepare(String entry, String... inputs) {
        os.finish();
        if (address(entry) >= FIRST_INDIRECTION) {
            os.call("KL_L_ROM_ENABLE");
        }
        for (String input : "AF=1194 BC=2233 DE=4455 HL=6677 IX=1357 IY=2468".split(" ")) {
            set(input);
        }
        Arrays.stream(inputs).forEach(this::set);
    }

    private void call(String entry, String... inputs) {
        prepare(entry, inputs);
        Set<String> free = mayChange.getOrDefault(entry, ownCodeMayChange);
        Map<String, Integer> before = registers();
        before.keySet().removeAll(free);
        os.enter(address(entry));
        os.finish();
        assertThat(registers()).as("what %s must keep", entry).containsAllEntriesOf(before);
    }

    private Map<String, Integer> registers() {
        Map<String, Integer> values = new LinkedHashMap<>();
        int[] pairs = {cpu.af(), cpu.bc(), cpu.de(), cpu.hl()};
        for (int i = 0; i < pairs.length; i++) {
            values.put(PAIRS.get(i).substring(0, 1), pairs[i] >> 8);
            values.put(PAIRS.get(i).substring(1), pairs[i] & 0xFF);
        }
        values.put("IX", cpu.ix());
        values.put("IY", cpu.iy());
        values.put("SP", cpu.sp());
        values.put("IFF", cpu.iff1() ? 1 : 0);
        var memory = os.cpc.memory();
        int romsOff = (memory.isLowerRomOn() ? 0 : 4) | (memory.isUpperRomOn() ? 0 : 8);
        values.put("OFF", romsOff);
        values.put("ROM", memory.upperRom());
        assertThat(cpu.altBc() & 0xFFFC).as("BC'").isEqualTo(0x7F80 | romsOff);
        assertThat(cpu.altAf() & CARRY).as("carry'").isZero();
        return values;
    }

    private void set(String assignment) {
        String[] sides = assignment.split("=");
        switch (sides[0]) {
            case "A" -> cpu.setAf(hex(sides[1]) << 8 | cpu.af() & 0xFF);
            case "AF" -> cpu.setAf(address(sides[1]));
            case "BC" -> cpu.setBc(address(sides[1]));
            case "DE" -> cpu.setDe(address(sides[1]));
            case "HL" -> cpu.setHl(address(sides[1]));
            case "IX" -> cpu.setIx(address(sides[1]));
            case "IY" -> cpu.setIy(address(sides[1]));
            default -> os.poke(address(sides[0]), bytes(sides[1]));
        }
    }

    private void check(String step, String fact) {
        String[] sides = fact.split("=");
        if (sides.length == 1) {
            int flag = Map.of("cy", CARRY, "nc", CARRY, "z", ZERO, "nz", ZERO).get(fact);
            assertThat((cpu.af() & flag) != 0).as("%s: %s", step, fact).isEqualTo(!fact.startsWith("n"));
        } else {
            int[] expected = bytes(sides[1]);
            assertThat(text(observe(sides[0], expected.length)))
                    .as("%s: %s", step, sides[0])
                    .isEqualTo(text(expected));
        }
    }

    private int[] observe(String what, int length) {
        String[] parts = what.split(":");
        var cpc = os.cpc;
        IntStream run = parts.length == 1 ? IntStream.empty() : IntStream.range(hex(parts[1]), hex(parts[1]) + length);
        return switch (parts[0]) {
            case "A", "F", "B", "C", "D", "E", "H", "L", "OFF", "ROM" ->
                new int[] {registers().get(what)};
            case "BC" -> word(cpu.bc());
            case "DE" -> word(cpu.de());
            case "HL" -> word(cpu.hl());
            case "(HL)" -> os.peek(cpu.hl(), length);
            case "mode" -> new int[] {cpc.gateArray().mode()};
            case "banks" -> new int[] {cpc.memory().ramConfiguration()};
            case "motor" -> new int[] {cpc.ppi().register(2) >> 4 & 1};
            case "psg" -> run.map(cpc.psg()::register).toArray();
            case "ink" -> run.map(cpc.gateArray()::ink).toArray();
            case "crtc" -> run.map(cpc.crtc()::register).toArray();
            case "printer" ->
                new String(cpc.printer().take(), StandardCharsets.ISO_8859_1)
                        .chars()
                        .toArray();
            default -> os.peek(address(what), length);
        };
    }

    private static int[] word(int value) {
        return new int[] {value >> 8, value & 0xFF};
    }

    private static int[] bytes(String value) {
        if (value.startsWith("'")) {
            return value.substring(1).chars().toArray();
        }
        byte[] bytes = HexFormat.of().parseHex(value.replace(",", ""));
        return IntStream.range(0, bytes.length).map(i -> bytes[i] & 0xFF).toArray();
    }

    private static String text(int[] bytes) {
        return Arrays.stream(bytes).mapToObj("%02X"::formatted).toList().toString();
    }

    private static int address(String word) {
        return word.contains("_") ? Os.SYMBOLS.value(word) : hex(word);
    }

    private static int hex(String digits) {
        return Integer.parseInt(digits, 16);
    }
}
