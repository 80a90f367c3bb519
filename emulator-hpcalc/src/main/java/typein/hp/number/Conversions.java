package typein.hp.number;

import static typein.hp.number.Reals.GUARDED;

import java.math.BigDecimal;

/** Hours and H.MMSSss, and the 32SII's units by their exact definitions. */
public final class Conversions {
    public static final BigDecimal KG_PER_POUND = new BigDecimal("0.45359237");
    public static final BigDecimal CM_PER_INCH = new BigDecimal("2.54");
    public static final BigDecimal LITRES_PER_GALLON = new BigDecimal("3.785411784");

    private static final BigDecimal SIXTY = BigDecimal.valueOf(60);
    private static final BigDecimal FAHRENHEIT_PER_KELVIN = new BigDecimal("1.8");
    private static final BigDecimal FREEZING_FAHRENHEIT = BigDecimal.valueOf(32);

    private Conversions() {}

    public static BigDecimal toHms(BigDecimal hours) {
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
