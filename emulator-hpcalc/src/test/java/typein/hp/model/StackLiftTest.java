package typein.hp.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import typein.hp.panel.Faceplate;

/** Stack, stack lift and LASTx for every function, by the rules of the owner's manuals. */
class StackLiftTest {
    /**
     * The stack afterwards, from X to LASTx, in terms of x, y, z, t and l before, where * is any result; what happens to
     * stack lift; and the functions.
     */
    private static final String TABLE = """
            * z t t x | enables  | +; -; ×; ÷; y^x; Cn,r; Pn,r; x√y
            * y z t x | enables  | %; %CHG; SQRT; x²; 1/x; e^x; LN; 10^x; LOG; SIN; COS; TAN; ASIN; ACOS; ATAN; SINH
            * y z t x | enables  | COSH; TANH; ASINH; ACOSH; ATANH; IP; FP; RND; ABS; x!; →HR; →HMS; →DEG; →RAD; x̂; ŷ
            * y z t x | enables  | RCL+ A; RCL- A; RCL× A; RCL÷ A; →KG; →LB; →°C; →°F; →CM; →IN; →L; →GAL
            * * z t x | enables  | y,x→θ,r; θ,r→y,x; CMPLX+/-; CMPLX1/x; CMPLXLN; CMPLXe^x; CMPLXSIN; CMPLXCOS
            * * z t x | enables  | CMPLXTAN; CMPLX+; CMPLX-; CMPLX×; CMPLX÷; CMPLXy^x
            * x y z l | enables  | π; RANDOM; n; Σx; Σy; Σx²; Σy²; Σxy; x̄; ȳ; x̄w; sx; sy; σx; σy; r; m; b; RCL A
            l x y z l | enables  | LASTx
            * y z t l | enables  | +/-; x<> A
            y x z t l | enables  | x<>y
            y z t x l | enables  | R↓
            t x y z l | enables  | R↑
            x y z t l | enables  | STO A; STO+ A; STO- A; STO× A; STO÷ A; ISG A; DSE A; VIEW A; SEED; /c; SF 1; CF 1
            x y z t l | enables  | FS? 1; LBL B; FN= F; GTO F; XEQ F; RTN; x≠y?; x<y?; x>y?; x=y?; x≤y?; x≥y?
            x y z t l | enables  | x≠0?; x<0?; x>0?; x=0?; x≤0?; x≥0?
            * * * * l | enables  | SOLVE X; ∫FN d X
            x x y z l | disables | ENTER
            * y z t l | disables | CLx; C; <-
            * y z t x | disables | Σ+; Σ-
            x y z t l | keeps    | DEG; RAD; GRAD; FIX 2; SCI 2; ENG 2; ALL; DEC; HEX; OCT; BIN; RADIX.; RADIX,
            x y z t l | keeps    | CLVARS; CLΣ; PSE; STOP; INPUT A; SHOW; FDISP; UP; GTO . .; OFF C; MEM C; PRGM PRGM
            x y z t l | keeps    | EQN EQN; STO <-; RCL (i) C; RCL÷ Z C
            """;

    private static final List<String> REGISTERS = List.of("x", "y", "z", "t", "l");

    static Stream<Arguments> rows() {
        return TABLE.lines()
                .map(row -> row.split(" *\\| *"))
                .flatMap(row -> Arrays.stream(row[2].split("; ")).map(keys -> Arguments.of(keys, row[0], row[1])));
    }

    @Test
    void theTableCoversEveryFunction() {
        List<Op> covered = rows().flatMap(row -> Instruction.parse((String) row.get()[0]).stream())
                .map(Instruction::op)
                .toList();
        assertThat(Op.values()).filteredOn(op -> !covered.contains(op)).containsOnly(Op.NUMBER, Op.EQUATION);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("rows")
    void followsTheRules(String function, String after, String lift) {
        String keys = function.replace("∫FN d", "INTEG");
        for (Faceplate model : Faceplate.values()) {
            boolean only32sii = keys.matches("FDISP|EQN.*")
                    || Instruction.parse(function)
                            .filter(line -> !line.isOn(model))
                            .isPresent();
            if (model == Faceplate.HP32SII || !only32sii) {
                check(model, keys, after.split(" "), lift);
            }
        }
    }

    private static void check(Faceplate model, String keys, String[] after, String lift) {
        String x = keys.matches("ASIN|ACOS|ATANH") ? ".5" : "3";
        Operator operator = prepared(model).keys("9 ABS 8 ENTER 7 ENTER 5 ENTER " + x + " DEG");
        List<String> before = operator.stack();
        List<String> stack = operator.keys(keys).stack();
        for (int i = 0; i < after.length; i++) {
            if (!after[i].equals("*")) {
                assertThat(stack.get(i)).as(REGISTERS.get(i)).isEqualTo(before.get(REGISTERS.indexOf(after[i])));
            }
        }
        assertThat(liftsForNextNumber(operator)).isEqualTo(!lift.equals("disables"));

        Operator disabled = prepared(model).keys("7 ENTER " + x + " ENTER");
        assertThat(liftsForNextNumber(disabled.keys(keys))).isEqualTo(lift.equals("enables"));
    }

    private static Operator prepared(Faceplate model) {
        return new Operator(model).load("STOP LBL F RTN").keys("FN= F 1 ENTER 2 SUM+ 4 ENTER 3 SUM+ 6 STO A");
    }

    private static boolean liftsForNextNumber(Operator operator) {
        boolean lifts = operator.calculator.memory().lift();
        List<String> before = operator.stack();
        assertThat(operator.keys("1").stack().subList(1, 4)).isEqualTo(before.subList(lifts ? 0 : 1, lifts ? 3 : 4));
        return lifts;
    }
}
