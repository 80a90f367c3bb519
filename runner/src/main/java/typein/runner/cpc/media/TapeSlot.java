package typein.runner.cpc.media;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.cpc.media.CpcFile;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;
import typein.cpc.storage.TapeDeck;

/** The deck, which tape is in it, and where recordings go. */
final class TapeSlot {
    private final TapeDeck deck = new TapeDeck();
    private final Consumer<String> notes;

    /** The user's own tape, or else a scratch one. It waits while a program's tape is in the deck. */
    private Tape own = Tape.blank();

    private @Nullable ImageFile image;
    private @Nullable CompanionTape companions;
    private boolean protect;
    private boolean loadingProgram;
    private boolean dirty;
    private boolean lossNoted;

    TapeSlot(Consumer<String> notes) {
        this.notes = notes;
    }

    TapeDeck deck() {
        return deck;
    }

    @Nullable
    ImageFile image() {
        return image;
    }

    void insert(Tape tape, @Nullable ImageFile file, boolean readOnly) {
        finish();
        own = tape;
        image = file;
        protect = readOnly;
        companions = null;
        loadingProgram = false;
        lossNoted = false;
        deck.insert(tape, false);
    }

    void insertProgram(CpcFile program) {
        finish();
        deck.insert(TapeFiles.writeForDeck(List.of(program)), false);
        loadingProgram = true;
        companions = null;
    }

    /** Takes the program's tape out. The user's own goes back in, or failing that the companions'. */
    void programLoaded(@Nullable CompanionTape files) {
        loadingProgram = false;
        companions = image == null ? files : null;
        deck.insert(companions == null ? own : companions.tape(), companions != null);
    }

    /** Collects what has been recorded. */
    void poll(long micros) {
        for (Tape piece : deck.takeRecordings(micros)) {
            boolean kept = companions != null ? companions.isKept() : image != null && !protect;
            if (!kept && !lossNoted) {
                lossNoted = true;
                notes.accept(
                        image == null && companions == null
                                ? "no tape file is inserted, so this recording lasts only until Typein ends; use --tape FILE.cdt"
                                : "the tape is read-only, so this recording lasts only until Typein ends");
            }
            if (companions == null) {
                own = own.followedBy(piece);
                dirty = kept;
                if (!loadingProgram) {
                    deck.extend(own);
                }
            } else if (companions.record(piece)) {
                deck.insert(companions.tape(), true);
                dirty = true;
            }
        }
    }

    /** Whether there is something to store, and no more is coming at once. */
    boolean isDue() {
        return dirty && !deck.isRecording();
    }

    void flush() {
        if (dirty && image != null) {
            image.write(own.image());
        }
        if (companions != null) {
            companions.flush();
        }
        dirty = false;
    }

    /** Nobody wants to wind a tape back by hand between two commands. */
    void atReady() {
        if (companions == null && !loadingProgram && deck.isPlayedOut()) {
            deck.rewind();
        }
    }

    /** Stores all there is, before the tape leaves the deck. */
    void finish() {
        flush();
        if (companions != null) {
            companions.saveLeftovers();
        }
    }
}
