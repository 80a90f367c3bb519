package typein.runner.cpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PasteTest {
    private final TestCpc cpc = new TestCpc();

    @BeforeEach
    void boot() {
        cpc.run("ready");
    }

    private String paste(String text, String step) {
        cpc.session.paste(text);
        return cpc.run("ready", step);
    }

    @Test
    void aTitleAndAFooterAreSkippedAndWrappedRowsJoined() {
        String page = """
                NEW GAME OF THE MONTH

                10 PRINT "this is a long line that the p
                rinter wrapped"
                20 PRINT "and this is another one that i
                t wrapped"
                30 END

                Page 42
                """;
        assertThat(paste(page, "listing")).isEqualTo("""
                10 PRINT "this is a long line that the printer wrapped"
                20 PRINT "and this is another one that it wrapped"
                30 END
                """);
        assertThat(cpc.notes).hasSize(3).allMatch(note -> note.startsWith("pasted text:"));
    }

    @Test
    void whatIsTooLongIsRefusedAndNothingIsTyped() {
        String statements = "PRINT \"" + "x".repeat(236) + "\":GOTO 200";
        assertThatThrownBy(() -> cpc.session.paste("5 REM\n10 " + statements + "\n20 END\n"))
                .hasMessageStartingWith("pasted text:2: line 10 has 256 characters");
        assertThatThrownBy(() -> cpc.session.paste("10 " + statements)).hasMessageContaining("256 characters");
        assertThatThrownBy(() -> cpc.session.paste("CLS\nCLS:" + statements))
                .hasMessageContaining(":2: this row has 257");
        assertThat(cpc.run("ready", "listing")).isEmpty();
        assertThat(paste("10" + statements + "\n", "listing")).endsWith("GOTO 200\n");
    }

    @Test
    void commandsAndAnswersMayStandAmongTheLines() {
        cpc.run("type 5 STOP");
        assertThat(paste("NEW\n10 INPUT a$\n20 PRINT#8,a$\nRUN\nAda\n", "printer"))
                .isEqualTo("Ada\n");
        assertThat(cpc.notes).isEmpty();
    }

    @Test
    void aCommandThatEndsAWrappedLineIsPartOfIt() {
        assertThat(paste("10 IF answer$=\"Y\" OR answer$=\"yes\" THEN \nRUN\n20 END\n", "listing"))
                .isEqualTo("10 IF answer$=\"Y\" OR answer$=\"yes\" THEN RUN\n20 END\n");
    }

    @Test
    void aListingPicksItsMachineWhenNothingWouldBeLost() {
        TestCpc open = new TestCpc(CpcOptions.of(Wanted.ANY));
        open.run("ready");
        open.session.paste("10 ùDISC\n20 fill=3:PRINT \"Tre\u0300s bien\"\n");
        assertThat(open.run("ready", "machine", "listing"))
                .contains("CPC 464 with a disc drive, BASIC 1.0, French")
                .endsWith("10 ùDISC\n20 fill=3:PRINT \"Très bien\"\n");
        assertThat(open.notes)
                .singleElement()
                .asString()
                .contains("so it is taken for")
                .doesNotContain("again");

        open.session.paste("NEW\n10 PRINT \"año\"\n");
        assertThat(open.run("ready", "machine", "listing")).contains("6128", "Spanish", "año");
    }

    @ParameterizedTest
    @ValueSource(strings = {"type 5 REM mine", "type MEMORY 30000", "machine 6128"})
    void aPasteKeepsAMachineThatHoldsWorkOrWasNamed(String step) {
        TestCpc open = new TestCpc(CpcOptions.of(Wanted.ANY));
        open.run(step, "ready");
        open.session.paste("10 fill=3\n");
        assertThat(open.run("ready", "machine")).contains("6128");
        assertThat(open.notes).singleElement().asString().contains("paste it again");
    }

    @Test
    void frenchSignsAreCommandsAtThePromptAndLettersInAnAnswer() {
        assertThat(paste("PRINT#8,7ç2;\"ça\"\n", "printer")).isEqualTo(" 3 ca\n");
        assertThat(cpc.run("type ùTAPE:PRINT#8,9ç2", "ready", "printer")).isEqualTo(" 4 \n");
        assertThat(cpc.run("type 10 INPUT a$:PRINT#8,a$", "type RUN", "type à la", "ready", "printer"))
                .isEqualTo("a la\n");
    }

    @Test
    void aListingForAnotherMachineIsSaidToBe() {
        cpc.run("machine 6128", "ready");
        paste("10 fill=3\n20 PRINT fill\n", "listing");
        assertThat(cpc.notes).singleElement().asString().contains("pasted text:1", "CPC 464", "paste it again");
        cpc.run("machine 464");
        assertThat(paste("10 fill=3\n20 PRINT fill\n", "listing")).isEqualTo("10 fill=3\n20 PRINT fill\n");
        assertThat(cpc.notes).hasSize(1);
    }

    @Test
    void aRunningProgramGetsTheTextAsItIs() {
        cpc.run("type 10 LINE INPUT a$:LINE INPUT b$:PRINT#8,a$;b$", "type RUN", "ready");
        assertThat(paste("Ada\n12 St James Square\n", "printer")).isEqualTo("Ada12 St James Square\n");
    }

    @Test
    void aScreenshotTakesNoCharacterFromAPaste() {
        cpc.session.paste("10 REM whole\n");
        cpc.session.stillPicture();
        assertThat(cpc.run("ready", "listing")).isEqualTo("10 REM whole\n");
    }
}
