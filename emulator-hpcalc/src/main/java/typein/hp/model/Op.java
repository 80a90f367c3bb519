package typein.hp.model;

import static java.math.BigDecimal.ONE;
import static typein.hp.model.Arithmetic.DIFFERENCE;
import static typein.hp.model.Arithmetic.PRODUCT;
import static typein.hp.model.Arithmetic.QUOTIENT;
import static typein.hp.model.Arithmetic.SUM;
import static typein.hp.model.Effects.accumulate;
import static typein.hp.model.Effects.angular;
import static typein.hp.model.Effects.arithmetic;
import static typein.hp.model.Effects.complex;
import static typein.hp.model.Effects.complexPair;
import static typein.hp.model.Effects.flow;
import static typein.hp.model.Effects.format;
import static typein.hp.model.Effects.keepingY;
import static typein.hp.model.Effects.lifting;
import static typein.hp.model.Effects.loop;
import static typein.hp.model.Effects.mode;
import static typein.hp.model.Effects.ofX;
import static typein.hp.model.Effects.ofYX;
import static typein.hp.model.Effects.onLabel;
import static typein.hp.model.Effects.onStack;
import static typein.hp.model.Effects.onVariable;
import static typein.hp.model.Effects.recallWith;
import static typein.hp.model.Effects.statistic;
import static typein.hp.model.Effects.storeWith;
import static typein.hp.model.Effects.versusY;
import static typein.hp.model.Effects.versusZero;
import static typein.hp.number.Conversions.CM_PER_INCH;
import static typein.hp.number.Conversions.KG_PER_POUND;
import static typein.hp.number.Conversions.LITRES_PER_GALLON;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import typein.hp.number.Angle;
import typein.hp.number.Base;
import typein.hp.number.Complex;
import typein.hp.number.Conversions;
import typein.hp.number.DisplayFormat;
import typein.hp.number.DisplayFormat.Style;
import typein.hp.number.Elementary;
import typein.hp.number.Probability;
import typein.hp.number.Reals;
import typein.hp.number.Sums;
import typein.hp.panel.Faceplate;

/**
 * Every programmable function: its code, its name in a program line, its operand and its effect. The effect's kind
 * settles stack lift and LASTx. Codes from 800 on are the 32SII's alone. Those of the tests, RTN, ISG, DSE, FS?, LBL and
 * GTO are the real machine's, as Emu42 has them; the rest are ours, and fixed, since the Saturn's memory files hold them.
 */
public enum Op implements KeyCommand {
    NUMBER(0x000, "", lifting((p, line) -> p.stack.push(line.number()))),
    /** An equation, or with flag 10 set a message. */
    EQUATION(0x200, "", (p, line) -> p.evaluator.equationLine(line.equation())),

    ADD(0x101, "+", arithmetic(SUM)),
    SUBTRACT(0x102, "-", arithmetic(DIFFERENCE)),
    MULTIPLY(0x103, "×", arithmetic(PRODUCT)),
    DIVIDE(0x104, "÷", arithmetic(QUOTIENT)),
    POWER(0x105, "y^x", ofYX(Elementary::power)),
    COMBINATIONS(0x106, "Cn,r", ofYX(Probability::combinations)),
    PERMUTATIONS(0x107, "Pn,r", ofYX(Probability::permutations)),
    PERCENT(0x108, "%", keepingY((y, x) -> y.multiply(x).scaleByPowerOfTen(-2))),
    PERCENT_CHANGE(0x109, "%CHG", keepingY(Elementary::percentChange)),
    TO_POLAR(0x10A, "y,x→θ,r", lifting((p, line) -> Effects.toPolar(p))),
    TO_RECTANGULAR(0x10B, "θ,r→y,x", lifting((p, line) -> Effects.toRectangular(p))),

    SQRT(0x110, "SQRT", ofX(Elementary::sqrt)),
    SQUARE(0x111, "x²", ofX(x -> x.multiply(x))),
    RECIPROCAL(0x112, "1/x", ofX(x -> Elementary.divide(ONE, x))),
    EXP(0x113, "e^x", ofX(Elementary::exp)),
    LN(0x114, "LN", ofX(Elementary::ln)),
    TEN_TO(0x115, "10^x", ofX(Elementary::tenTo)),
    LOG(0x116, "LOG", ofX(Elementary::log)),
    SIN(0x117, "SIN", angular(Angle::sin)),
    COS(0x118, "COS", angular(Angle::cos)),
    TAN(0x119, "TAN", angular(Angle::tan)),
    ASIN(0x11A, "ASIN", angular(Angle::asin)),
    ACOS(0x11B, "ACOS", angular(Angle::acos)),
    ATAN(0x11C, "ATAN", angular(Angle::atan)),
    SINH(0x11D, "SINH", ofX(Elementary::sinh)),
    COSH(0x11E, "COSH", ofX(Elementary::cosh)),
    TANH(0x11F, "TANH", ofX(Elementary::tanh)),
    ASINH(0x120, "ASINH", ofX(Elementary::asinh)),
    ACOSH(0x121, "ACOSH", ofX(Elementary::acosh)),
    ATANH(0x122, "ATANH", ofX(Elementary::atanh)),
    IP(0x123, "IP", ofX(Reals::integerPart)),
    FP(0x124, "FP", ofX(Reals::fractionPart)),
    RND(0x125, "RND", new Effect.OfX((p, x) -> p.modes.rounded(x))),
    ABS(0x126, "ABS", ofX(BigDecimal::abs)),
    FACTORIAL(0x127, "x!", ofX(Probability::factorial)),
    TO_HOURS(0x128, "→HR", ofX(Conversions::toHours)),
    TO_HMS(0x129, "→HMS", ofX(Conversions::toHms)),
    TO_DEGREES(0x12A, "→DEG", ofX(Angle.DEG::fromRadians)),
    TO_RADIANS(0x12B, "→RAD", ofX(Angle.DEG::toRadians)),
    ESTIMATE_X(0x12C, "x̂", new Effect.OfX((p, y) -> p.storage.sums().estimateX(y))),
    ESTIMATE_Y(0x12D, "ŷ", new Effect.OfX((p, x) -> p.storage.sums().estimateY(x))),

    PI(0x130, "π", new Effect.Value(p -> Reals.PI)),
    LAST_X(0x131, "LASTx", new Effect.Value(p -> p.stack.lastX)),
    RANDOM(0x132, "RANDOM", new Effect.Value(p -> p.modes.random())),
    COUNT(0x133, "n", statistic(Sums::n)),
    SUM_X(0x134, "Σx", statistic(Sums::x)),
    SUM_Y(0x135, "Σy", statistic(Sums::y)),
    SUM_XX(0x136, "Σx²", statistic(Sums::xx)),
    SUM_YY(0x137, "Σy²", statistic(Sums::yy)),
    SUM_XY(0x138, "Σxy", statistic(Sums::xy)),
    MEAN_X(0x139, "x̄", statistic(Sums::mean)),
    MEAN_Y(0x13A, "ȳ", statistic(sums -> sums.swapped().mean())),
    WEIGHTED_MEAN(0x13B, "x̄w", statistic(Sums::weightedMean)),
    DEVIATION_X(0x13C, "sx", statistic(Sums::sampleDeviation)),
    DEVIATION_Y(0x13D, "sy", statistic(sums -> sums.swapped().sampleDeviation())),
    CORRELATION(0x13E, "r", statistic(Sums::correlation)),
    SLOPE(0x13F, "m", statistic(Sums::slope)),
    INTERCEPT(0x140, "b", statistic(Sums::intercept)),

    ENTER(0x141, "ENTER", (p, line) -> p.stack.enter()),
    CLEAR_X(0x142, "CLx", (p, line) -> p.stack.clearX()),
    SIGMA_PLUS(0x143, "Σ+", accumulate(SUM)),
    SIGMA_MINUS(0x144, "Σ-", accumulate(DIFFERENCE)),
    SWAP(0x145, "x<>y", onStack(Stack::swap)),
    ROLL_DOWN(0x146, "R↓", onStack(Stack::rollDown)),
    NEGATE(0x147, "+/-", onStack(stack -> stack.x = stack.x.negate())),
    SEED(0x148, "SEED", lifting((p, line) -> p.modes.reseed(p.stack.x))),
    CLEAR_VARIABLES(0x149, "CLVARS", (p, line) -> p.storage.clearVariables()),
    CLEAR_SUMS(0x14A, "CLΣ", (p, line) -> p.storage.clearSums()),

    X_NOT_Y(0x151, "x≠y?", versusY(order -> order != 0)),
    X_BELOW_Y(0x152, "x<y?", versusY(order -> order < 0)),
    X_ABOVE_Y(0x153, "x>y?", versusY(order -> order > 0)),
    X_IS_Y(0x154, "x=y?", versusY(order -> order == 0)),
    X_NOT_0(0x155, "x≠0?", versusZero(order -> order != 0)),
    X_BELOW_0(0x156, "x<0?", versusZero(order -> order < 0)),
    X_ABOVE_0(0x157, "x>0?", versusZero(order -> order > 0)),
    X_IS_0(0x158, "x=0?", versusZero(order -> order == 0)),
    RTN(0x159, "RTN", lifting(flow(Processor::leaveRoutine))),
    STOP(0x15A, "STOP", flow(Processor::halt)),
    PSE(0x15B, "PSE", flow(Processor::pause)),

    DEG(0x160, "DEG", mode(modes -> modes.angle = Angle.DEG)),
    RAD(0x161, "RAD", mode(modes -> modes.angle = Angle.RAD)),
    GRAD(0x162, "GRAD", mode(modes -> modes.angle = Angle.GRAD)),
    RADIX_POINT(0x163, "RADIX.", mode(modes -> modes.comma = false)),
    RADIX_COMMA(0x164, "RADIX,", mode(modes -> modes.comma = true)),
    ALL(0x165, "ALL", mode(modes -> modes.setFormat(DisplayFormat.ALL))),
    DEC(0x166, "DEC", mode(modes -> modes.base = Base.DEC)),
    HEX(0x167, "HEX", mode(modes -> modes.base = Base.HEX)),
    OCT(0x168, "OCT", mode(modes -> modes.base = Base.OCT)),
    BIN(0x169, "BIN", mode(modes -> modes.base = Base.BIN)),

    COMPLEX_NEGATE(0x170, "CMPLX+/-", complex(Complex::negate)),
    COMPLEX_RECIPROCAL(0x171, "CMPLX1/x", complex(Complex::reciprocal)),
    COMPLEX_LN(0x172, "CMPLXLN", complex(Complex::ln)),
    COMPLEX_EXP(0x173, "CMPLXe^x", complex(Complex::exp)),
    COMPLEX_SIN(0x174, "CMPLXSIN", complex(Complex::sin)),
    COMPLEX_COS(0x175, "CMPLXCOS", complex(Complex::cos)),
    COMPLEX_TAN(0x176, "CMPLXTAN", complex(Complex::tan)),
    COMPLEX_ADD(0x177, "CMPLX+", complexPair(Complex::add)),
    COMPLEX_SUBTRACT(0x178, "CMPLX-", complexPair(Complex::subtract)),
    COMPLEX_MULTIPLY(0x179, "CMPLX×", complexPair(Complex::multiply)),
    COMPLEX_DIVIDE(0x17A, "CMPLX÷", complexPair(Complex::divide)),
    COMPLEX_POWER(0x17B, "CMPLXy^x", complexPair(Complex::power)),

    STO(0x300, "STO", Operand.VARIABLE, onVariable((p, v) -> p.storage.store(v, p.stack.x))),
    STO_ADD(0x320, "STO+", Operand.VARIABLE, storeWith(SUM)),
    STO_SUBTRACT(0x340, "STO-", Operand.VARIABLE, storeWith(DIFFERENCE)),
    STO_MULTIPLY(0x360, "STO×", Operand.VARIABLE, storeWith(PRODUCT)),
    STO_DIVIDE(0x380, "STO÷", Operand.VARIABLE, storeWith(QUOTIENT)),
    RCL(0x400, "RCL", Operand.VARIABLE, onVariable((p, v) -> p.stack.push(p.storage.value(v)))),
    RCL_ADD(0x420, "RCL+", Operand.VARIABLE, recallWith(SUM)),
    RCL_SUBTRACT(0x440, "RCL-", Operand.VARIABLE, recallWith(DIFFERENCE)),
    RCL_MULTIPLY(0x460, "RCL×", Operand.VARIABLE, recallWith(PRODUCT)),
    RCL_DIVIDE(0x480, "RCL÷", Operand.VARIABLE, recallWith(QUOTIENT)),
    ISG(0x500, "ISG", Operand.VARIABLE, loop(1)),
    DSE(0x520, "DSE", Operand.VARIABLE, loop(-1)),
    INPUT(0x540, "INPUT", Operand.VARIABLE, (p, line) -> p.input(p.storage.variableOf(line.operand()))),
    VIEW(0x560, "VIEW", Operand.VARIABLE, onVariable((p, v) -> p.show(Banner.ofVariable(v)))),
    SOLVE(0x580, "SOLVE", Operand.VARIABLE, onVariable((p, v) -> p.evaluator.solve(v))),
    INTEGRATE(0x5A0, "∫FN d", Operand.VARIABLE, onVariable((p, v) -> p.evaluator.integrate(v))),
    FIX(0x5D0, "FIX", Operand.PLACES, format(Style.FIX)),
    SCI(0x5E0, "SCI", Operand.PLACES, format(Style.SCI)),
    ENG(0x5F0, "ENG", Operand.PLACES, format(Style.ENG)),
    SF(0x620, "SF", Operand.FLAG, lifting((p, line) -> p.modes.setFlag(line.operand(), true))),
    CF(0x630, "CF", Operand.FLAG, lifting((p, line) -> p.modes.setFlag(line.operand(), false))),
    IS_SET(0x640, "FS?", Operand.FLAG, lifting((p, line) -> p.test(p.modes.isSet(line.operand())))),
    LBL(0x660, "LBL", Operand.NEW_LABEL, lifting((p, line) -> {})),
    FUNCTION(0x700, "FN=", Operand.LABEL, onLabel((p, label) -> p.evaluator.selectFunction(label))),
    XEQ(0x720, "XEQ", Operand.LABEL, onLabel(Processor::call)),
    GTO(0x740, "GTO", Operand.LABEL, onLabel(Processor::jump)),

    X_AT_MOST_Y(0x801, "x≤y?", versusY(order -> order <= 0)),
    X_AT_LEAST_Y(0x802, "x≥y?", versusY(order -> order >= 0)),
    X_AT_MOST_0(0x803, "x≤0?", versusZero(order -> order <= 0)),
    X_AT_LEAST_0(0x804, "x≥0?", versusZero(order -> order >= 0)),
    ROLL_UP(0x805, "R↑", onStack(Stack::rollUp)),
    ROOT(0x806, "x√y", ofYX(Elementary::root)),
    POPULATION_X(0x807, "σx", statistic(Sums::populationDeviation)),
    POPULATION_Y(0x808, "σy", statistic(sums -> sums.swapped().populationDeviation())),
    TO_KILOGRAMS(0x809, "→KG", ofX(KG_PER_POUND::multiply)),
    TO_POUNDS(0x80A, "→LB", ofX(x -> Elementary.divide(x, KG_PER_POUND))),
    TO_CELSIUS(0x80B, "→°C", ofX(Conversions::toCelsius)),
    TO_FAHRENHEIT(0x80C, "→°F", ofX(Conversions::toFahrenheit)),
    TO_CENTIMETRES(0x80D, "→CM", ofX(CM_PER_INCH::multiply)),
    TO_INCHES(0x80E, "→IN", ofX(x -> Elementary.divide(x, CM_PER_INCH))),
    TO_LITRES(0x80F, "→L", ofX(LITRES_PER_GALLON::multiply)),
    TO_GALLONS(0x810, "→GAL", ofX(x -> Elementary.divide(x, LITRES_PER_GALLON))),
    DENOMINATOR(0x811, "/c", lifting((p, line) -> Effects.denominator(p))),
    EXCHANGE(0x820, "x<>", Operand.VARIABLE, onVariable(Effects::exchange));

    private static final int FIRST_32SII_CODE = 0x800;
    private static final Map<String, Op> BY_TEXT =
            Arrays.stream(values()).filter(op -> !op.text.isEmpty()).collect(Collectors.toMap(Op::text, op -> op));

    private final int code;
    private final String text;
    private final Operand operand;

    @SuppressWarnings("ImmutableEnumChecker") // effects hold no state
    private final Effect effect;

    Op(int code, String text, Effect effect) {
        this(code, text, Operand.NONE, effect);
    }

    Op(int code, String text, Operand operand, Effect effect) {
        this.code = code;
        this.text = text;
        this.operand = operand;
        this.effect = effect;
    }

    public static Optional<Op> named(String text) {
        return Optional.ofNullable(BY_TEXT.get(text));
    }

    /** Twelve bits, as the Saturn's firmware holds it, less its operand. */
    public int code() {
        return code;
    }

    @Override
    public String text() {
        return text;
    }

    public Operand operand() {
        return operand;
    }

    public boolean isOn(Faceplate model) {
        return model == Faceplate.HP32SII || code < FIRST_32SII_CODE;
    }

    /** STO for STO+, and so on; for the rest, itself. */
    public Op plain() {
        return switch (this) {
            case STO_ADD, STO_SUBTRACT, STO_MULTIPLY, STO_DIVIDE -> STO;
            case RCL_ADD, RCL_SUBTRACT, RCL_MULTIPLY, RCL_DIVIDE -> RCL;
            default -> this;
        };
    }

    Effect effect() {
        return effect;
    }
}
