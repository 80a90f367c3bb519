package typein.runner.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import typein.cpc.basic.Damage;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Listing;
import typein.cpc.basic.Program;
import typein.cpc.check.BasicCheck;
import typein.cpc.check.Choice;
import typein.cpc.media.CpcFile;
import typein.cpc.text.Country;
import typein.hp.listing.CalculatorListing;
import typein.machine.InputException;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Range;
import typein.runner.cpc.Wanted;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.files.Content;
import typein.runner.files.Recogniser;
import typein.runner.session.MachineSession;

/**
 * Checks a file: a calculator listing, a BASIC program as text or tokens, or those on a disc or tape.
 *
 * @param dialect and {@code country} are what the user gave; else each program is judged for the machine it asks for
 */
public record FileCheck(Optional<Dialect> dialect, Optional<Country> country) {
    public static final FileCheck USUAL = new FileCheck(Optional.empty(), Optional.empty());

    /** Judges a listing as this session will read it. */
    public static FileCheck suiting(MachineSession session) {
        return suiting(Wanted.by(session));
    }

    public static FileCheck suiting(Wanted wanted) {
        return new FileCheck(wanted.dialect(), wanted.country());
    }

    /** The findings, in the file's order. A file that holds no program is an {@link InputException}. */
    public static List<Checked> check(Content content) {
        return USUAL.of(content);
    }

    /** The same, for this machine. */
    public List<Checked> of(Content content) {
        return content instanceof Content.Image image
                ? image(image)
                : List.of(program(content, () -> MissingFiles.beside(content.source())));
    }

    private Checked program(Content content, Supplier<Optional<List<String>>> neighbours) {
        String name = content.source().name();
        if (content instanceof Content.CalculatorText program) {
            return new Checked(
                    name,
                    program.text().lines().toList(),
                    CalculatorListing.read(program.text()).check());
        }
        if (content instanceof Content.BasicText text) {
            Choice choice = Choice.of(text.text(), dialect, country);
            Listing listing = choice.listing();
            if (listing.linesByNumber().isEmpty() && listing.remarks().stream().noneMatch(Finding::isError)) {
                throw Listing.noLines(name);
            }
            return checked(name, choice, BasicCheck.check(choice), neighbours);
        }
        if (content instanceof Content.Stored stored && stored.file().isBasic()) {
            byte[] bytes = stored.file().data();
            Optional<Damage> damage = Damage.in(bytes);
            Program program =
                    damage.map(Damage::program).or(() -> Program.parse(bytes)).orElseThrow();
            Choice choice = Choice.of(program, dialect, country);
            List<Finding> findings =
                    damage.map(found -> List.of(found.finding())).orElseGet(() -> BasicCheck.check(program, choice));
            return checked(name, choice, findings, neighbours);
        }
        throw content.isNot("a BASIC or calculator program");
    }

    private static Checked checked(
            String name, Choice choice, List<Finding> findings, Supplier<Optional<List<String>>> neighbours) {
        List<Finding> all = new ArrayList<>(findings);
        if (all.addAll(MissingFiles.in(choice, neighbours))) {
            all.sort(Finding.BY_PLACE);
        }
        return new Checked(name, choice.listing().rows(), all);
    }

    private List<Checked> image(Content.Image image) {
        MediaFiles files = new MediaFiles(image);
        List<MediaFiles.Item> items = files.items();
        // On a tape, a file with no name may be any of them.
        Optional<List<String>> names =
                Optional.of(items.stream().map(MediaFiles.Item::name).toList()).filter(all -> !all.contains(""));
        List<CpcFile> programs = items.stream()
                .flatMap(item -> item.file().stream())
                .filter(file -> file.isBasic() || (file.isAscii() && file.name().endsWith(".BAS")))
                .filter(file -> !file.name().endsWith(".BAK"))
                .toList();
        if (image.chosen().isPresent() || programs.size() < 2) {
            return List.of(program(files.program(), () -> names));
        }
        List<Checked> found = new ArrayList<>();
        for (CpcFile program : programs) {
            String name = image.source().name() + ":" + program.name();
            try {
                found.add(program(Recogniser.of(name, program), () -> names));
            } catch (InputException e) {
                String message = e.getMessage().replace(name + ": ", "");
                found.add(new Checked(
                        name, List.of(), List.of(new Finding(Range.START, "file", Severity.ERROR, message))));
            }
        }
        return found;
    }
}
