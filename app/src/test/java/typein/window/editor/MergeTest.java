package typein.window.editor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import typein.cpc.basic.BasicMerge;

class MergeTest {
    @Test
    void aLineTypedOnTheCpcLeavesLinesThatWereNeverSent() {
        String text = "Title\n10 a=1\n15 prnt \"unsent\n20 b=2\n";
        assertThat(BasicMerge.apply(text, "10 a=1\n20 b=2\n", "5 CLS\n20 b=3\n30 END\n"))
                .isEqualTo("Title\n5 CLS\n15 prnt \"unsent\n20 b=3\n30 END\n");
    }

    @Test
    void aStepKeyedOnTheCalculatorLeavesTheComments() {
        String text = "# Rules\n\nLBL A\n2 ; two\n# the end\nRTN\n";
        assertThat(new CalculatorMerge()
                        .apply(
                                text,
                                "A01 LBL A\nA02 2\nA03 RTN\n",
                                "A01 LBL A\nA02 SIN\nA03 2\nA04 RTN\n# A: 6.0 bytes\n"))
                .isEqualTo("# Rules\n\nA01 LBL A\nA02 SIN\nA03 2 ; two\n# the end\nA04 RTN\n");
    }
}
