package typein.cpc.check;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import typein.cpc.basic.Dialect;
import typein.cpc.repair.Repair;
import typein.cpc.syntax.Setting;

/**
 * The cures that the last check of a listing searched for. An editor checks at every keystroke, and a line keeps its
 * cures for as long as it is left alone.
 */
public final class LastCheck {
    private Map<String, Optional<Repair>> last = Map.of();
    private Map<String, Optional<Repair>> now = new HashMap<>();
    private Setting setting = Setting.alone(Dialect.BASIC_1_1);

    /** What the check before did not ask for is forgotten. */
    void begin(Setting next) {
        boolean holds =
                next.dialect() == setting.dialect() && next.stringLetters().equals(setting.stringLetters());
        last = holds ? now : Map.of();
        now = new HashMap<>();
        setting = next;
    }

    Optional<Repair> cure(int number, String text, int offset, Supplier<Optional<Repair>> search) {
        return now.computeIfAbsent(
                number + " " + offset + " " + text,
                key -> Optional.ofNullable(last.get(key)).orElseGet(search));
    }
}
