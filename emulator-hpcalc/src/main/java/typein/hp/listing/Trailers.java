package typein.hp.listing;

import java.util.regex.Pattern;

/** The checksums and sizes that are printed with a listing. They are HP's, so they are skipped and never compared. */
final class Trailers {
    /** As in {@code CK = 721A LN = 9.0}. */
    static final int MAX_WORDS = 6;

    private static final String CAPTION = "(\\p{L}+ ?[=:] ?)?";
    private static final String CHECKSUM = CAPTION + "\\p{XDigit}{4}";
    private static final String SIZE = CAPTION + "\\d{1,3}([.,][05]( bytes)?| bytes)";
    private static final String BETWEEN = "(,? |/| [-/] )";
    private static final Pattern BOTH = anyCase(CHECKSUM + BETWEEN + SIZE + "|" + SIZE + BETWEEN + CHECKSUM);
    private static final Pattern EITHER = anyCase(CHECKSUM + "( \\d{1,3})?|" + SIZE);
    private static final Pattern SUMMARY =
            anyCase("(CK|CHK|CHKSUM|CHECKSUMS?|LENGTH|SIZE|BYTES)([=: ,].*)?|(LN|LEN|TOTAL|MEMORY|TAILLE) ?[=:] ?\\d.*"
                    + "|PRGM TOP.*|END|\\.END\\.|[\\d.,]+ (BYTES|OCTETS)\\b.*");

    private Trailers() {}

    static boolean isChecksumAndSize(String words) {
        return BOTH.matcher(words).matches();
    }

    static boolean isChecksumOrSize(String words) {
        return EITHER.matcher(words).matches();
    }

    /** Whether the words say of themselves that they are no part of the program. */
    static boolean opensSummary(String words) {
        return SUMMARY.matcher(words).matches();
    }

    private static Pattern anyCase(String pattern) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
    }
}
