package typein.runner.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeadCaretTest implements KeyListener {
    private final StringBuilder typed = new StringBuilder();

    /** A stroke is the key's label, then what the host gave for it. ⇧ is Shift, and _ the space bar. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a digit is raised           | 22 ^ 3³      | 2^3
            a vowel gets the accent     | 22 ^ aâ      | 2^a
            X11 drops what it cannot    | 22 ^ x ++    | 2^x+
            and a capital               | 22 ^ ⇧x      | 2^X
            Windows gives both          | 22 ^ x^x     | 2^x
            the space bar as before     | 22 ^ _^ 33   | 2^3
            a bracket                   | 22 ^ (⁽ xx   | 2^(x
            Spanish, over the grave     | 22 ⇧` x      | 2^x
            a live caret, twice         | ⇧6^ ⇧6^ xx   | ^^x
            the French key for squares  | xx ²²        | x^2
            another accent is left      | ⇧^ eë ´ eé   | ëé
            """)
    void theCaretIsTyped(String name, String strokes, String expected) {
        DeadCaret caret = new DeadCaret(this);
        for (String stroke : strokes.split(" ")) {
            String plain = stroke.replace("⇧", "");
            HostKey key = plain.startsWith("_")
                    ? HostKey.of("Space")
                    : new HostKey(
                            plain,
                            plain.substring(0, 1),
                            stroke.equals(plain) ? Set.of() : Set.of(HostKey.Modifier.SHIFT));
            caret.keyDown(key);
            plain.chars().skip(1).forEach(caret::character);
            caret.keyUp(key);
        }
        assertThat(typed).hasToString(expected);
    }

    @Override
    public void keyDown(HostKey key) {}

    @Override
    public void character(int codePoint) {
        typed.appendCodePoint(codePoint);
    }

    @Override
    public void keyUp(HostKey key) {}
}
