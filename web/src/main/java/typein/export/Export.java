package typein.export;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import typein.cpc.media.Disc;
import typein.cpc.media.Dsk;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;
import typein.cpc.snapshot.Sna;
import typein.machine.Machine;
import typein.machine.text.Finding;
import typein.runner.check.Checked;
import typein.runner.check.FileCheck;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.cpc.Wanted;
import typein.runner.cpc.media.HostNames;
import typein.runner.cpc.media.Parcel;
import typein.runner.cpc.media.Shipment;
import typein.runner.files.Content;
import typein.runner.files.HostWriter;
import typein.runner.host.TapeWav;
import typein.runner.hp.Programs;
import typein.runner.session.MachineKind;

/** Writes one program, with the files that it names, in the {@link Form} that the output's name asks for. */
public final class Export {
    /** Long enough for a program to read its first files. */
    private static final long SNAPSHOT_MICROS = 2 * Machine.MICROS_PER_SECOND;

    private static final int USUAL_PAGE_BYTES = 1_500_000;
    private static final long LONGEST_LOAD_MICROS = 600 * Machine.MICROS_PER_SECOND;

    private final HostWriter writer;
    private final Consumer<String> notes;
    private final TapeFiles.Speed speed;
    private final Wanted machine;

    /**
     * @param notes is told what is doubtful, such as a file that the program names and that is not there
     * @param machine the one that a listing is read for, and that a page or a snapshot has
     */
    public Export(Consumer<String> notes, TapeFiles.Speed speed, Wanted machine) {
        writer = new HostWriter(notes);
        this.notes = notes;
        this.speed = speed;
        this.machine = machine;
    }

    /**
     * Writes the file. Companions are looked for beside the file that {@code content} came from.
     *
     * @return lines for the user: what was written, what it holds, and how to start it
     */
    public List<String> write(Content content, Path out) {
        List<String> report = switch (Form.of(out, MachineKind.of(content))) {
            case HTML -> page(content, out);
            case DSK -> disc(content, out);
            case CDT -> tape(content, out, false);
            case WAV -> tape(content, out, true);
            case SNA -> snapshot(content, out);
            case D32 -> dm32(content, out);
        };
        if (content instanceof Content.BasicText) {
            warnOfErrors(content);
        }
        return report;
    }

    /** Otherwise the first to meet a slip would be whoever is given the program. */
    private void warnOfErrors(Content listing) {
        for (Checked checked : FileCheck.suiting(machine).of(listing)) {
            checked.findings().stream()
                    .filter(Finding::isError)
                    .findFirst()
                    .ifPresent(error -> notes.accept(error.heading(checked.name())
                            + "; it was exported as it is, so run typein check before you hand it on"));
        }
    }

    private List<String> page(Content content, Path out) {
        Cargo cargo = Cargo.of(content, machine, notes);
        byte[] page = Page.whole(cargo).getBytes(StandardCharsets.UTF_8);
        writer.write(out, page);
        if (page.length > USUAL_PAGE_BYTES) {
            notes.accept(out + " is larger than 1.5 MB, since its program's files are; it works all the same");
        }
        return List.of(
                "Wrote " + out + " (" + page.length / 1000 + " KB), with "
                        + String.join(", ", cargo.files().keySet()) + ".",
                "Anyone can play it in a browser: send them the file, or put it on a web site.");
    }

    private List<String> disc(Content content, Path out) {
        Shipment<Disc> disc = Shipment.disc(content, machine::read, notes);
        writer.write(out, Dsk.write(disc.medium()));
        return report(out, disc, "On a CPC, with the disc in drive A, type:");
    }

    private List<String> tape(Content content, Path out, boolean audio) {
        Shipment<Tape> tape = Shipment.tape(content, machine::read, speed, notes);
        String how = "On a CPC (leave out |TAPE if it has no disc drive), type this, press a key, and play the ";
        if (audio) {
            String time = TapeWav.write(tape.medium(), out, writer);
            return report(out, tape, how + "sound, which " + time + ":");
        }
        writer.write(out, tape.medium().image());
        return report(out, tape, how + "tape:");
    }

    private List<String> snapshot(Content content, Path out) {
        if (content instanceof Content.BasicText || content instanceof Content.Stored) {
            Parcel parcel = Parcel.of(content, machine::read, note -> {});
            if (!parcel.parts().isEmpty()) {
                notes.accept(out + ": a snapshot holds only memory; for the files that the program reads later, export"
                        + " a .dsk too");
            }
        }
        try (CpcSession session =
                new CpcSession(CpcOptions.suiting(content).wanting(machine).asReadOnly())) {
            session.addNoteListener(notes);
            session.open(content);
            if (!(content instanceof Content.Snapshot)) {
                session.runUntil(session.machine()::isWaitingForKey, SNAPSHOT_MICROS);
                session.runUntil(() -> session.activity().isEmpty(), LONGEST_LOAD_MICROS);
            }
            session.programError()
                    .ifPresent(error -> notes.accept(out + ": the program had stopped already, with " + error));
            writer.write(out, Sna.write(session.machine()));
        }
        return List.of(
                "Wrote " + out + ", with the program in memory.",
                "It holds no ROM: another emulator, or a CPC with a ROM board, needs ours, which typein roms writes.",
                "For a CPC as it was sold, export a .dsk, .cdt or .wav.");
    }

    private List<String> dm32(Content content, Path out) {
        writer.write(out, Programs.asDm32(content, notes).getBytes(StandardCharsets.UTF_8));
        return List.of("Wrote " + out + ".", "Copy it to a DM32's disk, and load it there as a state file.");
    }

    private static List<String> report(Path out, Shipment<?> shipment, String how) {
        List<String> lines = new ArrayList<>();
        String with = shipment.files().isEmpty() ? "" : ", with " + String.join(", ", shipment.files());
        lines.add("Wrote " + out + HostNames.printable(with) + ".");
        lines.add(how);
        shipment.commands().forEach(command -> lines.add("  " + command));
        return lines;
    }
}
