package typein.runner.cpc;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import typein.cpc.Memory;
import typein.cpc.Watches;
import typein.cpc.media.CpcFile;
import typein.cpc.snapshot.Sna;
import typein.machine.InputException;
import typein.machine.Machine;
import typein.runner.LimitException;
import typein.runner.cpc.media.Autostart;
import typein.runner.cpc.media.CpcProgram;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.cpc.media.Medium;
import typein.runner.files.Content;
import typein.runner.files.Source;
import typein.runner.session.Activity;

/** Starts whatever a user has, the way they would on a real CPC: put it in, switch on, and type the command. */
final class Opener {
    private static final long SECOND = Machine.MICROS_PER_SECOND;
    private static final long BOOT_MICROS = 30 * SECOND;
    private static final long LONGEST_TAPE_MICROS = 3600 * SECOND;
    private static final long LONGEST_DISC_LOAD_MICROS = 120 * SECOND;

    /** With no data moving for this long, more than between tape blocks, a loader has finished or is resting. */
    private static final long SETTLED_MICROS = 4 * SECOND;

    private static final long TAP_MICROS = 60_000;
    private static final int LOWEST_LOAD = 0x180;
    private static final int FILE_BUFFER_BYTES = 0x1000;

    private final CpcSession session;
    private final Fitter fitter;
    private final CpcOptions options;
    private @Nullable CpcProgram program;
    private boolean typing;
    private boolean operatesDeck;
    private long releaseMicros = -1;
    private long excusableMicros;
    private long lastMovedMicros;

    Opener(CpcSession session, Fitter fitter, CpcOptions options) {
        this.session = session;
        this.fitter = fitter;
        this.options = options;
    }

    /** The file is checked before the machine is touched, so that a bad one costs nothing. */
    void open(Content content, boolean run) {
        if (content instanceof Content.Snapshot) {
            openSnapshot(content.source());
            session.setOpened(Optional.of(content));
        } else if (content instanceof Content.Image image) {
            image.chosen().ifPresent(name -> new MediaFiles(image).find(name));
            Medium medium = session.media().insert(image);
            namedBasic(image).ifPresentOrElse(this::choose, fitter::chooseUsual);
            start(medium, image.chosen(), Optional.of(content), run);
        } else {
            openProgram(content, fitter.read(content, session::note), run);
        }
    }

    private void openSnapshot(Source source) {
        Sna snapshot = source.decode(bytes -> {
            Sna parsed = Sna.parse(bytes);
            fitter.choose(parsed);
            parsed.requireRamOf(fitter.next().model());
            return parsed;
        });
        session.power();
        snapshot.applyTo(session.machine());
        snapshot.notes().forEach(note -> session.note(source.name() + ": " + note));
        if (snapshot.mayNeedOtherRoms(session.machine())) {
            session.expectForeignFirmware(source.name()
                    + ": it was taken while another firmware was in use, such as Amstrad's, so it may need --rom");
        }
    }

    /** A whole disc or tape chooses a machine only if it has one file, since that does not speak for others. */
    private Optional<CpcProgram> namedBasic(Content.Image image) {
        try {
            return image.chosen().isPresent() || new MediaFiles(image).items().size() == 1
                    ? Optional.of(fitter.read(image, note -> {}))
                    : Optional.empty();
        } catch (InputException e) {
            return Optional.empty(); // The CPC may still make something of the file.
        }
    }

    private void choose(CpcProgram opened) {
        fitter.choose(opened);
        opened.reason().ifPresent(session::note);
    }

    /** Brings the machine that a program asks for to its prompt. */
    void switchOnFor(CpcProgram asking) {
        choose(asking);
        atKeyboard(Optional.empty(), () -> {});
    }

    /** Starts the named file of a disc or tape that is in, or else the likeliest. */
    void start(Medium medium, Optional<String> name, Optional<Content> from, boolean run) {
        Autostart autostart =
                session.media().autostart(medium, name, fitter.next().drive());
        atKeyboard(from, () -> {
            if (run) {
                session.note(autostart.note());
                session.run(options.hesitationMicros());
                autostart.commands().forEach(this::type);
            }
        });
        operatesDeck = medium == Medium.TAPE;
        excusableMicros = medium == Medium.TAPE ? LONGEST_TAPE_MICROS : LONGEST_DISC_LOAD_MICROS;
        if (!awaitStart(medium) && medium == Medium.TAPE) {
            excusableMicros = 0;
            throw new LimitException(openedName() + ": the tape was still loading after "
                    + LONGEST_TAPE_MICROS / SECOND / 60 + " minutes; use another copy, or insert it with --tape");
        }
    }

    /** False if data is still moving when the time for it is up. */
    private boolean awaitStart(Medium medium) {
        long end = now() + excusableMicros;
        lastMovedMicros = now();
        while (session.runUntil(() -> hasRested(SETTLED_MICROS), end - now())) {
            long restedFrom = lastMovedMicros;
            long rest = session.media().longestRestMicros(medium);
            session.runUntil(() -> hasRested(rest) || lastMovedMicros != restedFrom, rest);
            if (lastMovedMicros == restedFrom) {
                return true;
            }
        }
        return false;
    }

    private boolean hasRested(long micros) {
        if (session.media().activity().isPresent() || now() < lastMovedMicros) {
            lastMovedMicros = now();
        }
        return now() - lastMovedMicros > micros || (session.machine().isWaitingForKey() && releaseMicros < 0);
    }

    private void openProgram(Content content, CpcProgram opened, boolean run) {
        // Protection would wipe the program at Ready, before RUN could be typed.
        CpcFile file =
                opened.file().isBasic() ? CpcFile.basic("PROGRAM", opened.file().data()) : opened.file();
        opened.requireRoom();
        choose(opened);
        atKeyboard(Optional.of(content), () -> {
            session.media().insertProgram(file);
            boolean boots = run && !file.isBasic() && file.entry() != 0;
            Medium files;
            try {
                if (boots) {
                    boot(file);
                } else {
                    load(opened.source().name(), file);
                }
            } finally {
                files = session.media().programLoaded(opened);
            }
            program = opened;
            if (!boots) {
                finish(file, files, run);
            }
        });
        operatesDeck = true;
        excusableMicros = LONGEST_DISC_LOAD_MICROS;
    }

    private void load(String source, CpcFile file) {
        type(fromTape() + roomFor(source, file) + "LOAD\"!\"");
        session.ready(LONGEST_TAPE_MICROS);
        Optional<String> error = session.programError();
        if (error.isPresent()) {
            throw new InputException(source + ": the CPC could not load its " + file.data().length + " bytes ("
                    + error.get() + "); split the program, or try --model 464, which has more room");
        }
        if (!file.isBasic()) {
            session.note(source + ": loaded at " + hex(file.load()) + "; "
                    + (file.entry() == 0
                            ? "it has no entry address to start at"
                            : "CALL " + hex(file.entry()) + " starts it"));
        }
    }

    /** BASIC loads machine code only above HIMEM, and wants 4K below it unless it has its file buffer already. */
    private String roomFor(String source, CpcFile file) {
        if (file.isBasic() || file.load() > session.console().basic().himem()) {
            return "";
        }
        if (file.load() < LOWEST_LOAD) {
            throw new InputException(source + ": it loads at " + hex(file.load())
                    + ", over BASIC's own memory; open the program that loads it");
        }
        String memory = "MEMORY " + hex(file.load() - 1) + ":";
        return file.load() < LOWEST_LOAD + FILE_BUFFER_BYTES ? "OPENOUT\"!\":" + memory + "CLOSEOUT:" : memory;
    }

    /** RUN hands the machine to a binary for good, so it has loaded when its entry address is reached. */
    private void boot(CpcFile file) {
        type(fromTape() + "RUN\"!\"");
        Memory memory = session.machine().memory();
        boolean[] entered = {false};
        Watches.Handle watch = session.machine().watches().onExecute(file.entry(), () -> {
            boolean inRom =
                    file.entry() < 0x4000 ? memory.isLowerRomOn() : file.entry() >= 0xC000 && memory.isUpperRomOn();
            entered[0] |= !inRom;
        });
        try {
            session.await(() -> entered[0] || session.machine().isWaitingForKey(), LONGEST_TAPE_MICROS);
        } finally {
            watch.remove();
        }
    }

    private void finish(CpcFile file, Medium files, boolean run) {
        String toDisc = session.media().hasDrive() && files == Medium.DISC_A ? "|DISC" : "";
        if (run && file.isBasic()) {
            session.run(options.hesitationMicros());
            type((toDisc.isEmpty() ? "" : toDisc + ":") + "CLS:RUN");
        } else if (!toDisc.isEmpty()) {
            type(toDisc);
            session.ready(BOOT_MICROS);
        }
    }

    private String fromTape() {
        return session.media().hasDrive() ? "|TAPE:" : "";
    }

    private void atKeyboard(Optional<Content> from, Runnable commands) {
        session.power();
        session.setOpened(from);
        typing = true;
        try {
            session.ready(BOOT_MICROS);
            commands.run();
        } catch (LimitException e) {
            throw new InputException(
                    openedName() + ": the CPC never came back to Ready; check the file and any --rom", e);
        } finally {
            typing = false;
        }
    }

    private String openedName() {
        return session.opened().map(content -> content.source().shortName()).orElse("");
    }

    private void type(String command) {
        session.typeCpcText(command, BOOT_MICROS);
    }

    /** Whoever opened a tape also presses PLAY for its later parts. */
    void onWaiting() {
        if (operatesDeck && session.console().asks("then any key:")) {
            session.machine().keyboard().hold("SPACE");
            session.console().keyWait().forget();
            releaseMicros = now() + TAP_MICROS;
        }
    }

    void afterSlice() {
        if (releaseMicros >= 0 && Math.abs(releaseMicros - TAP_MICROS - now()) >= TAP_MICROS) {
            session.machine().keyboard().release("SPACE");
            releaseMicros = -1;
        }
    }

    /** Whether a key is being pressed for the cassette manager, so that its wait is not the program's. */
    boolean isPressingPlay() {
        return releaseMicros >= 0;
    }

    /** There is an end to it, so that a program which loads for ever still meets the limit. */
    boolean excuses(long micros) {
        if (excusableMicros <= 0 || session.media().activity().isEmpty()) {
            return false;
        }
        excusableMicros -= micros;
        return true;
    }

    boolean isTyping() {
        return typing;
    }

    Optional<Activity> activity() {
        return typing ? Optional.of(new Activity("Loading", -1)) : Optional.empty();
    }

    /** Where a line of the running program stands in the listing that it came from. */
    Optional<String> placeOf(int lineNumber) {
        CpcProgram opened = program;
        return opened == null
                ? Optional.empty()
                : session.console().program().flatMap(running -> opened.placeOf(lineNumber, running));
    }

    void forget() {
        program = null;
        operatesDeck = false;
        excusableMicros = 0;
    }

    private long now() {
        return session.machine().timeMicros();
    }

    private static String hex(int address) {
        return String.format(Locale.ROOT, "&%04X", address & 0xFFFF);
    }
}
