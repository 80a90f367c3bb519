package typein.machine.text;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * Tells a text file's encoding from its bytes: UTF-8, UTF-16 either way round, or else one byte a character.
 *
 * <p>The JDK's strict decoder is the judge. A statistical detector will not do for listings: juniversalchardet takes
 * UTF-8 with a lone ÷ or ç for Thai, refuses UTF-8 that has the CPC's control codes, and knows no UTF-16 without a mark.
 */
public final class TextDecoder {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private TextDecoder() {}

    /** The text without its byte order mark. Line ends are left as they are. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, charset(bytes));
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    public static Charset charset(byte[] bytes) {
        int first = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | bytes[1] & 0xFF;
        if (first == 0xFFFE || isMostlyZero(bytes, 1)) {
            return StandardCharsets.UTF_16LE;
        }
        if (first == 0xFEFF || isMostlyZero(bytes, 0)) {
            return StandardCharsets.UTF_16BE;
        }
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return StandardCharsets.UTF_8;
        } catch (CharacterCodingException e) {
            return StandardCharsets.ISO_8859_1;
        }
    }

    /** UTF-16 with no mark shows as text whose every other byte is zero. */
    private static boolean isMostlyZero(byte[] bytes, int parity) {
        int pairs = 0;
        int zeros = 0;
        for (int i = 0; i + 1 < Math.min(bytes.length, 256); i += 2) {
            if (bytes[i] != 0 || bytes[i + 1] != 0) {
                pairs++;
                zeros += bytes[i + parity] == 0 ? 1 : 0;
            }
        }
        return pairs >= 2 && zeros * 4 > pairs * 3;
    }
}
