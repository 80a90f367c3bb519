package typein.runner.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.Model;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;

/** Host keys, through the matrix and the firmware, to a BASIC program that prints what it gets. */
class TypingTest {
    private static final HostKey SHIFT = HostKey.of("ShiftLeft");

    private final CpcSession session = new CpcSession(CpcOptions.of(Model.CPC6128));
    private final CpcInput input =
            new CpcInput(session.machine().keyboard(), session::country, session::typeCharacter, () -> {});

    @BeforeEach
    void playKeysBetweenSlices() {
        session.addObserver(() -> input.advance(5_000));
    }

    /** Shift comes and goes with no regard to the CPC's, as on a foreign layout, and up to three keys overlap. */
    @ParameterizedTest(name = "at most {0} ms from key to key")
    @ValueSource(ints = {0, 30, 150})
    void everyCharacterArrivesOnceAndInOrder(int longestPause) {
        Random random = new Random(longestPause);
        String text = random.ints(110, ' ', '~' + 1)
                .mapToObj(c -> Character.toString(c).repeat(random.nextInt(6) == 0 ? 2 : 1))
                .collect(Collectors.joining("", "DEF MODE ", "AAA"));
        session.step("type WIDTH 255:LINE INPUT a$:PRINT #8,a$");
        session.step("ready");
        Deque<HostKey> held = new ArrayDeque<>();
        for (char c : text.toCharArray()) {
            HostKey key = HostKey.of("Scancode" + (int) c);
            while (held.size() > random.nextInt(3) || held.contains(key)) {
                input.keyUp(held.remove());
            }
            input.keyUp(SHIFT);
            if (random.nextBoolean()) {
                input.keyDown(SHIFT);
            }
            input.keyDown(key);
            input.character(c);
            held.add(key);
            session.run(random.nextInt(longestPause + 1) / 5 * 5_000L);
        }
        input.releaseAll();
        input.tap("RETURN");
        session.runUntil(() -> !input.isTyping(), 60_000_000);
        session.step("wait 1");
        assertThat(session.step("printer")).isEqualTo(text + "\n");
    }

    @ParameterizedTest
    @CsvSource({"fr, àçéùè°£", "es, Ññ₧¿¡", "464 fr, àçéùè"})
    void eachCountrysKeysGiveTheCharacterThatWasTyped(String machine, String letters) {
        String text =
                IntStream.rangeClosed(' ', '~').mapToObj(Character::toString).collect(Collectors.joining()) + letters;
        session.step("machine " + machine);
        session.step("type LINE INPUT a$:FOR i=1 TO LEN(a$):POKE &7FFF+i,ASC(MID$(a$,i)):NEXT");
        session.step("ready");
        text.chars().forEach(input::character);
        input.tap("RETURN");
        session.runUntil(() -> !input.isTyping(), 60_000_000);
        session.step("wait 2");
        assertThat(IntStream.range(0, text.length())
                        .map(i -> session.machine().memory().ram(0x8000 + i))
                        .toArray())
                .containsExactly(text.chars().map(session.country()::code).toArray());
    }

    @Test
    void onAFrenchCpcAnAIsTheKeyThatAGameTests() {
        session.step("machine fr");
        session.step("type WHILE INKEY(67)<0:WEND:PRINT #8,INKEY(69)");
        input.keyDown(HostKey.of("KeyA"));
        input.character('a');
        session.step("ready");
        assertThat(session.step("printer")).isEqualTo("-1 \n");
    }

    @Test
    void aPoundSignAndAnAccentArrive() {
        session.step("type LINE INPUT a$:PRINT #8,ASC(a$);MID$(a$,2)");
        session.step("ready");
        "£aéb".chars().forEach(input::character);
        input.tap("RETURN");
        session.step("wait 1");
        assertThat(session.step("printer")).isEqualTo(" 163 aeb\n");
    }

    @Test
    void theMainFireButtonIsTheOneThatAOneButtonStickHas() {
        input.setModes(false, true);
        session.step("type WHILE JOY(0)=0:WEND:PRINT #8,JOY(0)");
        input.keyDown(HostKey.of("Tab"));
        session.step("ready");
        assertThat(session.step("printer")).isEqualTo(" 16 \n");
    }
}
