package typein.runner.files;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Listing;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Token;
import typein.cpc.media.CpcFile;
import typein.cpc.text.Country;
import typein.machine.InputException;

/** What {@link Recogniser} found a file to be. */
public sealed interface Content {
    Source source();

    /** The listing that a page shows; anything else is itself. */
    default Content scanned(Consumer<String> doubts) {
        return this;
    }

    /** What it is, with its article. */
    String description();

    /** The complaint of someone who wanted something else, such as "a disc image". */
    default InputException isNot(String wanted) {
        return new InputException(source().name() + ": this is " + description() + "; name " + wanted);
    }

    /** A disc or tape, which holds files. */
    sealed interface Image extends Content {
        /** The file in it that was named, as in {@code games.dsk:MENU}. */
        Optional<String> chosen();
    }

    /** A DSK file, or one that is named so and may be broken. */
    record DiscImage(Source source, Optional<String> chosen) implements Image {
        @Override
        public String description() {
            return Format.DSK.description();
        }
    }

    /** A CDT file, or one that is named so and may be broken; or the CDT image that a recording was turned into. */
    record TapeImage(Source source, Optional<String> chosen) implements Image {
        @Override
        public String description() {
            return Format.CDT.description();
        }
    }

    /** An SNA file, or one that is named so and may be broken. */
    record Snapshot(Source source) implements Content {
        @Override
        public String description() {
            return Format.SNA.description();
        }
    }

    /** Tokenised BASIC or machine code. */
    record Stored(Source source, CpcFile file) implements Content {
        @Override
        public String description() {
            return file.isBasic() ? "a BASIC program" : "machine code or data";
        }
    }

    /**
     * Text that is taken for a BASIC listing.
     *
     * @param cpcCodes whether it came off a disc or tape, so that its bytes are the CPC's characters
     */
    record BasicText(Source source, boolean cpcCodes) implements Content {
        public String text() {
            return cpcCodes ? Listing.cpcText(source.bytes()) : Listing.text(source.bytes());
        }

        /** Whether it is named or written as a listing is, and so is no manual. */
        public boolean isListing() {
            return isNamedAsBasic() || hasStatements(line -> true);
        }

        /** As {@link #isListing}, but not if the reader made up its numbers: a file of settings reads as BASIC too. */
        public boolean isSurelyListing() {
            return isNamedAsBasic() || isNumbered();
        }

        private boolean isNamedAsBasic() {
            return FileNames.hasExtension(source.name(), ".bas");
        }

        boolean isNumbered() {
            return hasStatements(line -> !line.head().start().equals(line.head().end()));
        }

        /** A third of the rows will do, since a magazine's lines wrap. A numbered list of other things is no listing. */
        private boolean hasStatements(Predicate<SourceLine> counted) {
            String text = text();
            long rows = text.lines().filter(row -> !row.isBlank()).count();
            long statements = Listing.read(text, Country.UK).lines().stream()
                    .filter(counted)
                    .filter(BasicText::isStatement)
                    .count();
            return 3 * statements > rows;
        }

        /** It starts with a keyword or a bar, or it assigns. */
        private static boolean isStatement(SourceLine line) {
            return line.text().matches("(?s) *[A-Za-z'?|].*")
                    && (line.text().contains("=")
                            || line.tokens(Dialect.BASIC_1_1).get(0).kind() != Token.Kind.VARIABLE);
        }

        @Override
        public String description() {
            return "a text file";
        }
    }

    /** A calculator's listing. */
    record CalculatorText(Source source, String text) implements Content {
        @Override
        public String description() {
            return "a calculator program";
        }
    }

    /** A PNG, JPEG or TIFF file. It may be large, so its source has only its first bytes. */
    record Page(Source source, Path file, Format format) implements Content {
        /** The text has no file, so that nothing is ever saved over the picture. */
        @Override
        public Content scanned(Consumer<String> doubts) {
            return new BasicText(
                    new Source(source.name(), Host.CURRENT.scan(file, doubts).getBytes(StandardCharsets.UTF_8)), false);
        }

        @Override
        public String description() {
            return format.description();
        }
    }
}
