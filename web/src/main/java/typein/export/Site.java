package typein.export;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import typein.export.Verdict.Kind;
import typein.machine.InputException;
import typein.machine.text.Finding;
import typein.machine.text.Spelling;
import typein.runner.check.FileCheck;
import typein.runner.cpc.Wanted;
import typein.runner.cpc.media.HostNames;
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.Format;
import typein.runner.files.HostFiles;
import typein.runner.files.Recogniser;

/** Makes a static web site of a folder of programs: it tries each, and gives it a page, a picture and a verdict. */
public final class Site {
    /** Is told as each file is done, by one thread at a time. */
    public interface Progress {
        void advance(int done, int total);
    }

    private static final int MOST_FILES = 100_000;
    private static final int LONGEST_STEM = 80;
    /** A file with such a name is meant as a program, so it gets a verdict even if it cannot be read. */
    private static final Pattern PROGRAM_NAME =
            Pattern.compile("(?is).*\\.(bas|dsk|cdt|tzx|csw|sna|(hp)?32s(ii)?|d32)");
    /** Other text is published only under these names, and only if it looks like a listing. */
    private static final Pattern TEXT_NAME = Pattern.compile("(?is)[^.]*|.*\\.(txt|asc|lst|rtf)");

    private static final Set<Format> TEXTS = Set.of(Format.TEXT, Format.RTF);

    private final Path folder;
    private final Path out;
    private final SiteFolder site;
    private final Wanted machine;
    private final Consumer<String> notes;
    private int done;

    public Site(Path folder, Path out, Wanted machine, Consumer<String> notes) {
        this.folder = folder;
        this.out = out;
        site = new SiteFolder(out, folder);
        this.machine = machine;
        this.notes = notes;
    }

    /** Returns lines for the user: each program that does not run, and then what was written. */
    public List<String> write(Progress progress) {
        String script = Page.script();
        List<Path> files = new ArrayList<>();
        gather(folder, files);
        List<Exhibit> exhibits = exhibits(files, progress);
        if (exhibits.isEmpty()) {
            throw new InputException(folder + ": holds no listing, disc, tape or snapshot; name another folder");
        }
        site.write(Page.SCRIPT, utf8(script));
        site.write(Page.STYLE, utf8(Page.style()));
        site.write(SiteFolder.INDEX, utf8(Index.of(FileNames.of(SiteFolder.real(folder)), exhibits)));
        site.removePagesBut(exhibits.stream()
                .filter(exhibit -> exhibit.verdict().kind() != Kind.REFUSED)
                .map(Exhibit::stem)
                .collect(Collectors.toSet()));
        site.note().ifPresent(notes);
        return report(exhibits, files.size());
    }

    /** Programs differ too much in length to be shared out beforehand, so each thread takes the next. */
    private List<Exhibit> exhibits(List<Path> files, Progress progress) {
        List<String> stems = stems(files);
        AtomicInteger next = new AtomicInteger();
        Map<Integer, Optional<Exhibit>> exhibits = new ConcurrentSkipListMap<>();
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(thread -> {
                    try {
                        for (int i; (i = next.getAndIncrement()) < files.size(); ) {
                            exhibits.put(i, exhibit(files.get(i), stems.get(i)));
                            synchronized (this) {
                                progress.advance(++done, files.size());
                            }
                        }
                    } finally {
                        next.set(files.size()); // If the site cannot be written, the other threads stop too.
                    }
                });
        return exhibits.values().stream().flatMap(Optional::stream).toList();
    }

    /** Empty if the file is no program. */
    private Optional<Exhibit> exhibit(Path file, String stem) {
        String name = nameOf(file);
        boolean isProgram = PROGRAM_NAME.matcher(name).matches();
        Content content;
        Cargo cargo;
        Trial trial;
        try {
            if (!isProgram
                    && !TEXT_NAME.matcher(FileNames.of(file)).matches()
                    && TEXTS.contains(HostFiles.formatOf(file))) {
                return Optional.empty();
            }
            content = Recogniser.read(file);
            isProgram |= looksLikeProgram(content);
            if (!isProgram) {
                return Optional.empty();
            }
            cargo = Cargo.of(content, machine, note -> {});
            trial = Trial.of(cargo);
        } catch (InputException e) {
            // The index is published, so it must not say where the folder is.
            String reason = e.getMessage().replace(file.toString(), name);
            Verdict verdict = new Verdict(Kind.REFUSED, "Cannot be loaded: " + reason.replace(name + ": ", ""));
            return isProgram ? Optional.of(new Exhibit(name, stem, verdict, "")) : Optional.empty();
        }
        site.write(SiteFolder.PROGRAMS + "/" + stem + ".html", utf8(Page.inSite(cargo)));
        site.write(SiteFolder.PROGRAMS + "/" + stem + ".png", trial.picture());
        return Optional.of(new Exhibit(name, stem, trial.verdict(), remarkOn(content)));
    }

    private static boolean looksLikeProgram(Content content) {
        if (content instanceof Content.BasicText text) {
            return text.isListing();
        }
        if (content instanceof Content.Stored stored) {
            return stored.file().isBasic() || stored.file().entry() != 0;
        }
        return !(content instanceof Content.Page);
    }

    private static String remarkOn(Content content) {
        if (content instanceof Content.Image) {
            return ""; // Its files need not all be meant to run.
        }
        try {
            long errors = FileCheck.check(content).stream()
                    .flatMap(checked -> checked.findings().stream())
                    .filter(Finding::isError)
                    .count();
            return errors == 0 ? "" : "The checker finds " + Spelling.count(errors, "error") + " in its listing";
        } catch (InputException e) {
            return ""; // It has no listing.
        }
    }

    private List<String> report(List<Exhibit> exhibits, int files) {
        List<String> lines = new ArrayList<>();
        exhibits.stream()
                .filter(exhibit -> exhibit.verdict().kind() != Kind.RUNS)
                .forEach(exhibit ->
                        lines.add(exhibit.name() + ": " + exhibit.verdict().text()));
        int others = files - exhibits.size();
        lines.add("Wrote " + out.resolve(SiteFolder.INDEX) + ", with " + Spelling.count(exhibits.size(), "program")
                + (others == 0 ? "." : "; " + Spelling.count(others, "other file") + " had no program."));
        for (Kind kind : Kind.values()) {
            long count = Index.count(exhibits, kind);
            if (count > 0) {
                lines.add("  " + kind.label + ": " + count);
            }
        }
        return lines;
    }

    /** Hidden files, backups and links are not published. */
    private void gather(Path from, List<Path> files) {
        try {
            for (Path entry : HostFiles.list(from)) {
                if (FileNames.of(entry).matches("(?is)\\..*|.*(\\.bak|~)|__MACOSX")) {
                    continue;
                }
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    gather(entry, files);
                } else if (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                    files.add(entry);
                } else {
                    notes.accept(entry + " is left out, since it is a link or no ordinary file");
                }
                if (files.size() > MOST_FILES) {
                    throw new InputException(folder + ": holds more than 100,000 files; export it in parts");
                }
            }
        } catch (IOException e) {
            notes.accept(from + " is left out, since it cannot be read (" + HostFiles.reason(e) + ")");
        }
    }

    /** Plain enough for any server and file system, and the same from one export to the next. */
    private List<String> stems(List<Path> files) {
        Set<String> taken = new HashSet<>();
        List<String> stems = new ArrayList<>();
        for (Path file : files) {
            String plain = Normalizer.normalize(nameOf(file), Normalizer.Form.NFD)
                    .replaceAll("\\p{M}", "")
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^a-z0-9]+", "-");
            String first = HostNames.of(plain.substring(Math.max(0, plain.length() - LONGEST_STEM)));
            String stem = first;
            for (int number = 2; !taken.add(stem); number++) {
                stem = first + "-" + number;
            }
            stems.add(stem);
        }
        return stems;
    }

    private String nameOf(Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
