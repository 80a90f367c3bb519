package typein.runner.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import typein.cpc.basic.Damage;
import typein.cpc.basic.Program;
import typein.cpc.check.BasicCheck;
import typein.cpc.check.Choice;
import typein.cpc.media.CpcFile;
import typein.hp.listing.ListingCheck;
import typein.machine.InputException;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Place;
import typein.machine.text.Range;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.files.Content;
import typein.runner.files.Recogniser;

/** Checks a file: a calculator listing, a BASIC program as text or tokens, or those on a disc or tape. */
public final class FileCheck {
    private FileCheck() {}

    /** The findings, in the file's order. A file that holds no program is an {@link InputException}. */
    public static List<Checked> check(Content content) {
        String name = content.source().name();
        if (content instanceof Content.Image image) {
            return image(image);
        }
        if (content instanceof Content.CalculatorText program) {
            return List.of(new Checked(name, program.text().lines().toList(), ListingCheck.check(program.text())));
        }
        if (content instanceof Content.BasicText text) {
            return List.of(basic(name, text.text()));
        }
        if (content instanceof Content.Stored stored && stored.file().isBasic()) {
            return List.of(tokens(name, stored.file().data()));
        }
        throw content.isNot("a BASIC or calculator program");
    }

    private static List<Checked> image(Content.Image image) {
        MediaFiles files = new MediaFiles(image);
        List<CpcFile> programs = files.items().stream()
                .flatMap(item -> item.file().stream())
                .filter(file -> file.isBasic() || (file.isAscii() && file.name().endsWith(".BAS")))
                .filter(file -> !file.name().endsWith(".BAK"))
                .toList();
        if (image.chosen().isPresent() || programs.size() < 2) {
            return check(files.program());
        }
        List<Checked> found = new ArrayList<>();
        for (CpcFile program : programs) {
            String name = image.source().name() + ":" + program.name();
            try {
                found.addAll(check(Recogniser.of(name, program)));
            } catch (InputException e) {
                String message = String.valueOf(e.getMessage()).replace(name + ": ", "");
                found.add(new Checked(
                        name,
                        List.of(),
                        List.of(new Finding(Range.of(new Place(1, 1), 0), "file", Severity.ERROR, message))));
            }
        }
        return found;
    }

    private static Checked basic(String name, String text) {
        Choice choice = Choice.of(text);
        if (choice.listing().remarks().stream().noneMatch(Finding::isError)) {
            choice.listing().requireLines(name);
        }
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
}
