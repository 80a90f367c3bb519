package typein.window;

import static org.assertj.core.api.Assertions.assertThat;
import static typein.window.Screen.eventually;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The tasks that people come for, in a real window. */
@EnabledIfSystemProperty(named = "typein.full", matches = "true")
@Timeout(value = 200, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkbenchTest {
    @TempDir
    Path home;

    private Screen screen;

    @BeforeEach
    void startServer() throws IOException {
        screen = new Screen();
        App.writeSettings(home, "cpc-width=300\ncpc-height=400\nlisting-width=400\n");
    }

    @AfterEach
    void stopServer() {
        screen.close();
    }

    @Test
    void aListingWithSlipsIsTypedMendedStoppedSavedAndFoundAtTheNextStart() throws IOException {
        screen.run("setxkbmap", "fr");
        try (App app = App.open(screen, home, "cpc --empty")) {
            screen.xdotool("key ctrl+i");
            screen.type("10 score=2");
            screen.xdotool("key dead_circumflex");
            screen.type("3\n20 score=scroe+1O\n30 PRIMT score");
            screen.xdotool("key Tab F4 Tab F4 Tab F4 ctrl+End F9 F5");
            eventually(() -> assertThat(app.step("vars")).contains("18"));
            assertThat(app.step("screen")).doesNotContain("18");
            screen.xdotool("key F8");
            app.awaitOnScreen(" 18");

            // A slow machine may leave a key down for long enough to repeat.
            app.step("type SPEED KEY 255,255", "ready");
            screen.type("40 print score*2\nsave\"sums\n");
            app.awaitTitle("sums.bas - Typein CPC 6128");
            screen.xdotool("key ctrl+d");
            assertThat(copyAll()).isEqualTo("10 score=2^3\n20 score=score+10\n30 PRINT score\n40 PRINT score*2\n");
            screen.xdotool("key ctrl+q");
            assertThat(app.awaitExit()).isZero();
        }
        try (App app = App.open(screen, home, "cpc --empty")) {
            screen.xdotool("key alt+d s Return");
            app.awaitQuestion();
            screen.xdotool("key Return");
            app.awaitOnScreen(" 36");
            screen.xdotool("key alt+m Down Right Return");
            app.awaitTitle("sums.bas - Typein CPC 464");
            eventually(() -> assertThat(app.step("listing")).contains("40 PRINT score*2"));
        }
    }

    @Test
    void theListingKeepsItsRoomThoughTheProcessIsEndedFromOutside() throws IOException {
        try (App app = App.open(screen, home, "cpc --empty")) {
            screen.xdotool("key ctrl+i");
            eventually(() -> assertThat(home.resolve("typein/settings.properties"))
                    .content()
                    .contains("listing-pane=true"));
            app.terminate();
        }
        try (App app = App.open(screen, home, "cpc --empty")) {
            assertThat(app.picture().getWidth()).isEqualTo(300 + 400);
        }
    }

    @Test
    void aPageBecomesASavedRunningProgram() throws IOException {
        List<String> printed =
                Files.readAllLines(Path.of(System.getProperty("typein.root"), "benchmarks/listings/harbour.bas"));
        Path saved = home.resolve("tides.bas");
        Path answer = Files.writeString(home.resolve("answer"), saved.toString());
        try (App app = new App(screen, home, App.dialogAnswering(answer), copy("harbour.png") + " --debug")) {
            eventually(app::focus);
            app.awaitTitle("harbour.bas - Typein CPC 6128");
            List<String> read = copyAll().lines().toList();
            assertThat(read).hasSameSizeAs(printed);
            screen.xdotool("key ctrl+Home");
            for (int row = 0; row < printed.size(); row++) {
                if (!read.get(row).equals(printed.get(row))) {
                    screen.xdotool("key shift+End Delete");
                    screen.type(printed.get(row));
                }
                screen.xdotool("key End Right");
            }
            screen.xdotool("key F5");
            app.awaitOnScreen("TIDES FOR MONDAY");
            screen.xdotool("key ctrl+s");
            eventually(() -> assertThat(saved).hasContent(String.join("\n", printed)));
        }
    }

    private String copyAll() {
        screen.setClipboard("nothing yet");
        eventually(() -> {
            screen.xdotool("key ctrl+a ctrl+c");
            assertThat(screen.clipboard()).startsWith("10 ");
        });
        return screen.clipboard();
    }

    private Path copy(String name) throws IOException {
        Path file = Files.createDirectories(home.resolve("magazine")).resolve(name);
        try (InputStream in = WorkbenchTest.class.getResourceAsStream(name)) {
            Files.copy(in, file);
        }
        return file;
    }
}
