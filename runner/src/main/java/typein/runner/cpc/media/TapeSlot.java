package typein.runner.cpc.media;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import typein.cpc.media.CpcFile;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;
import typein.cpc.storage.TapeDeck;

/** The deck, which tape is in it, and where recordings go. */
final class TapeSlot extends Slot<Tape> {
    private static final String NO_TAPE = "there is no tape in the deck; put one in with --tape FILE.cdt";

    private final TapeDeck deck = new TapeDeck();
    /** Recorded, and not yet on the host. */
    private final Deque<Tape> pieces = new ArrayDeque<>();

    private Tape tape = Tape.blank();
    private boolean usersChoice;
    /** The tape waits while a program's own is in the deck. */
    private boolean loadingProgram;

    TapeDeck deck() {
        return deck;
    }

    @Override
    boolean isTaken() {
        return usersChoice;
    }

    void insert(Tape newTape, @Nullable Store<Tape> newStore, boolean byUser) {
        finish();
        store = newStore;
        usersChoice = byUser;
        play(newTape);
    }

    /** Puts in a tape with this one file, until {@link #programLoaded}. */
    void insertProgram(CpcFile program) {
        finish();
        deck.insert(TapeFiles.writeForDeck(List.of(program)), false);
        loadingProgram = true;
    }

    void programLoaded() {
        play(tape);
    }

    @Override
    void refresh(String wanted) {
        flush();
        if (store != null && !loadingProgram) {
            store.reload(wanted).ifPresent(this::play);
        }
    }

    @Override
    Optional<String> admit(int length) {
        return store == null ? Optional.of(NO_TAPE) : store.obstacle(length);
    }

    @Override
    boolean mayHold(String name) {
        return name.isEmpty() || !(store instanceof CompanionTape files) || files.holds(name);
    }

    @Override
    List<MediaFiles.Item> catalogue() {
        return new TapeContents(tape).items();
    }

    /** Collects what has been recorded. {@code kept} is false for a recording that was refused. */
    void poll(long micros, boolean kept) {
        for (Tape piece : deck.takeRecordings(micros)) {
            if (kept) {
                pieces.add(piece);
                if (!(store instanceof Companion) && !loadingProgram) {
                    tape = tape.followedBy(piece);
                    deck.extend(tape);
                }
            }
        }
    }

    /** Whether there is something to store, and no more is coming at once. */
    boolean isDue() {
        return !pieces.isEmpty() && !deck.isRecording();
    }

    @Override
    void flush() {
        while (store != null && !pieces.isEmpty()) {
            store.write(pieces.element());
            pieces.remove();
        }
    }

    /** Nobody wants to wind a tape back by hand between two commands. */
    void atReady() {
        if (!(store instanceof Companion) && !loadingProgram && deck.progress() > 0 && deck.isPlayedOut()) {
            deck.rewind();
        }
    }

    @Override
    void eject() {
        insert(Tape.blank(), null, false);
    }

    /** Stores all there is, before the tape leaves the deck. */
    void finish() {
        flush();
        if (store != null) {
            store.finish();
        }
    }

    private void play(Tape newTape) {
        tape = newTape;
        loadingProgram = false;
        deck.insert(tape, store instanceof Companion);
    }
}
