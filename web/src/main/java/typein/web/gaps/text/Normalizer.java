package typein.web.gaps.text;

import typein.web.gaps.Unicode;

/** The browser's own normalisation. */
public final class Normalizer {
    /** As JavaScript names them too. */
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return Unicode.normalize(text.toString(), form.name());
    }
}
