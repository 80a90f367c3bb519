package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import typein.runner.Typein;
import typein.runner.hp.CalculatorSession;

/** The debugger's {@code set} changes one number, and nothing that is under way. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class SettingNumbersTest {
    @Parameter
    boolean onSaturn;

    private CalculatorSession session;

    private void load(String listing) {
        session = (CalculatorSession) (onSaturn ? Typein.saturn() : Typein.hp32s());
        session.paste(listing);
    }

    @Test
    void aSolveGoesOnWithTheNewValue() {
        load("LBL F\nRCL X\nx^2\nRCL- B\nRTN\n");
        session.step("break F02");
        assertThat(session.step("keys FN= F 1 STO X 2 SOLVE X")).startsWith("stopped at F02");
        session.step("set B 9");
        session.step("delete");
        session.step("continue");
        assertThat(session.step("screen")).isEqualTo("X=3.0000\n");
    }

    @Test
    void aPromptGoesOnWaiting() {
        load("LBL A\nINPUT N\nx^2\nRTN\n");
        session.step("keys XEQ A 4");
        session.step("set .x 12");
        assertThat(session.step("screen")).isEqualTo("N?12.0000\n");
        session.step("keys R/S");
        assertThat(session.step("screen")).isEqualTo("144.0000\n");
    }

    /** Of the 390 bytes the program takes 229.5, the integration 140 and X 8, which leaves room for one variable. */
    @Test
    void anIntegrationKeepsItsRoom() {
        load("LBL F\nRCL X\nRTN\n" + "ABS\n".repeat(150));
        session.step("break F02");
        session.step("keys FN= F 0 ENTER 2 INTEG X");
        session.step("set A 1");
        assertThatThrownBy(() -> session.step("set B 1")).hasMessageContaining("memory is full");
        session.step("delete");
        session.step("continue");
        assertThat(session.step("screen") + session.step("vars")).isEqualTo("∫=2.0000\nA = 1\n");
    }
}
