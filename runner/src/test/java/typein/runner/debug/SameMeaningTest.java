package typein.runner.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import typein.machine.InputException;
import typein.runner.Typein;
import typein.runner.cpc.CpcSession;
import typein.runner.files.Recogniser;
import typein.runner.session.MachineSession;

/** One program on each of the three machines: it adds N to S in a subroutine, for N from 3 down to 1. */
@ParameterizedClass
@ValueSource(strings = {"cpc", "model", "saturn"})
class SameMeaningTest {
    @Parameter
    String machine;

    private MachineSession session;
    private String first;
    private String call;
    private String afterCall;
    private String subroutine;
    private String start;

    @BeforeEach
    void load(@TempDir Path folder) throws IOException {
        if (machine.equals("cpc")) {
            CpcSession cpc = (CpcSession) Typein.cpc();
            cpc.load(Recogniser.read(Files.writeString(
                    folder.resolve("p.bas"),
                    "10 n=3\n20 GOSUB 50\n30 n=n-1:IF n THEN 20\n40 END\n50 s=s+n\n60 RETURN")));
            session = cpc;
            name("10", "20", "30", "50", "type RUN");
        } else {
            session = (MachineSession) (machine.equals("model") ? Typein.hp32s() : Typein.saturn());
            session.open(Files.writeString(
                    folder.resolve("p.hp32s"),
                    "LBL A\n3\nSTO N\nLBL B\nXEQ C\nDSE N\nGTO B\nRTN\nLBL C\nRCL N\nSTO+ S\nRTN\n"));
            name("A01", "B02", "B03", "C01", "keys XEQ A");
        }
    }

    private void name(String... names) {
        first = names[0];
        call = names[1];
        afterCall = names[2];
        subroutine = names[3];
        start = names[4];
    }

    /** {@code keys} waits for the program, and {@code type} does not. */
    private String run() {
        return session.step(start) + (machine.equals("cpc") ? session.step("continue") : "");
    }

    private static String stopAt(String line) {
        return "stopped at (line )?" + line + " .*\n";
    }

    @Test
    void stepGoesIntoASubroutineAndNextOverIt() {
        session.step("break " + call);
        assertThat(run()).matches(stopAt(call));
        assertThat(session.step("next")).matches(stopAt(afterCall));
        assertThat(session.step("continue")).matches(stopAt(call));
        assertThat(session.step("step")).matches(stopAt(subroutine));
        assertThat(session.debugger().target().callChain()).containsExactly(subroutine, call);
        assertThat(session.step("where"))
                .containsPattern("^in (line )?" + subroutine + " .*\ncalled from (line )?" + call);
        assertThat(session.step("vars")).isEqualTo("N = 2\nS = 3\n");
        session.step("delete");
        assertThat(session.step("step 99")).endsWith("\nthe machine waits for a key\n");
        assertThat(session.step("vars s")).isEqualTo("S = 6\n");
    }

    @Test
    void theFirstLineCanStopIt() {
        session.debugger().toggle(first);
        assertThat(run()).matches(stopAt(first));
        session.step("vars");
        assertThat(session.debugger().stop().map(Stop::line)).hasValue(first);
        assertThat(session.step("continue")).isEmpty();
        assertThat(session.debugger().stop()).isEmpty();
        session.debugger().toggle(first);
        assertThat(run() + session.step("breaks")).isEmpty();
    }

    @Test
    void aConditionHoldsTheStopBackAndAVariableCanBeSet() {
        session.step("break " + call + " if N < 2");
        assertThat(session.step("breaks")).matches("1: (line )?" + call + " if N<2\n");
        assertThat(run()).matches(stopAt(call));
        session.step("set s -0.5");
        assertThat(session.step("continue") + session.step("vars s")).isEqualTo("S = 0.5\n");
    }

    @Test
    void aConditionAloneIsTestedAtEveryLine() {
        session.step("break if s>=5");
        assertThat(run()).startsWith("stopped at ").endsWith(machine.equals("cpc") ? "RETURN\n" : "RTN\n");
        assertThat(session.step("vars")).isEqualTo("N = 2\nS = 5\n");
    }

    @Test
    void theProfileSharesOutAllOfTheTime() {
        session.step("break " + first);
        run();
        List<String> rows = session.step("profile").lines().skip(1).toList();
        assertThat(rows).hasSize(machine.equals("cpc") ? 6 : 12);
        assertThat(rows.stream()
                        .mapToDouble(row -> Double.parseDouble(row.substring(9, 14)))
                        .sum())
                .isBetween(99.0, 101.0);
    }

    @Test
    void theProfileChargesNoLineForGoingOnOrForStopping() {
        session.step("break " + first);
        session.step("break " + subroutine);
        run();
        Map<String, Long> micros = session.debugger().profile(session.limitMicros());
        assertThat(micros.get(first)).isBetween(1L, 10_000L);
        assertThat(micros).containsKey(call).doesNotContainKey(subroutine);
    }

    @Test
    void setTakesAnEqualsSignToo() {
        session.step("break " + afterCall);
        run();
        session.step("set s=7");
        session.step("set n = -2");
        assertThat(session.step("vars")).isEqualTo("N = -2\nS = 7\n");
    }

    @Test
    void nonsenseIsRefusedAtOnce() {
        for (String step : List.of(
                "break if",
                "break if .q=1",
                "break if s=\"x\"",
                "break if s=1x",
                "break " + call + " when s=1",
                "set s \"x\"",
                "set s 1E999",
                "set s",
                "set s=",
                "delete 1")) {
            assertThatThrownBy(() -> session.step(step), step).isInstanceOf(InputException.class);
        }
        assertThat(session.debugger().breakpoints()).isEmpty();
    }
}
