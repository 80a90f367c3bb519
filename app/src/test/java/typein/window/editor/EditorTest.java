package typein.window.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.cpc.Model;
import typein.machine.InputException;
import typein.machine.text.Finding;
import typein.runner.check.FileCheck;
import typein.runner.check.Language;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;

class EditorTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            End                                              | 10 a$="x"‸/20 CLS/30 PRINT a$
            End ArrowDown ArrowDown                          | 10 a$="x"/20 CLS/30 PRINT ‸a$
            control+ArrowRight control+shift+ArrowRight      | 10« a$»="x"/20 CLS/30 PRINT a$
            End Delete                                       | 10 a$="x"‸20 CLS/30 PRINT a$
            control+End control+Backspace                    | 10 a$="x"/20 CLS/30 PRINT ‸
            shift+ArrowDown control+KeyX ArrowDown control+KeyV | 20 CLS/10 a$="x"/‸30 PRINT a$
            control+KeyA Backspace control+KeyZ              | «10 a$="x"/20 CLS/30 PRINT a$»
            End Backspace control+KeyZ control+KeyY          | 10 a$="x‸/20 CLS/30 PRINT a$
            Backspace ArrowUp ArrowLeft PageDown Delete      | 10 a$="x"/20 CLS/30 PRINT a$‸
            """)
    void keysEditAsInAnyEditor(String keys, String expected) {
        Typing typing = new Typing("10 a$=\"x\"\r\n20 CLS\r\n30 PRINT a$").press(keys);
        assertThat(typing.marked().replace('\n', '/')).isEqualTo(expected);
    }

    @Test
    void undoTakesBackAWordAtATime() {
        assertThat(new Typing("").type("10 PRINT score").press("control+KeyZ").text())
                .isEqualTo("10 PRINT");
    }

    @Test
    void theSameTextIsCheckedAgainForAnotherMachine() {
        Typing typing = new Typing("10 FRAME");
        Editor editor = typing.editor;
        assertThat(editor.analysis().findings()).isEmpty();
        try (CpcSession session = new CpcSession(CpcOptions.of(Model.CPC464))) {
            typing.machine = FileCheck.suiting(session);
        }
        assertThat(editor.analysis().findings()).extracting(Finding::code).containsExactly("dialect");
    }

    @Test
    void findIgnoresCaseAndGoesRound() {
        Typing typing = new Typing("10 CLS\n20 cls").press("control+KeyF").type("Cl");
        assertThat(typing.marked()).isEqualTo("10 «CL»S\n20 cls");
        assertThat(typing.press("Enter").marked()).isEqualTo("10 CLS\n20 «cl»s");
        assertThat(typing.press("Escape F3").type("x").marked()).isEqualTo("10 x‸S\n20 cls");
    }

    @Test
    void tabGoesToEachSlipAndF4MendsIt() {
        Typing typing = new Typing("10 PRIMT 1\n20 x=1O:PRINT x\n").press("Tab F4 Tab F4");
        assertThat(typing.text()).isEqualTo("10 PRINT 1\n20 x=10:PRINT x\n");
        assertThat(typing.editor.analysis().findings()).isEmpty();
    }

    @Test
    void aCureForAnEarlierTextChangesNothing() {
        Typing typing = new Typing("10 PRIMT 1\n");
        Finding slip = typing.editor.analysis().findings().get(0);
        typing.type("5 REM mine").press("Enter").editor.cure(slip);
        assertThat(typing.text()).isEqualTo("5 REM mine\n10 PRIMT 1\n");
    }

    @Test
    void renumberingMovesTheJumps() {
        Typing typing = new Typing("1 CLS\n2 GOTO 1\n");
        typing.editor.renumber();
        assertThat(typing.text()).isEqualTo("10 CLS\n20 GOTO 10\n");
    }

    @Test
    void tooLargeAPasteIsRefusedWhole() {
        Typing typing = new Typing("10 CLS");
        typing.setClipboard("x".repeat(2 << 20));
        assertThatThrownBy(() -> typing.press("control+KeyV"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("1 MB");
        assertThat(typing.text()).isEqualTo("10 CLS");
    }

    @Test
    void checkingSkipsTheTextsThatWereTypedOverMeanwhile() {
        List<Runnable> waiting = new ArrayList<>();
        Checker checker = new Checker(Language.basic(), () -> FileCheck.USUAL, waiting::add, () -> {});
        List.of("1", "10", "10 CLS").forEach(checker::latest);
        assertThat(waiting).hasSize(1);
        waiting.remove(0).run();
        assertThat(checker.latest("10 CLS").text()).isEqualTo("1");
        waiting.remove(0).run();
        assertThat(checker.latest("10 CLS").lines()).hasSize(1);
        assertThat(waiting).isEmpty();
    }

    @Test
    void aPrefaceJoinsItsProseAndNamesWhereToStart() {
        Preface preface = Preface.of("# Dice.\n#\n# XEQ D throws\n# two.\n# A  one   B  other\n\n# later\nLBL D\n");
        assertThat(preface).isEqualTo(new Preface(List.of("Dice.", "XEQ D throws two.", "A  one   B  other"), 5));
        assertThat(preface.labels()).containsExactly("D");
    }

    @Test
    void anyKeysKeepTheCaretInSightAndCanAllBeUndone() {
        String[] keys =
                ("ArrowUp ArrowDown shift+ArrowLeft control+ArrowRight PageUp shift+PageDown Home End Enter Delete"
                                + " control+Backspace control+KeyX control+KeyV Tab F4 control+KeyZ control+KeyY")
                        .split(" ");
        String[] words = {"PRINT ", "1O", "\"", "😀", "é", ":", "GOTO 20", "a".repeat(40)};
        String first = "10 CLS\n20 PRINT \"😀😀😀😀😀😀😀😀😀😀😀😀\"\n";
        Random random = new Random(18);
        Typing typing = new Typing(first);
        typing.editor.sight().resize(12, 5);
        for (int i = 0; i < 1500; i++) {
            if (random.nextInt(3) == 0) {
                typing.type(words[random.nextInt(words.length)]);
                TextGrid grid = typing.editor.sight().grid(typing.document.text());
                assertThat(grid.stripOf(typing.document.text().caret())
                                - typing.editor.sight().top())
                        .isBetween(0, 4);
            } else {
                typing.press(keys[random.nextInt(keys.length)]);
            }
            assertThat(typing.marked().codePoints()).noneMatch(c -> Character.getType(c) == Character.SURROGATE);
        }
        for (int i = 0; i < 3000 && !typing.text().equals(first); i++) {
            typing.press("control+KeyZ");
        }
        assertThat(typing.text()).isEqualTo(first);
    }
}
