package typein.runner.hp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.hp.listing.CalculatorListing;
import typein.hp.listing.Dm32;
import typein.hp.model.Instruction;
import typein.hp.model.Memory;
import typein.hp.model.ModeSettings;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.model.Program;
import typein.hp.panel.Faceplate;
import typein.machine.InputException;

/** Programs of our own, laid out as published ones are. */
class PublishedTest {
    private static final Path SAMPLES = Path.of("src/test/resources/typein/runner/hp/published");

    private final ModelSession session = new ModelSession(CalculatorOptions.PLAIN);
    private final List<String> notes = new ArrayList<>();

    @BeforeEach
    void listen() {
        session.addNoteListener(notes::add);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        state-plain.d32              | 10 XEQ A                         | 78.54    | 7  | for the HP-32SII
        state-escapes.d32            | XEQ A                            | 15.000   | 37 | needs the HP-32SII
        state-escapes.d32            | XEQ B                            | 1.718    | 37 | needs the HP-32SII
        state-equations.d32          | SOLVE V 100 R/S 8 R/S            | V=5.0000 | 4  | needs the HP-32SII
        state-modes-only.d32         | FDISP 2.5 ENTER                  | 2 8/16   | 0  | for the HP-32SII
        post-result-rows-before.txt  | 77 XEQ E                         | 5.0000   | 14 | as are 4 more up to row 7
        post-example-rows-after.txt  | 10 XEQ T                         | 55.0000  | 6  | text around the listing
        post-heading-unnumbered.txt  | 20 XEQ H                         | 5.0000   | 16 | as are 3 more up to row 5
        two-machines-in-one-post.txt | 4 XEQ D                          | 8.0000   | 4  | another calculator
        scanned-page.txt             | 2 STO A 3 STO B 4 STO D XEQ W    | 24.0000  | 5  | text around the listing
        """)
    void opensWithOneNote(String file, String keys, String display, int lines, String note) {
        session.open(SAMPLES.resolve(file));
        session.step("keys " + keys);
        assertThat(session.screenText()).isEqualTo(display + "\n");
        assertThat(session.machine().program().size()).isEqualTo(lines);
        assertThat(notes).singleElement().asString().contains(note);
    }

    @Test
    void aListingMayFollowItsChecksumOnOneRow() {
        session.open(SAMPLES.resolve("run-on-after-checksum.txt"));
        session.step("keys 1 XEQ C");
        assertThat(session.screenText()).isEqualTo("6.2832\n");
    }

    @Test
    void aSignBeforeAPowerGetsANote() {
        session.open(SAMPLES.resolve("equation-minus-power.txt"));
        session.step("keys 1 XEQ G");
        assertThat(session.screenText()).isEqualTo("2.7183\n");
        assertThat(notes).last().asString().contains(":3: a sign binds tighter than ^");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        state-too-big.d32   | needs 444.5 bytes
        state-dm32-only.d32 | :22: XEQ B:OTHER is a call into another DM32 state file
        line-number-gto.txt | :6: GTO F004 is a jump to a line number, which is the HP 35s's
        emu42-program.raw   | this is an Emu42 program file
        """)
    void isRefusedForWhatItIs(String file, String reason) {
        assertThatThrownBy(() -> session.open(SAMPLES.resolve(file)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "escapes", "equations", "modes-only"})
    void aStateFileIsWrittenAsItWasRead(String name) throws IOException {
        Path file = SAMPLES.resolve("state-" + name + ".d32");
        session.open(file);
        assertThat(Dm32.write(session.machine().memory()).strip())
                .isEqualTo(Files.readString(file).strip());
    }

    @Test
    void everyInstructionGoesThroughAStateFile() {
        List<Instruction> lines = new ArrayList<>(Arrays.stream(Op.values())
                .filter(op -> op != Op.EQUATION)
                .map(op -> Instruction.of(op, op.operand() == Operand.NONE ? 0 : 10))
                .toList());
        List.of("YOU WIN", "XROOT(3 8)-Σx²×(i)", "A=1.5E-3").forEach(text -> lines.add(Instruction.ofEquation(text)));
        Program program = new Program(lines);
        String text = Dm32.write(
                Memory.cleared(Faceplate.HP32SII, ModeSettings.CLEARED).withProgram(program));
        assertThat(text).matches("\\p{ASCII}+");
        assertThat(CalculatorListing.read(text).program()).isEqualTo(program);
    }

    @Test
    void aListingsEquationsReplaceTheLastListingsAndLeaveTheUsersOwn() {
        session.paste("EQN LIST A=B+1");
        session.step("keys EQN 2 * D ENTER C");
        session.paste("LBL A RTN\nEQN LIST v = pi*R^2");
        assertThat(session.machine().memory().equations()).containsExactly("2×D", "V=π×R^2");
    }
}
