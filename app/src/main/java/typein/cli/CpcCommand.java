package typein.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import typein.cpc.CpcConfig;
import typein.cpc.Model;
import typein.cpc.basic.Dialect;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.cpc.Wanted;
import typein.runner.cpc.media.CpcMedia;
import typein.runner.cpc.media.Medium;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;
import typein.window.engine.Fitting;

/** {@code typein cpc}. */
final class CpcCommand extends MachineCommand {
    private static final int LAST_ROM_SLOT = 255;

    /** It passes at full speed, and gives RANDOMIZE TIME some thousands of seeds. */
    private static final long LONGEST_HESITATION_MICROS = 10_000_000;

    private record UpperRom(int slot, Path file) {
        static UpperRom parse(String word) {
            String[] parts = word.split("=", 2);
            if (!word.matches("(?s)\\d{1,3}=.+") || Integer.parseInt(parts[0]) > LAST_ROM_SLOT) {
                throw new InputException("'" + word + "' is not SLOT=FILE; ROM slots go from 0 to 255");
            }
            return new UpperRom(Integer.parseInt(parts[0]), Path.of(parts[1]));
        }
    }

    private final Argument<Model> model = option("--model", ValueForm.MODEL, "Default: 6128, or what FILE asks for.");
    private final Argument<Dialect> basic =
            option("--basic", ValueForm.BASIC, "Default: the model's own, or what FILE asks for.");
    private final Argument<Country> country =
            option("--country", ValueForm.COUNTRY, "Default: uk, or what FILE asks for.");
    private final Argument<Integer> crtc = option(
            "--crtc",
            ValueForm.oneOf(Integer.class, new Integer[] {0, 1, 2}, type -> type),
            "The type of video chip (default: 0).");
    private final Argument<Boolean> noRun = flag("--no-run", "Load FILE and stop at Ready.");
    private final Argument<Path> tape =
            option("--tape", ValueForm.FILE, "Insert a tape or listing without starting it.");
    private final Argument<Path> disc =
            option("--disc", ValueForm.FILE, "Insert a disc in drive A without starting it.");
    private final Argument<Path> discB = option("--disc-b", ValueForm.FILE, "Insert a disc in drive B.");
    private final Argument<Boolean> readOnly = flag("--read-only", "Never write to the files.");
    private final Argument<Path> rom = option("--rom", ValueForm.FILE, "Your own 32 KB system ROM.");
    private final Argument<Path> discRom =
            option("--disc-rom", ValueForm.FILE, "Your own 16 KB disc ROM; only with --rom.");
    private final Argument<List<UpperRom>> upperRoms = options(
            "--upper-rom",
            new ValueForm<>("SLOT=FILE", UpperRom.class, UpperRom::parse),
            "An expansion ROM. May be repeated.");

    CpcCommand(Terminal terminal) {
        super(terminal, """
                Run a listing, disc, tape or snapshot on an Amstrad CPC.
                With no FILE, Mastermind is loaded and waits for RUN.
                """, """
                Examples:
                  typein cpc game.bas
                  typein cpc --model 464 game.cdt
                  typein cpc --disc work.dsk
                  typein cpc --headless --empty -e 'type PRINT 6*7' -e ready -e screen
                  typein cpc --headless demo.bas -e 'wait 10' -e 'screenshot demo.png'
                """);
    }

    @Override
    MachineKind kind() {
        return MachineKind.CPC;
    }

    @Override
    Fitting fitting() {
        return new Fitting(
                model.given().map(named -> Integer.toString(named.number())).orElse(""),
                country.given()
                        .map(named -> named.name().toLowerCase(Locale.ROOT))
                        .orElse(""));
    }

    @Override
    void refit(Fitting fitting) {
        if (rom.isGiven() && !fitting.country().isEmpty()) {
            throw new InputException("your own ROM has its own country; start without --rom to choose another");
        }
        model.set(ValueForm.MODEL.readIfAny(fitting.model()));
        country.set(ValueForm.COUNTRY.readIfAny(fitting.country()));
    }

    @Override
    void validate() {
        require(
                rom.isGiven() || !roms().containsKey(CpcConfig.DISC_ROM_SLOT),
                "--disc-rom is for use with your own system ROM; give --rom too");
        require(
                !rom.isGiven() || !(basic.isGiven() || country.isGiven()),
                "--basic and --country choose among our ROMs; leave them out with --rom");
    }

    private Map<Integer, Path> roms() {
        Map<Integer, Path> roms = new TreeMap<>();
        upperRoms.get().forEach(upper -> roms.put(upper.slot, upper.file));
        discRom.given().ifPresent(file -> roms.put(CpcConfig.DISC_ROM_SLOT, file));
        return roms;
    }

    @Override
    MachineSession newSession(OptionalLong chance) {
        return new CpcSession(new CpcOptions(
                new Wanted(model.given(), basic.given(), country.given()),
                crtc.given()
                        .or(() -> content().map(file -> CpcOptions.suiting(file).crtcType()))
                        .orElse(0),
                rom.given(),
                roms(),
                runs(),
                readOnly.get(),
                Math.floorMod(chance.orElse(0), LONGEST_HESITATION_MICROS)));
    }

    boolean runs() {
        return !noRun.get() && !debug.get();
    }

    @Override
    void insertMedia(MachineSession session) {
        CpcMedia media = ((CpcSession) session).media();
        tape.given().ifPresent(file -> media.insert(Medium.TAPE, CpcSession.toInsert(file)));
        disc.given().ifPresent(file -> media.insert(Medium.DISC_A, CpcSession.toInsert(file)));
        discB.given().ifPresent(file -> media.insert(Medium.DISC_B, CpcSession.toInsert(file)));
    }

    /** Whoever brings a disc or tape of their own does not want Mastermind in the way. */
    @Override
    boolean opensDefault() {
        return super.opensDefault() && !(tape.isGiven() || disc.isGiven() || discB.isGiven());
    }
}
