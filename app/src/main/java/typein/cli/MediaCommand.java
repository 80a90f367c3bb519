package typein.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.ParameterException;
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

/** {@code typein media}, and the commands under it. */
final class MediaCommand extends Subcommand {
    private static final ValueForm<Path> IMAGE = ValueForm.path("IMAGE");
    private static final String ANY_IMAGE = "A DSK or CDT file, or a WAV or CSW recording.";
    private static final String FAST = "Record at 2000 baud, not at the safer 1000.";
    private static final int MAX_ADDRESS = 0xFFFF;

    private final HostWriter writer = new HostWriter(terminal::note);

    MediaCommand(Terminal terminal) {
        super(terminal, "Look into disc and tape images, and move files in and out.", """
                Examples:
                  typein media new work.dsk
                  typein media put work.dsk game.bas --basic
                  typein media ls work.dsk
                  typein media get work.dsk GAME.BAS
                  typein media wav game.bas game.wav
                """);
        spec.addSubcommand("ls", new Ls(terminal).spec)
                .addSubcommand("get", new Get(terminal).spec)
                .addSubcommand("put", new Put(terminal).spec)
                .addSubcommand("new", new New(terminal).spec)
                .addSubcommand("wav", new Wav(terminal).spec);
    }

    @Override
    int run() {
        throw new ParameterException(spec.commandLine(), "say what to do: ls, get, put, new or wav");
    }

    private static final class Ls extends Subcommand {
        private final Argument<Path> image = parameter(IMAGE, ANY_IMAGE);

        Ls(Terminal terminal) {
            super(terminal, "List the files in an image.", """
                    Examples:
                      typein media ls games.dsk
                      typein media ls side-a.wav
                    """);
        }

        @Override
        int run() {
            MediaFiles files = new MediaFiles(Recogniser.read(image.get()));
            for (MediaFiles.Item item : files.items()) {
                String facts = item.file().map(Ls::describe).orElse("damaged");
                String name = item.name().isEmpty() ? "(unnamed)" : HostNames.printable(item.name());
                terminal.print(String.format("%-16s %s %s", name, facts, item.remarks())
                                .stripTrailing() + "\n");
            }
            terminal.print(files.summary() + "\n");
            return ExitCode.OK;
        }

        private static String describe(CpcFile file) {
            String addresses = file.isAscii() || file.isBasic()
                    ? ""
                    : String.format(" load &%04X", file.load())
                            + (file.entry() == 0 ? "" : String.format(" entry &%04X", file.entry()));
            return String.format(Locale.ROOT, "%6d %s%s", file.data().length, file.kind(), addresses);
        }
    }

    private final class Get extends Subcommand {
        private final Argument<Path> image = parameter(IMAGE, ANY_IMAGE);
        private final Argument<String> name = optionalParameter(ValueForm.text("NAME"), "Default: all files.");
        private final Argument<Path> output = optionalParameter(ValueForm.FILE, "Default: NAME in lower case.");
        private final Argument<Path> to = option("--to", ValueForm.path("FOLDER"), "Default: the current one.");
        private final Argument<Boolean> bare = flag("--no-header", "Leave out the AMSDOS header, and any protection.");

        Get(Terminal terminal) {
            super(
                    terminal,
                    "Copy one file, or all, out of an image. A host file that is in the way is kept as a .bak."
                            + " What is whole of a damaged file on tape goes to NAME.part.",
                    """
                    Examples:
                      typein media get games.dsk MENU.BAS
                      typein media get games.dsk TITLE.SCR title.raw --no-header
                      typein media get side-a.cdt --to side-a
                    """);
        }

        @Override
        int run() {
            Path folder = to.given().orElse(Path.of(""));
            Optional<Path> target = output.given().map(folder::resolve);
            MediaFiles files = new MediaFiles(Recogniser.read(image.get()));
            Optional<Path> file = target.filter(path -> !Files.isDirectory(path));
            Path into = target.filter(Files::isDirectory).orElse(folder);
            List<MediaFiles.Item> items =
                    name.given().map(one -> List.of(files.find(one))).orElseGet(files::items);
            List<String> hostNames = hostNames(items);
            for (int i = 0; i < items.size(); i++) {
                MediaFiles.Item item = items.get(i);
                Path whole = file.orElse(into.resolve(hostNames.get(i)));
                Path written = item.stored().isPresent() ? whole : FileNames.suffixed(whole, ".part");
                item.stored().or(() -> item.remains().map(Amsdos::store)).ifPresent(stored -> {
                    HostFiles.createFolders(into);
                    writer.store(
                            written,
                            bare.get() ? Amsdos.file(item.name(), stored).data() : stored);
                    terminal.note("wrote " + written);
                });
                if (name.isGiven()) {
                    files.bytesOf(item); // A file that was asked for by name must be whole.
                } else if (item.stored().isEmpty()) {
                    terminal.note(files.damage(item));
                }
            }
            return ExitCode.OK;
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
    }

    private final class Put extends Subcommand {
        private static final ValueForm<Integer> ADDRESS = new ValueForm<>("ADDRESS", Integer.class, Put::address);

        private final Argument<Path> image = parameter(IMAGE, "A DSK or CDT file.");
        private final Argument<List<Path>> sources = parameters(ValueForm.FILE, "Host files.");
        private final Argument<String> name =
                option("--name", ValueForm.text("NAME"), "The name in the image, for one file.");
        private final Argument<Boolean> basic = flag("--basic", "Store a listing as a tokenised program.");
        private final Argument<Integer> load =
                option("--load", ADDRESS, "Store a binary that loads here, such as 32768, 0x8000 or '&8000'.");
        private final Argument<Integer> entry = option("--entry", ADDRESS, "Where RUN starts that binary.");
        private final Argument<Boolean> fast = flag("--fast", FAST);

        Put(Terminal terminal) {
            super(
                    terminal,
                    "Copy files into an image, byte for byte, except that a .bas listing that a CPC could not load is tokenised."
                            + " On disc, a file of the same name becomes the .BAK; on tape, files are added at the end.",
                    """
                    Examples:
                      typein media put work.dsk GAME.BIN LEVELS.DAT
                      typein media put work.dsk listing.txt --basic --name GAME.BAS
                      typein media put work.cdt code.raw --load 0x8000 --entry 0x8000
                    """);
        }

        @Override
        int run() {
            require(!name.isGiven() || sources.get().size() == 1, "--name takes one file");
            require(!entry.isGiven() || load.isGiven(), "--entry needs --load");
            require(!basic.get() || !load.isGiven(), "--basic and --load exclude each other");
            if (Files.notExists(image.get())) {
                throw new InputException(
                        image.get() + ": no such file; check the name, or make it with typein media new");
            }
            Map<String, Path> names = new HashMap<>();
            Map<String, byte[]> stored = new LinkedHashMap<>();
            for (Path source : sources.get()) {
                String inside = name.given().orElse(FileNames.of(source));
                Path namesake = names.put(TapeFiles.name(inside), source);
                if (namesake != null) {
                    throw new InputException(namesake + " and " + source + " would have the same name in " + image.get()
                            + "; put them in one at a time, with --name");
                }
                stored.put(inside, toStore(source, inside));
            }
            MediaFiles.change(
                    image.get(),
                    writer,
                    files -> stored.forEach((inside, bytes) -> files.put(inside, bytes, speed(fast))));
            return ExitCode.OK;
        }

        private byte[] toStore(Path source, String inside) {
            byte[] bytes = HostFiles.read(source, HostFiles.MAX_LISTING_BYTES);
            if (load.isGiven()) {
                byte[] data = Amsdos.file(inside, bytes).data();
                if (load.get() + data.length > MAX_ADDRESS + 1 || data.length > MAX_ADDRESS) {
                    throw new InputException(source + ": it would run past the end of memory; give a lower --load");
                }
                return Amsdos.store(new CpcFile(
                        inside, CpcFile.BINARY, load.get(), entry.given().orElse(0), data));
            }
            if (!basic.get() && !isHostListing(inside, bytes)) {
                return bytes;
            }
            CpcFile program = program(Recogniser.of(new Source(source, bytes))).named(inside);
            if (!basic.get()) {
                terminal.note(source + ": stored as a tokenised program, since a CPC cannot load this text as it is");
            }
            return Amsdos.store(program);
        }

        /** Whether it is a listing that is of no use byte for byte, since a CPC would misread it or stop at it. */
        private static boolean isHostListing(String name, byte[] bytes) {
            return FileNames.hasExtension(name, ".bas")
                    && Format.of(bytes) == Format.TEXT
                    && Listing.needsReading(bytes);
        }

        /** Takes 0x as well as the CPC's ampersand, which a shell wants quoted. */
        private static int address(String word) {
            return Arguments.parseNumber(word.replaceFirst("^0[xX]", "&")).stream()
                    .filter(address -> address <= MAX_ADDRESS)
                    .findFirst()
                    .orElseThrow(() -> new InputException(word + " is no address from 0 to 0xFFFF"));
        }
    }

    private static final class New extends Subcommand {
        private final Argument<Path> image = parameter(IMAGE, "A file that does not exist yet.");
        private final Argument<DiscFormat> format = option(
                "--format",
                ValueForm.oneOf(DiscFormat.class, DiscFormat::name),
                "For a disc: data (178K, the default), system (169K) or ibm (154K).");

        New(Terminal terminal) {
            super(terminal, "Make a formatted disc (.dsk) or a blank tape (.cdt).", """
                    Examples:
                      typein media new work.dsk
                      typein media new work.cdt
                    """);
        }

        @Override
        int run() {
            MediaFiles.create(image.get(), format.given().orElse(DiscFormat.DATA));
            return ExitCode.OK;
        }
    }

    private final class Wav extends Subcommand {
        private final Argument<Path> input = parameter(ValueForm.FILE, "A tape, a program or a disc.");
        private final Argument<Path> output =
                optionalParameter(ValueForm.path("WAV"), "Default: FILE's name, in .wav.");
        private final Argument<String> chosen = option("--name", ValueForm.text("NAME"), "One file of a disc or tape.");
        private final Argument<Boolean> fast = flag("--fast", FAST + " A whole tape keeps its own speed.");

        Wav(Terminal terminal) {
            super(terminal, "Make audio that a real CPC can load.", """
                    Examples:
                      typein media wav game.cdt game.wav
                      typein media wav game.bas
                      typein media wav games.dsk menu.wav --name MENU
                    """);
        }

        @Override
        int run() {
            Path source = input.get();
            Optional<String> name = chosen.given();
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
            Path wav = output.given().orElseGet(() -> source.resolveSibling(stem + ".wav"));
            if (!output.isGiven() && wav.equals(source)) {
                throw new InputException(
                        source + ": the new sound would replace this recording; give it a name after it");
            }
            terminal.note("wrote " + wav + ", which " + TapeWav.write(tape, wav, writer));
            return ExitCode.OK;
        }
    }

    private CpcFile program(Content content) {
        CpcProgram program = CpcProgram.of(content, terminal::note);
        program.requireRoom();
        program.reason().ifPresent(terminal::note);
        return program.file();
    }

    static TapeFiles.Speed speed(Argument<Boolean> fast) {
        return fast.get() ? TapeFiles.Speed.BAUD_2000 : TapeFiles.Speed.BAUD_1000;
    }
}
