package typein.window.store;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import typein.machine.InputException;
import typein.machine.text.TextDecoder;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;

/**
 * The window's settings, as a Java properties file. A name never changes its meaning, and names that we do not know are
 * kept, so that every release can read and write every other's file. Any thread may use them.
 */
public final class Settings {
    /** Settings that are on or off. */
    public enum Flag {
        BARS(true),
        FULL_SCREEN(false),
        GREEN_MONITOR(false),
        SIDE_PANEL(true),
        LISTING_PANE(false),
        KEYS_BY_POSITION(false),
        ARROWS_ARE_JOYSTICK(false);

        private final boolean usual;

        Flag(boolean usual) {
            this.usual = usual;
        }
    }

    /** Settings that are whole numbers. */
    public enum Level {
        VOLUME_PERCENT(75, 0, 100),
        /** 0 is as fast as can be. */
        SPEED_PERCENT(100, 0, 10_000),
        STATE_SLOT(1, 1, StateSlots.COUNT),
        LISTING_WIDTH(560, 250, 4_000),
        /** 0 chooses a size to suit the screen. */
        CPC_WIDTH(0, 0, 16_000),
        CPC_HEIGHT(0, 0, 16_000),
        HP32S_WIDTH(0, 0, 16_000),
        HP32S_HEIGHT(0, 0, 16_000);

        private final int usual;
        private final int least;
        private final int most;

        Level(int usual, int least, int most) {
            this.usual = usual;
            this.least = least;
            this.most = most;
        }
    }

    /** Settings that are text, empty at first. */
    public enum Text {
        LAST_FOLDER,
        /** Newest first, a line each. */
        RECENT_FILES,
        OFFERED_CPC_COPY,
        OFFERED_HP32S_COPY
    }

    private static final int VERSION = 1;
    private static final int MAX_BYTES = 64 << 10;

    private final Path file;
    private final Properties values = new Properties();
    private boolean writable = true;
    /** What has been set since the last write. */
    private final Properties changed = new Properties();

    private Settings(Path file) {
        this.file = file;
    }

    /** Reads the file if there is one. What cannot be used is reported, and has its usual value. */
    public static Settings load(Path file, Consumer<String> complaints) {
        Settings settings = new Settings(file);
        try {
            if (Files.exists(file)) {
                settings.values.putAll(parse(HostFiles.read(file, MAX_BYTES)));
            }
        } catch (InputException e) {
            settings.writable = false;
            complaints.accept(file + ": these settings cannot be read, so changes will not be kept; mend or delete it");
        }
        for (Flag flag : Flag.values()) {
            if (!settings.raw(flag).matches("(?i)true|false|")) {
                complaints.accept(file + ": " + name(flag) + " is ignored; write true or false");
            }
        }
        for (Level level : Level.values()) {
            if (!settings.raw(level).isEmpty() && !settings.isValid(level)) {
                complaints.accept(file + ": " + name(level) + " is ignored; write a whole number from " + level.least
                        + " to " + level.most);
            }
        }
        return settings;
    }

    public boolean is(Flag flag) {
        return raw(flag).equalsIgnoreCase(String.valueOf(!flag.usual)) != flag.usual;
    }

    public int get(Level level) {
        return isValid(level) ? Integer.parseInt(raw(level)) : level.usual;
    }

    public String get(Text text) {
        return values.getProperty(name(text), "");
    }

    /** A multiple of real time, which may be infinite. */
    public double speed() {
        return get(Level.SPEED_PERCENT) == 0 ? Double.POSITIVE_INFINITY : get(Level.SPEED_PERCENT) / 100.0;
    }

    public void setSpeed(double speed) {
        set(Level.SPEED_PERCENT, Double.isInfinite(speed) ? 0 : (int) Math.round(speed * 100));
    }

    public void toggle(Flag flag) {
        set(flag, !is(flag));
    }

    public void set(Flag flag, boolean on) {
        if (on != is(flag)) {
            put(flag, String.valueOf(on));
        }
    }

    public void set(Level level, int value) {
        put(level, String.valueOf(value));
    }

    public void setNearest(Level level, int value) {
        set(level, Math.max(level.least, Math.min(value, level.most)));
    }

    public void set(Text text, String value) {
        put(text, value);
    }

    /** Writes what has changed into the file as it is now, which another window or an editor may have changed too. */
    public synchronized void save() {
        if (changed.isEmpty() || !writable) {
            return;
        }
        Map<Object, Object> changes = Map.copyOf(changed);
        changed.clear();
        HostFiles.createFolders(file.resolveSibling(""));
        new HostWriter(note -> {}).update(file, now -> {
            byte[] before = now.orElse(new byte[0]);
            Properties merged = parse(before);
            // Comments, and a layout of the user's own, would not be written again.
            boolean ours = Arrays.equals(before, format(merged));
            merged.putAll(changes);
            merged.putIfAbsent("version", String.valueOf(VERSION));
            return new HostWriter.Version(format(merged), ours);
        });
    }

    private static Properties parse(byte[] bytes) {
        Properties read = new Properties();
        try {
            read.load(new StringReader(TextDecoder.decode(bytes)));
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException("the settings file cannot be read; mend or delete it", e);
        }
        return read;
    }

    private static byte[] format(Properties all) {
        StringWriter text = new StringWriter();
        try {
            all.store(text, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .sorted()
                .collect(Collectors.joining("\n", "", "\n"))
                .getBytes(StandardCharsets.UTF_8);
    }

    private synchronized void put(Enum<?> setting, String value) {
        if (!value.equals(values.setProperty(name(setting), value))) {
            changed.setProperty(name(setting), value);
        }
    }

    private boolean isValid(Level level) {
        String text = raw(level);
        boolean number = !text.isEmpty() && text.length() < 9 && text.chars().allMatch(c -> c >= '0' && c <= '9');
        return number && Integer.parseInt(text) >= level.least && Integer.parseInt(text) <= level.most;
    }

    private String raw(Enum<?> setting) {
        return values.getProperty(name(setting), "").strip();
    }

    private static String name(Enum<?> setting) {
        return setting.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
