package typein.hp.saturn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import typein.assembler.Assembler;
import typein.assembler.saturn.SaturnSet;

/** One instruction a vector, recorded from Emu42 1.32's core over a flat RAM. The shared folder's file goes first. */
class SaturnVectorTest {
    private static final String FILE = "saturn-steps.jsonl.gz";
    private static List<JsonObject> vectors;

    private static final class FlatRam implements Bus {
        final Map<Integer, Integer> nibbles = new HashMap<>();

        void put(int address, String digits) {
            for (int i = 0; i < digits.length(); i++) {
                write(address + i & ADDRESS_MASK, Character.digit(digits.charAt(i), 16));
            }
        }

        @Override
        public int fetch(int address) {
            return nibbles.getOrDefault(address, 0);
        }

        @Override
        public int read(int address) {
            return fetch(address);
        }

        @Override
        public void write(int address, int nibble) {
            nibbles.put(address, nibble);
        }
    }

    /** A CPU in the state that a vector's members give. */
    private static final class Rig {
        final FlatRam ram = new FlatRam();
        final Interrupts interrupts = new Interrupts(new KeyMatrix(), new Timer());
        final Saturn cpu = new Saturn(ram, interrupts);

        Rig(JsonObject vector) {
            set(vector.getAsJsonObject("in"));
            ram.put(cpu.pc, vector.get("op").getAsString());
        }

        void set(JsonObject members) {
            members.entrySet().forEach(member -> set(member.getKey(), member.getValue()));
        }

        private void set(String name, JsonElement value) {
            switch (name) {
                case "a", "b", "c", "d" -> cpu.alu.registers[name.charAt(0) - 'a'] = hex(value);
                case "r0", "r1", "r2", "r3", "r4" -> cpu.scratch[name.charAt(1) - '0'] = hex(value);
                case "d0", "d1" -> cpu.pointers[name.charAt(1) - '0'] = (int) hex(value);
                case "pc" -> cpu.pc = (int) hex(value);
                case "st" -> cpu.status = (int) hex(value);
                case "out" -> interrupts.setOut((int) hex(value));
                case "p" -> cpu.alu.p = value.getAsInt();
                case "hst" -> cpu.setHardwareStatus(value.getAsInt());
                case "carry" -> cpu.alu.carry = value.getAsInt() == 1;
                case "dec" -> cpu.alu.decimal = value.getAsInt() == 1;
                case "rstk" -> {
                    JsonArray levels = value.getAsJsonArray();
                    for (int level = levels.size() - 1; level >= 0; level--) {
                        cpu.stack.push((int) hex(levels.get(level)));
                    }
                }
                case "mem" ->
                    value.getAsJsonObject()
                            .entrySet()
                            .forEach(run -> ram.put(
                                    Integer.parseInt(run.getKey(), 16),
                                    run.getValue().getAsString()));
                default -> throw new IllegalArgumentException(name);
            }
        }

        List<Object> state() {
            return List.of(Registers.text(cpu, interrupts), ram.nibbles);
        }

        private static long hex(JsonElement value) {
            return Long.parseUnsignedLong(value.getAsString(), 16);
        }
    }

    @BeforeAll
    static void readVectors() throws IOException {
        String shared = System.getProperty("typein.shared", "");
        try (InputStream in = new GZIPInputStream(
                shared.isEmpty()
                        ? SaturnVectorTest.class.getResourceAsStream(FILE)
                        : Files.newInputStream(Path.of(shared, "hp32s", FILE)))) {
            vectors = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> JsonParser.parseString(line).getAsJsonObject())
                    .toList();
        }
        assertThat(vectors).isNotEmpty();
    }

    @Test
    void everyVectorGivesItsStateAndCycles() {
        List<String> failures = new ArrayList<>();
        for (JsonObject vector : vectors) {
            Rig actual = new Rig(vector);
            int cycles = actual.cpu.step();
            Rig expected = new Rig(vector);
            expected.set(vector.getAsJsonObject("out"));
            if (cycles != vector.get("cycles").getAsInt() || !actual.state().equals(expected.state())) {
                failures.add(vector + " gave " + cycles + " cycles and " + actual.state());
            }
        }
        assertThat(failures.stream().limit(3))
                .as("%d failures", failures.size())
                .isEmpty();
    }

    @Test
    void everyDisassemblyAssemblesToTheSameNibbles() {
        Assembler assembler = new Assembler(new SaturnSet());
        for (JsonObject vector : vectors) {
            String op = vector.get("op").getAsString();
            Rig rig = new Rig(vector);
            Disassembler.Line line = Disassembler.disassemble(rig.ram::fetch, rig.cpu.pc, address -> Optional.empty());
            byte[] packed = assembler
                    .assemble(op, "phase " + rig.cpu.pc + "\n" + line.text() + "\ndephase")
                    .bytes();
            StringBuilder nibbles = new StringBuilder();
            for (int i = 0; i < 2 * packed.length; i++) {
                nibbles.append("0123456789ABCDEF".charAt(packed[i / 2] >> 4 * (i % 2) & 15));
            }
            assertThat(line.length()).as(op).isEqualTo(op.length());
            assertThat(line.text()).as(op).doesNotStartWith("DN");
            assertThat(nibbles.toString()).as(line.text()).isEqualTo(op + "0".repeat(op.length() % 2));
        }
    }
}
