package typein.hp.number;

import static typein.hp.number.Reals.GUARDED;

import java.math.BigDecimal;

/** Hours and H.MMSSss, and the 32SII's units by their exact definitions. */
public final class Conversions {
    public static final BigDecimal KG_PER_POUND = new BigDecimal("0.45359237");
    public static final BigDecimal CM_PER_INCH = new BigDecimal("2.54");
    public static final BigDecimal LITRES_PER_GALLON = new BigDecimal("3.785411784");

    private static final BigDecimal SIXTY = BigDecimal.valueOf(60);
    private static final BigDecimal WHOLE_UNIT = new BigDecimal("0.60");
    private static final BigDecimal CARRY = new BigDecimal("0.40");
    private static final BigDecimal FAHRENHEIT_PER_KELVIN = new BigDecimal("1.8");
    private static final BigDecimal FREEZING_FAHRENHEIT = BigDecimal.valueOf(32);

    private Conversions() {}

    /** Seconds that round to 60 are carried, so that a third of an hour is 0.20, not 0.1960. */
    public static BigDecimal toHms(BigDecimal hours) {
        BigDecimal rounded = exactHms(hours).round(Reals.TWELVE);
        BigDecimal minutes = Reals.fractionPart(rounded).scaleByPowerOfTen(2);
        BigDecimal carried = Reals.fractionPart(minutes).abs().compareTo(WHOLE_UNIT) < 0
                ? rounded
                : rounded.add(Reals.withSign(CARRY.scaleByPowerOfTen(-2), hours.signum()));
        return Reals.fractionPart(carried).abs().compareTo(WHOLE_UNIT) < 0
                ? carried
                : carried.add(Reals.withSign(CARRY, hours.signum()));
    }

    private static BigDecimal exactHms(BigDecimal hours) {
        BigDecimal minutes = Reals.fractionPart(hours).multiply(SIXTY);
        BigDecimal seconds = Reals.fractionPart(minutes).multiply(SIXTY);
        return Reals.integerPart(hours)
                .add(Reals.integerPart(minutes).scaleByPowerOfTen(-2))
                .add(seconds.scaleByPowerOfTen(-4));
    }

    public static BigDecimal toHours(BigDecimal hms) {
        BigDecimal minutes = Reals.fractionPart(hms).scaleByPowerOfTen(2);
        BigDecimal seconds = Reals.integerPart(minutes)
                .multiply(SIXTY)
                .add(Reals.fractionPart(minutes).scaleByPowerOfTen(2));
        return Reals.integerPart(hms).add(seconds.divide(SIXTY.multiply(SIXTY), GUARDED));
    }

    public static BigDecimal toCelsius(BigDecimal fahrenheit) {
        return fahrenheit.subtract(FREEZING_FAHRENHEIT, GUARDED).divide(FAHRENHEIT_PER_KELVIN, GUARDED);
    }

    public static BigDecimal toFahrenheit(BigDecimal celsius) {
        return celsius.multiply(FAHRENHEIT_PER_KELVIN).add(FREEZING_FAHRENHEIT, Reals.TWELVE);
    }
}
