package typein.hp.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import typein.hp.listing.CalculatorListing;
import typein.hp.listing.KeyWords;
import typein.hp.number.Reals;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;

/** Works a model calculator by its keys. */
final class Operator {
    private static final long PATIENCE_MICROS = 3_600_000_000L;
    private static final long SLICE_MICROS = 100_000;

    final ModelCalculator calculator;

    Operator(Faceplate model) {
        calculator = new ModelCalculator(Memory.cleared(model, ModeSettings.CLEARED));
    }

    Operator load(String listing) {
        assertThat(CalculatorListing.read(listing).findings()).isEmpty();
        calculator.setMemory(
                calculator.memory().withProgram(CalculatorListing.read(listing).program()));
        return this;
    }

    Operator keys(String words) {
        for (String word : words.strip().split(" +")) {
            KeyWords.keysOf(word, calculator.faceplate(), calculator.lcd(), false)
                    .forEach(this::tap);
        }
        return this;
    }

    /** Keys a number written as in {@code -1.5E-3}. */
    Operator number(String text) {
        String[] parts = text.split("E");
        keys(parts[0].replace("-", "") + (parts[0].startsWith("-") ? " +/-" : ""));
        return parts.length == 1
                ? this
                : keys("E " + parts[1].replace("-", "") + (parts[1].startsWith("-") ? " +/-" : ""));
    }

    Operator tap(Key key) {
        calculator.keyDown(key);
        calculator.keyUp(key);
        for (long waited = 0; !calculator.isWaitingForKey(); waited += SLICE_MICROS) {
            assertThat(waited).isLessThan(PATIENCE_MICROS);
            calculator.run(SLICE_MICROS);
        }
        return this;
    }

    /** Holds all the keys, in order, and lets them go. */
    Operator chord(Key... keys) {
        Arrays.stream(keys).forEach(calculator::keyDown);
        Arrays.stream(keys).forEach(calculator::keyUp);
        return this;
    }

    String screen() {
        return calculator.lcd().text();
    }

    BigDecimal x() {
        return calculator.memory().x();
    }

    List<String> stack() {
        return calculator.memory().stack().stream().map(Reals::shortText).toList();
    }
}
