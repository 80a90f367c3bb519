package typein.runner.cpc.media;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.machine.InputException;
import typein.machine.Keyboard;

/** Sees that the CPC reads what the host holds now, and that no save which cannot be kept looks as if it was. */
final class SaveWatch implements FileCalls.Listener {
    private static final String ESCAPE = "ESC";

    private final Function<Medium, Slot<?>> slots;
    private final TapeSlot tape;
    private final Consumer<String> notes;
    private @Nullable FileCalls calls;
    private @Nullable Keyboard keyboard;
    private Optional<String> failure = Optional.empty();
    private Optional<String> missing = Optional.empty();
    private Optional<String> tapeObstacle = Optional.empty();
    private String lastName = "";
    private Optional<CpcMedia.Use> lastUse = Optional.empty();
    private String lastRefusal = "";
    private boolean recording;
    private boolean recordingLost;

    SaveWatch(Function<Medium, Slot<?>> slots, TapeSlot tape, Consumer<String> notes) {
        this.slots = slots;
        this.tape = tape;
        this.notes = notes;
    }

    void watch(Cpc cpc) {
        calls = new FileCalls(cpc, this);
        keyboard = cpc.keyboard();
    }

    @Override
    public void beforeUse(Medium medium, String name) {
        lastName = name;
        attempt(() -> slots.apply(medium).refresh(name));
    }

    @Override
    public void beforeRead(Medium medium, String name) {
        lastUse = Optional.of(new CpcMedia.Use(medium, name, false));
        Slot<?> slot = slots.apply(medium);
        missing = Optional.ofNullable(slot.store)
                .filter(store -> !slot.mayHold(name))
                .map(store -> store.name + " holds no file " + HostNames.printable(name)
                        + "; check the name, or put the file there");
        if (medium == Medium.TAPE) {
            explainError(); // The CPC would search the looping tape for ever.
        }
    }

    @Override
    public void beforeWrite(Medium medium, int length) {
        lastUse = Optional.of(new CpcMedia.Use(medium, lastName, true));
        Optional<String> obstacle = slots.apply(medium).admit(length);
        if (medium == Medium.TAPE) {
            tapeObstacle = obstacle;
        } else {
            obstacle.ifPresent(this::refuse);
        }
    }

    /**
     * A deck cannot tell the CPC that REC will not go down, so ESC is held, as its owner would do. The CPC then gives
     * its own error.
     *
     * @return whether what is being recorded can be kept
     */
    boolean pollTape() {
        if (keyboard != null && recording != tape.deck().isRecording()) {
            recording = !recording;
            if (recording) {
                tapeObstacle = tapeObstacle.or(() -> tape.admit(0));
                recordingLost = tapeObstacle.isPresent();
                tapeObstacle.ifPresent(this::refuse);
                tapeObstacle = Optional.empty();
            }
            if (recordingLost && recording) {
                keyboard.hold(ESCAPE);
            } else if (recordingLost) {
                keyboard.release(ESCAPE);
            }
        }
        return !recordingLost;
    }

    /** Runs a write to the host, and gives its failure, which is noted once. */
    Optional<String> attempt(Runnable write) {
        try {
            write.run();
            failure = Optional.empty();
        } catch (InputException e) {
            Optional<String> now = Optional.of("not saved: " + e.getMessage());
            if (!now.equals(failure)) {
                notes.accept(now.get());
            }
            failure = now;
        }
        return failure;
    }

    Optional<CpcMedia.Use> takeLastUse() {
        Optional<CpcMedia.Use> use = lastUse;
        lastUse = Optional.empty();
        return use;
    }

    boolean isFailing() {
        return failure.isPresent();
    }

    boolean isUnfinished() {
        return recordingLost || (calls != null && calls.isSaveUnfinished());
    }

    void forgetUnfinished() {
        recordingLost &= recording;
        if (calls != null) {
            calls.forgetUnfinishedSave();
        }
    }

    void explainError() {
        missing.ifPresent(notes);
        missing = Optional.empty();
    }

    void atReady() {
        lastRefusal = "";
        if (calls != null) {
            calls.atReady();
        }
    }

    void reset() {
        missing = Optional.empty();
        if (calls != null) {
            calls.reset();
        }
    }

    private void refuse(String reason) {
        if (!reason.equals(lastRefusal)) {
            notes.accept("cannot save: " + reason);
        }
        lastRefusal = reason;
    }
}
