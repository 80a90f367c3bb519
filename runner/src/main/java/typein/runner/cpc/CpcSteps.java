package typein.runner.cpc;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import typein.cpc.drive.Firmware;
import typein.cpc.snapshot.Sna;
import typein.cpc.text.Country;
import typein.runner.cpc.media.Medium;
import typein.runner.script.Arguments;
import typein.runner.script.StepTable;

/** The script steps that only a CPC has. */
record CpcSteps(CpcSession session) {
    void addTo(StepTable table) {
        table.action(
                "type [TEXT...]", "wait for the prompt, then type TEXT and Return", args -> session.type(args.rest()));
        table.action(
                "insert FILE...",
                "put in a disc, a tape, or a listing as a tape",
                args -> session.media().insert(CpcSession.toInsert(args.path())));
        table.action(
                "eject",
                "take out the discs and the tape",
                args -> Arrays.stream(Medium.values()).forEach(session.media()::eject));
        table.action(
                "rewind",
                "wind the tape back to its start",
                args -> session.media().rewindTape());
        table.action("snapshot FILE...", "write an SNA snapshot", args -> snapshot(args.path()));
        table.query("machine [WHICH...]", "become another CPC (464 1.1 fr); alone, name this one", this::machine);
        table.query("listing", "print the BASIC program in memory", args -> session.programText());
        table.query("printer", "print what the printer got since the last time", args -> printer());
    }

    private void snapshot(Path file) {
        session.writer().write(file, Sna.write(session.machine()));
        if (session.hasOurRoms()) {
            session.note(file + " holds no ROM; another emulator needs ours for it, which typein roms writes");
        }
    }

    private String machine(Arguments args) {
        if (args.hasNext()) {
            session.become(Wanted.parse(args.words()));
            return "";
        }
        Firmware firmware = session.console().firmware();
        return session.machine().name() + ", BASIC " + firmware.dialect() + ", "
                + firmware.country().adjective() + ", with "
                + (session.hasOurRoms() ? "the free firmware" : firmware.name()) + "\n";
    }

    private String printer() {
        Country country = session.country();
        String raw = new String(session.machine().printer().take(), StandardCharsets.ISO_8859_1).replace("\r", "");
        StringBuilder text = new StringBuilder();
        raw.chars().forEach(c -> text.appendCodePoint(c == '\n' || c == '\t' ? c : country.likeness(c)));
        return text + (raw.isEmpty() || raw.endsWith("\n") ? "" : "\n");
    }
}
