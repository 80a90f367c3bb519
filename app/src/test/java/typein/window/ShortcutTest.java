package typein.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.runner.play.HostKey;
import typein.runner.play.HostKey.Modifier;
import typein.runner.session.MachineKind;

class ShortcutTest {
    @DisabledOnOs(OS.MAC)
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            Ctrl+V,                          V, v, Ctrl,       false, PASTE
            Ctrl+Shift+V,                    V, v, Ctrl+Shift, false, PASTE
            a plain V,                       V, v, '',         false,
            AZERTY goes by the label,        W, z, Ctrl,       false, REWIND
            Russian goes by the place,       V, м, Ctrl,       false, PASTE
            AltGr on Windows types,          Q, q, Ctrl+Alt,   false,
            Ctrl+G is the CPC's,             G, g, Ctrl,       false,
            a game may use Control,          Q, q, Ctrl,       true,
            and then shortcuts need Shift,   Q, q, Ctrl+Shift, true,  QUIT
            """)
    void shortcuts(String name, char place, String label, String held, boolean forGames, Shortcut expected) {
        Set<Modifier> modifiers = Arrays.stream(Modifier.values())
                .filter(modifier ->
                        held.replace("Ctrl", "Control").toUpperCase(Locale.ROOT).contains(modifier.name()))
                .collect(Collectors.toSet());
        assertThat(Shortcut.of(new HostKey("Key" + place, label, modifiers), MachineKind.CPC, forGames)
                        .orElse(null))
                .isEqualTo(expected);
    }

    @Test
    void noTwoCommandsShareAShortcut() {
        assertThat(Arrays.stream(Shortcut.values()).map(command -> command.shortcut(false)))
                .doesNotHaveDuplicates();
    }
}
