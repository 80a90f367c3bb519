package typein.runner.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import typein.cpc.basic.Listing;
import typein.cpc.basic.Program;
import typein.cpc.check.BasicCheck;
import typein.cpc.check.Finding;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.hp.listing.ListingCheck;
import typein.machine.InputException;
import typein.machine.text.TextDecoder;
import typein.runner.cpc.ProgramFile;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.files.HostFiles;
import typein.runner.session.FileKinds;
import typein.runner.session.MachineKind;

/** Checks a file: a calculator listing, a BASIC program as text or tokens, or those on a disc or tape. */
public final class FileCheck {
    private static final int FEW_LINES = 20;

    private FileCheck() {}

    /** The findings, in the file's order. A file that holds no program is an {@link InputException}. */
    public static List<Diagnostic> check(Path file) {
        if (FileKinds.of(file) == MachineKind.HP32S) {
            return calculator(file);
        }
        byte[] bytes = HostFiles.read(file, HostFiles.MAX_IMAGE_BYTES);
        if (MediaFiles.isImage(bytes)) {
            return image(file);
        }
        HostFiles.requireSize(file, bytes.length, HostFiles.MAX_LISTING_BYTES);
        if (Amsdos.hasHeader(bytes)) {
            return stored(
                    file.toString(),
                    HostFiles.decode(file, bytes.length, all -> Amsdos.parse("", all))
                            .orElseThrow());
        }
        String name = file.toString();
        Listing listing = Listing.read(bytes);
        boolean isPlainlyText =
                listing.lines().size() > Math.max(FEW_LINES, listing.rows().size() / 2);
        return (isPlainlyText ? Optional.<CpcFile>empty() : tokens(name, bytes, listing))
                .map(program -> stored(name, program))
                .orElseGet(() -> basic(name, BasicCheck.check(listing), listing.rows()));
    }

    /** The findings for one file of a disc or tape. */
    public static List<Diagnostic> check(Path image, String name) {
        return stored(image, MediaFiles.read(image, Optional.of(name)));
    }

    private static List<Diagnostic> image(Path image) {
        List<CpcFile> programs = new MediaFiles(image)
                .items().stream()
                        .flatMap(item -> item.file().stream())
                        .filter(file ->
                                file.isBasic() || (file.isAscii() && file.name().endsWith(".BAS")))
                        .filter(file -> !file.name().endsWith(".BAK"))
                        .toList();
        if (programs.size() < 2) {
            return stored(image, MediaFiles.read(image, Optional.empty()));
        }
        List<Diagnostic> found = new ArrayList<>();
        for (CpcFile program : programs) {
            try {
                found.addAll(stored(image, program));
            } catch (InputException e) {
                String name = image + ":" + program.name();
                found.add(new Diagnostic(
                        name, 1, 1, true, String.valueOf(e.getMessage()).replace(name + ": ", ""), ""));
            }
        }
        return found;
    }

    private static List<Diagnostic> stored(Path image, CpcFile file) {
        return stored(image + ":" + file.name(), file);
    }

    /** Asks the loader whether the bytes are tokens, text, or no program at all. */
    private static Optional<CpcFile> tokens(String name, byte[] bytes, Listing listing) {
        try {
            ProgramFile program = ProgramFile.of(name, bytes, true, note -> {});
            return program.rows().isEmpty() ? Optional.of(program.file()) : Optional.empty();
        } catch (InputException refusal) {
            // What keeps a listing from loading is among its findings.
            if (listing.remarks().stream()
                    .anyMatch(remark -> remark.format(name).equals(refusal.getMessage()))) {
                return Optional.empty();
            }
            throw refusal;
        }
    }

    private static List<Diagnostic> stored(String name, CpcFile file) {
        if (file.isAscii()) {
            Listing listing = Listing.readCpcText(file.data());
            return basic(name, BasicCheck.check(listing), listing.rows());
        }
        // Listing it refuses machine code and damaged programs, in the usual words.
        List<String> rows = new ProgramFile(name, file, Map.of()).list().lines().toList();
        return basic(name, BasicCheck.check(Program.parse(file.data()).orElseThrow()), rows);
    }

    private static List<Diagnostic> basic(String name, List<Finding> findings, List<String> rows) {
        return findings.stream()
                .map(found -> new Diagnostic(
                        name,
                        found.place().row(),
                        found.place().column(),
                        found.isError(),
                        found.message(),
                        row(rows, found.place().row())))
                .toList();
    }

    private static List<Diagnostic> calculator(Path file) {
        String text = TextDecoder.decode(HostFiles.read(file, HostFiles.MAX_LISTING_BYTES));
        List<String> rows = text.lines().toList();
        return ListingCheck.check(text).stream()
                .map(found -> new Diagnostic(
                        file.toString(),
                        found.row(),
                        found.column(),
                        found.isError(),
                        found.message(),
                        row(rows, found.row())))
                .toList();
    }

    private static String row(List<String> rows, int number) {
        return number >= 1 && number <= rows.size() ? rows.get(number - 1) : "";
    }
}
