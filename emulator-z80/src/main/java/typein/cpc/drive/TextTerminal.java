package typein.cpc.drive;

import java.util.Optional;
import typein.cpc.Cpc;
import typein.cpc.basic.Program;

/** A CPC's keyboard and screen as text. It uses only what every firmware has in common, so any ROM will do. */
public final class TextTerminal {
    private static final int PROGRAM_SPACE_END = 0xAC00;

    private final Cpc cpc;
    private final KeyWait keyWait;
    private final Typist typist;
    private final ScreenReader screen;
    private final BasicMonitor basic;
    private Firmware firmware;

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

    /** Whether the cassette manager waits for someone to press PLAY or REC, and a key. */
    public boolean asksForTape() {
        return cpc.isWaitingForKey() && screenText().replaceAll("\\s", "").endsWith("thenanykey:");
    }

    /** The BASIC program in memory; empty if what is there is none. */
    public Optional<Program> program() {
        byte[] bytes = new byte[PROGRAM_SPACE_END - Program.START_ADDRESS];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) cpc.memory().ram(Program.START_ADDRESS + i);
        }
        return Program.withLines(bytes);
    }
}
