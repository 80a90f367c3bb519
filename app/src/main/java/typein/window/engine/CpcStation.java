package typein.window.engine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.cpc.basic.Program;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.machine.Picture;
import typein.runner.cpc.CpcSession;
import typein.runner.cpc.media.CpcMedia;
import typein.runner.cpc.media.CpcProgram;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.cpc.media.Medium;
import typein.runner.debug.Stop;
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.HostFiles;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;
import typein.runner.play.CpcPlayer;
import typein.runner.play.FrontEnd;
import typein.window.editor.Document;
import typein.window.store.HomeFolder;
import typein.window.store.Settings;

/** A CPC in the window. */
public final class CpcStation extends Station {
    private static final long LONGEST_HESITATION_MICROS = 3_000_000;

    private static final long TWO_FRAMES_MICROS = 41_000;
    /** In the machine stack's page, where no ROM, screen or breakpoint lies. */
    private static final int PARKING_ADDRESS = 0xBF00;

    private static final int HALT = 0x76;
    /** Of an array, at a stop. */
    private static final int MOST_ELEMENTS = 16;

    private final CpcSession session;
    private final CpcPlayer player;
    private @Nullable Picture shown;
    private long caughtUpAtMicros = -1;
    /** Until the program in memory has been found in it. */
    private Optional<CpcMedia.Use> lastUse = Optional.empty();

    CpcStation(CpcSession session, Surroundings around, Document document, FrontEnd front) {
        super(session, around, document);
        session.media().setHome(around.home());
        this.session = session;
        player = new CpcPlayer(session, front);
        recorder.shareSoundWith(this::play);
    }

    private void play(short[] samples, int count) {
        // Squared, since loudness is heard that way.
        float level = around.settings().get(Settings.Level.VOLUME_PERCENT) / 100f;
        player.soundSpeed()
                .ifPresentOrElse(
                        speed -> around.sound().play(samples, count, speed, level * level), around.sound()::stop);
    }

    /** Puts in a disc or a tape, and leaves the machine running. */
    public void insert(Medium medium, Path file) {
        HostFiles.requireExists(file);
        player.forgetHistory();
        session.media().insert(medium, Recogniser.read(file));
        tell(medium.label() + " is now " + file.getFileName());
    }

    public void eject(Medium medium) {
        player.forgetHistory();
        session.media().eject(medium);
    }

    public void rewind() {
        player.forgetHistory();
        session.media().rewindTape();
        tell("The tape is at its start");
    }

    public List<MediaFiles.Item> catalogue(Medium medium) {
        return session.media().catalogue(medium);
    }

    /** Switches on again, and runs one file of a disc or tape. */
    public void start(Medium medium, String name) {
        load(() -> session.start(medium, name));
    }

    public void newDisc(Path name) {
        Path file = FileNames.withExtension(name, ".dsk");
        if (Files.exists(file)) {
            throw new InputException(file + ": this file exists, and a blank disc would erase it; choose another name");
        }
        player.forgetHistory();
        session.media().newDisc(file);
        tell("Drive A holds the blank disc " + file);
    }

    @Override
    Content contentOf(Source source) {
        return new Content.BasicText(source, false);
    }

    @Override
    void take(Content content) {
        session.load(content);
    }

    /** The wait is all the chance that RANDOMIZE TIME gets. */
    @Override
    void start() {
        session.machine().run(ThreadLocalRandom.current().nextLong(LONGEST_HESITATION_MICROS));
        player.afterJump();
        session.type("CLS:RUN");
    }

    @Override
    RunState runState() {
        Optional<Stop> stop = session.debugger().stop();
        List<RunState.Variable> variables = stop.stream()
                .flatMap(any -> session.debugger().target().variables(MOST_ELEMENTS).stream())
                .map(it -> new RunState.Variable(it.heading(), it.text()))
                .toList();
        return RunState.of(session, stop.map(Stop::line), variables);
    }

    @Override
    boolean isInPane(String note) {
        return around.settings().is(Settings.Flag.LISTING_PANE)
                && session.programError().filter(note::endsWith).isPresent();
    }

    @Override
    void inherit(Station old) {
        CpcMedia before = ((CpcStation) old).session.media();
        for (Medium medium : Medium.values()) {
            try {
                before.contentIn(medium)
                        .map(Station::readAgain)
                        .ifPresent(it -> session.media().insert(medium, it));
            } catch (InputException e) {
                session.note(e.getMessage());
            }
        }
        super.inherit(old);
    }

    @Override
    boolean isAtMedia() {
        return session.media().activity().isPresent();
    }

    @Override
    Optional<ProgramKeeper.Filed> takeFiled() {
        lastUse = session.media().takeLastUse().or(() -> lastUse);
        CpcMedia.Use use = lastUse.orElse(null);
        if (use == null
                || session.programText().isEmpty()
                || (use.saved() && session.media().isSaveUnfinished())) {
            return Optional.empty();
        }
        Optional<Content> found = candidates(use).flatMap(this::ifInMemory).findFirst();
        lastUse = found.isPresent() ? Optional.empty() : lastUse;
        return found.map(content -> new ProgramKeeper.Filed(content, use.saved()));
    }

    private Stream<Supplier<Content>> candidates(CpcMedia.Use use) {
        List<Path> files = session.media().hostFiles(use);
        if (!files.isEmpty()) {
            return files.stream().map(file -> () -> Recogniser.read(file));
        }
        try {
            String image = session.media().nameIn(use.medium()).orElse("");
            return session.media().catalogue(use.medium()).stream()
                    .filter(item -> item.name()
                            .toUpperCase(Locale.ROOT)
                            .startsWith(use.name().replaceAll(".*:", "")))
                    .flatMap(item -> item.file().stream())
                    .map(file -> () -> Recogniser.of(image + ":" + file.name(), file));
        } catch (InputException e) {
            return Stream.empty();
        }
    }

    private Stream<Content> ifInMemory(Supplier<Content> candidate) {
        try {
            Content content = candidate.get();
            return listingOf(content).equals(session.programText()) ? Stream.of(content) : Stream.empty();
        } catch (InputException e) {
            return Stream.empty();
        }
    }

    private String listingOf(Content content) {
        return CpcProgram.of(content, session.idiom(), note -> {}).list();
    }

    /** A file of tokens stays one, with whatever lies behind its lines if they are unchanged. */
    @Override
    byte[] encode(String text, Optional<Content> there) {
        if (!(there.orElse(null) instanceof Content.Stored stored)) {
            return super.encode(text, there);
        }
        if (listingOf(stored).equals(text)) {
            return stored.source().bytes();
        }
        byte[] tokens = document().isSent()
                ? session.console().program().map(Program::bytes).orElse(new byte[0])
                : CpcProgram.of(documentAsContent(), session.idiom(), session::note)
                        .file()
                        .data();
        return Amsdos.store(CpcFile.basic(stored.source().shortName().toUpperCase(Locale.ROOT), tokens));
    }

    @Override
    List<View.Inserted> media() {
        CpcMedia media = session.media();
        List<View.Inserted> all = new ArrayList<>();
        for (Medium medium : Medium.values()) {
            Optional<Path> path = media.pathIn(medium);
            boolean folder = !media.isTaken(medium);
            media.nameIn(medium)
                    .map(name -> path.filter(it -> folder)
                            .map(HomeFolder::shortName)
                            .or(() -> media.contentIn(medium)
                                    .map(it -> it.source().shortName()))
                            .orElse(name))
                    .ifPresent(name -> all.add(new View.Inserted(medium, name, path, folder)));
        }
        return all;
    }

    @Override
    public CpcPlayer player() {
        return player;
    }

    @Override
    public String copyText() {
        return session.screenText();
    }

    @Override
    String machineName() {
        return session.country() == Country.UK
                ? modelName()
                : modelName() + " (" + session.country().adjective() + ")";
    }

    @Override
    String modelName() {
        return "CPC " + session.machine().model().number();
    }

    @Override
    String startingHint() {
        boolean ready =
                session.machine().isWaitingForKey() && session.screenText().endsWith("Ready\n");
        return ready && !session.programText().isEmpty() ? "Type RUN and press Enter to start the program" : "";
    }

    @Override
    Display display() {
        boolean atLine = session.debugger()
                .stop()
                .filter(it -> it.cause() == Stop.Cause.LINE)
                .isPresent();
        long now = session.machine().timeMicros();
        if (shown == null || !atLine) {
            shown = kept(session.machine().picture());
        } else if (now != caughtUpAtMicros) {
            caughtUpAtMicros = now;
            shown = caughtUp();
        }
        return new Display.Monitor(shown);
    }

    /** A copy, unless it looks like the last one. */
    private Picture kept(Picture now) {
        return shown != null && Arrays.equals(shown.pixels(), now.pixels()) ? shown : now.copy();
    }

    /**
     * At a stop, the last whole frame lacks what the last line drew. So the monitor is given two more frames with the
     * processor halted, and the machine is then put back.
     */
    private Picture caughtUp() {
        Cpc cpc = session.machine();
        byte[] state = cpc.saveState();
        cpc.memory().setRam(PARKING_ADDRESS, HALT);
        cpc.cpu().setPc(PARKING_ADDRESS);
        cpc.cpu().setIff1(false);
        cpc.run(TWO_FRAMES_MICROS);
        Picture seen = kept(cpc.picture());
        cpc.restoreState(state);
        return seen;
    }
}
