package typein.runner.play;

import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import typein.cpc.text.Country;
import typein.machine.Keyboard;

/** The host's keyboard on a CPC: by the character typed, or by the place of the key. */
public final class CpcInput implements HostInput {
    /** Stands for a key's code where no key is held: a tap from the menu, or a character from an input method. */
    private static final String NO_KEY = "";

    private final CpcSwitches switches;
    private final Supplier<Country> country;
    private final IntConsumer keyless;
    private final Runnable onEscape;
    private boolean byPosition;
    private boolean arrowsAreJoystick;
    /** The key that the next character belongs to, and which holds it down. */
    private String typingKey = NO_KEY;
    /** Whether the last key has been dealt with already, so that its character is not wanted. */
    private boolean passed;

    /**
     * Input for a CPC's matrix.
     *
     * @param country that of the firmware in place, whose tables say which key gives a character
     * @param keyless takes the characters that no CPC key gives
     * @param onEscape is told at once when ESC goes down
     */
    public CpcInput(Keyboard keyboard, Supplier<Country> country, IntConsumer keyless, Runnable onEscape) {
        this.switches = new CpcSwitches(keyboard);
        this.country = country;
        this.onEscape = onEscape;
        this.keyless = keyless;
    }

    public void setModes(boolean byPosition, boolean arrowsAreJoystick) {
        this.byPosition = byPosition;
        this.arrowsAreJoystick = arrowsAreJoystick;
    }

    public void setJoystick(Set<String> keys) {
        switches.setJoystick(keys);
    }

    /** Makes keys other than ESC wait, as while the machine is loading. */
    public void setHeldBack(boolean heldBack) {
        switches.setHeldBack(heldBack);
    }

    public boolean isTyping() {
        return switches.isTyping();
    }

    /** Presses and releases a CPC key. */
    public void tap(String key) {
        switches.press(NO_KEY, key);
        switches.release(NO_KEY);
    }

    @Override
    public void keyDown(HostKey key) {
        Optional<String> direct = directKey(key);
        direct.ifPresent(name -> switches.press(key.code(), name));
        if (direct.equals(Optional.of(CpcLayout.ESCAPE))) {
            onEscape.run();
        }
        passed = direct.isPresent();
        typingKey = key.code();
    }

    @Override
    public void character(int codePoint) {
        if (!passed) {
            CpcLayout.chordFor(codePoint, country.get())
                    .ifPresentOrElse(
                            chord -> switches.press(typingKey, chord),
                            () -> switches.inTurn(() -> keyless.accept(codePoint)));
            switches.release(NO_KEY);
        }
        typingKey = NO_KEY;
        passed = false;
    }

    @Override
    public void keyUp(HostKey key) {
        switches.release(key.code());
        if (key.is(typingKey)) {
            typingKey = NO_KEY;
            passed = false;
        }
    }

    @Override
    public void releaseAll() {
        switches.releaseAll();
        typingKey = NO_KEY;
        passed = false;
    }

    @Override
    public void clear() {
        releaseAll();
        switches.clear();
    }

    @Override
    public void advance(long micros) {
        switches.advance(micros);
    }

    private Optional<String> directKey(HostKey key) {
        Optional<String> joystick = arrowsAreJoystick ? CpcLayout.joystickKey(key.code()) : Optional.empty();
        return joystick.or(() -> CpcLayout.silentKey(key.code())).or(() -> {
            if (byPosition) {
                return CpcLayout.keyAt(key.code());
            }
            // With Control the host types no character.
            return key.withControl()
                    ? CpcLayout.chordFor(key.chordCharacter(), country.get()).map(CpcLayout.Chord::key)
                    : Optional.empty();
        });
    }
}
