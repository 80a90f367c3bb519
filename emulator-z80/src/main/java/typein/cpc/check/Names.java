package typein.cpc.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import typein.cpc.basic.Keyword;
import typein.cpc.repair.DataShape;
import typein.cpc.repair.Vocabulary;
import typein.cpc.syntax.Facts.Access;
import typein.cpc.syntax.Facts.Use;
import typein.cpc.syntax.Grammar;
import typein.cpc.syntax.Type;
import typein.machine.text.Range;
import typein.machine.text.Spelling;

/** Finds mistyped names. BASIC takes any word for a new variable, so these slips give no error, only wrong answers. */
final class Names {
    /** Shorter names are too often meant to differ by one letter. */
    private static final int SHORTEST_WORD = 4;

    /** Candidates kept under one key, and names looked into: both bound the time for a file of nonsense. */
    private static final int MOST_NAMESAKES = 40;

    /** A spelling is odd if no more than one use in so many has it. */
    private static final int RARE = 3;

    private static final int MOST_SUSPECTS = 300;
    private static final Set<String> PRINT_WORDS = Set.of("TAB", "SPC", "USING");

    private record Sighting(CheckedLine line, Use use) {
        Range place() {
            return line.meant().range(use.offset(), use.offset() + use.name().length());
        }
    }

    /** What to say of a name, and the text that would cure it. */
    private record Advice(String words, String cure) {}

    /** All that the program does with one variable or array. */
    private static final class Name {
        final Use first;
        final String stem;
        final List<Sighting> sightings = new ArrayList<>();

        int reads;
        int sets;
        boolean isDimensioned;

        Name(Use first) {
            this.first = first;
            stem = stem(first.name());
        }

        String shown() {
            return first.name() + (first.isArray() ? "()" : "");
        }

        boolean isLike(Name other) {
            return first.isArray() == other.first.isArray() && first.type().suits(other.first.type());
        }

        Advice suggested() {
            return new Advice("did you mean " + shown() + "?", first.name());
        }
    }

    private final Map<String, Name> names = new LinkedHashMap<>();

    /** Each name under its stem, and under its stem less any one character: near namesakes share a key. */
    private final Map<String, List<Name>> index = new HashMap<>();

    private Names() {}

    /** The name in upper case, without its suffix. */
    static String stem(String name) {
        boolean hasSuffix = "$%!".indexOf(name.charAt(name.length() - 1)) >= 0;
        return name.substring(0, name.length() - (hasSuffix ? 1 : 0)).toUpperCase(Locale.ROOT);
    }

    /** {@code hasDefaults} says that DEFINT or DEFSTR may give a name the type of a suffix. */
    static void check(List<CheckedLine> lines, boolean hasDefaults, Report report) {
        Names all = new Names();
        for (CheckedLine line : lines) {
            for (Use use : line.facts().uses) {
                all.add(use, line, hasDefaults);
            }
        }
        int suspects = 0;
        for (Name name : all.names.values()) {
            if ((name.sets == 0 ? name.reads > 0 : name.sets == 1 && name.reads == 0) && suspects++ < MOST_SUSPECTS) {
                all.checkSuspect(name, report);
            }
        }
        for (String letter : List.of("I", "L", "O")) {
            Name name = all.names.get(letter);
            if (name != null && name.sets > 0 && name.reads > 0) {
                checkCase(name, report);
            }
        }
    }

    private void checkSuspect(Name name, Report report) {
        if (index.isEmpty()) {
            names.values().forEach(this::index);
        }
        String start = name.shown() + (name.sets == 0 ? " is read but never set; " : " is set but never read; ");
        (name.sets == 0 ? neverSet(name) : neverRead(name))
                .ifPresent(advice ->
                        report.warning(name.sightings.get(0).place(), "name", start + advice.words, advice.cure));
    }

    /** In a program that counts with i, a lone I is likelier to be a 1. */
    private static void checkCase(Name name, Report report) {
        Map<String, List<Sighting>> spellings = new TreeMap<>();
        name.sightings.forEach(sighting -> spellings
                .computeIfAbsent(sighting.use.name(), any -> new ArrayList<>())
                .add(sighting));
        spellings.forEach((typed, sightings) -> {
            boolean isRare = sightings.size() * RARE <= name.reads + name.sets;
            if (isRare
                    && !DataShape.asDigits(typed).equals(typed)
                    && sightings.stream().allMatch(sighting -> sighting.use.access() == Access.READ)) {
                Advice advice = asNumber(typed);
                String message = typed + " is in the other case wherever it is set; " + advice.words;
                report.warning(sightings.get(0).place(), "name", message, advice.cure);
            }
        });
    }

    private static Advice asNumber(String typed) {
        String digits = DataShape.asDigits(typed);
        return new Advice("is it the number " + digits + ", with " + Words.confusion(typed) + "?", digits);
    }

    private void add(Use use, CheckedLine line, boolean hasDefaults) {
        char last = use.name().charAt(use.name().length() - 1);
        String type = use.type() == Type.ANY || last == '$' ? "$" : last == '%' && !hasDefaults ? "%" : "";
        String stem = stem(use.name());
        String key = type.isEmpty() && !use.isArray() ? stem : stem + type + (use.isArray() ? "(" : "");
        Name name = names.get(key);
        if (name == null) {
            name = new Name(use);
            names.put(key, name);
        }
        name.sightings.add(new Sighting(line, use));
        name.reads += use.access() == Access.READ ? 1 : 0;
        name.sets += use.access() == Access.SET ? 1 : 0;
        name.isDimensioned |= use.access() == Access.DIMENSIONED;
    }

    private void index(Name name) {
        for (String near : keys(name)) {
            List<Name> sharing = index.computeIfAbsent(near, any -> new ArrayList<>());
            if (sharing.size() < MOST_NAMESAKES) {
                sharing.add(name);
            }
        }
    }

    private static List<String> keys(Name name) {
        List<String> keys = new ArrayList<>(List.of(name.stem, lookAlike(name.stem)));
        for (int i = 0; i < name.stem.length(); i++) {
            keys.add(name.stem.substring(0, i) + name.stem.substring(i + 1));
        }
        return keys;
    }

    private static String lookAlike(String stem) {
        return DataShape.asDigits(stem).replace('L', '1');
    }

    /** Likeliest first: look-alikes, then another suffix, then one slip; of those, the same letters in another order. */
    private Stream<Name> namesakes(Name name) {
        return keys(name).stream()
                .flatMap(key -> index.getOrDefault(key, List.of()).stream())
                .distinct()
                .filter(other -> !other.equals(name) && distance(name, other) <= 2)
                .sorted(Comparator.comparingInt((Name other) -> distance(name, other))
                        .thenComparing(other ->
                                other.stem.chars().sum() != name.stem.chars().sum())
                        .thenComparing(other -> -other.reads - other.sets));
    }

    private static int distance(Name name, Name other) {
        if (name.stem.equals(other.stem)) {
            return 1;
        }
        if (!name.isLike(other)) {
            return Integer.MAX_VALUE;
        }
        if (lookAlike(name.stem).equals(lookAlike(other.stem))) {
            return 0;
        }
        boolean areLetters = name.stem.length() + other.stem.length() == 2;
        return areLetters ? Integer.MAX_VALUE : 1 + Spelling.distance(name.stem, other.stem);
    }

    private Optional<Advice> neverSet(Name name) {
        String typed = name.first.name();
        if (!name.first.isArray() && typed.matches("[0-9.OolI]+")) {
            return Optional.of(asNumber(typed));
        }
        if (typed.equalsIgnoreCase("DERR")) {
            return Optional.of(new Advice("as a function it needs BASIC 1.1", typed));
        }
        return namesakes(name)
                .filter(other -> other.sets > 0 || (other.isDimensioned && !name.isDimensioned))
                .filter(other -> !name.isDimensioned || name.stem.length() >= SHORTEST_WORD)
                .findFirst()
                .map(Name::suggested)
                .or(() -> name.isDimensioned ? Optional.empty() : asKeyword(typed, name.first.isArray()));
    }

    private Optional<Advice> asKeyword(String typed, boolean hasBracket) {
        return Words.innerKeywords(typed)
                .filter(inner -> isOperand(typed.substring(0, inner.start()), inner.start() == 0))
                .filter(inner -> inner.keyword().equals("ELSE") || isOperand(typed.substring(inner.end()), hasBracket))
                .findFirst()
                .map(inner -> ranIn(inner, typed))
                .or(() -> Keyword.near(typed, 1)
                        .filter(any -> typed.length() > 1)
                        .map(Keyword::name)
                        .filter(keyword -> Grammar.functions().contains(keyword) || PRINT_WORDS.contains(keyword))
                        .max(Comparator.comparingInt(String::length))
                        .map(keyword -> new Advice("did you mean " + keyword + "?", keyword)));
    }

    private static Advice ranIn(Words.Inner inner, String typed) {
        return new Advice(
                "if " + inner.keyword() + " ran into its neighbour, try " + inner.part(typed), inner.part(typed));
    }

    /** Whether a piece of a word is a number, or a variable that the program sets. */
    private boolean isOperand(String piece, boolean mayBeEmpty) {
        if (piece.isEmpty()) {
            return mayBeEmpty;
        }
        String key = piece.toUpperCase(Locale.ROOT);
        return key.matches("[0-9.]+")
                || Stream.of(key, key + "(").map(names::get).anyMatch(name -> name != null && name.sets > 0);
    }

    /** A name that is set once and never read: a keyword run in, or a slip for a namesake that is read. */
    private Optional<Advice> neverRead(Name name) {
        String typed = name.first.name();
        boolean isLet = name.stem.startsWith("LET")
                && name.stem.length() > 3
                && index.getOrDefault(name.stem.substring(3), List.of()).stream()
                        .anyMatch(other -> other.stem.equals(name.stem.substring(3)));
        if (isLet || name.stem.startsWith("DEFFN")) {
            return Optional.of(ranIn(new Words.Inner(name.stem.substring(0, 3), 0), typed));
        }
        return namesakes(name)
                .filter(other -> other.sets == 0 ? other.reads + (other.isDimensioned ? 1 : 0) > 1 : other.reads > 0)
                .filter(other -> other.stem.length() >= SHORTEST_WORD)
                .filter(other -> other.sets == 0 || !Vocabulary.areKin(other.stem, name.stem))
                .findFirst()
                .map(Name::suggested);
    }
}
