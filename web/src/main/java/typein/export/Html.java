package typein.export;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.machine.Resources;

/** The parts that pages are made of, and how text gets into them. */
final class Html {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
    private static final Pattern MARKUP = Pattern.compile("[<>&\"'\\p{Cc}]");

    private Html() {}

    static String resource(String name) {
        return Resources.text(Html.class, "page/" + name);
    }

    /** In one pass, so that what fills a slot is never searched for others. */
    static String fill(String template, Map<String, String> slots) {
        return SLOT.matcher(template)
                .replaceAll(slot -> Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(1)))));
    }

    /** Fit for an element's content, or for an attribute in quotes. */
    static String text(String text) {
        return MARKUP.matcher(text).replaceAll(found -> {
            char character = found.group().charAt(0);
            return Character.isISOControl(character) ? "?" : "&#" + (int) character + ";";
        });
    }

    static String icon() {
        return "data:image/svg+xml;base64,"
                + Base64.getEncoder().encodeToString(resource("icon.svg").getBytes(StandardCharsets.UTF_8));
    }
}
