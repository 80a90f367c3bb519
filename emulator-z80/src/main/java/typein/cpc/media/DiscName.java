package typein.cpc.media;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file's name on disc: a user number, up to eight characters, and an extension of up to three. */
public record DiscName(int user, String stem, String extension) {
    /** What the disc ROM tries, in this order, for a name that has no extension. */
    public static final List<String> IMPLIED_EXTENSIONS = List.of("", "BAS", "BIN");

    static final int STEM_LENGTH = 8;
    static final int EXTENSION_LENGTH = 3;
    static final int MAX_USER = 15;

    private static final String ALLOWED = "A-Za-z0-9!\"#$&'+@^`{}~-";
    private static final Pattern SYNTAX = Pattern.compile(
            " *+(?:(\\d{1,2})? *+[ABab]? *+:)? *+([" + ALLOWED + "]{1,8}) *+(?:\\. *+([" + ALLOWED + "]{0,3}) *+)?");

    /** Reads {@code [user][drive]:name.ext} as the disc ROM does; empty if it would say "Bad command". */
    public static Optional<DiscName> parse(String text) {
        Matcher parts = SYNTAX.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int user = parts.group(1) == null ? 0 : Integer.parseInt(parts.group(1));
        String extension = parts.group(3) == null ? "" : upper(parts.group(3));
        return user > MAX_USER ? Optional.empty() : Optional.of(new DiscName(user, upper(parts.group(2)), extension));
    }

    /** A legal name made from any text, by dropping what does not fit. */
    public static DiscName nearest(String text) {
        int dot = text.lastIndexOf('.');
        String stem = fit(dot < 0 ? text : text.substring(0, dot), STEM_LENGTH);
        String extension = dot < 0 ? "" : fit(text.substring(dot + 1), EXTENSION_LENGTH);
        return new DiscName(0, stem.isEmpty() ? "UNNAMED" : stem, extension);
    }

    /** Whether it can be typed: directories also hold control codes and lower case. */
    public boolean isLegal() {
        return parse(toString()).filter(this::equals).isPresent();
    }

    public DiscName withExtension(String newExtension) {
        return new DiscName(user, stem, newExtension);
    }

    /** The files that the disc ROM tries for this name, in order. */
    public Stream<DiscName> meanings() {
        return extension.isEmpty() ? IMPLIED_EXTENSIONS.stream().map(this::withExtension) : Stream.of(this);
    }

    public String withoutUser() {
        return extension.isEmpty() ? stem : stem + "." + extension;
    }

    /** The eleven characters of a directory entry. */
    String padded() {
        return stem
                + " ".repeat(STEM_LENGTH - stem.length())
                + extension
                + " ".repeat(EXTENSION_LENGTH - extension.length());
    }

    @Override
    public String toString() {
        return (user == 0 ? "" : user + ":") + withoutUser();
    }

    private static String fit(String text, int length) {
        String kept = upper(text.replaceAll("[^" + ALLOWED + "]", ""));
        return kept.substring(0, Math.min(length, kept.length()));
    }

    private static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }
}
