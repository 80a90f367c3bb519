package typein.hp.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import typein.hp.number.Reals;
import typein.hp.panel.Faceplate;

/** Results of real Saturn firmware; the file's head says how they were taken. */
class MathRowsTest {
    @Test
    void everyRowMatchesToTheLastDigit() throws IOException {
        List<String> wrong = new ArrayList<>();
        int rows = 0;
        String before = "";
        for (String line : lines()) {
            if (!line.startsWith("#")) {
                String[] row = line.split("\t");
                BigDecimal result = compute(row[0], row[1], row[2]);
                BigDecimal recorded = new BigDecimal(row[3]);
                // Where the firmware is known to be off, ours must be the true value, and within two units of it.
                boolean marked = before.matches("# true value -?\\d.*");
                BigDecimal expected = marked ? new BigDecimal(before.replace("# true value ", "")) : recorded;
                BigDecimal units = Reals.TWO.scaleByPowerOfTen(Reals.exponent(recorded) - 11);
                if (result.compareTo(expected) != 0
                        || result.subtract(recorded).abs().compareTo(units) > 0) {
                    wrong.add(line + " gave " + result);
                }
                rows++;
            }
            before = line;
        }
        assertThat(wrong).isEmpty();
        assertThat(rows).isEqualTo(1841);
    }

    private static BigDecimal compute(String op, String y, String x) {
        Operator operator = new Operator(Faceplate.HP32S);
        if (op.equals("RANDOM")) {
            return operator.number(y)
                    .keys("SEED" + " RANDOM".repeat(new BigDecimal(x).intValue()))
                    .x();
        }
        String[] parts = op.split("\\.");
        if (parts.length > 1) {
            operator.keys(parts[parts.length - 1]);
        }
        if (!y.isEmpty()) {
            operator.calculator.enter(new BigDecimal(y));
        }
        operator.calculator.enter(new BigDecimal(x));
        return operator.keys(parts[0] + (op.matches(".*\\.[ty]\\..*") ? " x<>y" : ""))
                .x();
    }

    private static List<String> lines() throws IOException {
        try (InputStream in = MathRowsTest.class.getResourceAsStream("math.tsv")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        }
    }
}
