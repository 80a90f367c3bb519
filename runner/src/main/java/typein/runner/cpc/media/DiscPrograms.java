package typein.runner.cpc.media;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.media.CpmFileSystem;
import typein.cpc.media.CpmFileSystem.Entry;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscName;
import typein.machine.InputException;

/** The files of a disc that RUN could start, and which of them its maker meant. Each rule names a disc that needs it. */
final class DiscPrograms {
    /** Stems that can mean nothing but "start here", the surest first. A leading dash sorts a demo's to the top. */
    private static final List<String> FRONT_DOORS = List.of("DIS[CK]", "-+[A-Z0-9].*", "MENU");

    private static final String CUSTOMARY = "AUTORUN|AUTOEXEC|RUN|RUNME|START|BOOT|LOADER";

    /** Ulysse's AIDE, Chicago 90's LISEZMOI. */
    private static final String READING_MATTER =
            "READ.?ME.?|HELP|INFOS?|INSTR.*|DOCS?|MANUAL|CHEATS?|POKES?|AIDE|LIS(EZ)?.?MOI|NOTICE|LEEME|AYUDA|ANLEIT.*";

    /** With so many BASIC programs that nothing loads, a disc is a collection. */
    private static final int COLLECTION = 8;

    /**
     * A file that RUN takes.
     *
     * @param whole whether it would load without an error
     * @param mentions whatever in it may be a file's name
     */
    private record Candidate(Entry entry, boolean code, boolean whole, Set<String> mentions) {
        String stem() {
            return entry.name().stem();
        }

        boolean names(Entry other) {
            DiscName name = other.name();
            return !name.stem().equals(stem())
                    && (mentions.contains(name.stem()) || mentions.contains(name.toString()));
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final List<Candidate> programs = new ArrayList<>();

    DiscPrograms(Disc disc) {
        try {
            CpmFileSystem files = new CpmFileSystem(disc);
            files.list().stream().filter(DiscPrograms::mayBeTyped).forEach(entries::add);
            entries.forEach(entry -> candidate(files, entry).ifPresent(programs::add));
        } catch (InputException e) {
            entries.clear(); // It has no directory.
        }
    }

    private static boolean mayBeTyped(Entry entry) {
        DiscName name = entry.name();
        return name.user() == 0 && name.isLegal() && !name.toString().matches("!.*|.*\".*|.*\\.(BAK|\\${3})");
    }

    private static Optional<Candidate> candidate(CpmFileSystem files, Entry entry) {
        try {
            byte[] stored = files.read(entry.name());
            CpcFile file = Amsdos.file(entry.name().toString(), stored);
            boolean whole = files.readsCleanly(entry.name())
                    && (file.isAscii() || Amsdos.statedLength(stored) <= stored.length);
            return isProgram(entry.name(), file)
                    ? Optional.of(new Candidate(entry, file.isBinary(), whole, Neighbour.namesIn(file)))
                    : Optional.empty();
        } catch (InputException e) {
            return Optional.empty(); // Catalogue art and protections make entries that are no files.
        }
    }

    private static boolean isProgram(DiscName name, CpcFile file) {
        if (file.isAscii()) {
            return file.data().length > 0
                    && (name.extension().equals("BAS")
                            || name.extension().isEmpty() && Character.isDigit(file.data()[0]));
        }
        return file.isBasic() || file.isBinary() && file.entry() != 0;
    }

    boolean isEmpty() {
        return programs.isEmpty();
    }

    /** Whether a boot sector is likelier than any file: CP/M Plus is an EMS file, and Questions-Reponses has no BAS. */
    boolean suggestBooting() {
        return programs.stream().noneMatch(program -> hasImpliedExtension(program.entry()))
                || entries.stream().anyMatch(entry -> entry.name().extension().equals("EMS"));
    }

    /** Empty if the user had better see the catalogue. */
    Optional<DiscName> choose(String title) {
        if (programs.isEmpty()) {
            // Le Necromancien's DISC.BAS is protected against all but the CPC's own way of reading it.
            return first(entries.stream()
                    .filter(entry -> hasImpliedExtension(entry) && isFrontDoor(entry))
                    .toList());
        }
        String titleStem = DiscName.nearest(title).stem();
        List<Candidate> field = programs;
        if (isCollection()) {
            field = keep(
                    field,
                    program -> isFrontDoor(program.entry())
                            || (program.stem().matches(CUSTOMARY)
                                            || program.stem().equals(titleStem))
                                    && entries.stream().anyMatch(program::names));
        }
        for (Predicate<Candidate> rule : rules(titleStem, plain(title))) {
            List<Candidate> left = keep(field, rule);
            field = left.isEmpty() ? field : left;
        }
        List<Entry> left = field.stream().map(Candidate::entry).toList();
        if (!left.isEmpty() && entries.stream().allMatch(Entry::hidden)) {
            // The catalogue would be empty. The Reussir discs' label says RUN"R.
            return left.stream()
                    .min(Comparator.comparingInt(entry -> entry.name().stem().length()))
                    .map(Entry::name);
        }
        return field.stream().map(Candidate::stem).distinct().count() == 1 || arePartsOfOne(field, plain(title))
                ? first(left)
                : Optional.empty();
    }

    /** Each narrows the field, unless it would leave nothing. */
    private List<Predicate<Candidate>> rules(String titleStem, String title) {
        List<Predicate<Candidate>> rules = new ArrayList<>();
        rules.add(program ->
                !program.stem().matches(READING_MATTER) || program.stem().equals(titleStem));
        rules.add(program -> !program.entry().hidden());
        rules.add(program -> hasImpliedExtension(program.entry()));
        FRONT_DOORS.forEach(door -> rules.add(program -> program.stem().matches(door)));
        rules.add(program -> program.stem().matches(CUSTOMARY));
        rules.add(program -> program.stem().equals(titleStem));
        // Crazy Cars II shares its disc with what is left of another game.
        rules.add(Candidate::whole);
        List<Candidate> namesakes = keep(programs, program -> abbreviates(program.stem(), title));
        rules.add(
                program -> namesakes.stream().anyMatch(other -> other.equals(program) || program.names(other.entry())));
        rules.add(program -> !program.code());
        rules.add(this::standsAlone);
        rules.add(program -> abbreviates(withoutPart(program.stem()), title));
        return rules;
    }

    private boolean standsAlone(Candidate program) {
        return programs.stream().noneMatch(other -> other.names(program.entry()));
    }

    private boolean isCollection() {
        return keep(programs, program -> !program.code() && !program.entry().hidden() && standsAlone(program))
                        .size()
                >= COLLECTION;
    }

    /** Barbarian's BARB1A and BARB1B: one word and a number, and either short for the title or loaders of more. */
    private boolean arePartsOfOne(List<Candidate> field, String title) {
        Set<String> words =
                field.stream().map(program -> withoutPart(program.stem())).collect(Collectors.toSet());
        return words.size() == 1
                && field.stream()
                        .allMatch(program -> abbreviates(withoutPart(program.stem()), title)
                                || entries.stream().anyMatch(program::names)
                                || program.code());
    }

    /** Whether the title starts as the stem does, and has its other characters in order: CH90, F&F, CRAZYII. */
    private static boolean abbreviates(String stem, String title) {
        String letters = plain(stem);
        return letters.length() > 2 && title.matches(String.join(".*?", letters.split("")) + ".*");
    }

    private static String withoutPart(String stem) {
        return stem.replaceFirst("\\d+[A-Z]?$", "");
    }

    /** Letters and digits alone, with no accents, and without the remarks in brackets that collectors add. */
    private static String plain(String name) {
        return Normalizer.normalize(name.replaceFirst("(?<=.)[(\\[].*", ""), Normalizer.Form.NFD)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^A-Z0-9&]", "");
    }

    private static boolean isFrontDoor(Entry entry) {
        return FRONT_DOORS.stream().anyMatch(entry.name().stem()::matches);
    }

    private static boolean hasImpliedExtension(Entry entry) {
        return DiscName.IMPLIED_EXTENSIONS.contains(entry.name().extension());
    }

    private static Optional<DiscName> first(List<Entry> files) {
        return files.stream()
                .map(Entry::name)
                .min(Comparator.comparing(DiscName::stem)
                        .thenComparingInt(name -> DiscName.IMPLIED_EXTENSIONS.indexOf(name.extension())));
    }

    private static List<Candidate> keep(List<Candidate> field, Predicate<Candidate> rule) {
        return field.stream().filter(rule).toList();
    }
}
