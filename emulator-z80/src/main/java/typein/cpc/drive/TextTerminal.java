package typein.cpc.drive;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import typein.cpc.Cpc;
import typein.cpc.basic.Lister;
import typein.cpc.basic.Program;
import typein.cpc.text.Country;

/** A CPC's keyboard and screen as text. It uses only what every firmware has in common, so any ROM will do. */
public final class TextTerminal {
    private static final int PROGRAM_SPACE_END = 0xAC00;

    /** The program as it was when it was last listed. */
    private record Listed(byte[] tokens, Country country, String text, Map<String, String> lines) {}

    private final Cpc cpc;
    private final KeyWait keyWait;
    private final Typist typist;
    private final ScreenReader screen;
    private final BasicMonitor basic;
    private Firmware firmware;
    private Listed listed = new Listed(new byte[2], Country.UK, "", Map.of());

    public TextTerminal(Cpc cpc) {
        this.cpc = cpc;
        this.firmware = Firmware.of(cpc.memory().systemRom());
        this.basic = new BasicMonitor(cpc, this::firmware);
        this.keyWait = new KeyWait(cpc);
        this.typist = new Typist(cpc, this::firmware);
        this.screen = new ScreenReader(cpc);
    }

    /** That of the ROMs in place now. */
    public Firmware firmware() {
        if (firmware.crc() != cpc.memory().systemRomCrc()) {
            firmware = Firmware.of(cpc.memory().systemRom());
        }
        return firmware;
    }

    public BasicMonitor basic() {
        return basic;
    }

    /** Whether BASIC waits for a command, and not a program for its input. */
    public boolean isAtPrompt() {
        return keyWait.isWaitingForCharacter() && basic.line().isEmpty();
    }

    /** Call whenever the machine has run. */
    public void afterRun() {
        keyWait.followJumpblock();
        typist.afterRun();
        if (cpc.isWaitingForKey()) {
            basic.reportError();
        }
    }

    public KeyWait keyWait() {
        return keyWait;
    }

    public Typist typist() {
        return typist;
    }

    public String screenText() {
        return screen.text(firmware().country());
    }

    /** Whether the machine waits for a key, and the screen ends with this question, however it is wrapped. */
    public boolean asks(String question) {
        return cpc.isWaitingForKey() && screenText().replaceAll("\\s", "").endsWith(question.replace(" ", ""));
    }

    /** The BASIC program in memory; empty if what is there is none. */
    public Optional<Program> program() {
        return Program.withLines(programSpace(PROGRAM_SPACE_END - Program.START_ADDRESS));
    }

    /** The program as text that loads back. */
    public String listing() {
        return listed().text;
    }

    /** The rows of the {@link #listing}, by their line numbers. */
    public Map<String, String> listedLines() {
        return listed().lines;
    }

    /** Front ends ask several times a second, and the debugger at each stop, but it seldom changes. */
    private Listed listed() {
        Country country = firmware().country();
        if (country != listed.country || !Arrays.equals(listed.tokens, programSpace(listed.tokens.length))) {
            Program program = program().orElse(new Program(List.of()));
            String text = Lister.list(program, country);
            Map<String, String> lines = new HashMap<>();
            text.lines().forEach(row -> lines.put(row.split(" ", 2)[0], row));
            listed = new Listed(program.bytes(), country, text, lines);
        }
        return listed;
    }

    private byte[] programSpace(int length) {
        return Arrays.copyOfRange(cpc.memory().copyRam(), Program.START_ADDRESS, Program.START_ADDRESS + length);
    }
}
