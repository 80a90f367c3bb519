package typein.z80;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The SingleStepTests/z80 vectors: registers, memory, and every bus access at its T-state. */
@EnabledIfSystemProperty(named = "typein.shared", matches = ".+")
class SingleStepTest {
    private record Field(String name, ToIntFunction<Z80> get, ObjIntConsumer<Z80> set) {}

    private static final List<Field> FIELDS = List.of(
            register("a", Registers.A),
            register("b", Registers.B),
            register("c", Registers.C),
            register("d", Registers.D),
            register("e", Registers.E),
            register("h", Registers.H),
            register("l", Registers.L),
            new Field("f", cpu -> cpu.f, (cpu, value) -> cpu.f = value),
            new Field("q", cpu -> cpu.q & 0xFF, (cpu, value) -> cpu.q = value),
            new Field("wz", cpu -> cpu.memptr, (cpu, value) -> cpu.memptr = value),
            new Field("iff1", cpu -> cpu.iff1() ? 1 : 0, (cpu, value) -> cpu.setIff1(value == 1)),
            new Field("iff2", cpu -> cpu.iff2() ? 1 : 0, (cpu, value) -> cpu.setIff2(value == 1)),
            new Field("i", Z80::i, Z80::setI),
            new Field("r", Z80::r, Z80::setR),
            new Field("im", Z80::im, Z80::setIm),
            new Field("pc", Z80::pc, Z80::setPc),
            new Field("sp", Z80::sp, Z80::setSp),
            new Field("ix", Z80::ix, Z80::setIx),
            new Field("iy", Z80::iy, Z80::setIy),
            new Field("af_", Z80::altAf, Z80::setAltAf),
            new Field("bc_", Z80::altBc, Z80::setAltBc),
            new Field("de_", Z80::altDe, Z80::setAltDe),
            new Field("hl_", Z80::altHl, Z80::setAltHl));

    private final TestBus bus = new TestBus();
    private final Z80 cpu = new Z80(bus);

    private static Field register(String name, int number) {
        return new Field(name, cpu -> cpu.main[number], (cpu, value) -> cpu.main[number] = value);
    }

    @ParameterizedTest
    @CsvSource({"base, 12600", "cb, 12800", "ed, 4000", "dd, 12600", "fd, 12600", "ddcb, 12800", "fdcb, 12800"})
    void everyVectorPasses(String group, int count) throws IOException {
        Path file = Path.of(System.getProperty("typein.shared"), "z80", "singlestep-" + group + ".jsonl.gz");
        int passed = 0;
        try (var lines =
                new BufferedReader(new InputStreamReader(new GZIPInputStream(Files.newInputStream(file)), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                check(JsonParser.parseString(line).getAsJsonObject());
                passed++;
            }
        }
        assertThat(passed).isGreaterThanOrEqualTo(count);
    }

    private void check(JsonObject vector) {
        String name = vector.get("name").getAsString();
        JsonObject before = vector.getAsJsonObject("initial");
        JsonObject after = vector.getAsJsonObject("final");
        cpu.reset();
        bus.accesses.clear();
        bus.ports = port -> number(vector.getAsJsonArray("ports").get(0), 1);
        FIELDS.forEach(field -> field.set.accept(cpu, before.get(field.name).getAsInt()));
        before.getAsJsonArray("ram").forEach(cell -> bus.load(number(cell, 0), number(cell, 1)));

        cpu.step();

        for (Field field : FIELDS) {
            assertEquals(after.get(field.name).getAsInt(), field.get.applyAsInt(cpu), () -> name + " " + field.name);
        }
        for (JsonElement cell : after.getAsJsonArray("ram")) {
            assertEquals(number(cell, 1), bus.memory[number(cell, 0)] & 0xFF, name);
        }
        JsonArray cycles = vector.getAsJsonArray("cycles");
        assertEquals(accesses(cycles), bus.accesses, name);
        assertEquals(cycles.size(), cpu.tStates(), name);
    }

    private static List<TestBus.Access> accesses(JsonArray cycles) {
        List<TestBus.Access> accesses = new ArrayList<>();
        for (int t = 0; t < cycles.size(); t++) {
            String pins = cycles.get(t).getAsJsonArray().get(2).getAsString();
            if (!pins.equals("----")) {
                int value = number(cycles.get(pins.startsWith("r") ? t + 1 : t), 1);
                accesses.add(new TestBus.Access(t, pins, number(cycles.get(t), 0), value));
            }
        }
        return accesses;
    }

    private static int number(JsonElement array, int index) {
        return array.getAsJsonArray().get(index).getAsInt();
    }
}
