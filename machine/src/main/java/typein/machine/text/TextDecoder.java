package typein.machine.text;

import com.sigpwned.chardet4j.com.ibm.icu.text.CharsetDetector;
import com.sigpwned.chardet4j.com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/**
 * Turns a text file's bytes into text. ICU's detector tells UTF-8 and UTF-16. In any other file each byte keeps its value,
 * since it may be one of a CPC's own codes, which the detector would take for Russian or Chinese.
 */
public final class TextDecoder {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Set<String> UNICODE = Set.of("UTF-8", "UTF-16LE", "UTF-16BE");

    /** Below this, ICU means only that it has seen nothing against an encoding. */
    private static final int LEAST_CONFIDENCE = 25;

    private TextDecoder() {}

    /** The text without its byte order mark. Line ends are left as they are. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, charset(bytes));
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    @SuppressWarnings("deprecation") // ICU's way of marking a method as not yet stable.
    public static Charset charset(byte[] bytes) {
        CharsetDetector detector = new CharsetDetector();
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, UNICODE.contains(name));
        }
        CharsetMatch match = detector.setText(bytes).detect();
        return match != null && match.getConfidence() >= LEAST_CONFIDENCE
                ? Charset.forName(match.getName())
                : StandardCharsets.ISO_8859_1;
    }
}
