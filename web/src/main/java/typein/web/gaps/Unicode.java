package typein.web.gaps;

import org.teavm.jso.JSBody;

/** A class that stands in for another can have no JavaScript of its own. */
public final class Unicode {
    private Unicode() {}

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalize(String text, String form);
}
