package typein.window.engine;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import typein.runner.play.FrontEnd;
import typein.runner.play.Motion;
import typein.window.sound.SoundOutput;
import typein.window.store.DatedFiles;
import typein.window.store.Settings;

/** It never waits, and nobody is there. */
final class NoFrontEnd implements FrontEnd {
    /** For machines that are silent, and write nowhere but in this folder. */
    static Surroundings within(Path folder, Consumer<Notice> notices, Runnable onChange) {
        Settings settings = Settings.load(folder.resolve("settings"), line -> {});
        SoundOutput silence = new SoundOutput(Optional::empty, () -> {});
        return new Surroundings(
                settings, folder, folder.resolve("Typein"), new DatedFiles(folder), silence, notices, onChange);
    }

    @Override
    public long nanos() {
        return 0;
    }

    @Override
    public boolean serve(long nanos) {
        return false;
    }

    @Override
    public void show(Motion motion) {}
}
