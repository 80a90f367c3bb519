package typein.runner.hp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.hp.listing.CalculatorListing;
import typein.hp.model.Memory;
import typein.hp.panel.Faceplate;
import typein.machine.InputException;

class OpeningListingsTest {
    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();
    private ModelSession session;

    @BeforeEach
    void start() {
        session = new ModelSession(
                new CalculatorOptions(Optional.empty(), Optional.of(folder.resolve("memory")), OptionalLong.empty()));
        session.addNoteListener(notes::add);
    }

    @AfterEach
    void close() {
        session.close();
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            loan.hp32s       | XEQ P 10000 R/S 36 R/S 6 R/S      | P=304.22
            loan.hp32s       | XEQ I 10000 R/S 36 R/S 304.22 R/S | I=6.00
            bell-curve.hp32s | XEQ B 100 R/S 15 R/S 130 R/S      | P=0.9772
            pendulum.hp32s   | XEQ L 2 R/S                       | L=0.9936
            pendulum.hp32s   | XEQ T 1 R/S                       | T=2.0064
            """)
    void ourProgramsDoWhatTheySay(String name, String keys, String display) {
        assertThat(CalculatorListing.read(Programs.bundled(name)).check()).isEmpty();
        session.openBundled(name);
        assertThat(keys(keys)).isEqualTo(display);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8", "UTF-16", "UTF-16LE", "windows-1252"})
    void anyEncodingAndLineEnd(Charset charset) throws IOException {
        for (String end : List.of("\n", "\r\n", "\r")) {
            String text = String.join(end, "A01 LBL A ; carré", "A02 x²", "A03 –2", "A04 ÷", "\u001A\u001A");
            session.open(Files.write(folder.resolve("a.txt"), text.getBytes(charset)));
            assertThat(keys("4 XEQ A")).isEqualTo("-8.0000");
        }
        assertThat(notes).isEmpty();
    }

    @Test
    void aBadListingLeavesMemoryAsItWas() throws IOException {
        keys("5 STO A STO B PRGM LBL Q PRGM");
        Memory before = session.machine().memory();
        assertRefused("LBL A\nSQTR", "a.txt:2: there is no instruction SQTR; did you mean SQRT?");
        assertRefused(
                "0.5\n".repeat(42), "a.txt:42: the program needs 399.0 bytes, and the HP-32S has 390.0; shorten it");
        assertRefused("SIN\n".repeat(252), "needs 378.0 bytes, and the data in memory leaves 374.0");
        assertRefused("; nothing", "holds no instruction");
        assertThat(session.machine().memory()).isEqualTo(before);
        assertThat(notes).isEmpty();
    }

    @Test
    void aListingSelectsTheModelThatItNeeds() {
        keys("7 STO A");
        session.paste("LBL A\nx<=y?");
        assertThat(session.machine().faceplate()).isEqualTo(Faceplate.HP32SII);
        assertThat(keys("RCL A")).isEqualTo("7.0000");
        session.paste("SIN\n".repeat(254));
        assertThat(session.machine().faceplate()).isEqualTo(Faceplate.HP32S);
        assertThat(notes)
                .containsExactly(
                        "clipboard:2: x≤y? needs the HP-32SII, so that model is selected",
                        "clipboard: this fits only the HP-32S, so that model is selected");
    }

    @Test
    void aModelThatWasAskedForStays() {
        ModelSession fixed = new ModelSession(CalculatorOptions.PLAIN.withModel(Faceplate.HP32S));
        assertThatThrownBy(() -> fixed.paste("R^"))
                .hasMessageContaining("needs the HP-32SII; open it with --model 32sii");
        assertThatThrownBy(() -> fixed.step("keys R^")).hasMessageContaining("only the HP-32SII has R^");
    }

    @Test
    void programsThatWereKeyedInAreCopiedFirst() {
        keys("PRGM LBL K 1.5 + PRGM");
        String keyed = session.step("listing");
        session.paste("LBL A");
        session.paste("LBL B");
        assertThat(notes).hasSize(1);
        session.open(Path.of(notes.get(0).replace("the programs that were in memory are kept in ", "")));
        assertThat(session.step("listing")).isEqualTo(keyed);
    }

    @Test
    void numbersGoThroughTheClipboardWhole() {
        keys("RADIX, 3 1/x +/- E 20 /");
        assertThat(session.copyX()).isEqualTo("-3,33333333333E-21");
        session.paste(session.copyX() + "\n");
        assertThat(keys("x=y?")).isEqualTo("YES");

        session.paste("LBL A INPUT N 2 * RTN");
        keys("RADIX. XEQ A");
        session.paste("1,234.5");
        assertThat(keys("R/S")).isEqualTo("2,469.0000");
        assertThatThrownBy(() -> session.paste("1E500")).hasMessageContaining("out of range");
    }

    private void assertRefused(String text, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), text);
        assertThatThrownBy(() -> session.open(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private String keys(String words) {
        session.step("keys " + words);
        return session.screenText().strip();
    }
}
