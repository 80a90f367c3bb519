package typein.runner.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import typein.cpc.basic.Damage;
import typein.cpc.basic.Listing;
import typein.cpc.basic.Program;
import typein.cpc.check.BasicCheck;
import typein.cpc.check.Choice;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.hp.listing.ListingCheck;
import typein.machine.InputException;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Place;
import typein.machine.text.Range;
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
    public static List<Checked> check(Path file) {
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
                .orElseGet(() -> List.of(basic(name, Listing.text(bytes))));
    }

    /** The findings for one file of a disc or tape. */
    public static List<Checked> check(Path image, String name) {
        return stored(image, MediaFiles.read(image, Optional.of(name)));
    }

    private static List<Checked> image(Path image) {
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
        List<Checked> found = new ArrayList<>();
        for (CpcFile program : programs) {
            try {
                found.addAll(stored(image, program));
            } catch (InputException e) {
                String name = image + ":" + program.name();
                String message = String.valueOf(e.getMessage()).replace(name + ": ", "");
                found.add(new Checked(
                        name,
                        List.of(),
                        List.of(new Finding(Range.of(new Place(1, 1), 0), "file", Severity.ERROR, message))));
            }
        }
        return found;
    }

    private static List<Checked> stored(Path image, CpcFile file) {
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

    private static List<Checked> stored(String name, CpcFile file) {
        if (file.isAscii()) {
            return List.of(basic(name, Listing.cpcText(file.data())));
        }
        if (!file.isBasic()) {
            throw new InputException(name + ": this is machine code or data, not BASIC; name a BASIC program");
        }
        return List.of(tokens(name, file.data()));
    }

    private static Checked basic(String name, String text) {
        Choice choice = Choice.of(text);
        return new Checked(name, choice.listing().rows(), BasicCheck.check(choice));
    }

    private static Checked tokens(String name, byte[] bytes) {
        Optional<Damage> damage = Damage.in(bytes);
        Program program =
                damage.map(Damage::program).or(() -> Program.parse(bytes)).orElseThrow();
        Choice choice = Choice.of(program, Optional.empty(), Optional.empty());
        List<String> rows = choice.listing().rows();
        return new Checked(
                name,
                rows,
                damage.map(found -> List.of(found.finding())).orElseGet(() -> BasicCheck.check(program, choice)));
    }

    private static List<Checked> calculator(Path file) {
        String text = TextDecoder.decode(HostFiles.read(file, HostFiles.MAX_LISTING_BYTES));
        return List.of(new Checked(file.toString(), text.lines().toList(), ListingCheck.check(text)));
    }
}
