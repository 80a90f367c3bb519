package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.machine.InputException;

class SaturnDebuggerTest {
    private final SaturnSession session = new SaturnSession(SaturnOptions.PLAIN);

    @Test
    void breaksStepsAndGoesOn() {
        session.step("break op_add");
        assertThat(session.step("keys 2 ENTER 3 +")).matches("stopped at &\\w{5} op_add: GOSUB fetch_operands\n");
        assertThat(session.step("next")).matches("stopped at &\\w{5}: GOSUBL? long_add\n");
        assertThat(session.step("registers")).contains(" DEC\n", " B=0200000000000000 ", " D=0300000000000000\n");
        assertThat(session.step("step 2"))
                .contains(" long_add: ?D=0 W RTNYES\n")
                .hasLineCount(2);
        assertThat(session.step("continue")).isEmpty();
        assertThat(session.step("screen")).isEqualTo("5.0000\n");
        assertThat(session.step("step")).isEqualTo("the machine waits for a key\n");
    }

    @Test
    void aRegisterCanBeTestedAndSet() {
        session.step("break op_add if r1=&1234567");
        assertThat(session.step("keys 1 ENTER 1 +")).isEmpty();
        session.step("break op_add if r1<>&1234567");
        assertThat(session.step("keys 3 +")).contains("op_add");
        session.step("set r1 &FEDCBA9876543210");
        assertThat(session.step("registers")).contains("R1=FEDCBA9876543210");
    }

    @Test
    void aBreakpointAtTheInterruptEntrySeesAKey() {
        session.step("break &F");
        assertThat(session.step("keys 1")).isEqualTo("stopped at &0000F interrupt: R4=C\n");
    }

    @Test
    void watchesMemoryUntilDeleted() {
        session.step("watch write last_x 16");
        session.step("watch read seed");
        assertThat(session.step("breaks")).isEqualTo("1: write &20044 16\n2: read &20055\n");
        assertThat(session.step("keys 9 SQRT")).isEqualTo("stopped after the write of &0 at &20044\n");
        assertThat(session.step("dump last_x 16")).isEqualTo("20044: 0000000000000090\n");
        session.step("delete 1");
        assertThat(session.step("keys SQRT RANDOM")).matches("stopped after the read of &. at &20055\n");
        session.step("delete");
        assertThat(session.step("breaks") + session.step("keys RANDOM")).isEmpty();
    }

    @Test
    void pokesAndDisassembles() {
        session.step("poke &20012 7");
        assertThat(session.step("stack")).startsWith("7.00000000000E0 ");
        session.step("poke &20200 8 5 3 0 1");
        assertThat(session.step("disassemble &20200 2"))
                .isEqualTo("20200: 853         ST=1 3\n20203: 01          RTN\n");
        assertThat(session.step("disassemble fetch_x 1")).matches("fetch_x:\n\\w{5}: 1B40002 +D0=\\(5\\) stack_x\n");
    }

    @Test
    void breakpointsLeaveTheEmulationAsItWas() {
        SaturnSession plain = new SaturnSession(SaturnOptions.PLAIN);
        session.step("break self_test");
        session.step("watch write &30000");
        session.step("keys 2 LN");
        plain.step("keys 2 LN");
        assertThat(session.machine().saveState()).isEqualTo(plain.machine().saveState());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            break op_ad      | did you mean op_add?
            break &100000    | is no address or symbol
            watch in &20000  | write read or write
            delete 3         | there is no breakpoint 3
            poke 0 1         | &00000 cannot be written
            poke &20000 16   | from 0 to 15
            dump &FFFFF 2    | a length of at most 1
            """)
    void refuses(String step, String message) {
        assertThatThrownBy(() -> session.step(step))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
