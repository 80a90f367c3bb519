package typein.runner.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import typein.machine.Keyboard;

/**
 * Plays presses onto the CPC's matrix no faster than a firmware that scans once a frame can take them: each is seen,
 * in order, with the right modifiers, and without ghost keys.
 */
final class CpcSwitches {
    /** A little over a frame, so that a scan falls within it. */
    private static final long SCAN_MICROS = 22_000;

    private static final long SHORTEST_PRESS_MICROS = 60_000;
    /** The firmware's debouncing needs two scans to believe that a key is up. */
    private static final long SHORTEST_GAP_MICROS = 62_000;

    private static final class Press {
        private final String source;
        private final String key;
        /** The modifiers that a character needs, whatever the host's are; null for a key that is passed as it is. */
        private final @Nullable Set<String> modifiers;

        private long downAt;
        private boolean letGo;

        Press(String source, String key, @Nullable Set<String> modifiers) {
            this.source = source;
            this.key = key;
            this.modifiers = modifiers;
        }
    }

    private final Keyboard keyboard;
    /** Each returns whether it is done, or must wait. */
    private final Deque<BooleanSupplier> queue = new ArrayDeque<>();

    private final List<Press> down = new ArrayList<>();
    private final Map<String, Long> openedAt = new HashMap<>();
    private Set<String> closed = Set.of();
    /** The press whose modifiers count instead of the host's. */
    private @Nullable Press ruling;

    private Set<String> joystick = Set.of();
    private boolean heldBack;
    private long now = SHORTEST_GAP_MICROS;
    private long lastPressAt;
    private long modifiersChangedAt;

    CpcSwitches(Keyboard keyboard) {
        this.keyboard = keyboard;
    }

    /** Closes a key until {@code source} is released. */
    void press(String source, String key) {
        if (heldBack && key.equals(CpcLayout.ESCAPE)) {
            clear();
        }
        Press press = new Press(source, key, null);
        queue.add(() -> tryPress(press));
    }

    void press(String source, CpcLayout.Chord chord) {
        Press press = new Press(source, chord.key(), chord.modifiers());
        queue.add(() -> tryPress(press));
    }

    void release(String source) {
        letGo(press -> press.source.equals(source));
    }

    void releaseAll() {
        letGo(press -> true);
    }

    /** While the machine is loading, keys wait their turn. ESC does not, and cancels those before it. */
    void setHeldBack(boolean heldBack) {
        this.heldBack = heldBack;
    }

    boolean isTyping() {
        return !queue.isEmpty() || down.stream().anyMatch(press -> !isModifier(press.key));
    }

    /** Runs an action in its turn among the keys, alone in its scan. */
    void inTurn(Runnable action) {
        queue.add(() -> {
            if (heldBack || now - lastPressAt < 2 * SCAN_MICROS) {
                return false;
            }
            action.run();
            lastPressAt = now;
            return true;
        });
    }

    void setJoystick(Set<String> keys) {
        joystick = keys;
    }

    void clear() {
        queue.clear();
        down.clear();
        ruling = null;
        update();
        keyboard.releaseAll();
        closed = Set.of();
    }

    void advance(long micros) {
        now += micros;
        do {
            if (!down.isEmpty()) {
                down.removeIf(this::mayLift);
                update();
            }
        } while (playNext());
        if (!closed.isEmpty() || !joystick.isEmpty()) {
            update();
        }
    }

    private boolean playNext() {
        if (queue.isEmpty() || !queue.element().getAsBoolean()) {
            return false;
        }
        queue.remove();
        return true;
    }

    /** A key goes up at once. A modifier waits, because keys still in the queue were pressed under it. */
    private void letGo(Predicate<Press> which) {
        down.stream().filter(which.and(press -> !isModifier(press.key))).forEach(press -> press.letGo = true);
        queue.add(() -> {
            down.stream().filter(which).forEach(press -> press.letGo = true);
            return true;
        });
    }

    /** A modifier stays until the key that it modifies has been scanned. */
    private boolean mayLift(Press press) {
        return press.letGo && isSeen(press) && (!isModifier(press.key) || now - lastPressAt >= SCAN_MICROS);
    }

    private boolean isSeen(Press press) {
        return now - press.downAt >= SHORTEST_PRESS_MICROS;
    }

    private boolean tryPress(Press press) {
        if (now - lastPressAt < SCAN_MICROS || (heldBack && !press.key.equals(CpcLayout.ESCAPE))) {
            return false;
        }
        if (isModifier(press.key)) {
            ruling = null;
        } else if (!makeRoom(press)) {
            return false;
        } else {
            lastPressAt = now;
        }
        press.downAt = now;
        down.add(press);
        update();
        return true;
    }

    /** Lifts what is in the way of a press and sets its modifiers. True when that has had time to be seen. */
    private boolean makeRoom(Press press) {
        Set<String> wanted = keysUnder(press);
        wanted.add(press.key);
        boolean ghosts = CpcLayout.ghosts(wanted, keyboard.keyNames());
        for (Press other : List.copyOf(down)) {
            // A key that is passed as it is, and still held, stays: a game may want it, ghosts and all.
            boolean inTheWay = isModifier(other.key)
                    ? other.letGo && press.modifiers == null
                    : (ghosts || other.key.equals(press.key)) && (other.letGo || other.modifiers != null);
            if (inTheWay) {
                if (!isSeen(other)) {
                    return false;
                }
                down.remove(other);
            }
        }
        ruling = press;
        update();
        // The original firmware can miss a modifier that changes in the same scan as its key.
        return now - modifiersChangedAt >= SCAN_MICROS
                && now - openedAt.getOrDefault(press.key, 0L) >= SHORTEST_GAP_MICROS;
    }

    /** The keys that are down, with the modifiers of {@code press} if it has its own. */
    private Set<String> keysUnder(@Nullable Press press) {
        Set<String> keys = new HashSet<>();
        down.forEach(held -> keys.add(held.key));
        if (press != null && press.modifiers != null) {
            keys.removeIf(CpcSwitches::isModifier);
            keys.addAll(press.modifiers);
        }
        return keys;
    }

    private void update() {
        boolean lifted = ruling != null && ruling.downAt > 0 && !down.contains(ruling);
        if (lifted) {
            ruling = null;
        }
        Set<String> wanted = keysUnder(ruling);
        boolean typed = down.stream().anyMatch(press -> press.modifiers != null || press.letGo);
        if (typed && (ruling == null || ruling.modifiers == null) && CpcLayout.ghosts(wanted, keyboard.keyNames())) {
            // A modifier that the host has pressed early, for the next character, can wait.
            wanted.removeIf(key -> isModifier(key) && !closed.contains(key));
        }
        wanted.addAll(joystick);
        for (String key : closed) {
            if (!wanted.contains(key)) {
                keyboard.release(key);
                openedAt.put(key, now);
                noteChange(key);
            }
        }
        for (String key : wanted) {
            if (!closed.contains(key)) {
                keyboard.hold(key);
                noteChange(key);
            }
        }
        closed = wanted;
    }

    private void noteChange(String key) {
        if (isModifier(key)) {
            modifiersChangedAt = now;
        }
    }

    private static boolean isModifier(String key) {
        return key.equals(CpcLayout.SHIFT) || key.equals(CpcLayout.CONTROL);
    }
}
