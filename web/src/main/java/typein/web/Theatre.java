package typein.web;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.cpc.Wanted;
import typein.runner.files.Content;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.ModelSession;
import typein.runner.play.CalculatorPlayer;
import typein.runner.play.CpcPlayer;
import typein.runner.play.FrontEnd;
import typein.runner.play.Motion;
import typein.runner.session.MachineKind;

/**
 * Plays one program after another. A page must not block, so time passes in turns that the browser gives, and a step that
 * would only wait is abandoned. TeaVM's coroutines could suspend it instead, but they make the engine half as large again.
 */
final class Theatre implements FrontEnd {
    /** The longest that a machine which is late, or in a hurry, keeps the browser waiting. */
    private static final long TURN_NANOS = 25_000_000;

    private static final double NANOS_PER_MILLI = 1e6;
    private static final long SETTLED_NANOS = 30_000_000;
    /** Some hundreds of seeds for RANDOMIZE TIME. More would keep the visitor waiting. */
    private static final int LONGEST_HESITATION_MICROS = 2_000_000;

    private static final String CALCULATOR_MEMORY = "calculator-memory.txt";

    /** Leaves the step that is running, between two slices. */
    private static final class Abandoned extends RuntimeException {}

    private final Browser browser;
    private final Random chance = new Random();

    private @Nullable Stage stage;
    private @Nullable Runnable toOpen;
    private boolean opening;
    private long waitNanos;

    Theatre(Browser browser) {
        this.browser = browser;
    }

    Optional<Stage> stage() {
        return Optional.ofNullable(stage);
    }

    void tell(String line, boolean isError) {
        browser.tell(ShelfFolder.withoutFolders(line), isError);
    }

    /** Runs the machine until it is on time, and shows it. Returns the milliseconds until the next turn is due. */
    double turn() {
        if (stage == null) {
            return Double.POSITIVE_INFINITY;
        }
        long end = nanos() + TURN_NANOS;
        waitNanos = 0;
        try {
            if (toOpen != null) {
                Runnable open = toOpen;
                toOpen = null;
                opening = true;
                open.run();
                opening = false;
            }
            while (waitNanos == 0 && nanos() < end) {
                stage.player.play();
            }
        } catch (Abandoned e) {
            // The next turn goes on from here.
        } finally {
            opening = false;
            stage.show(nanos(), waitNanos > SETTLED_NANOS);
            stage.folder.shelve();
        }
        return waitNanos / NANOS_PER_MILLI;
    }

    /**
     * Starts a shelf's program, or else the text that the user has made of it.
     *
     * @throws InputException if it is nothing that Typein opens; the last program then runs on
     */
    void open(Shelf shelf, @Nullable String text) {
        shelve();
        ShelfFolder next = new ShelfFolder(shelf);
        Content original;
        Content program;
        try {
            original = original(next);
            program = text == null ? original : edited(next, original, text);
        } catch (InputException e) {
            next.discard();
            throw e;
        }
        stage().ifPresent(last -> last.folder.discard());
        Stage fresh = MachineKind.of(program) == MachineKind.CPC ? cpc(next, original, program) : calculator(next);
        stage = fresh;
        fresh.session.addNoteListener(line -> tell(line, false));
        browser.switchedOn(fresh.session.kind().name());
        Optional<String> listing = text == null ? listing(program) : Optional.of(text);
        browser.listed(listing.orElse(""));
        toOpen = () -> {
            try {
                if (!listing.map(String::isBlank).orElse(false)) {
                    fresh.session.open(program);
                }
            } finally {
                fresh.loaded(listing.isEmpty());
            }
        };
    }

    /** Puts on the shelf what the machine would have written soon. */
    void shelve() {
        if (stage != null) {
            stage.session.unwritten();
            stage.folder.shelve();
        }
    }

    /** The program as it would be run, for a download. */
    Content program(@Nullable String text) {
        ShelfFolder files = stage().orElseThrow().folder;
        Content original = original(files);
        return text == null ? original : asText(files, original, text);
    }

    /** The CPC that the page was made for. */
    Wanted machine() {
        return stage().orElseThrow().folder.machine();
    }

    private static Content original(ShelfFolder files) {
        return Recogniser.choose(
                Recogniser.read(files.program()), Optional.of(files.chosen()).filter(name -> !name.isEmpty()));
    }

    /** A program that loads itself again is to find the new text. */
    private static Content edited(ShelfFolder files, Content original, String text) {
        Content program = asText(files, original, text);
        program.source()
                .file()
                .ifPresent(file ->
                        files.put(program.source().shortName(), program.source().bytes()));
        return program;
    }

    /** Text that came out of an image has no file: the image stays what it is. */
    private static Content asText(ShelfFolder files, Content original, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        boolean ownFile = original.source().file().isPresent()
                && !(original instanceof Content.Image || original instanceof Content.Snapshot);
        Path beside = files.path()
                .resolve(original.source().stem() + (MachineKind.of(original) == MachineKind.CPC ? ".bas" : ".hp32s"));
        return Recogniser.of(ownFile ? new Source(files.program(), bytes) : new Source(beside.toString(), bytes));
    }

    /** Empty if only the machine can tell, once it has loaded it. */
    private static Optional<String> listing(Content program) {
        if (program instanceof Content.CalculatorText calculator) {
            return Optional.of(calculator.text());
        }
        if (program instanceof Content.BasicText basic) {
            return Optional.of(basic.text());
        }
        return Optional.empty();
    }

    private Stage cpc(ShelfFolder files, Content original, Content program) {
        CpcSession session = new CpcSession(CpcOptions.suiting(program)
                .wanting(files.machine())
                .hesitating(chance.nextInt(LONGEST_HESITATION_MICROS)));
        session.media().setHome(files.path());
        if (original instanceof Content.Image && !(program instanceof Content.Image)) {
            session.media().insert(original);
        }
        return new CpcStage(browser, files, session, new CpcPlayer(session, this));
    }

    private Stage calculator(ShelfFolder files) {
        ModelSession session = new ModelSession(new CalculatorOptions(
                Optional.empty(),
                Optional.of(files.path().resolve(CALCULATOR_MEMORY)),
                OptionalLong.of(chance.nextLong())));
        return new CalculatorStage(browser, files, session, new CalculatorPlayer(session, this, () -> false));
    }

    @Override
    public long nanos() {
        return System.nanoTime();
    }

    /** Once the commands are typed, a disc or tape loads just as well in turns. A held player would wait for ever. */
    @Override
    public boolean serve(long nanos) {
        waitNanos = Math.max(waitNanos, nanos);
        if (stage != null && (opening ? !stage.session.isOpening() : !stage.player.takesKeys())) {
            throw new Abandoned();
        }
        return false;
    }

    /** Nothing can be seen until the turn ends, so the machine is shown then. */
    @Override
    public void show(Motion motion) {}
}
