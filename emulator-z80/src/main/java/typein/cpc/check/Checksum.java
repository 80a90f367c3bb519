package typein.cpc.check;

import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Tokeniser;
import typein.cpc.repair.Sum;
import typein.cpc.text.Country;

/** The checksum that Computing with the Amstrad printed for each line, in a table beside the listing. */
public final class Checksum {
    /** The magazine's own, and not the usual 0x1021, so the last five bits are always zero. */
    private static final int POLYNOMIAL = 0x1020;

    private Checksum() {}

    /** A CRC of the line's tokens and its closing zero. {@code text} is CPC text, from after the number. */
    public static int of(String text, Dialect dialect) {
        byte[] tokens = Tokeniser.bytes(text, dialect);
        int sum = 0;
        for (byte next : Arrays.copyOf(tokens, tokens.length + 1)) {
            sum ^= (next & 0xFF) << 8;
            for (int bit = 0; bit < 8; bit++) {
                sum = (sum & 0x8000) == 0 ? sum << 1 : ((sum << 1) ^ POLYNOMIAL) & 0xFFFF;
            }
        }
        return sum;
    }

    /** The sum that the listing's table gives for a line, if it gives one, for readings in Unicode. */
    public static Optional<Sum> printed(Choice choice, int number) {
        return Optional.ofNullable(choice.listing().checksums().get(number))
                .map(printed ->
                        new Sum(text -> of(codes(text, choice.country()), choice.dialect()) == printed, Sum.STRONG));
    }

    private static String codes(String text, Country country) {
        StringBuilder codes = new StringBuilder();
        text.codePoints().forEach(c -> codes.append(country.nearest(c).orElse("?")));
        return codes.toString();
    }

    static void check(Choice choice, NavigableMap<Integer, SourceLine> lines, Report report) {
        for (Map.Entry<Integer, Integer> entry : new TreeMap<>(choice.listing().checksums()).entrySet()) {
            int number = entry.getKey();
            int printed = entry.getValue();
            SourceLine line = lines.get(number);
            if (line != null && of(line.text(), choice.dialect()) != printed) {
                String message = String.format(
                        "line %d has the checksum %05d, and the table %05d; compare it with the page, blanks too",
                        number, of(line.text(), choice.dialect()), printed);
                report.warning(line.head(), "checksum", message);
            } else if (line == null && !lines.isEmpty()) {
                Map.Entry<Integer, SourceLine> before = lines.floorEntry(number);
                SourceLine near = (before == null ? lines.firstEntry() : before).getValue();
                report.warning(
                        near.head(), "checksum", "the table of checksums has line " + number + ", which is missing");
            }
        }
    }
}
