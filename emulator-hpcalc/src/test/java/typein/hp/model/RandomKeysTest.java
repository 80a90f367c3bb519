package typein.hp.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import typein.hp.listing.CalculatorListing;
import typein.hp.listing.ListingWriter;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;
import typein.machine.InputException;

/** Whatever is pressed, on either model. */
class RandomKeysTest {
    private static final int KEYS = Integer.getInteger("typein.keys", 400);
    private static final List<String> STARTS = List.of(
            "DEG",
            "PRGM",
            "FN= F 1 SOLVE X",
            "FN= F 0 ENTER 1 SUM+ 2 ENTER 3 SUM+ 7 STO i",
            "BIN 101 +/-",
            "1 STO B STO C STO D STO E STO F STO G STO H STO I STO J STO K STO L STO M STO N STO O STO P STO Q"
                    + " STO R STO S STO T STO U STO V STO W STO X STO Y STO Z SUM+ SUM+ PRGM");
    private static final String PROGRAM = "LBL A INPUT A VIEW A PSE FN= F SOLVE X SF 10 \"A LONG MESSAGE\" 0 1 INTEG X"
            + " XEQ F 1.5 2.5 3.5 4.5 5.5 6.5 GTO A LBL F RCL X x^2 2 - RTN";

    @Property(seed = "32", tries = 40, shrinking = ShrinkingMode.OFF)
    void nothingBreaksTheByteCountOrTheListing(@ForAll long seed, @ForAll Faceplate model) {
        Random random = new Random(seed);
        ModelCalculator calculator = started(model, random);
        for (int i = 0; i < KEYS; i++) {
            act(calculator, random);
            calculator.lcd();
        }
        calculator.keyboard().releaseAll();
        Memory memory = calculator.memory();
        assertThat(memory.freeNibbles()).isNotNegative();
        assertThat(MemoryText.read(MemoryText.write(memory))).isEqualTo(memory);
        CalculatorListing exported = CalculatorListing.read(ListingWriter.write(memory));
        assertThat(exported.findings()).allMatch(finding -> finding.code().equals("signed-power"));
        assertThat(exported.equations()).isEqualTo(memory.equations());
        assertThat(exported.program()).isEqualTo(memory.program());

        // The self-test compares the running count of free bytes with a fresh one.
        for (Key key : List.of(Key.C, Key.POWER)) {
            calculator.keyDown(key);
        }
        calculator.run(1_000_000);
        assertThat(calculator.lcd().text()).endsWith("- OK");
    }

    @Property(seed = "33", tries = 20, shrinking = ShrinkingMode.OFF)
    void aRestoredStateGoesOnAsTheOriginalDoes(@ForAll long seed, @ForAll Faceplate model) {
        Random random = new Random(seed);
        ModelCalculator original = started(model, random);
        ModelCalculator copy = started(Faceplate.HP32S, random);
        for (int i = 0; i < KEYS / 10; i++) {
            copy.restoreState(original.saveState());
            long keys = random.nextLong();
            for (ModelCalculator calculator : List.of(original, copy)) {
                Random same = new Random(keys);
                for (int key = 0; key < 5; key++) {
                    act(calculator, same);
                }
            }
            assertThat(copy.lcd()).isEqualTo(original.lcd());
            assertThat(copy.saveState()).isEqualTo(original.saveState());
            act(copy, random);
        }
    }

    /** The checksum is put right, so only the checks of the fields stand between a forged state and a crash. */
    @Property(seed = "34", tries = 60, shrinking = ShrinkingMode.OFF)
    void aForgedStateIsRefusedOrRuns(@ForAll long seed, @ForAll Faceplate model) {
        Random random = new Random(seed);
        ModelCalculator original = started(model, random);
        ModelCalculator copy = new ModelCalculator(Memory.cleared(model, ModeSettings.CLEARED));
        int refused = 0;
        int rounds = KEYS / 4;
        for (int i = 0; i < rounds; i++) {
            act(original, random);
            byte[] state = original.saveState();
            int fields = new String(state, StandardCharsets.ISO_8859_1).indexOf("\nend\n");
            int end = state.length - Integer.BYTES;
            state[fields + random.nextInt(end - fields)] =
                    (byte) (random.nextBoolean() ? random.nextInt(256) : random.nextInt(3));
            CRC32 crc = new CRC32();
            crc.update(state, 0, end);
            ByteBuffer.wrap(state).putInt(end, (int) crc.getValue());
            try {
                copy.restoreState(state);
            } catch (InputException e) {
                refused++;
            }
            for (int key = 0; key < 4; key++) {
                copy.lcd();
                act(copy, random);
            }
        }
        assertThat(refused).isBetween(rounds / 10, rounds * 9 / 10);
    }

    private static ModelCalculator started(Faceplate model, Random random) {
        Operator operator = new Operator(model).load(PROGRAM);
        if (model == Faceplate.HP32SII && random.nextBoolean()) {
            return operator.keys("EQN A = SQRT B + 12.5 * C ) y^x 2 ENTER").calculator;
        }
        return operator.keys(STARTS.get(random.nextInt(STARTS.size()))).calculator;
    }

    /** Mostly a tap, often a shifted one; sometimes a key is left down, or time passes. */
    private static void act(ModelCalculator calculator, Random random) {
        int choice = random.nextInt(20);
        if (choice < 7) {
            Key shift = calculator.faceplate() == Faceplate.HP32SII && choice < 4 ? Key.DOWN : Key.SHIFT;
            calculator.keyDown(shift);
            calculator.keyUp(shift);
        }
        Key key = choice == 7 ? Key.RUN : Key.values()[random.nextInt(Key.values().length)];
        calculator.keyDown(key);
        calculator.lcd();
        if (choice != 8) {
            calculator.keyboard().releaseAll();
        }
        calculator.run(choice == 9 ? 1_100_000 : random.nextInt(60_000));
    }
}
