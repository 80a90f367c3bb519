package typein.runner.files;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import typein.cpc.media.Amsdos;
import typein.cpc.media.Cdt;
import typein.cpc.media.Dsk;
import typein.cpc.snapshot.Sna;
import typein.machine.text.TextDecoder;

/** The kinds of file that their first bytes tell apart. The first that matches wins. */
public enum Format {
    DSK("a disc image", Dsk::recognises),
    CDT("a tape image", Cdt::recognises),
    SNA("a snapshot", Sna::isSnapshot),
    AMSDOS("a CPC's file", Amsdos::hasHeader),
    WAV("a WAV recording", "RIFF....WAVE"),
    CSW("a CSW recording", "Compressed Square Wave"),
    PNG("a PNG picture", "\u0089PNG\r\n"),
    JPEG("a JPEG picture", "\u00FF\u00D8\u00FF"),
    TIFF("a TIFF picture", "II\\*\0|MM\0\\*"),
    ZIP("a zip archive", "PK(\3\4|\5\6)"),
    RTF("an RTF document", "\\{\\\\rtf"),
    STATE("a saved state", "\0\0\0.(CPC |HP-32S|calculator)", "give it to the loadstate step"),
    EMU42("an Emu42 program file", "RAW3[12]", "its codes are HP's own, so look for the program as text"),
    EMU42_STATE("a state of the Emu42 emulator", "Emu42 \\w+ Document", "look for the program as text"),
    GIF("a GIF picture", "GIF8[79]a", Cures.PICTURE),
    WEBP("a WebP picture", "RIFF....WEBP", Cures.PICTURE),
    HEIC("an HEIC picture", "....ftyp(hei|mif|avi)", Cures.PICTURE),
    BMP("a BMP picture", "BM....\0\0\0\0", Cures.PICTURE),
    PDF("a PDF document", "%PDF-", "save its pages as PNG pictures, or its text as a text file"),
    WORD("a Word document", "\u00D0\u00CF\u0011\u00E0", Cures.TEXT),
    XML("an XML document", "<\\?xml|<testsuite", Cures.TEXT),
    HTML("a web page", "(?i)(\u00EF\u00BB\u00BF)?\\s*<(!doctype html|html)", Cures.TEXT),
    CPR("a CPC Plus cartridge (CPR)", "(?i)RIFF....AMS!", "Typein has no Plus, so look for a disc or tape version"),
    HFE("an HFE flux image", "HXCPICFE|HXCHFEV3", Cures.DISC),
    IPF("an IPF disc image", "CAPS\0", Cures.DISC),
    SCP("an SCP flux image", "SCP[\0-\u001F]", Cures.DISC),
    VOC("a VOC recording", "Creative Voice File", Cures.SOUND),
    MP3("an MP3 recording", "ID3[\2-\4]|\u00FF[\u00FB\u00FA\u00F3]", Cures.SOUND),
    FLAC("a FLAC recording", "fLaC", Cures.SOUND),
    OGG("an Ogg recording", "OggS", Cures.SOUND),
    GZIP("a gzip archive", "\u001F\u008B\b", Cures.ARCHIVE),
    SEVEN_ZIP("a 7z archive", "7z\u00BC\u00AF", Cures.ARCHIVE),
    RAR("a RAR archive", "Rar!\u001A", Cures.ARCHIVE),
    PROGRAM("a program for this computer", "\u007FELF|MZ\u0090\0|#! ?/", "name a listing, disc, tape or snapshot"),
    TEXT("text", Format::isText),
    DATA("binary data", bytes -> true);

    /** All that {@link #of} looks at. */
    public static final int SNIFFED_BYTES = 512;

    /** Digits, a blank, and three letters or an apostrophe. */
    private static final Pattern FIRST_LINE = Pattern.compile("\\s*+\\d++ ++('|[A-Za-z]{3})");

    /** What to do with a file that Typein does not read. */
    private static final class Cures {
        static final String PICTURE = "save it as a PNG, JPEG or TIFF picture";
        static final String TEXT = "save the listing in it as plain text";
        static final String DISC = "convert it to a DSK image";
        static final String SOUND = "convert it to a WAV file";
        static final String ARCHIVE = "unpack it first";
    }

    private final String description;
    private final Predicate<byte[]> test;
    private final String cure;

    Format(String description, Predicate<byte[]> test) {
        this(description, test, "");
    }

    Format(String description, String signature) {
        this(description, signature, "");
    }

    Format(String description, String signature, String cure) {
        this(description, bytes -> startsWith(bytes, Pattern.compile(signature, Pattern.DOTALL)), cure);
    }

    Format(String description, Predicate<byte[]> test, String cure) {
        this.description = description;
        this.test = test;
        this.cure = cure;
    }

    public static Format of(byte[] bytes) {
        byte[] start = Arrays.copyOf(bytes, Math.min(bytes.length, SNIFFED_BYTES));
        // No signature starts so, and a listing is spared them all.
        if (startsWith(start, FIRST_LINE) && !AMSDOS.test.test(start)) {
            return TEXT;
        }
        return Arrays.stream(values())
                .filter(format -> format.test.test(start))
                .findFirst()
                .orElseThrow();
    }

    /** With its article, as in "a disc image". */
    public String description() {
        return description;
    }

    /** What to do with a file of this kind, if it is one that Typein cannot open; otherwise nothing. */
    String cure() {
        return cure;
    }

    private static boolean startsWith(byte[] bytes, Pattern signature) {
        return signature.matcher(new String(bytes, StandardCharsets.ISO_8859_1)).lookingAt();
    }

    /** A listing may hold any number of control codes in its strings, and may be padded after its end. */
    private static boolean isText(byte[] bytes) {
        String text = TextDecoder.decode(bytes);
        String code = text.replaceAll("\"[^\"]*\"|[\0\u001A]+\\z", "");
        long controls =
                code.chars().filter(c -> c < ' ' && "\t\f\r\n".indexOf(c) < 0).count();
        return controls * 16 <= code.length() + 32 || FIRST_LINE.matcher(text).lookingAt();
    }
}
