package typein.hp.number;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.apfloat.Apfloat;
import org.apfloat.ApfloatMath;

/** Our functions against a second library, over the whole range of exponents. */
@PropertyDefaults(tries = 40)
class ApfloatTest {
    private static final int SPARE_DIGITS = 50;

    @Provide
    Arbitrary<BigDecimal> any() {
        return Arbitraries.oneOf(numbers(-499, 499), numbers(-20, 20));
    }

    @Provide
    Arbitrary<BigDecimal> belowOne() {
        return Arbitraries.oneOf(numbers(-499, -1), numbers(-20, -1), numbers(-1, -1));
    }

    @Provide
    Arbitrary<BigDecimal> belowThousand() {
        return Arbitraries.oneOf(numbers(-499, 2), numbers(-20, 2), numbers(-1, 2));
    }

    @Provide
    Arbitrary<BigDecimal> modest() {
        return numbers(-3, 1);
    }

    private static Arbitrary<BigDecimal> numbers(int lowest, int highest) {
        return Combinators.combine(
                        Arbitraries.longs().between(100_000_000_000L, 999_999_999_999L),
                        Arbitraries.integers().between(lowest, highest),
                        Arbitraries.of(1, -1))
                .as((digits, exponent, sign) -> BigDecimal.valueOf(sign * digits, 11 - exponent));
    }

    @Property(seed = "1")
    void rootsAndLogarithms(@ForAll("any") BigDecimal x) {
        check(x.abs(), Elementary::sqrt, ApfloatMath::sqrt);
        check(x.abs(), Elementary::ln, ApfloatMath::log);
        check(x.abs(), Elementary::log, a -> ApfloatMath.log(a, new Apfloat(10, a.precision())));
        check(x, Elementary::asinh, a -> ApfloatMath.copySign(ApfloatMath.asinh(ApfloatMath.abs(a)), a));
        check(Reals.fit(x.abs().add(BigDecimal.ONE)), Elementary::acosh, ApfloatMath::acosh);
    }

    @Property(seed = "2")
    void trigonometry(@ForAll("any") BigDecimal x) {
        check(x, Angle.RAD::sin, ApfloatMath::sin);
        check(x, Angle.RAD::cos, ApfloatMath::cos);
        check(x, Angle.RAD::tan, ApfloatMath::tan);
        check(x, Angle.RAD::atan, ApfloatMath::atan);
        check(x, Angle.DEG::atan, a -> ApfloatMath.toDegrees(ApfloatMath.atan(a)));
    }

    @Property(seed = "3")
    void inverseFunctions(@ForAll("belowOne") BigDecimal x) {
        check(x, Angle.RAD::asin, ApfloatMath::asin);
        check(x, Angle.RAD::acos, ApfloatMath::acos);
        check(x, Elementary::atanh, ApfloatMath::atanh);
    }

    @Property(seed = "4")
    void exponentials(@ForAll("belowThousand") BigDecimal x) {
        check(x, Elementary::exp, ApfloatMath::exp);
        check(x, Elementary::tenTo, a -> ApfloatMath.pow(new Apfloat(10, a.precision()), a));
        check(x, Elementary::sinh, ApfloatMath::sinh);
        check(x, Elementary::cosh, ApfloatMath::cosh);
        check(x, Elementary::tanh, ApfloatMath::tanh);
    }

    @Property(seed = "5")
    void powers(@ForAll("any") BigDecimal y, @ForAll("modest") BigDecimal x) {
        check(x, b -> Elementary.power(y.abs(), b), a -> ApfloatMath.pow(new Apfloat(y.abs(), a.precision()), a));
    }

    @Property(seed = "6")
    void factorials(@ForAll("modest") BigDecimal x) {
        if (!Reals.isInteger(x)) {
            check(x, Probability::factorial, a -> ApfloatMath.gamma(a.add(Apfloat.ONE)));
        }
    }

    private static void check(BigDecimal x, UnaryOperator<BigDecimal> ours, UnaryOperator<Apfloat> theirs) {
        Apfloat exact = theirs.apply(new Apfloat(x, Math.abs(Reals.exponent(x)) + SPARE_DIGITS));
        assertThat(Reals.fit(ours.apply(x))).isEqualByComparingTo(Reals.fit(new BigDecimal(exact.toString())));
    }
}
