package typein.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import typein.machine.InputException;

class LinkTest {
    /** Made with gzip and base64, as the manual says that links are. */
    private static final String VERSION_1 = "listing1=H4sIAAAAAAAAAzu8suTwSr2kxGIuQwOFgCBPvxAFpUOLlbgAoLq9PRgAAAA";

    @Test
    void aLinkOfVersion1Opens() {
        assertThat(Link.of(VERSION_1)).isEqualTo(new Link("été.bas", "10 PRINT \"£\"\n"));
    }

    @Test
    void aLinkHoldsAnyTextInCharactersThatNoMailerBreaks() {
        Link link = new Link("a b#c.bas", "10 PRINT \"</script> ÷ 😀\"\r\n");

        assertThat(link.fragment()).matches("listing1=[\\w-]+");
        assertThat(Link.of(link.fragment())).isEqualTo(link);
    }

    @Test
    void aLinkThatIsCutAnywhereIsRefused() {
        for (int length = "listing1=".length(); length < VERSION_1.length(); length++) {
            String cut = VERSION_1.substring(0, length);
            assertThatThrownBy(() -> Link.of(cut))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("cut short");
        }
    }

    @Test
    void aShortLinkCannotFillTheMemory() {
        String fragment = new Link("a.bas", " ".repeat(2 << 20)).fragment();

        assertThatThrownBy(() -> Link.of(fragment)).hasMessageContaining("larger than the limit of 1 MB");
    }
}
