package typein.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import typein.machine.InputException;

/** Each way in gives the machine that the manual says. */
class TypeinTest {
    @Test
    void onlyTheUnnamedCpcFollowsTheListing(@TempDir Path folder) throws IOException {
        Path listing = Files.writeString(folder.resolve("a.bas"), "10 fill=3");
        try (Session any = Typein.cpc();
                Session named = Typein.cpc(664)) {
            any.open(listing);
            named.open(listing);
            assertThat(any.step("machine")).startsWith("CPC 464, BASIC 1.0");
            assertThat(named.step("machine")).startsWith("CPC 664, BASIC 1.1");
        }
        assertThatThrownBy(() -> Typein.cpc(128)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void onlyThe32siiHasFractions() {
        try (Session newer = Typein.hp32sii();
                Session older = Typein.hp32s()) {
            newer.step("keys 1.5 FDISP");
            assertThat(newer.step("screen")).isEqualTo("1 1/2\n");
            assertThatThrownBy(() -> older.step("keys FDISP")).isInstanceOf(InputException.class);
        }
    }
}
