package typein.runner.cpc.media;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import typein.cpc.Cassette;
import typein.cpc.Cpc;
import typein.cpc.Peripheral;
import typein.cpc.media.CpcFile;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;
import typein.cpc.storage.TapeDeck;
import typein.cpc.storage.Upd765;
import typein.machine.InputException;
import typein.machine.Machine;
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.Recogniser;
import typein.runner.session.Activity;
import typein.runner.session.MachineSession;

/**
 * One CPC's cassette deck and disc drives, joined to the host's files. Its owner calls {@link #poll} as time passes,
 * {@link #atReady} when the machine starts to wait for the user, and {@link #close} at the end.
 */
public final class CpcMedia {
    /** A file that the CPC has opened, by the name that it gave. */
    public record Use(Medium medium, String name, boolean saved) {}

    private static final long FOREVER = Long.MAX_VALUE / 4;
    private static final int LONGEST_REST_SECONDS = 20;
    private static final int LONGEST_REST_TURNING_SECONDS = 60;

    private final Consumer<String> notes;
    private final Upd765 controller = new Upd765();
    private final List<DiscSlot> discs = List.of(new DiscSlot(controller.drive(0)), new DiscSlot(controller.drive(1)));
    private final TapeSlot tape = new TapeSlot();
    private final SaveWatch saves;
    private final Folder.Access access;
    private final Map<Medium, Content> inserted = new EnumMap<>(Medium.class);
    private Optional<Path> home = Optional.empty();
    private boolean hasDisc;
    private long now;
    private Optional<Activity> activity = Optional.empty();

    /**
     * Empty drives and an empty deck.
     *
     * @param readOnly whether the host's files are never written
     * @param idiom that of the machine as it is now, for which listings are read
     */
    public CpcMedia(boolean readOnly, Supplier<Idiom> idiom, MachineSession session) {
        notes = session::note;
        access = new Folder.Access(session.writer(), readOnly, idiom, notes);
        saves = new SaveWatch(this::slot, tape, notes);
    }

    public Cassette cassette() {
        return tape.deck();
    }

    /** Whether the machine has a disc drive. Without one, a disc that is put in waits for it. */
    public boolean hasDrive() {
        return hasDisc;
    }

    /** For whoever builds the machine, who then plugs in the {@link #peripherals}. */
    public void setDrive(boolean fitted) {
        hasDisc = fitted;
        if (!fitted) {
            discs.stream().filter(slot -> !slot.isTaken()).forEach(DiscSlot::eject);
        }
        offerHome();
    }

    /** Whether the user has put in a disc. */
    public boolean holdsDisc() {
        return discs.get(0).isTaken() || discs.get(1).isTaken();
    }

    public List<Peripheral> peripherals() {
        return hasDisc ? List.of(controller) : List.of();
    }

    /** Joins them to the machine that was built with {@link #cassette} and {@link #peripherals}. */
    public void watch(Cpc cpc) {
        saves.watch(cpc);
    }

    /** From now on this folder is in drive A and in the deck whenever nothing else is. It is made at the first save. */
    public void setHome(Path folder) {
        home = Optional.of(folder);
        offerHome();
    }

    /** Puts a disc in drive A, and a tape or a program in the deck. */
    public Medium insert(Content content) {
        Medium medium = content instanceof Content.DiscImage ? Medium.DISC_A : Medium.TAPE;
        insert(medium, content);
        return medium;
    }

    public void insert(Medium medium, Content content) {
        flush();
        if (medium == Medium.TAPE) {
            insertTape(content);
        } else {
            insertDisc(medium, content);
        }
        inserted.put(medium, content);
    }

    /** What the user has put in there, as it was then. */
    public Optional<Content> contentIn(Medium medium) {
        return Optional.ofNullable(inserted.get(medium)).filter(any -> isTaken(medium));
    }

    private void insertDisc(Medium medium, Content content) {
        if (!(content instanceof Content.DiscImage)) {
            throw content.isNot("a disc image (DSK)");
        }
        DiscFile file = new DiscFile(content.source(), access.writer(), access.readOnly());
        drive(medium).insert(file.medium(), file, !file.mayBeWritten());
    }

    private void insertTape(Content content) {
        if (content instanceof Content.TapeImage) {
            TapeFile file = new TapeFile(content.source(), access.writer(), access.readOnly());
            Tape contents = file.medium();
            if (contents.isCutShort()) {
                notes.accept(file.name + ": its last bytes are not a whole block, so the tape ends before them");
            }
            tape.insert(contents, file, true);
        } else if (content instanceof Content.BasicText || content instanceof Content.Stored) {
            CpcProgram program = CpcProgram.of(content, access.idiom().get(), notes);
            CpcFile first = program.file().named(TapeFiles.name(content.source().stem()));
            CompanionTape files = folderOf(program)
                    .map(folder -> new CompanionTape(folder, Optional.of(first)))
                    .orElse(null);
            tape.insert(TapeFiles.writeForDeck(List.of(first)), files, true);
            tape.fill();
        } else {
            throw content.isNot("a tape (CDT, WAV or CSW), a listing or a program");
        }
    }

    /** Makes the file, as a blank DATA disc, and puts it in drive A. */
    public void newDisc(Path file) {
        MediaFiles.create(file, DiscFormat.DATA);
        notes.accept(file + " did not exist, and is now a blank disc");
        insert(Recogniser.read(file));
    }

    /** A blank tape or formatted DATA disc with no file behind it. */
    public void insertBlank(Medium medium) {
        if (medium == Medium.TAPE) {
            tape.insert(Tape.blank(), new Store<>("blank", Optional.empty()), false);
        } else {
            drive(medium).insert(DiscFormat.DATA.blank(), new Store<>("blank", Optional.empty()), false);
        }
    }

    public void eject(Medium medium) {
        slot(medium).eject();
        offerHome();
    }

    public void rewindTape() {
        tape.deck().rewind();
    }

    /** The image or folder that is in there, if any. */
    public Optional<String> nameIn(Medium medium) {
        return Optional.ofNullable(slot(medium).store).map(store -> store.name);
    }

    public Optional<Path> pathIn(Medium medium) {
        return Optional.ofNullable(slot(medium).store).flatMap(store -> store.path);
    }

    /** Whether it holds a disc or tape that the user put in, and not one that stands for a folder. */
    public boolean isTaken(Medium medium) {
        return slot(medium).isTaken();
    }

    /** The file that the CPC opened last, if it has opened one since the last call. */
    public Optional<Use> takeLastUse() {
        return saves.takeLastUse();
    }

    /** The host's files that a name may stand for, if the medium is a folder. */
    public List<Path> hostFiles(Use use) {
        return slot(use.medium()).store instanceof Companion<?> companion
                ? companion.folder.meaning(use.name())
                : List.of();
    }

    /** The files that are in there. A disc with no directory is an {@link InputException}. */
    public List<MediaFiles.Item> catalogue(Medium medium) {
        slot(medium).fill();
        return slot(medium).catalogue();
    }

    /** What to type to start the file of this name, or else whatever the medium is likely to be started with. */
    public Autostart autostart(Medium medium, Optional<String> chosen, boolean withDrive) {
        String name = nameIn(medium).orElseThrow(() -> new InputException(medium.label() + ": nothing is in it"));
        if (chosen.isPresent()) {
            return Autostart.ofFile(name, medium, chosen.get(), withDrive);
        }
        slot(medium).fill();
        if (medium == Medium.TAPE) {
            if (tape.deck().tape().isBlank()) {
                throw new InputException(name + ": this tape is blank; to record on it, insert it with --tape");
            }
            return Autostart.ofTape(name, tape.deck().tape(), withDrive);
        }
        Disc disc = controller.drive(medium.ordinal()).disc().orElseThrow();
        return Autostart.ofDisc(name, FileNames.stem(name), disc);
    }

    /** Puts in a tape with this one file, until {@link #programLoaded}. */
    public void insertProgram(CpcFile program) {
        flush();
        tape.insertProgram(program);
    }

    /**
     * Takes the program's tape out, and offers the files beside it on a disc and on a looping tape, except where the
     * user has put in a disc or tape.
     *
     * @return where the program will find its files, on a machine that has both
     */
    public Medium programLoaded(CpcProgram program) {
        tape.programLoaded();
        Folder folder = folderOf(program).orElse(null);
        if (folder == null) {
            return Medium.DISC_A;
        }
        offer(folder, slot -> !slot.isTaken());
        if (FileUse.readsAny(program.file())) {
            // Now, so that a state that was saved in the middle of a file finds it again.
            tape.fill();
            discs.get(0).fill();
        }
        if (hasDisc && !tape.isTaken() && !discs.get(0).isTaken() && folder.needsTape()) {
            notes.accept(program.source().name()
                    + ": it names files as only a tape can, so they are read from tape; |DISC goes back to the disc");
            return Medium.TAPE;
        }
        return Medium.DISC_A;
    }

    /** Writes back what has come to rest. A failure is noted, and tried again later. */
    public void poll(long micros) {
        long passed = Math.max(0, micros - now);
        now = micros;
        activity = findActivity();
        // Machine code may go to the hardware with no call of the firmware, but it waits for a motor first.
        if (tape.deck().isTurning()) {
            tape.fill();
        }
        if (controller.isMotorOn()) {
            discs.get(0).fill();
        }
        tape.poll(micros, saves.pollTape());
        if (tape.isDue() && !saves.isFailing()) {
            saves.attempt(tape::flush);
        }
        for (DiscSlot slot : discs) {
            if (slot.isDueAfter(passed, activity.isPresent())) {
                saves.attempt(slot::flush);
            }
        }
    }

    /** Puts all that has been saved on the host. It costs little when there is nothing. */
    public void atReady() {
        saves.atReady();
        saves.attempt(() -> {
            flush();
            tape.atReady();
        });
    }

    /** The machine is being switched off. */
    public void reset() {
        atReady();
        saves.reset();
        if (access.readOnly()) {
            saves.forgetUnfinished(); // The user asked for the refusal, and has gone on to something else.
        }
    }

    /** The program has stopped with an error, which a file that it asked for in vain may explain. */
    public void explainError() {
        saves.explainError();
    }

    /** Tries to write back what is left, and says why something that the CPC holds as saved is not on the host. */
    public Optional<String> unwritten() {
        return saves.attempt(this::flush);
    }

    /** Whether the CPC's last save failed, or has not ended. */
    public boolean isSaveUnfinished() {
        return saves.isUnfinished();
    }

    /**
     * Writes back what is left.
     *
     * @throws InputException if something that the CPC saved could not be written
     */
    public void close() {
        flush();
        tape.finish();
    }

    /** How long a loader may rest before its program counts as started. Protected ones decrypt, and show pictures. */
    public long longestRestMicros(Medium medium) {
        TapeDeck deck = tape.deck();
        if (medium != Medium.TAPE || !deck.holdsLaterPart()) {
            return 0;
        }
        return (deck.isTurning() ? LONGEST_REST_TURNING_SECONDS : LONGEST_REST_SECONDS) * Machine.MICROS_PER_SECOND;
    }

    /** Present only if data was moving at the last {@link #poll}. */
    public Optional<Activity> activity() {
        return activity;
    }

    private Optional<Activity> findActivity() {
        TapeDeck deck = tape.deck();
        if (deck.isDataMoving(now)) {
            return Optional.of(new Activity(Medium.TAPE.label(), deck.isRecording() ? -1 : deck.progress()));
        }
        OptionalInt drive = controller.busyDrive(now);
        return drive.isPresent()
                ? Optional.of(new Activity(Medium.values()[drive.getAsInt()].label(), -1))
                : Optional.empty();
    }

    private Optional<Folder> folderOf(CpcProgram program) {
        return program.source()
                .file()
                .map(file -> Folder.beside(file, program.file(), access))
                .or(() -> home.map(path -> new Folder(path, access)));
    }

    private void offerHome() {
        home.ifPresent(path -> offer(new Folder(path, access), slot -> slot.store == null));
    }

    private void offer(Folder folder, Predicate<Slot<?>> isFree) {
        if (isFree.test(tape)) {
            tape.insert(Tape.blank(), new CompanionTape(folder, Optional.empty()), false);
        }
        if (hasDisc && isFree.test(discs.get(0))) {
            discs.get(0).insert(DiscFormat.DATA.blank(), new CompanionDisc(folder, notes), !folder.mayBeWritten());
        }
    }

    private Slot<?> slot(Medium medium) {
        return medium == Medium.TAPE ? tape : drive(medium);
    }

    private DiscSlot drive(Medium medium) {
        return discs.get(medium.ordinal());
    }

    private void flush() {
        tape.poll(tape.deck().isRecording() ? now : FOREVER, saves.pollTape());
        tape.flush();
        discs.forEach(DiscSlot::flush);
    }
}
