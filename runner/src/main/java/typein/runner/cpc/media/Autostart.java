package typein.runner.cpc.media;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.media.CpmFileSystem;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.DiscName;
import typein.cpc.media.Track;
import typein.machine.InputException;

/**
 * How to start a disc or tape.
 *
 * @param commands to be typed at Ready, in order
 * @param note what was chosen, for the user
 */
public record Autostart(List<String> commands, String note) {
    private static final int BOOT_SECTOR = 0x41;
    private static final List<String> IMPLIED_EXTENSIONS = List.of("", "BAS", "BIN");
    private static final List<Set<String>> CUSTOMARY_NAMES = List.of(
            Set.of("DISC", "DISK"),
            Set.of("MENU"),
            Set.of("AUTORUN", "AUTOEXEC", "RUN", "RUNME", "START", "BOOT", "LOADER"));

    private record Candidate(DiscName name, boolean hidden, CpcFile file) {}

    static Autostart ofTape(String image, boolean hasDisc) {
        List<String> commands = hasDisc ? List.of("|TAPE", "RUN\"!\"") : List.of("RUN\"!\"");
        return new Autostart(commands, image + ": starting the first file on the tape");
    }

    /** The choice among several programs is {@link #choose}'s. */
    static Autostart ofDisc(String image, String imageName, Disc disc) {
        List<Candidate> programs = programs(disc);
        if (programs.isEmpty() && hasBootSector(disc)) {
            return new Autostart(List.of("|CPM"), image + ": starting its boot sector with |CPM");
        }
        return choose(programs, DiscName.nearest(imageName).stem())
                .map(name -> new Autostart(
                        List.of("RUN\"" + name + "\""),
                        image + ": starting " + name + "; to start another file, insert the disc with --disc"))
                .orElseGet(() -> new Autostart(
                        List.of("CAT"),
                        image
                                + (programs.isEmpty()
                                        ? ": found no program to start"
                                        : ": several files could be the program")
                                + ", so here is the catalogue; type RUN\"NAME\""));
    }

    /** Narrows the field by each rule in turn, until one program, or one family of like-named files, is left. */
    private static Optional<DiscName> choose(List<Candidate> programs, String imageStem) {
        List<Predicate<Candidate>> rules = new ArrayList<>();
        rules.add(program -> !program.hidden());
        rules.add(program -> IMPLIED_EXTENSIONS.contains(program.name().extension()));
        CUSTOMARY_NAMES.forEach(
                names -> rules.add(program -> names.contains(program.name().stem())));
        rules.add(program -> program.name().stem().equals(imageStem));
        rules.add(program -> !program.file().isBinary());
        Map<DiscName, Set<String>> mentions = new LinkedHashMap<>();
        programs.forEach(program -> mentions.put(program.name(), Neighbour.namesIn(program.file())));
        rules.add(program -> !isLoadedByAnother(program.name(), mentions));

        List<Candidate> field = programs;
        for (Predicate<Candidate> rule : rules) {
            List<Candidate> left = field.stream().filter(rule).toList();
            field = left.isEmpty() ? field : left;
        }
        if (field.stream().map(program -> program.name().stem()).distinct().count() != 1) {
            return Optional.empty();
        }
        return field.stream()
                .map(Candidate::name)
                .min(Comparator.comparingInt(name -> IMPLIED_EXTENSIONS.indexOf(name.extension())));
    }

    private static boolean isLoadedByAnother(DiscName name, Map<DiscName, Set<String>> mentions) {
        return mentions.entrySet().stream()
                .anyMatch(other -> !other.getKey().stem().equals(name.stem())
                        && (other.getValue().contains(name.stem())
                                || other.getValue().contains(name.toString())));
    }

    /** The files that RUN could start. */
    private static List<Candidate> programs(Disc disc) {
        List<Candidate> programs = new ArrayList<>();
        CpmFileSystem files;
        try {
            files = new CpmFileSystem(disc);
        } catch (InputException e) {
            return programs;
        }
        for (CpmFileSystem.Entry entry : files.list()) {
            DiscName name = entry.name();
            if (name.user() == 0 && name.isLegal() && !name.toString().matches("!.*|.*\".*|.*\\.(BAK|\\${3})")) {
                readable(files, name)
                        .filter(file -> isProgram(name, file))
                        .ifPresent(file -> programs.add(new Candidate(name, entry.hidden(), file)));
            }
        }
        return programs;
    }

    private static Optional<CpcFile> readable(CpmFileSystem files, DiscName name) {
        try {
            return Optional.of(Amsdos.file(name.toString(), files.read(name)));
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

    private static boolean hasBootSector(Disc disc) {
        Track track = disc.track(0, 0);
        if (DiscFormat.of(disc).isEmpty() || track.indexOf(BOOT_SECTOR) < 0) {
            return false;
        }
        byte[] code = track.sectors().get(track.indexOf(BOOT_SECTOR)).data();
        return IntStream.range(0, code.length).anyMatch(i -> code[i] != code[0]);
    }
}
