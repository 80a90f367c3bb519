package typein.runner.cpc.media;

import java.nio.file.Path;
import java.util.Optional;

/** A blank disc or tape with nothing behind it, which a case gets so that it can save and leave no trace. */
final class Scratch<T> implements Store<T> {
    @Override
    public String name() {
        return "blank";
    }

    @Override
    public Optional<Path> path() {
        return Optional.empty();
    }

    @Override
    public Optional<T> reload(String wanted) {
        return Optional.empty();
    }

    @Override
    public Optional<String> obstacle(int length) {
        return Optional.empty();
    }

    @Override
    public void write(T changed) {}
}
