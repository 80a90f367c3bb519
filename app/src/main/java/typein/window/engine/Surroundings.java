package typein.window.engine;

import java.nio.file.Path;
import java.util.function.Consumer;
import typein.window.sound.SoundOutput;
import typein.window.store.DatedFiles;
import typein.window.store.Settings;

/**
 * What every station shares.
 *
 * @param data the folder for recovery copies and save states
 * @param home where a CPC saves when it has nothing else
 * @param captures names screenshots and recordings
 * @param onChange is told, on any thread, when there is something new to draw, and of the end
 */
public record Surroundings(
        Settings settings,
        Path data,
        Path home,
        DatedFiles captures,
        SoundOutput sound,
        Consumer<Notice> notices,
        Runnable onChange) {}
