package typein.runner.cpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import typein.runner.files.Recogniser;

class CpcDebuggerTest {
    private static final String PROGRAM = """
            10 DEF FNd(x)=2*x:DIM grid%(2,1):name1$="Ada"
            20 FOR i=1 TO 2
            30 GOSUB 100
            40 NEXT
            50 POKE &9000,7:OUT &BC00,1:CALL &8000
            60 FOR t=1 TO 1000:NEXT:END
            100 grid%(i,1)=FNd(i)
            110 total=total+0.25:RETURN
            """;

    private final TestCpc cpc = new TestCpc();

    @BeforeEach
    void load(@TempDir Path folder) throws IOException {
        cpc.session.load(Recogniser.read(Files.writeString(folder.resolve("p.bas"), PROGRAM)));
        // LD A,42 : CALL TXT OUTPUT : INC A : RET
        cpc.run("poke &8000 &3E 42 &CD &5A &BB &3C &C9");
    }

    @Test
    void stepsThroughAndOverBasicLines() {
        assertThat(cpc.run("break 30", "type RUN", "continue")).isEqualTo("stopped at line 30 GOSUB 100\n");
        assertThat(cpc.run("step 2"))
                .isEqualTo("stopped at line 100 grid%(i,1)=FNd(i)\nstopped at line 110 total=total+0.25:RETURN\n");
        assertThat(cpc.run("continue", "next")).isEqualTo("stopped at line 30 GOSUB 100\nstopped at line 40 NEXT\n");
        assertThat(cpc.run("vars")).isEqualTo("NAME1$ = \"Ada\"\nI = 2\nTOTAL = 0.5\nGRID%(2,1) = 0, 0, 0, 0, 2, 4\n");
        assertThat(cpc.run("vars total", "breaks", "delete 1", "breaks", "continue"))
                .isEqualTo("TOTAL = 0.5\n1: line 30\n");
    }

    @Test
    void aLineThatIsReturnedToIsNotEnteredAgain() {
        cpc.run("type 10 ON ERROR GOTO 70:FOR k=1 TO 2:GOSUB 110:ERROR 5", "type 15 NEXT:END", "type 70 RESUME NEXT");
        assertThat(cpc.run("break 10", "break 20", "type RUN", "continue", "continue"))
                .hasLineCount(1);
        assertThat(cpc.run("vars k")).isEqualTo("K = 3\n");
    }

    @Test
    void aStopShowsTheLineAsItIsNow() {
        TestCpc edited = new TestCpc();
        assertThat(edited.run(
                        "type 10 a=1",
                        "break 10",
                        "type RUN",
                        "continue",
                        "continue",
                        "type 10 a=2",
                        "type RUN",
                        "continue"))
                .isEqualTo("stopped at line 10 a=1\nstopped at line 10 a=2\n");
    }

    @Test
    void setsAndTestsStringsIntegersAndElements() {
        cpc.run("type 40 NEXT:x=FRE(\"\"):b$=STRING$(99,65):PRINT#8,name1$;grid%(2,0):END");
        assertThat(cpc.run(
                        "break 110 if grid%(2,1)=4", "break 30 if name1$<>\"Ada\"", "type RUN", "continue", "vars i"))
                .endsWith("RETURN\nI = 2\n");
        cpc.run("set name1$ \"Ada Byron\"", "set grid%(2,0) -7");
        assertThatThrownBy(() -> cpc.run("set grid%(2,0) 40000")).hasMessageContaining("32767");
        assertThatThrownBy(() -> cpc.run("set grid%(3,0) 1")).hasMessageContaining("has not been set");
        assertThat(cpc.run("continue", "printer")).isEqualTo("Ada Byron-7 \n");
    }

    @Test
    void inMachineCodeANameIsARegister() {
        assertThat(cpc.run("break &8000 if pc=0", "break &8002 if a=42", "type RUN", "continue"))
                .contains("&8002");
        assertThat(cpc.run("set a &21", "set .de 258", "registers")).contains("AF=21", "DE=0102");
        assertThatThrownBy(() -> cpc.run("set a 256")).hasMessageContaining("8 bits");
        assertThat(cpc.run("continue", "screen")).contains("!");
    }

    @Test
    void stepsThroughAndOverMachineCode() {
        assertThat(cpc.run("break &8000", "type RUN", "ready")).isEqualToIgnoringCase("stopped at &8000: ld a,&2A\n");
        assertThat(cpc.run("step")).containsIgnoringCase("&8002: call TXT_OUTPUT");
        assertThat(cpc.run("next", "step", "registers")).contains("&8005", "AF=2B", "PC=8006");
        assertThat(cpc.run("disassemble &8002 2")).matches("(?is)8002: CD 5A BB +call TXT_OUTPUT\n8005: 3C +inc a\n");
    }

    @Test
    void stopsAtASymbolInARom() {
        assertThat(cpc.run("type RUN", "break txt_output", "ready")).contains("txt_output");
        assertThat(cpc.run("gatearray")).contains("lower ROM on");
        assertThatThrownBy(() -> cpc.run("break txt_outptu")).hasMessageContaining("did you mean TXT_OUTPUT?");
    }

    @Test
    void stopsAfterAMemoryOrPortAccess() {
        cpc.run("watch write &8FFF 4", "watch out &BC00", "type RUN");
        assertThat(cpc.run("continue")).isEqualTo("stopped after the write of &07 at &9000\n");
        assertThat(cpc.run("continue")).isEqualTo("stopped after the out of &01 at &BC00\n");
        assertThat(cpc.run("crtc")).contains("R1 selected", "R1  =  40 &28  horizontal displayed");
    }

    @Test
    void aPausedProgramStepsByLines() {
        cpc.run("type 60 FOR t=1 TO 2000:NEXT", "type 70 END", "type RUN", "wait 1");
        assertThat(cpc.run("where")).startsWith("in line 60 FOR t=1 TO 2000:NEXT\nat &");
        assertThat(cpc.run("step")).isEqualTo("stopped at line 70 END\n");
    }

    @Test
    void anAccessIsFollowedByInstructions() {
        cpc.run("watch write &9000", "type RUN", "continue");
        assertThat(cpc.run("step")).startsWith("stopped at &");
    }

    @Test
    void aBreakAtAMissingLineIsRemarkedOn() {
        List<String> notes = new ArrayList<>();
        cpc.session.addNoteListener(notes::add);
        cpc.run("break 30", "break 35");
        assertThat(notes).singleElement().asString().contains("no line 35");
    }

    @Test
    void aRestartsAddressIsShownAsData() {
        assertThat(cpc.run("disassemble Km_Wait_Key 1"))
                .matches("(?s)KM_WAIT_KEY:\nBB18: CF .*\nBB19: .. .. +dw &....\n");
    }

    @Test
    void theProfileFindsTheDelayLoop() {
        String dearest = cpc.run("type RUN", "profile").lines().toList().get(1);
        assertThat(dearest).matches(" +1\\.\\d{3} +9\\d\\.\\d% {2}60 FOR t=1 TO 1000:NEXT:END");
    }
}
