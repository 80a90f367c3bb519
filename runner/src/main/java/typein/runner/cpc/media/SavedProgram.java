package typein.runner.cpc.media;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import typein.cpc.basic.BasicMerge;
import typein.cpc.basic.Lister;
import typein.cpc.basic.Listing;
import typein.cpc.basic.Program;
import typein.cpc.check.Choice;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.machine.text.LineEnds;
import typein.runner.files.FileNames;

/** Decides whether a program that a CPC has saved into a folder is kept as tokens or as text. */
final class SavedProgram {
    private SavedProgram() {}

    /**
     * Saved over a text listing it stays text, and a new one with French or Spanish letters becomes text, since tokens
     * tell no country. Either only if the text loads as the same program.
     *
     * @param old what the file holds now
     */
    static byte[] inFormOf(Path file, Optional<byte[]> old, byte[] saved, Idiom idiom) {
        CpcFile stored = Amsdos.file("", saved);
        Program program = stored.isBasic() ? Program.parse(stored.data()).orElse(null) : null;
        if (program == null) {
            return saved;
        }
        String listed = Lister.list(program, idiom.country());
        Stream<String> texts = Stream.empty();
        if (old.isPresent()) {
            texts = Material.listingIn(file, old.get()).stream().flatMap(text -> inPlaceOf(text, listed, idiom));
        } else if (idiom.country() != Country.UK
                && !stored.isProtected()
                && program.bytes().length == stored.data().length
                && FileNames.hasExtension(file.toString(), ".bas")
                && Choice.of(listed).country() == idiom.country()) {
            texts = Stream.of(listed);
        }
        return texts.filter(text -> listed.equals(asLoaded(text, idiom)))
                .findFirst()
                .map(text -> text.getBytes(StandardCharsets.UTF_8))
                .orElse(saved);
    }

    /** The best first: with the old text's title and layout, and then as LIST has it. */
    private static Stream<String> inPlaceOf(String old, String listed, Idiom idiom) {
        String merged = listed.isEmpty() ? listed : BasicMerge.apply(old, asLoaded(old, idiom), listed);
        return Stream.of(merged, listed).map(text -> LineEnds.like(old, text));
    }

    /** What LIST would show; nothing if it cannot be loaded. */
    private static String asLoaded(String text, Idiom idiom) {
        try {
            return Lister.list(Listing.read(text, idiom.country()).program("", idiom.dialect()), idiom.country());
        } catch (InputException e) {
            return "";
        }
    }
}
