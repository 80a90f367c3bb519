package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.hp.model.Instruction;
import typein.hp.model.Op;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;
import typein.hp.panel.LcdFont;
import typein.hp.saturn.RomImage;
import typein.machine.InputException;
import typein.roms.FreeRoms;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.CalculatorSession;
import typein.runner.hp.ModelSession;

/** Listings, ROM dumps and continuous memory, as a user meets them. */
class SaturnSessionTest {
    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    private SaturnSession start(SaturnOptions options) {
        SaturnSession session = new SaturnSession(options);
        session.addNoteListener(notes::add);
        return session;
    }

    private static String screenAfter(CalculatorSession session, String keys) {
        session.step("keys " + keys);
        return session.step("screen").strip();
    }

    private static byte[] unpacked() {
        byte[] packed = FreeRoms.hp32s();
        byte[] nibbles = new byte[2 * packed.length];
        for (int i = 0; i < nibbles.length; i++) {
            nibbles[i] = (byte) (packed[i / 2] >> 4 * (i % 2) & 15);
        }
        return nibbles;
    }

    @Test
    void aListingComesBackAsTheModelGivesIt() {
        SaturnSession saturn = start(SaturnOptions.PLAIN);
        ModelSession model = new ModelSession(CalculatorOptions.PLAIN);
        saturn.openDefault();
        model.openDefault();
        assertThat(saturn.step("listing")).isEqualTo(model.step("listing")).contains("LBL A");
    }

    @Test
    void aMessageThatTheFirmwareCannotHoldIsRefusedByItsLine() throws IOException {
        SaturnSession session = start(SaturnOptions.PLAIN);
        session.step("keys PRGM LBL Z PRGM");
        Path file = Files.writeString(folder.resolve("t.hp32s"), "LBL A\nSF 10\n\"MEAN x̄\"\nRTN\n");
        assertThatThrownBy(() -> session.open(file))
                .hasMessageStartingWith(file + ":3: the Saturn's firmware takes messages of");
        assertThat(session.step("listing")).startsWith("Z01 LBL Z");
    }

    @Test
    void everyFunctionHasTheModelsName() {
        SaturnSession saturn = start(SaturnOptions.PLAIN);
        ModelSession model = new ModelSession(CalculatorOptions.PLAIN);
        saturn.step("keys PRGM");
        model.step("keys PRGM");
        for (Op op : Op.values()) {
            if (op.isOn(Faceplate.HP32S) && !op.text().isEmpty()) {
                String name = op == Op.INTEGRATE ? "INTEG" : op.text();
                String keys = name
                        + Instruction.of(op, op.operand().accepts(1, Faceplate.HP32S) ? 1 : 0)
                                .text()
                                .substring(op.text().length());
                assertThat(screenAfter(saturn, keys)).isEqualTo(screenAfter(model, keys));
            }
        }
    }

    @Test
    void everyCharacterOfAMessageHasTheModelsShape() {
        SaturnSession session = start(SaturnOptions.PLAIN);
        String all = String.join(
                "",
                LcdFont.characters().stream().filter(sign -> sign.length() == 1).toList());
        for (int start = 1; start < all.length(); start += 12) {
            String message = all.substring(start, Math.min(start + 12, all.length()));
            session.paste("LBL A\nSF 10\n\"" + message + "\"\n");
            assertThat(screenAfter(session, "XEQ A")).isEqualTo(message);
        }
    }

    @Test
    void linesFromTheHundredthOnAreNamedByPoints() {
        SaturnSession session = start(SaturnOptions.PLAIN);
        session.paste("LBL A\n" + "ABS\n".repeat(259));
        assertThat(screenAfter(session, "PRGM GTO . A . 07")).isEqualTo("A.07 ABS");
        assertThat(screenAfter(session, "GTO . A . . 60")).isEqualTo("A,60 ABS");
        assertThat(screenAfter(session, "MEM")).isEqualTo("0.0 VAR PGM");
        assertThat(screenAfter(session, "C 1 ENTER")).isEqualTo("MEMORY FULL");
        assertThat(screenAfter(session, "GTO . A 01 <- UP")).isEqualTo("259 ABS");
    }

    @Test
    void aPastedNumberAnswersAPrompt() {
        SaturnSession session = start(SaturnOptions.PLAIN);
        session.step("keys PRGM LBL A INPUT B VIEW B PRGM XEQ A 7");
        session.paste("-1.25E-30");
        assertThat(screenAfter(session, "R/S")).isEqualTo("B=-1.2500E-30");
    }

    @Test
    void aPastedNumberIsDecimalInAnyBase() {
        SaturnSession session = start(SaturnOptions.PLAIN);
        session.step("keys HEX 10");
        session.paste("239");
        assertThat(screenAfter(session, "+")).isEqualTo("FF");
    }

    @Test
    void theFirmwareHasTheModelsCodes() {
        for (Op op : Op.values()) {
            if (op.isOn(Faceplate.HP32S) && op != Op.NUMBER) {
                String name = op == Op.EQUATION ? "OP_MESSAGE" : "OP_" + op.name();
                assertThat(FreeFirmware.SYMBOLS.value(name)).as(name).isEqualTo(op.code());
            }
        }
    }

    @Test
    void keysThatComeFasterThanTheFirmwareAreAllTakenInOrder() {
        SaturnSession session = start(SaturnOptions.PLAIN);
        for (Key key : List.of(
                Key.NINE, Key.NINE, Key.ENTER, Key.NINE, Key.NINE, Key.POWER, Key.ONE, Key.ONE, Key.TWO, Key.ENTER)) {
            session.machine().keyDown(key);
            session.machine().keyUp(key);
        }
        session.step("ready");
        assertThat(session.step("stack")).startsWith("1.12000000000E2 1.12000000000E2 3.69729637650E197 ");
    }

    @Test
    void aSeedChoosesTheModelsRandomNumbers() {
        OptionalLong seed = OptionalLong.of(12345);
        String first = screenAfter(start(new SaturnOptions(Optional.empty(), Optional.empty(), seed)), "RANDOM");
        assertThat(first)
                .isEqualTo(screenAfter(
                        new ModelSession(new CalculatorOptions(Optional.empty(), Optional.empty(), seed)), "RANDOM"))
                .isNotEqualTo(screenAfter(start(SaturnOptions.PLAIN), "RANDOM"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDumpRunsPackedOrUnpacked(boolean packed) throws IOException {
        Path file = Files.write(folder.resolve("HP32S.ROM"), packed ? FreeRoms.hp32s() : unpacked());
        SaturnSession session = start(withOwnRom(SaturnOptions.readRom(file)));
        session.openDefault();
        session.step("keys PRGM LBL A x^2 PI * RTN PRGM 5 XEQ A");
        assertThat(session.machine().lcd().text()).isEqualTo("78.5398");
        for (String step : List.of("screen", "stack", "listing")) {
            assertThatThrownBy(() -> session.step(step))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("your own ROM");
        }
        session.step("screenshot " + folder.resolve("lcd.png"));
        assertThat(folder.resolve("lcd.png")).isNotEmptyFile();
    }

    @Test
    void aWrongDumpIsRefusedWithTheReason() {
        assertThatThrownBy(() -> RomImage.of(new byte[100])).hasMessageContaining("it has 100 bytes");
        assertThatThrownBy(() -> RomImage.of(new byte[16384])).hasMessageContaining("first CRC pass gives 0000");
        byte[] wide = unpacked();
        wide[7] = 16;
        assertThatThrownBy(() -> RomImage.of(wide)).hasMessageContaining("byte 7 is 16");
        // The CRC's polynomial, 16801, is a change that it cannot see; but the second pass reads it in two pieces.
        byte[] subtle = unpacked();
        int[] polynomial = {1, 6, 8, 0, 1};
        for (int i = 0; i < polynomial.length; i++) {
            subtle[0x2A + i] ^= (byte) polynomial[i];
        }
        assertThatThrownBy(() -> RomImage.of(subtle)).hasMessageContaining("second CRC pass");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void ramSurvivesClosing(boolean free) {
        SaturnOptions options =
                (free ? SaturnOptions.PLAIN : withOwnRom(FreeFirmware.ROM)).withStateFile(folder.resolve("memory"));
        try (SaturnSession session = start(options)) {
            session.step("keys PRGM LBL B RCL + Z PRGM 40 STO Z FIX 1 2");
        }
        try (SaturnSession session = start(options)) {
            session.openDefault();
            session.step("keys XEQ B");
            assertThat(session.machine().lcd().text()).isEqualTo("42.0");
        }
        assertThat(notes).isEmpty();
    }

    @Test
    void memoryIsWholeAtEveryMomentOfARun() {
        SaturnSession session = start(SaturnOptions.PLAIN);
        session.step("keys 5 STO Z STO Y PRGM LBL A 1 STO B 0 STO B GTO A PRGM");
        session.step("press XEQ SQRT");
        for (int i = 0; i < 100; i++) {
            session.run(170);
            assertThat(session.step("vars")).endsWith("Y = 5\nZ = 5\n");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "\u00A0"})
    void version1OfTheMemoryFileOpens(String blank) throws IOException {
        String text = Files.readString(SaturnStateTest.SAMPLES.resolve("memory-1.txt"));
        Path file = Files.writeString(folder.resolve("memory"), text.replace(" ", blank));
        try (SaturnSession session = start(SaturnOptions.PLAIN.withStateFile(file))) {
            session.openDefault();
            SaturnStateTest.assertHoldsTheSample(session);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "memory 1,memory 2,a newer Typein",
        "rom free,rom 0badf00d,another ROM",
        "1A23,1A24,damaged",
        "saturn,hp32s,not the memory of the Saturn"
    })
    void aMemoryFileThatCannotBeUsedIsSetAside(String from, String to, String reason) throws IOException {
        String text = Files.readString(SaturnStateTest.SAMPLES.resolve("memory-1.txt"))
                .replace(from, to);
        Path file = Files.writeString(folder.resolve("memory"), text);
        try (SaturnSession session = start(SaturnOptions.PLAIN.withStateFile(file))) {
            session.openDefault();
            assertThat(screenAfter(session, "XEQ A")).startsWith("H=");
        }
        assertThat(notes).singleElement().asString().contains(reason);
        assertThat(folder.resolve("memory.bak")).hasContent(text);
    }

    private static SaturnOptions withOwnRom(RomImage dump) {
        return new SaturnOptions(Optional.of(dump), Optional.empty(), OptionalLong.empty());
    }
}
