package typein.runner.cpc;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import typein.cpc.Cpc;
import typein.cpc.Model;
import typein.cpc.basic.Dialect;
import typein.cpc.snapshot.Sna;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.machine.state.State;
import typein.runner.cpc.media.CpcMedia;
import typein.runner.cpc.media.CpcProgram;
import typein.runner.cpc.media.Idiom;
import typein.runner.files.Content;

/**
 * Decides which CPC the session is: what the user wants, and within that what the file asks for. A choice takes effect
 * when the machine is next switched on. The {@link Cpc} stays the same object, so whatever watches it goes on doing so.
 */
final class Fitter {
    private final RomSet roms;
    private final CpcMedia media;
    private final Cpc cpc;
    private Wanted wanted;
    private Build chosen;
    private Build fitted;

    Fitter(CpcOptions options, CpcMedia media) {
        this.roms = new RomSet(options);
        this.media = media;
        wanted = roms.settle(options.wanted());
        chosen = usualOn(Model.CPC6128);
        fitted = next();
        media.setDrive(fitted.drive());
        cpc = new Cpc(roms.config(fitted), media.cassette(), media.peripherals());
    }

    Cpc cpc() {
        return cpc;
    }

    Wanted wanted() {
        return wanted;
    }

    /** What the user wants from now on. */
    void want(Wanted now) {
        wanted = roms.settle(now);
        chooseUsual();
    }

    void chooseUsual() {
        chosen = usualOn(Model.CPC6128);
    }

    CpcProgram read(Content content, Consumer<String> notes) {
        return wanted.read(content, notes);
    }

    void choose(CpcProgram program) {
        boolean asksFor464 = wanted.dialect().isEmpty() && program.idiom().dialect() == Dialect.BASIC_1_0;
        chosen = asksFor464
                ? new Build(Model.CPC464, program.idiom(), program.hasDiscCommands())
                : new Build(wanted.model().orElse(Model.CPC6128), program.idiom(), false);
    }

    /** One of ours names its ROM. Any other shows by its RAM whose firmware was running. */
    void choose(Sna snapshot) {
        Model model = wanted.model().or(snapshot::model).orElse(Model.CPC6128);
        Optional<Idiom> named = RomSet.idiomOfOurs(snapshot::namesRom);
        Dialect dialect = wanted.basic()
                .or(() -> named.map(Idiom::dialect))
                .or(() -> snapshot.firmwareModel().map(Wanted::dialectOf))
                .orElse(Wanted.dialectOf(model));
        Country country = wanted.country().or(() -> named.map(Idiom::country)).orElse(Country.UK);
        chosen = new Build(model, new Idiom(dialect, country), snapshot.usesDiscRom());
    }

    private Build usualOn(Model unlessWanted) {
        Model model = wanted.model().orElse(unlessWanted);
        return new Build(
                model,
                new Idiom(
                        wanted.basic().orElse(Wanted.dialectOf(model)),
                        wanted.country().orElse(Country.UK)),
                false);
    }

    /** The machine that the next power-on brings. */
    Build next() {
        return chosen.withDriveIf(roms.hasOwnDiscRom() || media.holdsDisc());
    }

    void powerCycle() {
        fit(next());
    }

    private void fit(Build build) {
        if (build.drive() != fitted.drive()) {
            media.setDrive(build.drive());
        }
        cpc.refit(roms.config(build), media.peripherals());
        fitted = build;
    }

    /** A state brings its ROMs. It brings its board too, unless the user wants another model. */
    void restoreState(byte[] state) {
        Optional<Build> other = State.machineOf(state)
                .filter(name -> !name.equals(cpc.name()))
                .flatMap(name -> boards().filter(board -> name.equals(Cpc.name(board.model(), board.drive())))
                        .findFirst());
        if (other.isEmpty()) {
            cpc.restoreState(state);
            return;
        }
        Build before = fitted;
        byte[] stateBefore = cpc.saveState();
        try {
            fit(other.get());
            cpc.restoreState(state);
            chosen = other.get();
        } catch (InputException e) {
            fit(before);
            cpc.restoreState(stateBefore);
            throw e;
        }
    }

    private Stream<Build> boards() {
        return Arrays.stream(Model.values())
                .map(this::usualOn)
                .flatMap(board -> Stream.of(board, board.withDriveIf(true)));
    }
}
