package typein.web.gaps;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Methods of the JDK that TeaVM lacks or gets wrong. Their callers need not know. */
public final class Gaps {
    private static final int MOST_PATTERNS = 1000;
    /** {@link String#matches} compiles its pattern each time, which is slow here. */
    private static final Map<String, Pattern> PATTERNS = new HashMap<>();

    private Gaps() {}

    @Fills(String.class)
    public static Stream<String> lines(String text) {
        List<String> rows = new ArrayList<>();
        for (int from = 0; from < text.length(); ) {
            int end = from;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            rows.add(text.substring(from, end));
            from = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        return rows.stream();
    }

    /** TeaVM's knows only the space. */
    @Fills(String.class)
    public static boolean isBlank(String text) {
        return text.strip().isEmpty();
    }

    /** TeaVM's throws for a place before the start. */
    @Fills(String.class)
    public static boolean startsWith(String text, String prefix, int at) {
        return text.regionMatches(at, prefix, 0, prefix.length());
    }

    @Fills(value = Character.class, isStatic = true)
    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @Fills(ByteArrayOutputStream.class)
    public static void writeBytes(ByteArrayOutputStream out, byte[] bytes) {
        out.write(bytes, 0, bytes.length);
    }

    @Fills(ByteBuffer.class)
    public static ByteBuffer slice(ByteBuffer buffer, int at, int length) {
        return buffer.duplicate().position(0).limit(at + length).position(at).slice();
    }

    /** TeaVM's starts again from the first bit whenever {@code flatMap} pauses, and so never ends. */
    @Fills(BitSet.class)
    public static IntStream stream(BitSet bits) {
        return IntStream.range(0, bits.length()).filter(bits::get);
    }

    /** A copy, where the JDK gives a view. */
    @Fills(value = Collections.class, isStatic = true)
    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, V> map) {
        return new TreeMap<>(map);
    }

    /** TeaVM's refuses a folder that is there already, if it has only one name. */
    @Fills(value = Files.class, isStatic = true)
    public static Path createDirectories(Path folder, FileAttribute<?>... attributes) throws IOException {
        if (!Files.isDirectory(folder) && !folder.toFile().mkdirs()) {
            throw new FileAlreadyExistsException(folder.toString());
        }
        return folder;
    }

    @Fills(value = Pattern.class, isStatic = true)
    public static Pattern compile(String regex) {
        if (PATTERNS.size() > MOST_PATTERNS) {
            PATTERNS.clear();
        }
        return PATTERNS.computeIfAbsent(regex, key -> Pattern.compile(Regexes.plain(key), 0));
    }

    @Fills(Pattern.class)
    public static Predicate<String> asMatchPredicate(Pattern pattern) {
        return text -> pattern.matcher(text).matches();
    }

    /** TeaVM's makes an empty first part of an empty match at the start. */
    @Fills(Pattern.class)
    public static String[] split(Pattern pattern, CharSequence text, int limit) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (Matcher found = pattern.matcher(text); (limit <= 0 || parts.size() + 1 < limit) && found.find(); ) {
            if (found.end() > 0) {
                parts.add(text.subSequence(from, found.start()).toString());
                from = found.end();
            }
        }
        parts.add(text.subSequence(from, text.length()).toString());
        while (limit == 0
                && from > 0
                && !parts.isEmpty()
                && parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[0]);
    }

    /** It takes the place of a private method of TeaVM's, which throws for a group that took no part in the match. */
    @Fills(Matcher.class)
    public static String processReplacement(Matcher matcher, String replacement) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < replacement.length(); i++) {
            char next = replacement.charAt(i);
            if (next == '$') {
                text.append(Objects.toString(matcher.group(replacement.charAt(++i) - '0'), ""));
            } else {
                text.append(next == '\\' ? replacement.charAt(++i) : next);
            }
        }
        return text.toString();
    }

    @Fills(Matcher.class)
    @SuppressWarnings("JdkObsolete") // TeaVM's Matcher takes no StringBuilder.
    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacement) {
        StringBuffer out = new StringBuffer();
        for (matcher.reset(); matcher.find(); ) {
            matcher.appendReplacement(out, replacement.apply(matcher));
        }
        return matcher.appendTail(out).toString();
    }
}
