package typein.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.machine.InputException;

/** The parts that pages are made of, and how text gets into them. */
final class Html {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
    private static final Pattern MARKUP = Pattern.compile("[<>&\"'\\p{Cc}]");

    private Html() {}

    static String resource(String name) {
        try (InputStream in = Html.class.getResourceAsStream("page/" + name)) {
            if (in == null) {
                throw new InputException("this Typein was built without its page (" + name + "); build it with Maven");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
