package typein.runner.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import typein.cpc.basic.Program;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.media.Csw;
import typein.cpc.media.Demodulator;
import typein.hp.listing.CalculatorListing;
import typein.machine.InputException;
import typein.machine.text.TextDecoder;

/**
 * Tells what a file is: by its content, and failing that by its name, so that a broken image is refused as one. What
 * Typein cannot use is an {@link InputException} that names it for what it is.
 */
public final class Recogniser {
    private static final String TAPE_NAME = "PROGRAM";

    /** Settles it at a glance for most BASIC listings. */
    private static final Pattern BASIC_LINE =
            Pattern.compile("(?im)^[ \\t]*+\\d++ *+(?:PRINT|GOSUB|LOCATE|CLS|DIM|DATA|NEXT|MODE [012])\\b");

    /** A label, a line number with a zero in front, or a line 2: BASIC seldom has them. */
    private static final Pattern CALCULATOR_LINE = Pattern.compile("(?im)\\bLBL ?[A-Z]\\b|^[ \\t]*+(?:0\\d|2\\b)");

    /** Four words in a row, which say nothing of equations. */
    private static final Pattern SENTENCE =
            Pattern.compile("(?!.*(?i:eq[un]))\\W*+[A-Za-z][a-z']*+(?:[,.]? ++[A-Za-z][a-z']*+){3}");

    private static final Set<String> CALCULATOR_EXTENSIONS = Set.of("32s", "32sii", "hp32s", "hp32sii", "d32");

    private Recogniser() {}

    /** As {@link #read(String)}. */
    public static Content read(Path file) {
        return Files.exists(file) ? read(file, Optional.empty()) : read(file.toString());
    }

    /** FILE, or FILE:NAME for one file of a disc, tape or zip. Either may hold a colon, so the first file wins. */
    public static Content read(String name) {
        int colon = isFile(name) ? -1 : name.indexOf(':');
        while (colon >= 0 && !isFile(name.substring(0, colon))) {
            colon = name.indexOf(':', colon + 1);
        }
        try {
            return colon < 0
                    ? read(Path.of(name), Optional.empty())
                    : read(Path.of(name.substring(0, colon)), Optional.of(name.substring(colon + 1)));
        } catch (InvalidPathException e) {
            throw new InputException(name + ": no such file; check the name and the folder", e);
        }
    }

    /** For a pipe. */
    public static Content read(String name, InputStream in) {
        try {
            return of(new Source(name, HostFiles.read(name, in, HostFiles.MAX_IMAGE_BYTES)));
        } catch (IOException e) {
            throw new InputException(name + ": cannot be read (" + HostFiles.reason(e) + "); name a file instead", e);
        }
    }

    private static boolean isFile(String name) {
        try {
            return Files.isRegularFile(Path.of(name));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static Content read(Path file, Optional<String> member) {
        String name = file.toString();
        return HostFiles.stream(file, in -> {
            byte[] start = in.readNBytes(Format.SNIFFED_BYTES);
            Format format = usable(name, Format.of(start));
            PushbackInputStream whole = new PushbackInputStream(in, Format.SNIFFED_BYTES);
            whole.unread(start);
            return switch (format) {
                case PNG, JPEG, TIFF -> new Content.Page(new Source(file, start), file, format);
                case WAV, CSW -> choose(recording(name, format, whole), member);
                default -> {
                    Source source = new Source(file, HostFiles.read(name, whole, HostFiles.MAX_IMAGE_BYTES));
                    yield format == Format.ZIP ? Archive.open(source, member) : choose(of(source, format), member);
                }
            };
        });
    }

    /** The same image, with one of its files named. */
    public static Content choose(Content content, Optional<String> name) {
        if (name.isEmpty()) {
            return content;
        }
        if (content instanceof Content.DiscImage) {
            return new Content.DiscImage(content.source(), name);
        }
        if (content instanceof Content.TapeImage) {
            return new Content.TapeImage(content.source(), name);
        }
        throw content.isNot("a disc or tape to take " + name.get() + " from");
    }

    /** For bytes that are at hand. */
    public static Content of(Source source) {
        return of(source, usable(source.name(), Format.of(source.bytes())));
    }

    /** A file that came off a disc or a tape. */
    public static Content of(String name, CpcFile file) {
        Source source = new Source(name, file.data());
        return file.isAscii() ? new Content.BasicText(source, true) : new Content.Stored(source, file);
    }

    private static Content of(Source source, Format format) {
        return switch (format) {
            case DSK -> new Content.DiscImage(source, Optional.empty());
            case CDT -> new Content.TapeImage(source, Optional.empty());
            case WAV, CSW -> recording(source.name(), format, new ByteArrayInputStream(source.bytes()));
            case SNA -> new Content.Snapshot(source);
            case AMSDOS ->
                new Content.Stored(
                        source,
                        source.decode(bytes -> Amsdos.parse(TAPE_NAME, bytes).orElseThrow()));
            case TEXT, RTF, DATA -> byName(source, format);
            default ->
                throw new InputException(
                        source.name() + ": this is " + format.description() + "; open it as a file of its own");
        };
    }

    private static Format usable(String name, Format format) {
        if (!format.cure().isEmpty()) {
            throw new InputException(
                    name + ": this is " + format.description() + ", which Typein does not open; " + format.cure());
        }
        return format;
    }

    /** It becomes a tape image, so that all that takes a tape takes it. No file holds that, so none is saved on. */
    private static Content recording(String name, Format format, InputStream in) {
        try {
            byte[] image = format == Format.CSW ? Csw.toCdt(in) : Demodulator.toCdt(Host.CURRENT.samples(in));
            return new Content.TapeImage(new Source(name, image), Optional.empty());
        } catch (IOException e) {
            throw new InputException(name + ": cannot be read (" + HostFiles.reason(e) + "); use another copy", e);
        } catch (InputException e) {
            throw e.at(name);
        }
    }

    private static Content byName(Source source, Format format) {
        return switch (extension(source)) {
            case "dsk" -> new Content.DiscImage(source, Optional.empty());
            case "cdt", "tzx" -> new Content.TapeImage(source, Optional.empty());
            case "sna" -> new Content.Snapshot(source);
            default -> program(source, format);
        };
    }

    private static Content program(Source source, Format format) {
        byte[] bytes = source.bytes();
        HostFiles.requireSize(source.name(), bytes.length, HostFiles.MAX_LISTING_BYTES);
        for (byte[] plain : List.of(bytes, Amsdos.scramble(bytes))) {
            Optional<byte[]> tokens = tokens(plain);
            if (tokens.isPresent()) {
                return new Content.Stored(source, CpcFile.basic(TAPE_NAME, tokens.get()));
            }
        }
        if (format == Format.DATA) {
            throw new InputException(source.name() + ": this is binary data with no AMSDOS header, and no listing,"
                    + " disc, tape or snapshot; if it is machine code, put it on a disc with typein media put --load");
        }
        Content.BasicText basic = new Content.BasicText(source, false);
        return CALCULATOR_EXTENSIONS.contains(extension(source)) || isForCalculator(basic)
                ? new Content.CalculatorText(source, TextDecoder.decode(bytes))
                : basic;
    }

    /** The calculator's reader is slow to start, and slow to turn down a sentence. So it is asked last. */
    private static boolean isForCalculator(Content.BasicText basic) {
        byte[] bytes = basic.source().bytes();
        if (BASIC_LINE.matcher(new String(bytes, StandardCharsets.ISO_8859_1)).find()) {
            return false;
        }
        String text = TextDecoder.decode(bytes);
        if (CALCULATOR_LINE.matcher(text).find()) {
            return CalculatorListing.looksLike(text);
        }
        List<String> rows = text.lines().toList();
        List<String> terse =
                rows.stream().filter(row -> !SENTENCE.matcher(row).lookingAt()).toList();
        return !basic.isNumbered()
                && (terse.size() == rows.size() || CalculatorListing.looksLike(String.join("\n", terse)))
                && CalculatorListing.looksLike(text);
    }

    /** Tokens with no header show as a whole chain of lines. Some tools leave off the zeros that end it. */
    private static Optional<byte[]> tokens(byte[] bytes) {
        return Program.withLines(bytes).map(Program::bytes).map(whole -> whole.length > bytes.length ? whole : bytes);
    }

    private static String extension(Source source) {
        String name = source.shortName().toLowerCase(Locale.ROOT);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }
}
