package typein.runner.cpc.media;

import java.util.Locale;
import java.util.regex.Pattern;

/** Names from a CPC, made fit for the host. They come from images that anyone may have made. */
public final class HostNames {
    private static final Pattern UNSAFE = Pattern.compile("[^a-z0-9 .!#$&'()+,;=@^_`{}~-]|^[. -]|[. ]\\z");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(con|prn|aux|nul|com\\d|lpt\\d) *(\\..*)?");

    private HostNames() {}

    /** One plain file name, in lower case: never a path, a hidden file, an option or a device. */
    public static String of(String cpcName) {
        String name = UNSAFE.matcher(cpcName.toLowerCase(Locale.ROOT)).replaceAll("_");
        return name.isEmpty() ? "unnamed" : WINDOWS_DEVICE.matcher(name).matches() ? "_" + name : name;
    }

    /** The name with nothing in it that could upset a terminal. */
    public static String printable(String cpcName) {
        return cpcName.replaceAll("[^ -~]", "?");
    }
}
