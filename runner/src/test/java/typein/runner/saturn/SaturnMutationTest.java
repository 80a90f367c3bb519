package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import typein.hp.model.Memory;
import typein.hp.panel.Key;
import typein.hp.saturn.SaturnCalculator;
import typein.machine.InputException;

/** Forged files, whose checksums have been put right: each is refused as damaged, or else works. */
@Timeout(120)
class SaturnMutationTest {
    private static final int MUTANTS = Integer.getInteger("typein.mutants", 400);
    private static final int NAME_BYTES = 21;
    private static final int MEMORY_BYTES = 2048;

    /** Stopped inside an integration, with something of every kind in memory. */
    private static SaturnSession busySession() {
        SaturnSession session = new SaturnSession(SaturnOptions.PLAIN);
        session.paste("LBL A\nXEQ B\nRTN\nLBL B\nSTOP\n2.5\n\"OK\"\nRTN\n");
        session.step("keys 3 ENTER 4 SUM+ 7 STO Z FN= A INTEG X");
        return session;
    }

    @Test
    void aForgedStateIsRefusedOrRuns() {
        SaturnCalculator original = busySession().machine();
        List.of(Key.ONE, Key.TWO).forEach(original::keyDown);
        original.run(1_000);
        byte[] state = original.saveState();
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < MUTANTS; i++) {
            SaturnCalculator calculator = FreeFirmware.newCalculator();
            byte[] before = calculator.saveState();
            try {
                calculator.restoreState(forged(state, random));
            } catch (InputException e) {
                assertThat(calculator.saveState()).isEqualTo(before);
                refused++;
                continue;
            }
            long start = calculator.timeMicros();
            List.of(Key.ONE, Key.TWO).forEach(calculator::keyUp);
            calculator.run(200_000);
            assertThat(calculator.timeMicros() - start).isBetween(200_000L, 201_000L);
            assertThat(calculator.lcd().text()).isNotNull();
            FreeFirmware.newCalculator().restoreState(calculator.saveState());
        }
        assertThat(refused).isBetween(MUTANTS / 4, MUTANTS * 9 / 10);
    }

    /** Most changes go to the registers and counters, which lie before and after memory. */
    private static byte[] forged(byte[] state, Random random) {
        byte[] forged = state.clone();
        int length = state.length - Integer.BYTES;
        int place = random.nextInt(4) == 0
                ? random.nextInt(NAME_BYTES, length)
                : Math.floorMod(random.nextInt(-40, length - MEMORY_BYTES - 40), length);
        forged[place] = (byte) (random.nextBoolean() ? random.nextInt() : forged[place] ^ 1 << random.nextInt(8));
        CRC32 crc = new CRC32();
        crc.update(forged, 0, length);
        ByteBuffer.wrap(forged).putInt(length, (int) crc.getValue());
        return forged;
    }

    @Test
    void forgedMemoryIsRefusedOrBehavesAsTheModels() {
        SaturnSession session = busySession();
        session.step("keys RTN XEQ A");
        byte[] ram = FreeFirmware.write(session.memory().orElseThrow());
        int[] used = IntStream.range(0, ram.length)
                .filter(place -> place < 300 || place >= ram.length - 7 * Nibbles.REAL)
                .toArray();
        Twins twins = new Twins();
        Random random = new Random(2);
        int refused = 0;
        for (int i = 0; i < MUTANTS; i++) {
            byte[] forged = ram.clone();
            forged[used[random.nextInt(used.length)]] ^= (byte) random.nextInt(1, 16);
            Optional<Memory> memory = FreeFirmware.readChecked(RamText.read("free", RamText.write("free", forged)));
            if (memory.isEmpty()) {
                refused++;
            } else {
                assertThat(twins.onSaturn(memory.get())).isEqualTo(twins.onModel(memory.get()));
            }
        }
        assertThat(refused).isBetween(MUTANTS / 4, MUTANTS * 3 / 4);
    }
}
