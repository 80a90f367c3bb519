package typein.runner.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.cpc.Model;
import typein.cpc.text.Country;
import typein.machine.Keyboard;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;

/** What a scan of the matrix would see, frame by frame. {@code TypingTest} has the real firmware read it. */
class CpcInputTest {
    private static final List<String> MATRIX =
            new CpcSession(CpcOptions.of(Model.CPC6128)).machine().keyboard().keyNames();
    private static final HostKey SHIFT = HostKey.of("ShiftLeft");

    private final Set<String> closed = new TreeSet<>();
    private final StringBuilder keyless = new StringBuilder();
    private final CpcInput input = new CpcInput(new Switches(), () -> Country.UK, keyless::appendCodePoint, () -> {});

    @Test
    void aTapOfNoLengthLastsThreeFrames() {
        type("KeyA", 'a');
        assertThat(frames(5)).containsExactly("A", "A", "A", "", "");
    }

    @Test
    void aHeldKeyStaysHeldUntilItIsLetGo() {
        hold("KeyQ", 'a');
        assertThat(frames(100)).containsOnly("A");
        input.keyUp(HostKey.of("KeyQ"));
        assertThat(frames(1)).containsExactly("");
    }

    @Test
    void aDigitOnAzertyTakesShiftAwayAndGivesItBack() {
        input.keyDown(SHIFT);
        assertThat(changes()).containsExactly("SHIFT");
        hold("Digit1", '1');
        assertThat(changes()).containsExactly("", "1");
        input.keyUp(HostKey.of("Digit1"));
        assertThat(changes()).containsExactly("SHIFT");
    }

    @Test
    void aModifierIsDownAFrameBeforeItsKey() {
        type("Equal", '=');
        assertThat(changes()).containsExactly("SHIFT", "- SHIFT", "");
    }

    @Test
    void shiftCanFireWhileALetterSteers() {
        hold("KeyZ", 'z');
        frames(5);
        input.keyDown(SHIFT);
        assertThat(changes()).containsExactly("SHIFT Z");
    }

    @Test
    void overlappingCapitalsMakeNoGhostReturn() {
        input.keyDown(SHIFT);
        hold("KeyD", 'D');
        hold("KeyE", 'E');
        assertThat(changes()).containsExactly("SHIFT", "D SHIFT", "E SHIFT");
    }

    @Test
    void noBurstOfTapsMakesAGhost() {
        Random random = new Random(1);
        String[] silent = {"Enter", "End", "ArrowLeft", "Delete"};
        for (int i = 0; i < 3_000; i++) {
            if (random.nextBoolean()) {
                input.keyDown(SHIFT);
            }
            int character = random.nextInt(4) == 0 ? 0 : random.nextInt(' ', '~' + 1);
            type(character == 0 ? silent[random.nextInt(silent.length)] : "Unidentified", character);
            input.keyUp(SHIFT);
        }
        while (input.isTyping()) {
            input.advance(5_000);
            assertThat(CpcLayout.ghosts(closed, MATRIX)).as("%s", closed).isFalse();
        }
    }

    @Test
    void aQuickShiftedArrowKeepsItsShiftAndTheNextHasNone() {
        input.keyDown(SHIFT);
        type("ArrowUp", 0);
        input.keyUp(SHIFT);
        type("ArrowLeft", 0);
        assertThat(changes()).contains("SHIFT UP", "LEFT").noneMatch(keys -> keys.contains("LEFT SHIFT"));
    }

    @Test
    void losingFocusLetsEverythingGo() {
        input.keyDown(SHIFT);
        hold("Unidentified", 'x');
        input.keyDown(HostKey.of("ArrowUp"));
        frames(10);
        input.releaseAll();
        assertThat(frames(5)).endsWith("");
    }

    @Test
    void aCharacterThatNoKeyGivesTakesItsTurn() {
        type("KeyE", 'e');
        type("Digit2", 'é');
        frames(1);
        assertThat(keyless).isEmpty();
        frames(3);
        assertThat(keyless).hasToString("é");
    }

    @Test
    void keysWaitWhileTheMachineLoadsButEscapeCancelsThem() {
        input.setHeldBack(true);
        type("KeyR", 'r');
        assertThat(changes()).containsExactly("");
        input.setHeldBack(false);
        assertThat(changes()).containsExactly("R", "");
        input.setHeldBack(true);
        type("KeyU", 'u');
        type("Escape", 0);
        assertThat(changes()).containsExactly("ESC", "");
        input.setHeldBack(false);
        assertThat(changes()).containsExactly("");
    }

    @Test
    void controlGoesByTheLetterOnTheKey() {
        input.keyDown(HostKey.of("ControlRight"));
        input.keyDown(new HostKey("KeyQ", "a", Set.of(HostKey.Modifier.CONTROL)));
        assertThat(changes()).endsWith("A CONTROL");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            AZERTY's A by character,       false, false, KeyQ,        a, A
            AZERTY's A by position,        true,  false, KeyQ,        a, Q
            the key right of P,            true,  false, BracketLeft, ^, @
            the keypad types only once,    false, false, Numpad7,     7, F7
            F10,                           false, false, F10,          , F0
            End,                           false, false, End,          , COPY
            Delete,                        false, false, Delete,       , CLR
            an arrow,                      false, false, ArrowLeft,    , LEFT
            an arrow as the joystick,      false, true,  ArrowLeft,    , JOYLEFT
            Tab as the joystick,           false, true,  Tab,          , FIRE2
            """)
    void modes(String name, boolean byPosition, boolean joystick, String code, Character typed, String expected) {
        input.setModes(byPosition, joystick);
        hold(code, typed == null ? 0 : typed);
        assertThat(changes()).containsExactly(expected);
    }

    @Test
    void gamepadsAreTheTwoJoysticks() {
        input.setJoystick(Joystick.closedBy(
                List.of(new Joystick(0.9f, -0.7f, true, false), new Joystick(-1, 0.2f, false, true))));
        assertThat(changes()).containsExactly("F FIRE2 JOYRIGHT JOYUP R");
        input.setJoystick(Joystick.closedBy(List.of()));
        assertThat(changes()).containsExactly("");
    }

    private void hold(String code, int character) {
        input.keyDown(HostKey.of(code));
        if (character != 0) {
            input.character(character);
        }
    }

    private void type(String code, int character) {
        hold(code, character);
        input.keyUp(HostKey.of(code));
    }

    private List<String> frames(int count) {
        List<String> seen = new ArrayList<>();
        for (int slice = 1; slice <= 4 * count; slice++) {
            input.advance(5_000);
            if (slice % 4 == 0) {
                seen.add(String.join(" ", closed));
            }
        }
        return seen;
    }

    private List<String> changes() {
        List<String> changes = new ArrayList<>();
        for (String keys : frames(25)) {
            if (changes.isEmpty() || !changes.get(changes.size() - 1).equals(keys)) {
                changes.add(keys);
            }
        }
        return changes;
    }

    private final class Switches implements Keyboard {
        @Override
        public List<String> keyNames() {
            return MATRIX;
        }

        @Override
        public void hold(String key) {
            closed.add(key);
        }

        @Override
        public void release(String key) {
            closed.remove(key);
        }

        @Override
        public void releaseAll() {
            closed.clear();
        }
    }
}
