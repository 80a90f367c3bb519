package typein.firmware;

import static org.assertj.core.api.Assertions.assertThat;
import static typein.firmware.MathsBench.X;
import static typein.firmware.MathsBench.Y;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** The exact operations, held against BigDecimal. */
@PropertyDefaults(tries = 1500)
class ArithmeticTest {
    private static final MathContext AMPLE = new MathContext(130, RoundingMode.DOWN);
    private static final int OVERFLOW = 6;

    private final MathsBench bench = new MathsBench();

    record Pair(Real x, Real y) {}

    @Provide
    Arbitrary<Real> reals() {
        return Arbitraries.randomValue(ArithmeticTest::anyReal);
    }

    /** Mostly of like size, since only then do both take part in a sum. */
    @Provide
    Arbitrary<Pair> pairs() {
        return Arbitraries.randomValue(random -> {
            Real x = anyReal(random);
            int spread = random.nextBoolean() ? 1 : 36;
            Real near = Real.random(random, Math.max(0, x.exponent() - spread), Math.min(255, x.exponent() + spread));
            return new Pair(x, random.nextInt(4) == 0 ? anyReal(random) : random.nextInt(30) == 0 ? x : near);
        });
    }

    private static Real anyReal(Random random) {
        return switch (random.nextInt(20)) {
            case 0 -> Real.random(random, 0, 2);
            case 1 -> Real.random(random, 254, 255);
            case 2, 3, 4, 5, 6 -> Real.random(random, 0, 255);
            default -> Real.random(random, 124, 162);
        };
    }

    private void check(String routine, Pair pair, BigDecimal exact) {
        Real result = bench.apply(routine, pair.x(), pair.y());
        assertThat(result.value()).as(routine).isEqualTo(Real.of(exact).value());
        assertThat(bench.cpu.hl()).isEqualTo(X);
        boolean overflows = exact.abs().doubleValue() >= Real.MAX.value() + 0x1p94;
        assertThat(bench.carry() ? 0 : bench.a()).isEqualTo(overflows ? OVERFLOW : 0);
    }

    @Property(seed = "1")
    void sumsAreCorrectlyRounded(@ForAll("pairs") Pair pair) {
        check("real_add", pair, pair.x().exact().add(pair.y().exact()));
        check("real_subtract", pair, pair.x().exact().subtract(pair.y().exact()));
        check("real_reverse_subtract", pair, pair.y().exact().subtract(pair.x().exact()));
    }

    @Property(seed = "2")
    void productsAreCorrectlyRounded(@ForAll("pairs") Pair pair) {
        check("real_multiply", pair, pair.x().exact().multiply(pair.y().exact()));
    }

    @Property(seed = "3")
    void quotientsAreCorrectlyRounded(@ForAll("pairs") Pair pair) {
        if (pair.y().value() != 0) {
            check("real_divide", pair, pair.x().exact().divide(pair.y().exact(), AMPLE));
        } else {
            Real result = bench.apply("real_divide", pair.x(), pair.y());
            assertThat(result.value())
                    .isEqualTo(Math.copySign(Real.MAX.value(), pair.x().value()));
            assertThat(bench.cpu.af() & 0xFF01).isEqualTo(11 << 8);
        }
    }

    @Property(seed = "4")
    void rootsAreCorrectlyRounded(@ForAll("reals") Real x) {
        check("real_sqrt", new Pair(x.abs(), x), x.abs().exact().sqrt(new MathContext(30)));
    }

    @Example
    void aSumJustShortOfAHalfRoundsDown() {
        Pair pair = new Pair(Real.of(1.5), Real.of(-0x1p-32 - 0x1p-63));
        check("real_add", pair, new BigDecimal(1.5 - 0x1p-31));
    }

    @Property(seed = "5")
    void comparisonsKeepTheRegisters(@ForAll("pairs") Pair pair) {
        bench.cpu.setBc(0x1234);
        bench.apply("real_compare", pair.x(), pair.y());
        assertOrder(Double.compare(pair.x().value(), pair.y().value()));
        bench.call("real_sign");
        assertOrder(pair.x().exact().signum());
    }

    private void assertOrder(int order) {
        int zeroAndCarry = order == 0 ? 0x40 : order < 0 ? 1 : 0;
        assertThat(bench.cpu.af() & 0xFF41).isEqualTo((order & 0xFF) << 8 | zeroAndCarry);
        assertThat(new int[] {bench.cpu.bc(), bench.cpu.de(), bench.cpu.hl()}).containsExactly(0x1234, Y, X);
    }

    @Property(seed = "6")
    void realsBecomeWholeNumbers(@ForAll("reals") Real x) {
        Map.of("real_round", RoundingMode.HALF_UP, "real_fix", RoundingMode.DOWN, "real_floor", RoundingMode.FLOOR)
                .forEach((routine, mode) -> {
                    bench.cpu.setBc(0x1234);
                    bench.cpu.setIy(0x5678);
                    Real after = bench.apply(routine, x);
                    assertThat(bench.carry()).isEqualTo(Math.abs(x.value()) < 0x1p32);
                    if (bench.carry()) {
                        bench.setA(bench.b());
                        bench.call("real_from_long");
                        after = bench.real(X);
                    }
                    assertThat(after.exact())
                            .as(routine)
                            .isEqualByComparingTo(x.exact().setScale(0, mode));
                    assertThat(bench.cpu.bc() & 0xFF).isEqualTo(0x34);
                    assertThat(bench.cpu.iy()).isEqualTo(0x5678);
                });
    }

    @Property(seed = "7")
    void realsBecomeWords(@ForAll("reals") Real x) {
        bench.apply("real_to_int", x);
        double size = Math.floor(Math.abs(x.value()) + 0.5);
        assertThat(bench.carry()).isEqualTo(size <= 0xFFFF);
        if (bench.carry()) {
            assertThat(bench.cpu.hl()).isEqualTo((int) size);
            if (size > 0) {
                assertThat(bench.cpu.af() & 0x8080).isEqualTo(x.value() < 0 ? 0x8080 : 0);
            }
        }
    }

    @Property(seed = "8", tries = 500)
    void wordsBecomeReals(@ForAll @IntRange(min = -0xFFFF, max = 0xFFFF) int value) {
        bench.cpu.setHl(Math.abs(value));
        bench.cpu.setDe(X);
        bench.setA(value < 0 ? 0x80 : 0x7F);
        bench.call("real_from_int");
        assertThat(bench.real(bench.cpu.hl())).isEqualTo(Real.of(value));
    }

    @Property(seed = "9", tries = 500)
    void powersOfTenAreExactWhileTheyFitAMantissa(
            @ForAll("reals") Real x, @ForAll @IntRange(min = -13, max = 13) int power) {
        bench.setA(power);
        check("real_times_ten_power", new Pair(x, x), x.exact().scaleByPowerOfTen(power));
    }

    @Example
    void randomNumbersFollowTheOriginalsRule() {
        bench.call("real_reset_seed");
        assertThat(bench.apply("real_random", Real.ZERO).value()).isEqualTo(0x459DE728L / 0x1p32);
        assertThat(bench.apply("real_random", Real.ZERO).value()).isEqualTo(0x8753242DL / 0x1p32);
        Real seed = Real.of(-1986.1);
        bench.apply("real_seed", seed);
        long state = (0x89656C07L ^ seed.bits()) & 0xFFFFFFFFL;
        for (int i = 0; i < 300; i++) {
            assertThat(bench.apply("real_last_random", seed).value()).isEqualTo(state / 0x1p32);
            state = ((state & 0xFFFF) * 0x8965 + ((state >> 16) * 0xF56C << 16) + 0x6C078965) & 0xFFFFFFFFL;
            assertThat(bench.apply("real_random", seed).value()).isEqualTo(state / 0x1p32);
        }
    }
}
