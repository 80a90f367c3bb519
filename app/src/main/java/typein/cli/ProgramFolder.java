package typein.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import typein.cpc.basic.Listing;
import typein.cpc.basic.Prose;
import typein.cpc.basic.RowStart;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.runner.check.Checked;
import typein.runner.check.FileCheck;
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.HostFiles;
import typein.runner.files.Recogniser;

/** Finds the programs in a folder and those below it, among notes, pictures and backups. */
final class ProgramFolder {
    private static final Pattern LISTING = Pattern.compile("(?is).*\\.(bas|asc|(hp)?32s(ii)?)");
    private static final Pattern PERHAPS = Pattern.compile("(?is).*\\.(dsk|cdt|tzx|txt)|[^.]*");

    private ProgramFolder() {}

    static boolean isFolder(String name) {
        try {
            return !name.isEmpty() && Files.isDirectory(Path.of(name));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /** One for each file that may hold programs, by name. Hidden files are left out, and links to folders. */
    static List<Supplier<List<Checked>>> jobs(Path folder, FileCheck check) {
        List<Supplier<List<Checked>>> jobs = new ArrayList<>();
        add(folder, check, jobs);
        if (jobs.isEmpty()) {
            jobs.add(refusal(folder + ": holds no listing, disc or tape; name another folder, or a file in it"));
        }
        return jobs;
    }

    private static void add(Path folder, FileCheck check, List<Supplier<List<Checked>>> jobs) {
        try {
            for (Path file : HostFiles.list(folder)) {
                String name = FileNames.of(file);
                if (name.startsWith(".")) {
                    continue;
                }
                if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                    add(file, check, jobs);
                } else if (LISTING.matcher(name).matches() && Files.isRegularFile(file)) {
                    jobs.add(() -> check.of(Recogniser.read(file)));
                } else if (PERHAPS.matcher(name).matches() && Files.isRegularFile(file)) {
                    jobs.add(() -> ifProgram(file, check));
                }
            }
        } catch (IOException e) {
            jobs.add(refusal(folder + ": cannot be listed; check its permissions"));
        }
    }

    private static Supplier<List<Checked>> refusal(String message) {
        return () -> {
            throw new InputException(message);
        };
    }

    /** A disc of machine code is no fault here, and notes are no listing though they number their points. */
    private static List<Checked> ifProgram(Path file, FileCheck check) {
        try {
            Content content = Recogniser.read(file);
            boolean isNotes = content instanceof Content.CalculatorText
                    || (content instanceof Content.BasicText text && !isMostlyLines(text.text()));
            return isNotes ? List.of() : check.of(content);
        } catch (InputException e) {
            return List.of();
        }
    }

    private static boolean isMostlyLines(String text) {
        long statements = Listing.read(text, Country.UK).lines().stream()
                .filter(line -> !line.head().start().equals(line.head().end()))
                .filter(line -> RowStart.startsStatement(line.text().strip()) && !Prose.is(line.text()))
                .count();
        return statements * 3 > text.lines().filter(row -> !row.isBlank()).count();
    }
}
