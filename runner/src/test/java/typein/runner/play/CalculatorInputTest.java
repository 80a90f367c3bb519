package typein.runner.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;
import typein.hp.panel.Lcd;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.ModelSession;

class CalculatorInputTest {
    /** Stand-ins for Enter, Tab, Esc, Up, Space and F3, and their codes. */
    private static final String NAMED = "↵→␛↑_③";

    private static final String[] CODES = {"Enter", "Tab", "Escape", "ArrowUp", "Space", "F3"};

    private ModelSession session;
    private CalculatorInput input;

    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
            HP32S   | 1100↵2,5*       | 2,750.0000 | doubled digits, and a comma for the point
            HP32S   | 7ss␛rs          | 7.0000     | S is STO, and then the variable S
            HP32S   | 81Q             | 9.0000     | capitals do as well
            HP32S   | →/③fe           | FE_        | hexadecimal digits
            HP32S   | 2e3n↵           | 0.0020     | the exponent and its sign
            HP32S   | →_12↵↑          | 01 12      | Up is shift and the down key
            HP32SII | →_12↵↑          | 01 12      | and on the 32SII shift and 8
            """)
    void keysTypedAllAtOnceAndOverlapping(Faceplate model, String typed, String display, String rule) {
        start(model);
        HostKey last = HostKey.of("ShiftLeft");
        int count = 0;
        for (char c : typed.toCharArray()) {
            int named = NAMED.indexOf(c);
            HostKey key = HostKey.of(named < 0 ? "Scancode" + ++count : CODES[named]);
            input.keyDown(key);
            if (named < 0) {
                input.character(c);
            }
            input.keyUp(c == '␛' ? key : last);
            last = key;
        }
        input.releaseAll();
        session.runUntil(input::isIdle, 10_000_000);
        assertThat(session.screenText().strip()).as(rule).isEqualTo(display);
    }

    @Test
    void showLastsAsLongAsTheMouseIsDown() {
        start(Faceplate.HP32S);
        session.step("keys PI");
        input.mouseDown(Key.SHIFT);
        input.mouseUp();
        input.mouseDown(Key.POINT);
        session.step("wait 3");
        assertThat(session.screenText()).isEqualTo("314159265359\n");
        input.mouseUp();
        session.step("wait 0.1");
        assertThat(session.screenText()).isEqualTo("3.1416\n");
    }

    @Test
    void aKeyStopsARunningProgram() {
        start(Faceplate.HP32S);
        session.paste("LBL A\nGTO A\n");
        "xa".chars().forEach(input::character);
        session.step("wait 1");
        assertThat(session.machine().isWaitingForKey()).isFalse();
        input.character('c');
        session.step("wait 0.2");
        assertThat(session.machine().isWaitingForKey()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void everyKeyCanBeReachedOnALaptopAndHasAHint(Faceplate model) {
        Set<Key> reached = EnumSet.noneOf(Key.class);
        IntStream.rangeClosed(' ', '~')
                .forEach(c -> CalculatorLayout.keyFor(c, model, Lcd.BLANK).ifPresent(reached::add));
        Stream.of("Enter", "Backspace", "Escape", "Space", "Tab", "ArrowLeft", "ArrowRight", "ArrowDown")
                .forEach(code -> reached.addAll(CalculatorLayout.keysAt(code, model)));
        assertThat(reached)
                .hasSize(37)
                .noneMatch(key -> CalculatorLayout.hint(key, model).isEmpty());
    }

    private void start(Faceplate model) {
        session = new ModelSession(new CalculatorOptions(Optional.of(model), Optional.empty(), OptionalLong.empty()));
        input = new CalculatorInput(session.machine());
        session.addObserver(() -> input.advance(5_000));
    }
}
