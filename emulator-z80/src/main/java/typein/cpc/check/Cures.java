package typein.cpc.check;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import typein.cpc.basic.Dialect;
import typein.cpc.repair.Repair;
import typein.cpc.syntax.Setting;

/**
 * The cures that the last check of a listing found. An editor checks at every keystroke, and the search for cures is the
 * slowest part, so a faulty line keeps its cure for as long as it is left alone.
 */
public final class Cures {
    private record Key(Dialect dialect, Set<Character> stringLetters, int number, String text, int offset) {}

    private Map<Key, Optional<Repair>> last = Map.of();
    private Map<Key, Optional<Repair>> now = new HashMap<>();

    /** Forgets those that the check before did not ask for. */
    void beginCheck() {
        last = now;
        now = new HashMap<>();
    }

    Optional<Repair> of(Setting setting, int number, String text, int offset, Supplier<Optional<Repair>> search) {
        return now.computeIfAbsent(
                new Key(setting.dialect(), setting.stringLetters(), number, text, offset),
                key -> Objects.requireNonNullElseGet(last.get(key), search));
    }
}
