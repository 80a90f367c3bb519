package typein.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;
import typein.cpc.basic.Listing;
import typein.cpc.media.Amsdos;
import typein.cpc.media.Cdt;
import typein.cpc.media.CpcFile;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;
import typein.machine.InputException;
import typein.runner.cpc.media.CpcProgram;
import typein.runner.cpc.media.HostNames;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.Format;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;
import typein.runner.host.TapeWav;
import typein.runner.script.Arguments;

/** {@code typein media}. */
@Command(
        name = "media",
        description = "Look into disc and tape images, and move files in and out.",
        footer = {
            "%nExamples:",
            "  typein media new work.dsk",
            "  typein media put work.dsk game.bas --basic",
            "  typein media ls work.dsk",
            "  typein media get work.dsk GAME.BAS",
            "  typein media wav game.bas game.wav"
        })
final class MediaCommand extends Subcommand {
    private static final String IMAGE = "A DSK or CDT file, or a WAV or CSW recording.";
    private static final String FAST = "Record at 2000 baud, not at the safer 1000.";
    private static final int MAX_ADDRESS = 0xFFFF;

    private final HostWriter writer;

    @Spec
    @Nullable
    CommandSpec spec;

    MediaCommand(Terminal terminal) {
        super(terminal);
        writer = new HostWriter(terminal::note);
    }

    @Command(
            name = "ls",
            description = "List the files in an image.",
            footer = {"%nExamples:", "  typein media ls games.dsk", "  typein media ls side-a.wav"})
    void ls(@Parameters(paramLabel = "IMAGE", description = IMAGE) Path image) {
        MediaFiles files = new MediaFiles(Recogniser.read(image));
        for (MediaFiles.Item item : files.items()) {
            String facts = item.file().map(MediaCommand::describe).orElse("damaged");
            String name = item.name().isEmpty() ? "(unnamed)" : HostNames.printable(item.name());
            terminal.print(
                    String.format("%-16s %s %s", name, facts, item.remarks()).stripTrailing() + "\n");
        }
        terminal.print(files.summary() + "\n");
    }

    private static String describe(CpcFile file) {
        String addresses = file.isAscii() || file.isBasic()
                ? ""
                : String.format(" load &%04X", file.load())
                        + (file.entry() == 0 ? "" : String.format(" entry &%04X", file.entry()));
        return String.format(Locale.ROOT, "%6d %s%s", file.data().length, file.kind(), addresses);
    }

    @Command(
            name = "get",
            description = "Copy one file, or all, out of an image. A host file that is in the way is kept as a .bak."
                    + " What is whole of a damaged file on tape goes to NAME.part.",
            footer = {
                "%nExamples:",
                "  typein media get games.dsk MENU.BAS",
                "  typein media get games.dsk TITLE.SCR title.raw --no-header",
                "  typein media get side-a.cdt --to side-a"
            })
    void get(
            @Parameters(index = "0", paramLabel = "IMAGE", description = IMAGE) Path image,
            @Parameters(index = "1", arity = "0..1", paramLabel = "NAME", description = "Default: all files.")
                    Optional<String> name,
            @Parameters(index = "2", arity = "0..1", paramLabel = "FILE", description = "Default: NAME in lower case.")
                    Optional<Path> target,
            @Option(names = "--to", paramLabel = "FOLDER", defaultValue = "", description = "Default: the current one.")
                    Path folder,
            @Option(names = "--no-header", description = "Leave out the AMSDOS header, and any protection.")
                    boolean bare) {
        MediaFiles files = new MediaFiles(Recogniser.read(image));
        Optional<Path> file = target.map(folder::resolve).filter(path -> !Files.isDirectory(path));
        Path into = target.map(folder::resolve).filter(Files::isDirectory).orElse(folder);
        List<MediaFiles.Item> items = name.map(one -> List.of(files.find(one))).orElseGet(files::items);
        List<String> hostNames = hostNames(items);
        for (int i = 0; i < items.size(); i++) {
            MediaFiles.Item item = items.get(i);
            Path whole = file.orElse(into.resolve(hostNames.get(i)));
            Path written = item.stored().isPresent() ? whole : FileNames.suffixed(whole, ".part");
            item.stored().or(() -> item.remains().map(Amsdos::store)).ifPresent(stored -> {
                HostFiles.createFolders(into);
                writer.store(written, bare ? Amsdos.file(item.name(), stored).data() : stored);
                terminal.note("wrote " + written);
            });
            if (name.isPresent()) {
                files.bytesOf(item); // A file that was asked for by name must be whole.
            } else if (item.stored().isEmpty()) {
                terminal.note(files.damage(item));
            }
        }
    }

    /** A tape may hold many files of one name. The last gets it, and those before it NAME~1, NAME~2 and so on. */
    private static List<String> hostNames(List<MediaFiles.Item> items) {
        Map<List<Object>, Integer> later = new HashMap<>();
        String[] names = new String[items.size()];
        for (int i = names.length - 1; i >= 0; i--) {
            String name = HostNames.of(items.get(i).name());
            int count = later.merge(List.of(name, items.get(i).stored().isPresent()), 1, Integer::sum) - 1;
            names[i] = count == 0 ? name : name + "~" + count;
        }
        return List.of(names);
    }

    @Command(
            name = "put",
            description =
                    "Copy files into an image, byte for byte, except that a .bas listing that a CPC could not load is tokenised."
                            + " On disc, a file of the same name becomes the .BAK; on tape, files are added at the end.",
            footer = {
                "%nExamples:",
                "  typein media put work.dsk GAME.BIN LEVELS.DAT",
                "  typein media put work.dsk listing.txt --basic --name GAME.BAS",
                "  typein media put work.cdt code.raw --load 0x8000 --entry 0x8000"
            })
    void put(
            @Parameters(index = "0", paramLabel = "IMAGE", description = "A DSK or CDT file.") Path image,
            @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE", description = "Host files.")
                    List<Path> sources,
            @Option(names = "--name", paramLabel = "NAME", description = "The name in the image, for one file.")
                    @Nullable
                    String name,
            @Option(names = "--basic", description = "Store a listing as a tokenised program.") boolean basic,
            @Option(
                            names = "--load",
                            paramLabel = "ADDRESS",
                            converter = Address.class,
                            description = "Store a binary that loads here, such as 32768, 0x8000 or '&8000'.")
                    @Nullable
                    Integer load,
            @Option(
                            names = "--entry",
                            paramLabel = "ADDRESS",
                            converter = Address.class,
                            description = "Where RUN starts that binary.")
                    @Nullable
                    Integer entry,
            @Option(names = "--fast", description = FAST) boolean fast) {
        if (name != null && sources.size() > 1 || basic && load != null || entry != null && load == null) {
            throw new ParameterException(
                    Objects.requireNonNull(spec).subcommands().getOrDefault("put", spec.commandLine()),
                    "--name takes one file; --entry needs --load; --basic and --load exclude each other");
        }
        Map<String, Path> names = new HashMap<>();
        Map<String, byte[]> stored = new LinkedHashMap<>();
        for (Path source : sources) {
            String inside = name == null ? FileNames.of(source) : name;
            Path namesake = names.put(TapeFiles.name(inside), source);
            if (namesake != null) {
                throw new InputException(namesake + " and " + source + " would have the same name in " + image
                        + "; put them in one at a time, with --name");
            }
            byte[] bytes = HostFiles.read(source, HostFiles.MAX_LISTING_BYTES);
            if (basic || (load == null && isHostListing(inside, bytes))) {
                bytes = Amsdos.store(
                        program(Recogniser.of(new Source(source, bytes))).named(inside));
                if (!basic) {
                    terminal.note(
                            source + ": stored as a tokenised program, since a CPC cannot load this text as it is");
                }
            } else if (load != null) {
                byte[] data = Amsdos.file(inside, bytes).data();
                if (load + data.length > MAX_ADDRESS + 1 || data.length > MAX_ADDRESS) {
                    throw new InputException(source + ": it would run past the end of memory; give a lower --load");
                }
                bytes = Amsdos.store(new CpcFile(inside, CpcFile.BINARY, load, entry == null ? 0 : entry, data));
            }
            stored.put(inside, bytes);
        }
        MediaFiles.change(
                image, writer, files -> stored.forEach((inside, bytes) -> files.put(inside, bytes, speed(fast))));
    }

    /** Whether it is a listing that is of no use byte for byte, since a CPC would misread it or stop at it. */
    private static boolean isHostListing(String name, byte[] bytes) {
        return FileNames.hasExtension(name, ".bas") && Format.of(bytes) == Format.TEXT && Listing.needsReading(bytes);
    }

    @Command(
            name = "new",
            description = "Make a formatted disc (.dsk) or a blank tape (.cdt).",
            footer = {"%nExamples:", "  typein media new work.dsk", "  typein media new work.cdt"})
    void create(
            @Parameters(paramLabel = "IMAGE", description = "A file that does not exist yet.") Path image,
            @Option(
                            names = "--format",
                            paramLabel = "FORMAT",
                            defaultValue = "DATA",
                            description = "For a disc: data (178K, the default), system (169K) or ibm (154K).")
                    DiscFormat format) {
        MediaFiles.create(image, format);
    }

    @Command(
            name = "wav",
            description = "Make audio that a real CPC can load.",
            footer = {
                "%nExamples:",
                "  typein media wav game.cdt game.wav",
                "  typein media wav game.bas",
                "  typein media wav games.dsk menu.wav --name MENU"
            })
    void wav(
            @Parameters(index = "0", paramLabel = "FILE", description = "A tape, a program or a disc.") Path source,
            @Parameters(index = "1", arity = "0..1", paramLabel = "WAV", description = "Default: FILE's name, in .wav.")
                    Optional<Path> target,
            @Option(names = "--name", paramLabel = "NAME", description = "One file of a disc or tape.")
                    Optional<String> name,
            @Option(names = "--fast", description = FAST + " A whole tape keeps its own speed.") boolean fast) {
        Content content = Recogniser.read(source);
        String stem = content.source().stem();
        Tape tape;
        if (content instanceof Content.TapeImage image && image.chosen().isEmpty() && name.isEmpty()) {
            tape = content.source().decode(Cdt::read);
        } else {
            CpcFile file = content instanceof Content.Image
                    ? new MediaFiles(Recogniser.choose(content, name)).chosenFile()
                    : program(content).named(name.orElse(stem));
            try {
                tape = TapeFiles.write(List.of(file), speed(fast));
            } catch (InputException e) {
                throw e.at(source.toString());
            }
        }
        Path wav = target.orElseGet(() -> source.resolveSibling(stem + ".wav"));
        if (target.isEmpty() && wav.equals(source)) {
            throw new InputException(source + ": the new sound would replace this recording; give it a name after it");
        }
        terminal.note("wrote " + wav + ", which " + TapeWav.write(tape, wav, writer));
    }

    private CpcFile program(Content content) {
        CpcProgram program = CpcProgram.of(content, terminal::note);
        program.requireRoom();
        program.reason().ifPresent(terminal::note);
        return program.file();
    }

    private static TapeFiles.Speed speed(boolean fast) {
        return fast ? TapeFiles.Speed.BAUD_2000 : TapeFiles.Speed.BAUD_1000;
    }

    /** Takes 0x as well as the CPC's ampersand, which a shell wants quoted. */
    static final class Address implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String word) {
            return Arguments.parseNumber(word.replaceFirst("^0[xX]", "&")).stream()
                    .filter(address -> address <= MAX_ADDRESS)
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException(word + " is no address from 0 to 0xFFFF"));
        }
    }
}
