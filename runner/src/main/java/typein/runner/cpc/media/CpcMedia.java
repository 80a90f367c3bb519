package typein.runner.cpc.media;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import typein.cpc.Cassette;
import typein.cpc.Model;
import typein.cpc.Peripheral;
import typein.cpc.media.Cdt;
import typein.cpc.media.CpcFile;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.Dsk;
import typein.cpc.media.Tape;
import typein.cpc.storage.Upd765;
import typein.machine.InputException;
import typein.runner.files.HostFiles;
import typein.runner.session.Activity;

/**
 * One CPC's cassette deck and disc drives, joined to the host's files. Its owner calls {@link #poll} as time passes,
 * {@link #atReady} when the machine starts to wait for the user, and {@link #close} at the end.
 */
public final class CpcMedia {
    private static final long FOREVER = Long.MAX_VALUE / 4;

    private final Model model;
    private final Consumer<String> notes;
    private final Upd765 controller = new Upd765();
    private final List<DiscSlot> discs = List.of(new DiscSlot(controller.drive(0)), new DiscSlot(controller.drive(1)));
    private final TapeSlot tape;
    private final Set<String> failures = new HashSet<>();
    private long now;
    private Optional<Activity> activity = Optional.empty();

    public CpcMedia(Model model, Consumer<String> notes) {
        this.model = model;
        this.notes = notes;
        tape = new TapeSlot(notes);
    }

    public Cassette cassette() {
        return tape.deck();
    }

    public List<Peripheral> peripherals() {
        return model.hasDisc() ? List.of(controller) : List.of();
    }

    /** Puts an image where it belongs: a disc in drive A. */
    public Medium insert(Path file, boolean readOnly) {
        Medium medium = Medium.require(file, HostFiles.read(file, HostFiles.MAX_IMAGE_BYTES));
        switch (medium) {
            case DISC -> insertDisc(0, file, readOnly);
            case TAPE -> insertTape(file, readOnly);
        }
        return medium;
    }

    /** Drive 0 is A. */
    public void insertDisc(int drive, Path file, boolean readOnly) {
        requireDrive(file + ": ");
        flush(); // It may be the very file that is in a drive.
        ImageFile image = new ImageFile(file, notes);
        Disc disc = image.decode(Dsk::read);
        ImageFile other = discs.get(1 - drive).image();
        boolean twice = other != null && other.isSameAs(image);
        if (twice) {
            notes.accept(file + " is in the other drive too, so this copy is write-protected");
        }
        discs.get(drive).insert(disc, image, readOnly || twice || !image.isWritable());
    }

    /** Makes the file, as a blank DATA disc, and puts it in drive A. */
    public void newDisc(Path file) {
        requireDrive(file + ": ");
        MediaFiles.create(file, DiscFormat.DATA);
        notes.accept(file + " did not exist, and is now a blank disc");
        insertDisc(0, file, false);
    }

    /** A formatted DATA disc with no file behind it. */
    public void insertBlankDisc(int drive) {
        requireDrive("");
        discs.get(drive).insert(DiscFormat.DATA.blank(), false, disc -> {});
    }

    public void insertTape(Path file, boolean readOnly) {
        flush();
        ImageFile image = new ImageFile(file, notes);
        Tape contents = image.decode(Cdt::read);
        if (contents.isCutShort()) {
            notes.accept(file + ": its last bytes are not a whole block, so the tape ends before them");
        }
        tape.insert(contents, image, readOnly || !image.isWritable());
    }

    /** Empties the drives and the deck. */
    public void eject() {
        discs.forEach(DiscSlot::eject);
        tape.insert(Tape.blank(), null, false);
    }

    public void rewindTape() {
        tape.deck().rewind();
    }

    /** What to type to start the image that was last inserted in drive A or in the deck. */
    public Autostart autostart(Medium medium) {
        if (medium == Medium.TAPE) {
            Path file = Objects.requireNonNull(tape.image(), "no tape").path();
            if (tape.deck().tape().isBlank()) {
                throw new InputException(file + ": this tape is blank; to record on it, insert it with --tape");
            }
            return Autostart.ofTape(file.toString(), model.hasDisc());
        }
        Path file = Objects.requireNonNull(discs.get(0).image(), "no disc").path();
        return Autostart.ofDisc(
                file.toString(),
                Neighbour.nameOf(file),
                controller.drive(0).disc().orElseThrow());
    }

    /** Puts in a tape with this one file, until {@link #programLoaded}. */
    public void insertProgram(CpcFile program) {
        flush();
        tape.insertProgram(program);
    }

    /**
     * Takes the program's tape out, and offers the files beside its source on a disc and on a looping tape, except
     * where the user has inserted a disc or tape.
     *
     * @return where the program will find its files, on a machine that has both
     */
    public Medium programLoaded(CpcFile program, Optional<Path> source, boolean readOnly) {
        if (source.filter(CpcMedia::hasFolder).isEmpty()) {
            tape.programLoaded(null);
            return Medium.DISC;
        }
        Folder folder = new Folder(source.orElseThrow(), program, model != Model.CPC464, readOnly, notes);
        Map<String, List<Neighbour>> named = folder.named();
        tape.programLoaded(new CompanionTape(folder, named));
        if (model.hasDisc() && !discs.get(0).isTaken()) {
            discs.get(0).insert(new CompanionDisc(folder, named, notes), !folder.isWritable());
            if (tape.image() == null && folder.needsTape()) {
                notes.accept(
                        source.orElseThrow()
                                + ": it names files as only a tape can, so they are read from tape; |DISC goes back to the disc");
                return Medium.TAPE;
            }
        }
        return Medium.DISC;
    }

    /** Writes back what has come to rest. A failure is noted, and tried again later. */
    public void poll(long micros) {
        long passed = Math.max(0, micros - now);
        now = micros;
        activity = findActivity();
        try {
            tape.poll(micros);
            if (tape.isDue() && failures.isEmpty()) {
                tape.flush();
            }
            for (DiscSlot slot : discs) {
                if (slot.isDueAfter(passed, activity.isPresent())) {
                    slot.flush();
                }
            }
        } catch (InputException e) {
            noteFailure(e);
        }
    }

    /** Puts all that has been saved on the host. It costs little when there is nothing. */
    public void atReady() {
        try {
            flush();
            tape.atReady();
        } catch (InputException e) {
            noteFailure(e);
        }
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

    /** Present only if data was moving at the last {@link #poll}. */
    public Optional<Activity> activity() {
        return activity;
    }

    private Optional<Activity> findActivity() {
        if (tape.deck().isDataMoving(now)) {
            return Optional.of(new Activity(
                    "Tape", tape.deck().isRecording() ? -1 : tape.deck().progress()));
        }
        OptionalInt drive = controller.busyDrive(now);
        return drive.isPresent()
                ? Optional.of(new Activity(drive.getAsInt() == 0 ? "Disc A" : "Disc B", -1))
                : Optional.empty();
    }

    /** Standard input may be a file, but what lies beside its name is no folder of the user's. */
    private static boolean hasFolder(Path file) {
        return Files.isRegularFile(file) && !file.toString().matches("/dev/(stdin|fd/.*)|/proc/.*");
    }

    private void flush() {
        tape.poll(tape.deck().isRecording() ? now : FOREVER);
        tape.flush();
        discs.forEach(DiscSlot::flush);
        failures.clear();
    }

    private void noteFailure(InputException failure) {
        String line = "not saved: " + failure.getMessage();
        if (failures.add(line)) {
            notes.accept(line);
        }
    }

    private void requireDrive(String place) {
        if (!model.hasDisc()) {
            throw new InputException(place + "a CPC 464 has no disc drive; use --model 664 or 6128");
        }
    }
}
