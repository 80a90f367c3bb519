package typein.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import typein.cpc.CpcConfig;
import typein.cpc.Model;
import typein.cpc.basic.Dialect;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.cpc.Wanted;
import typein.runner.cpc.media.Medium;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;
import typein.window.engine.Fitting;

/** {@code typein cpc}. */
@Command(
        name = "cpc",
        abbreviateSynopsis = true,
        sortOptions = false,
        description = {
            "Run a listing, disc, tape or snapshot on an Amstrad CPC.",
            "With no FILE, Mastermind is loaded and waits for RUN."
        },
        footer = {
            "%nExamples:",
            "  typein cpc game.bas",
            "  typein cpc --model 464 game.cdt",
            "  typein cpc --disc work.dsk",
            "  typein cpc --headless --empty -e 'type PRINT 6*7' -e ready -e screen",
            "  typein cpc --headless demo.bas -e 'wait 10' -e 'screenshot demo.png'"
        })
final class CpcCommand extends MachineCommand {
    private static final int LAST_CRTC_TYPE = 2;
    private static final int LAST_ROM_SLOT = 255;

    /** It passes at full speed, and gives RANDOMIZE TIME some thousands of seeds. */
    private static final long LONGEST_HESITATION_MICROS = 10_000_000;

    @Option(
            names = "--model",
            paramLabel = "464|664|6128",
            converter = ModelName.class,
            description = "Default: 6128, or what FILE asks for.")
    @Nullable
    Model model;

    @Option(names = "--basic", paramLabel = "1.0|1.1", description = "Default: the model's own, or what FILE asks for.")
    @Nullable
    Dialect basic;

    @Option(names = "--country", paramLabel = "uk|fr|es", description = "Default: uk, or what FILE asks for.")
    @Nullable
    Country country;

    @Option(names = "--crtc", paramLabel = "0|1|2", description = "The type of video chip (default: 0).")
    @Nullable
    Integer crtc;

    @Option(names = "--no-run", description = "Load FILE and stop at Ready.")
    boolean noRun;

    @Option(names = "--tape", paramLabel = "FILE", description = "Insert a tape or listing without starting it.")
    @Nullable
    Path tape;

    @Option(names = "--disc", paramLabel = "FILE", description = "Insert a disc in drive A without starting it.")
    @Nullable
    Path disc;

    @Option(names = "--disc-b", paramLabel = "FILE", description = "Insert a disc in drive B.")
    @Nullable
    Path discB;

    @Option(names = "--read-only", description = "Never write to the files.")
    boolean readOnly;

    @Option(names = "--rom", paramLabel = "FILE", description = "Your own 32 KB system ROM.")
    @Nullable
    Path rom;

    @Option(names = "--disc-rom", paramLabel = "FILE", description = "Your own 16 KB disc ROM; only with --rom.")
    @Nullable
    Path discRom;

    @Option(names = "--upper-rom", paramLabel = "SLOT=FILE", description = "An expansion ROM. May be repeated.")
    Map<Integer, Path> upperRoms = new TreeMap<>();

    CpcCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    MachineKind kind() {
        return MachineKind.CPC;
    }

    @Override
    Fitting fitting() {
        return new Fitting(
                model == null ? "" : String.valueOf(model.number()),
                country == null ? "" : country.name().toLowerCase(Locale.ROOT));
    }

    @Override
    void refit(Fitting fitting) {
        if (rom != null && !fitting.country().isEmpty()) {
            throw new InputException("your own ROM has its own country; start without --rom to choose another");
        }
        model = Model.named(fitting.model()).orElse(null);
        country = fitting.country().isEmpty()
                ? null
                : Country.valueOf(fitting.country().toUpperCase(Locale.ROOT));
    }

    @Override
    void validate() {
        require(crtc == null || (crtc >= 0 && crtc <= LAST_CRTC_TYPE), "--crtc takes 0, 1 or 2");
        require(
                upperRoms.keySet().stream().allMatch(slot -> slot >= 0 && slot <= LAST_ROM_SLOT),
                "ROM slots go from 0 to 255");
        require(
                rom != null || (discRom == null && !upperRoms.containsKey(CpcConfig.DISC_ROM_SLOT)),
                "--disc-rom is for use with your own system ROM; give --rom too");
        require(
                rom == null || (basic == null && country == null),
                "--basic and --country choose among our ROMs; leave them out with --rom");
    }

    @Override
    MachineSession newSession(OptionalLong chance) {
        Map<Integer, Path> roms = new TreeMap<>(upperRoms);
        if (discRom != null) {
            roms.put(CpcConfig.DISC_ROM_SLOT, discRom);
        }
        return new CpcSession(new CpcOptions(
                new Wanted(Optional.ofNullable(model), Optional.ofNullable(basic), Optional.ofNullable(country)),
                crtc != null
                        ? crtc
                        : content()
                                .map(file -> CpcOptions.suiting(file).crtcType())
                                .orElse(0),
                Optional.ofNullable(rom),
                roms,
                runs(),
                readOnly,
                Math.floorMod(chance.orElse(0), LONGEST_HESITATION_MICROS)));
    }

    boolean runs() {
        return !noRun && !options.debug;
    }

    @Override
    void insertMedia(MachineSession session) {
        CpcSession cpc = (CpcSession) session;
        insert(cpc, Medium.TAPE, tape);
        insert(cpc, Medium.DISC_A, disc);
        insert(cpc, Medium.DISC_B, discB);
    }

    private static void insert(CpcSession cpc, Medium medium, @Nullable Path file) {
        if (file != null) {
            cpc.media().insert(medium, CpcSession.toInsert(file));
        }
    }

    /** Whoever brings a disc or tape of their own does not want Mastermind in the way. */
    @Override
    boolean opensDefault() {
        return super.opensDefault() && tape == null && disc == null && discB == null;
    }

    /** A model by its number. */
    static final class ModelName implements ITypeConverter<Model> {
        @Override
        public Model convert(String text) {
            return Model.named(text)
                    .orElseThrow(() -> new TypeConversionException("'" + text + "' is not 464, 664 or 6128"));
        }
    }
}
