package typein.runner.cpc.media;

import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.cpc.Watches;

/**
 * Watches the published entries by which any firmware opens and closes files. It changes nothing in the machine; it
 * tells the host when to look at its files, and whether a save came to its end.
 */
final class FileCalls {
    /** Told at the start of a call. */
    interface Listener {
        /** No file is open, so the media may be changed. {@code name} is the file that is asked for, or nothing. */
        void beforeUse(Medium medium, String name);

        void beforeRead(Medium medium, String name);

        void beforeWrite(Medium medium, int length);
    }

    private static final int CAS_IN_OPEN = 0xBC77;
    private static final int CAS_IN_CLOSE = 0xBC7A;
    private static final int CAS_IN_ABANDON = 0xBC7D;
    private static final int CAS_OUT_OPEN = 0xBC8C;
    private static final int CAS_OUT_CLOSE = 0xBC8F;
    private static final int CAS_OUT_ABANDON = 0xBC92;
    private static final int CAS_OUT_CHAR = 0xBC95;
    private static final int CAS_OUT_DIRECT = 0xBC98;
    private static final int CAS_CATALOG = 0xBC9B;
    private static final int KL_FIND_COMMAND = 0xBCD4;
    /** The restarts with which the cassette manager's entries begin, and those that a disc ROM has taken over. */
    private static final int LOW_JUMP = 0xCF;

    private static final int FAR_CALL = 0xDF;
    /** Where the disc ROM points to its workspace, which begins with the default drive. */
    private static final int DISC_WORKSPACE = 0xBE7D;

    private static final Set<String> DIRECTORY_COMMANDS = Set.of("DIR", "ERA", "REN");
    private static final int LONGEST_NAME = 16;
    private static final int CARRY = 1;

    private final Cpc cpc;
    private final Listener listener;
    private Medium output = Medium.TAPE;
    private boolean reading;
    private boolean writing;
    private boolean saveUnfinished;
    private boolean commandsLooked;
    private Watches.@Nullable Handle awaitedReturn;

    FileCalls(Cpc cpc, Listener listener) {
        this.cpc = cpc;
        this.listener = listener;
        on(CAS_IN_OPEN, this::openInput);
        on(CAS_IN_CLOSE, () -> reading = false);
        on(CAS_IN_ABANDON, () -> reading = false);
        on(CAS_OUT_OPEN, this::openOutput);
        on(CAS_OUT_CHAR, () -> saveUnfinished = true);
        on(CAS_OUT_DIRECT, () -> {
            saveUnfinished = true;
            listener.beforeWrite(output, cpc.cpu().de());
        });
        on(CAS_OUT_CLOSE, () -> {
            if (writing) {
                onReturn(succeeded -> saveUnfinished &= !succeeded);
            }
            writing = false;
        });
        on(CAS_OUT_ABANDON, () -> writing = false);
        on(CAS_CATALOG, () -> use(medium(CAS_CATALOG, ""), ""));
        // A game may have a command of such a name, and call it a hundred times a second, so once will do.
        on(KL_FIND_COMMAND, () -> {
            if (!commandsLooked && DIRECTORY_COMMANDS.contains(command())) {
                commandsLooked = true;
                use(drive(""), "");
            }
        });
    }

    /** Whether the last file that was begun was never closed with success. */
    boolean isSaveUnfinished() {
        return saveUnfinished;
    }

    void forgetUnfinishedSave() {
        saveUnfinished = false;
    }

    /** The machine has begun to wait for the user, who may change files meanwhile. */
    void atReady() {
        commandsLooked = false;
    }

    /** The machine was switched off, and with it went any open file. */
    void reset() {
        reading = false;
        writing = false;
        stopAwaiting();
    }

    private void openInput() {
        String name = name();
        Medium medium = medium(CAS_IN_OPEN, name);
        use(medium, name);
        listener.beforeRead(medium, name);
        boolean wasReading = reading;
        reading = true;
        onReturn(succeeded -> reading = succeeded || wasReading);
    }

    private void openOutput() {
        output = medium(CAS_OUT_OPEN, name());
        use(output, name());
        listener.beforeWrite(output, 0);
        boolean wasWriting = writing;
        boolean wasUnfinished = saveUnfinished;
        writing = true;
        saveUnfinished = true;
        onReturn(succeeded -> {
            writing = succeeded || wasWriting;
            saveUnfinished = !succeeded || wasUnfinished;
        });
    }

    private void use(Medium medium, String name) {
        if (!reading && !writing) {
            listener.beforeUse(medium, name);
        }
    }

    /** A game may have put its own code where the jumpblock was. */
    private void on(int entry, Runnable action) {
        cpc.watches().onExecute(entry, () -> {
            if (cpc.memory().ram(entry) == LOW_JUMP || cpc.memory().ram(entry) == FAR_CALL) {
                action.run();
            }
        });
    }

    /** Each of these calls sets carry if it worked. */
    private void onReturn(Consumer<Boolean> outcome) {
        stopAwaiting();
        int stack = cpc.cpu().sp();
        awaitedReturn = cpc.watches().onExecute(cpc.memory().ramWord(stack), () -> {
            if (cpc.cpu().sp() == (stack + 2 & 0xFFFF)) {
                stopAwaiting();
                outcome.accept((cpc.cpu().af() & CARRY) != 0);
            }
        });
    }

    private void stopAwaiting() {
        if (awaitedReturn != null) {
            awaitedReturn.remove();
            awaitedReturn = null;
        }
    }

    private Medium medium(int entry, String name) {
        return cpc.memory().ram(entry) == FAR_CALL ? drive(name) : Medium.TAPE;
    }

    private Medium drive(String name) {
        boolean driveB = name.matches("\\d*[AB]:.*")
                ? name.contains("B:")
                : cpc.memory().ram(cpc.memory().ramWord(DISC_WORKSPACE)) == 1;
        return driveB ? Medium.DISC_B : Medium.DISC_A;
    }

    /** B is its length. */
    private String name() {
        return FileUse.plain(textAtHl(Math.min(cpc.cpu().bc() >> 8, LONGEST_NAME)));
    }

    /** Its name, if that has three letters: the last of any has bit 7 set. */
    private String command() {
        String start = textAtHl(3);
        return start.substring(0, 2) + (char) (start.charAt(2) ^ 0x80);
    }

    private String textAtHl(int length) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length; i++) {
            text.append((char) cpc.memory().ram(cpc.cpu().hl() + i & 0xFFFF));
        }
        return text.toString();
    }
}
