package typein.window.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import typein.runner.scan.Scan;

/** Correcting a scanned text. Here each character has its own shape, and a caret under one makes it unsure. */
class ProofTest {
    @Test
    void correctingAnUnsureShapeCorrectsAllOfIt() {
        Typing typing = scanned("10 A=6", "     ^", "20 B=66", "     ^^");
        assertThat(typing.press("Tab").type("8").text()).isEqualTo("10 A=8\n20 B=88\n");
        assertThat(unsure(typing)).isEmpty();
    }

    @Test
    void typingTheSameCharacterConfirmsItsShape() {
        Typing typing = scanned("10 A=6:B=6:C=5", "     ^   ^   ^");
        assertThat(typing.press("Tab").type("6").press("Tab").marked()).isEqualTo("10 A=6:B=6:C=«5»\n");
        assertThat(unsure(typing)).hasSize(1);
    }

    @Test
    void theOthersOfItsShapeCanBePutBack() {
        Typing typing = scanned("10 A=3,1:DRAW 1,2", "      ^");
        assertThat(typing.press("Tab").type(".").text()).isEqualTo("10 A=3.1:DRAW 1.2\n");
        assertThat(typing.press("F4").text()).isEqualTo("10 A=3.1:DRAW 1,2\n");
    }

    @Test
    void theyAreOnlyOfferedIfTheScannerWasSure() {
        Typing typing = scanned("10 A=6:B=6", "");
        assertThat(typing.press("End Backspace").type("8").text()).isEqualTo("10 A=6:B=8\n");
        assertThat(typing.press("F4").text()).isEqualTo("10 A=8:B=8\n");
    }

    @Test
    void rubbingOutAndTypingIsACorrectionToo() {
        Typing typing = scanned("10 A=6:B=6", "     ^   ^");
        assertThat(typing.press("End Backspace").type("8").text()).isEqualTo("10 A=8:B=8\n");
    }

    @Test
    void theTextKeepsItsPlaceOnThePageThroughEdits() {
        Typing typing = scanned("10 CLS", "", "20 A=6", "     ^");
        typing.type("5 REM new").press("Enter ArrowDown control+ArrowRight").type(" LET");
        Proof proof = typing.editor.proof();
        assertThat(typing.press("Tab").marked()).endsWith("20 LET A=«6»\n");
        assertThat(proof.printed(0)).isEmpty();
        assertThat(proof.printed(2)).containsExactly(new Scan.Box(0, 0, 20, 60, 20));
        assertThat(proof.offsetAt(0, 55, 30)).hasValue(typing.document.text().from());
    }

    @Test
    void anotherProgramHasNoPageUntilThatIsUndone() {
        Typing typing = scanned("10 CLS", "");
        typing.document.replace("10 END\n", Document.Origin.NONE);
        assertThat(typing.editor.proof().hasPages()).isFalse();
        assertThat(typing.press("control+KeyZ").editor.proof().hasPages()).isTrue();
    }

    @Test
    void aLaterPageHasShapesOfItsOwn() {
        Typing typing = scanned("10 A=6", "     ^");
        typing.press("control+End").type("20 B=6");
        typing.editor.proof().add(List.of(page()), lines("20 B=6", "     ^"));
        assertThat(typing.press("Tab").type("8").text()).isEqualTo("10 A=8\n20 B=6");
        assertThat(typing.editor.proof().printed(1)).extracting(Scan.Box::page).containsExactly(1);
    }

    private static List<Integer> unsure(Typing typing) {
        return typing.editor.proof().unsure();
    }

    private static Typing scanned(String... rowsAndMarks) {
        List<Scan.Line> lines = lines(rowsAndMarks);
        Typing typing = new Typing(
                String.join("", lines.stream().map(line -> line.text() + "\n").toList()));
        typing.editor.proof().add(List.of(page()), lines);
        return typing;
    }

    private static Scan.Page page() {
        return new Scan.Page("page", 1, 1, new byte[1]);
    }

    private static List<Scan.Line> lines(String... rowsAndMarks) {
        List<Scan.Line> lines = new ArrayList<>();
        for (int row = 0; row < rowsAndMarks.length / 2; row++) {
            String text = rowsAndMarks[2 * row];
            List<Scan.Glyph> glyphs = new ArrayList<>();
            for (int at = 0; at < text.length(); at++) {
                String rivals = rowsAndMarks[2 * row + 1].startsWith("^", at) ? "?" : "";
                glyphs.add(new Scan.Glyph(
                        text.charAt(at), text.charAt(at), rivals, new Scan.Box(0, 10 * at, 20 * row, 10, 20)));
            }
            lines.add(new Scan.Line(text, glyphs));
        }
        return lines;
    }
}
