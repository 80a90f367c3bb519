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
import typein.cpc.basic.SourceLine;
import typein.cpc.check.Choice;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Range;
import typein.runner.cpc.media.FileUse;
import typein.runner.files.FileNames;
import typein.runner.files.HostFiles;
import typein.runner.files.Source;

/** Finds the files that a program loads by name, which it does not write itself and which are not beside it. */
final class MissingFiles {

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
    static List<Finding> in(Choice choice, Supplier<Optional<List<String>>> neighbours) {
        Map<String, Range> wanted = new LinkedHashMap<>();
        List<String> names = new ArrayList<>();
        for (SourceLine line : choice.listing().lines()) {
            for (FileUse use : FileUse.in(line.tokens(choice.dialect()))) {
                String upper = line.text().toUpperCase(Locale.ROOT);
                int at = Math.max(0, upper.indexOf(use.name(), upper.indexOf('"')));
                if (use.role() == FileUse.Role.OUTPUT) {
                    names.add(use.name());
                } else if (!use.name().isEmpty()) {
                    wanted.putIfAbsent(
                            use.name(), line.range(at, at + use.name().length()));
                }
            }
        }
        Optional<List<String>> present = wanted.isEmpty() ? Optional.empty() : neighbours.get();
        if (present.isEmpty()) {
            return List.of();
        }
        names.addAll(present.get());
        Set<String> known = new HashSet<>();
        for (String name : names) {
            known.add(bare(name));
            known.add(bare(name).replaceFirst("\\.[^.]*$", ""));
        }
        List<Finding> found = new ArrayList<>();
        wanted.forEach((name, range) -> {
            if (!known.contains(bare(name))) {
                String message = "the program needs the file " + name
                        + ", which is not beside it; put it there, or check the name";
                found.add(new Finding(range, "needs", Severity.WARNING, message));
            }
        });
        return found;
    }

    /** Without a drive, blanks or a last full stop, none of which a disc minds. */
    private static String bare(String name) {
        return name.toUpperCase(Locale.ROOT).replaceAll("^\\d*[AB]?:| |\\.$", "");
    }
}
