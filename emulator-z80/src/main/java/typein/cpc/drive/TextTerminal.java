package typein.cpc.drive;

import java.util.Optional;
import typein.cpc.Cpc;
import typein.cpc.basic.Program;

/** A CPC's keyboard and screen as text. It uses only what every firmware has in common, so any ROM will do. */
public final class TextTerminal {
    private static final int BASIC_VERSION_OFFSET = 0x4002;
    private static final int PROGRAM_SPACE_END = 0xAC00;

    private final Cpc cpc;
    private final KeyWait keyWait;
    private final Typist typist;
    private final ScreenReader screen;

    public TextTerminal(Cpc cpc) {
        this.cpc = cpc;
        this.keyWait = new KeyWait(cpc);
        this.typist = new Typist(cpc);
        this.screen = new ScreenReader(cpc);
    }

    /** Whether a 32 KB system ROM holds BASIC 1.1, by its header. */
    public static boolean hasBasic11(byte[] systemRom) {
        return systemRom[BASIC_VERSION_OFFSET] != 0;
    }

    /** Call whenever the machine has run. */
    public void afterRun() {
        keyWait.followJumpblock();
        typist.feed();
    }

    public KeyWait keyWait() {
        return keyWait;
    }

    public Typist typist() {
        return typist;
    }

    public String screenText() {
        return screen.text();
    }

    /** Whether the cassette manager waits for someone to press PLAY or REC, and a key. */
    public boolean asksForTape() {
        return cpc.isWaitingForKey() && screen.text().replaceAll("\\s", "").endsWith("thenanykey:");
    }

    /** The BASIC program in memory; empty if what is there is none. */
    public Optional<Program> program() {
        byte[] bytes = new byte[PROGRAM_SPACE_END - Program.START_ADDRESS];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) cpc.memory().ram(Program.START_ADDRESS + i);
        }
        return Program.parse(bytes).filter(program -> !program.lines().isEmpty());
    }
}
