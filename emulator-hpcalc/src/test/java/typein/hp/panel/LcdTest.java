package typein.hp.panel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import typein.hp.model.Instruction;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.model.SoftMenu;
import typein.hp.number.Fault;
import typein.machine.Picture;

class LcdTest {
    @Test
    void everyCharacterReadsBackFromItsDots() {
        assertThat(LcdFont.characters())
                .allMatch(character -> LcdFont.read(LcdFont.dots(character)).equals(character));
        assertThat(LcdFont.read(0x55)).isEqualTo("▒");
    }

    @Test
    void signAndPointsTakeNoCharacter() {
        assertThat(shown("-123,456,789.012").text()).isEqualTo("-123,456,789.012");
        assertThat(shown("1234567890123").text()).isEqualTo("123456789012");
    }

    @Test
    void everyLineMessageAndMenuFits() {
        for (Op op : Op.values()) {
            for (int operand : List.of(0, 1, 11, Operand.INDIRECT)) {
                if (op.operand().accepts(operand, Faceplate.HP32SII) && op != Op.EQUATION) {
                    assertFits("A,01 " + Instruction.of(op, operand).text());
                }
            }
        }
        for (Fault fault : Fault.values()) {
            assertFits(fault.text());
        }
        for (SoftMenu menu : SoftMenu.all()) {
            assertFits(menu.text());
            assertThat(menu.choices()).extracting(SoftMenu.Choice::column).doesNotHaveDuplicates();
        }
    }

    @Test
    void thePictureIsDarkWhereTheDotsAre() {
        Picture blank = LcdPicture.draw(Lcd.BLANK);
        Picture underscore = LcdPicture.draw(shown("_"));
        assertThat(underscore.rgb(40, 90)).isLessThan(0x404040);
        assertThat(blank.rgb(40, 90)).isGreaterThan(0x909090);
        assertThat(underscore.rgb(40, 30)).isEqualTo(blank.rgb(40, 30));
    }

    private static void assertFits(String text) {
        assertThat(shown(text).text()).isEqualTo(text);
    }

    private static Lcd shown(String text) {
        return new Lcd(text.startsWith("-"), Lcd.cellsOf(text.replaceFirst("^-", "")), Set.of(), Lcd.USUAL_CONTRAST);
    }
}
