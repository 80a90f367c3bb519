package typein.cpc.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Token;
import typein.cpc.basic.Tokeniser;
import typein.cpc.repair.Parsed;
import typein.cpc.repair.Repair;
import typein.cpc.syntax.Facts;
import typein.cpc.syntax.Parser;
import typein.cpc.syntax.Setting;
import typein.cpc.syntax.Survey;

/**
 * What the last check of a listing worked out for each line. An editor checks at every keystroke, so a line keeps its
 * tokens, its facts and its cures for as long as it is left alone.
 */
public final class LastCheck {
    /** What this check and the one before asked for; anything older is forgotten. */
    private static final class Memo<K, V> {
        private Map<K, V> last = Map.of();
        private Map<K, V> now = new HashMap<>();

        void begin(boolean holds) {
            last = holds ? now : Map.of();
            now = new HashMap<>(2 * now.size());
        }

        V get(K key, Supplier<V> work) {
            V known = last.get(key);
            V value = known == null ? work.get() : known;
            now.put(key, value);
            return value;
        }
    }

    private final Memo<String, List<Token>> tokens = new Memo<>();
    private final Memo<String, Facts> facts = new Memo<>();
    private final Memo<String, Optional<Repair>> cures = new Memo<>();
    private Dialect dialect = Dialect.BASIC_1_1;
    private Set<Character> stringLetters = Set.of();

    /** Begins a check. */
    Survey survey(NavigableMap<Integer, SourceLine> lines, Dialect wanted, boolean areAll) {
        boolean isSame = wanted == dialect;
        dialect = wanted;
        tokens.begin(isSame);
        NavigableMap<Integer, List<Token>> all = new TreeMap<>();
        for (SourceLine line : lines.values()) {
            all.put(line.number(), tokens.get(line.text(), () -> Tokeniser.tokens(line.text(), wanted)));
        }
        Survey survey = new Survey(all, wanted, areAll);
        isSame &= stringLetters.equals(survey.setting().stringLetters());
        stringLetters = survey.setting().stringLetters();
        facts.begin(isSame);
        cures.begin(isSame);
        return survey;
    }

    Parsed parse(String text, List<Token> ofLine, Setting setting) {
        Facts known = facts.get(text, () -> Parser.parse(ofLine, setting));
        // What is sure to run after a GOSUB depends on other lines.
        return new Parsed(text, ofLine, known.holdsIn(setting) ? known : reparse(text, ofLine, setting));
    }

    private Facts reparse(String text, List<Token> ofLine, Setting setting) {
        Facts fresh = Parser.parse(ofLine, setting);
        facts.now.put(text, fresh);
        return fresh;
    }

    Optional<Repair> cure(int number, String text, int offset, Supplier<Optional<Repair>> search) {
        return cures.get(number + " " + offset + " " + text, search);
    }
}
