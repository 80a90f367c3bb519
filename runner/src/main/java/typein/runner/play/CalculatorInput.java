package typein.runner.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import typein.hp.panel.Calculator;
import typein.hp.panel.Key;

/** The host's keyboard and mouse on a calculator, which takes one key at a time. */
public final class CalculatorInput implements HostInput {
    private static final String MOUSE = "mouse";
    private static final String NO_KEY = "";
    /** Long enough for a firmware that debounces its keys. */
    private static final long SHORTEST_PRESS_MICROS = 50_000;

    private static final long SHORTEST_GAP_MICROS = 30_000;
    /** How long a key waits for the last one to be dealt with. After that a program is running, which it may stop. */
    private static final long PATIENCE_MICROS = 500_000;

    private final Calculator calculator;
    /** Each returns whether it is done, or must wait. */
    private final Deque<BooleanSupplier> queue = new ArrayDeque<>();
    /** The keys that are down, and the host key that holds each. */
    private final Map<Key, String> down = new EnumMap<>(Key.class);

    private String typingKey = NO_KEY;
    private long sinceChange = PATIENCE_MICROS;

    public CalculatorInput(Calculator calculator) {
        this.calculator = calculator;
    }

    public void mouseDown(Key key) {
        press(MOUSE, () -> Optional.of(key));
    }

    public void mouseUp() {
        release(MOUSE);
    }

    public void tap(Key key) {
        mouseDown(key);
        mouseUp();
    }

    public boolean isIdle() {
        return queue.isEmpty() && sinceChange >= PATIENCE_MICROS;
    }

    @Override
    public void keyDown(HostKey hostKey) {
        List<Key> keys = CalculatorLayout.keysAt(hostKey.code(), calculator.faceplate());
        keys.forEach(key -> press(hostKey.code(), () -> Optional.of(key)));
        typingKey = hostKey.code();
    }

    /** What a letter means depends on the keys before it, so it is looked up only when its turn has come. */
    @Override
    public void character(int codePoint) {
        press(typingKey, () -> CalculatorLayout.keyFor(codePoint, calculator.faceplate(), calculator.lcd()));
        if (typingKey.equals(NO_KEY)) {
            release(NO_KEY);
        }
        typingKey = NO_KEY;
    }

    @Override
    public void keyUp(HostKey key) {
        release(key.code());
        if (key.is(typingKey)) {
            typingKey = NO_KEY;
        }
    }

    @Override
    public void releaseAll() {
        queue.add(() -> lift(List.copyOf(down.keySet())));
        typingKey = NO_KEY;
    }

    @Override
    public void clear() {
        queue.clear();
        down.clear();
        calculator.keyboard().releaseAll();
    }

    @Override
    public void advance(long micros) {
        sinceChange += micros;
        while (!queue.isEmpty() && queue.element().getAsBoolean()) {
            queue.remove();
        }
    }

    private void press(String source, Supplier<Optional<Key>> meaning) {
        queue.add(() -> {
            // A typist's keys overlap, but only C makes chords: it sets the contrast, and resets.
            boolean chord = down.containsKey(Key.C);
            if (!chord && !lift(List.copyOf(down.keySet()))) {
                return false;
            }
            if (sinceChange < (chord || calculator.isWaitingForKey() ? SHORTEST_GAP_MICROS : PATIENCE_MICROS)) {
                return false;
            }
            meaning.get().ifPresent(key -> {
                calculator.keyDown(key);
                down.put(key, source);
                sinceChange = 0;
            });
            return true;
        });
    }

    private void release(String source) {
        queue.add(() -> lift(down.entrySet().stream()
                .filter(held -> held.getValue().equals(source))
                .map(Map.Entry::getKey)
                .toList()));
    }

    private boolean lift(List<Key> keys) {
        if (!keys.isEmpty() && sinceChange < SHORTEST_PRESS_MICROS) {
            return false;
        }
        for (Key key : keys) {
            calculator.keyUp(key);
            down.remove(key);
            sinceChange = 0;
        }
        return true;
    }
}
