package typein.runner.cpc;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import typein.cpc.Cpc;
import typein.cpc.GateArray;
import typein.cpc.drive.Firmware;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.runner.cpc.media.Medium;
import typein.runner.script.Arguments;
import typein.runner.script.StepTable;

/** The script steps that only a CPC has. */
record CpcSteps(Cpc cpc) {
    private static final int MEMORY_BYTES = 0x10000;
    private static final int SOUND_REGISTERS = 14;

    static void addTo(StepTable table, CpcSession session) {
        Cpc cpc = session.machine();
        CpcSteps steps = new CpcSteps(cpc);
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
        table.action("snapshot FILE...", "write an SNA snapshot", args -> Snapshots.save(session, args.path()));
        table.query(
                "machine [WHICH...]",
                "become another CPC (464 1.1 fr); alone, name this one",
                args -> machine(session, args));
        table.query("listing", "print the BASIC program in memory", args -> session.programText());
        table.query(
                "printer", "print what the printer got since the last time", args -> steps.printer(session.country()));
        table.query(
                "psg", "print the sound chip's registers 0-13", args -> hex(0, SOUND_REGISTERS, cpc.psg()::register));
        table.query(
                "inks",
                "print the hardware colours of pens 0-15 and the border",
                args -> hex(0, GateArray.BORDER + 1, cpc.gateArray()::ink));
        table.query("crc ADDRESS LENGTH", "print the CRC-32 of base RAM", steps::crc);
    }

    private static String machine(CpcSession session, Arguments args) {
        if (args.hasNext()) {
            session.become(Wanted.parse(args.words()));
            return "";
        }
        Firmware firmware = session.console().firmware();
        return session.machine().name() + ", BASIC " + firmware.dialect() + ", "
                + firmware.country().adjective() + ", with "
                + (session.hasOurRoms() ? "the free firmware" : firmware.name()) + "\n";
    }

    private String printer(Country country) {
        String raw = new String(cpc.printer().take(), StandardCharsets.ISO_8859_1).replace("\r", "");
        StringBuilder text = new StringBuilder();
        raw.chars().forEach(c -> text.appendCodePoint(c == '\n' || c == '\t' ? c : country.likeness(c)));
        return text + (raw.isEmpty() || raw.endsWith("\n") ? "" : "\n");
    }

    private String crc(Arguments args) {
        int start = args.number(0, MEMORY_BYTES - 1);
        CRC32 crc = new CRC32();
        IntStream.range(start, end(start, args)).map(cpc.memory()::ram).forEach(crc::update);
        return String.format(Locale.ROOT, "%08X\n", crc.getValue());
    }

    private static int end(int start, Arguments args) {
        int end = start + args.number(0, MEMORY_BYTES);
        if (end > MEMORY_BYTES) {
            throw new InputException("that goes past &FFFF; give a length of at most " + (MEMORY_BYTES - start));
        }
        return end;
    }

    private static String hex(int from, int to, IntUnaryOperator bytes) {
        return IntStream.range(from, to)
                .mapToObj(i -> HexFormat.of().withUpperCase().toHexDigits((byte) bytes.applyAsInt(i)))
                .collect(Collectors.joining(" ", "", "\n"));
    }
}
