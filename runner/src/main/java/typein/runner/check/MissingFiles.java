package typein.runner.check;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import typein.cpc.basic.Listing;
import typein.cpc.basic.SourceLine;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Range;
import typein.runner.cpc.media.FileUse;
import typein.runner.files.FileNames;
import typein.runner.files.HostFiles;
import typein.runner.files.Source;

/** Finds the files that a program loads by name, which it does not write itself and which are not beside it. */
final class MissingFiles {
    private static final List<String> COMMANDS = List.of("LOAD", "RUN", "CHAIN", "MERGE", "OPENIN", "OPENOUT", "SAVE");

    private MissingFiles() {}

    /** The names in a file's folder; nothing is known if it has none, or it cannot be listed. */
    static Optional<List<String>> beside(Source source) {
        Optional<Path> folder = source.file().map(file -> file.toAbsolutePath().getParent());
        if (folder.isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    HostFiles.list(folder.get()).stream().map(FileNames::of).toList());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** One warning for each name, where it is first used. */
    static List<Finding> in(Listing listing, Supplier<Optional<List<String>>> neighbours) {
        Map<String, Range> wanted = new LinkedHashMap<>();
        List<String> written = new ArrayList<>();
        for (SourceLine line : listing.lines()) {
            String upper = followsCommand(line.text()) ? line.text().toUpperCase(Locale.ROOT) : "";
            for (FileUse use : upper.isEmpty() ? List.<FileUse>of() : FileUse.in(line.text())) {
                int at = Math.max(0, upper.indexOf(use.name(), upper.indexOf('"')));
                if (use.role() == FileUse.Role.OUTPUT) {
                    written.add(use.name());
                } else if (!use.name().isEmpty()) {
                    wanted.putIfAbsent(
                            use.name(), line.range(at, at + use.name().length()));
                }
            }
        }
        List<Finding> found = new ArrayList<>();
        Optional<List<String>> present = wanted.isEmpty() ? Optional.empty() : neighbours.get();
        present.ifPresent(names -> {
            Set<String> known = new HashSet<>();
            Stream.concat(names.stream(), written.stream())
                    .map(MissingFiles::bare)
                    .forEach(name -> {
                        known.add(name);
                        known.add(name.replaceFirst("\\.[^.]*$", ""));
                    });
            wanted.forEach((name, range) -> {
                if (!known.contains(bare(name))) {
                    String message = "the program needs the file " + name
                            + ", which is not beside it; put it there, or check the name";
                    found.add(new Finding(range, "needs", Severity.WARNING, message));
                }
            });
        });
        return found;
    }

    /** Whether any string in the line follows one of the commands. Few do, and the rest need not be tokenised. */
    private static boolean followsCommand(String line) {
        for (int quote = line.indexOf('"'); quote >= 0; quote = line.indexOf('"', quote + 1)) {
            String before = line.substring(0, quote).stripTrailing();
            for (String command : COMMANDS) {
                if (before.regionMatches(true, before.length() - command.length(), command, 0, command.length())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Without a drive, blanks or a last full stop, none of which a disc minds. */
    private static String bare(String name) {
        return name.toUpperCase(Locale.ROOT).replaceAll("^\\d*[AB]?:| |\\.$", "");
    }
}
