package typein.window;

import static org.assertj.core.api.Assertions.assertThat;
import static typein.window.Screen.eventually;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import typein.hp.panel.Key;
import typein.runner.session.MachineKind;
import typein.window.store.Settings;
import typein.window.ui.Box;
import typein.window.ui.FaceLayout;
import typein.window.ui.StageLayout;

/** Real windows from start to exit. */
@EnabledIfSystemProperty(named = "typein.full", matches = "true")
@Timeout(value = 200, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DesktopTest {
    @TempDir
    Path home;

    private Screen screen;

    @BeforeEach
    void startServer() throws IOException {
        screen = new Screen();
    }

    @AfterEach
    void stopServer() {
        screen.close();
    }

    @ParameterizedTest(name = "at scale {0}")
    @ValueSource(doubles = {1, 1.5, 2})
    void theCalculatorsKeysAreWhereTheyAreDrawn(double scale) throws IOException {
        screen.setScale(scale);
        App.writeSettings(home, "hp32s-width=500\nhp32s-height=500\n");
        Settings usual = Settings.load(home.resolve("none"), line -> {});
        FaceLayout face = new FaceLayout(StageLayout.of(new Box(0, 0, 500, 500), MachineKind.HP32S, usual, false)
                .machine());
        try (App app = App.open(screen, home, "hp32s --empty")) {
            Box shift = face.target(Key.SHIFT);
            eventually(() -> {
                BufferedImage picture = app.picture();
                assertThat(picture.getWidth()).isEqualTo((int) (500 * scale));
                int rgb = picture.getRGB((int) ((shift.x() + 8) * scale), (int) (shift.centreY() * scale));
                assertThat((rgb >> 16 & 0xFF) - (rgb & 0xFF))
                        .as("the shift key is orange")
                        .isGreaterThan(120);
            });
            for (Key key : new Key[] {Key.SEVEN, Key.ENTER, Key.TWO, Key.PLUS, Key.SHIFT, Key.SQRT}) {
                app.click(face.target(key).centreX() * scale, face.target(key).centreY() * scale);
            }
            app.awaitOnScreen("81.0000");
        }
    }

    @Test
    void theCalculatorIsTypedOnAndBothMachinesSurviveASwitch() throws IOException {
        App.writeSettings(home, "hp32s-width=300\nhp32s-height=400\ncpc-width=384\ncpc-height=324\n");
        try (App app = App.open(screen, home, "hp32s")) {
            screen.run("setxkbmap", "fr");
            screen.type("xa");
            app.awaitOnScreen("H=");
            screen.setClipboard("1,234.5");
            screen.xdotool("key Escape");
            eventually(() -> assertThat(app.step("screen")).doesNotContain("H="));
            screen.xdotool("key ctrl+v");
            app.awaitOnScreen("1,234.5");
            screen.type("2*");
            app.awaitOnScreen("2,469");

            screen.xdotool("key ctrl+e");
            app.awaitTitle("mastermind.bas - Typein CPC 6128");
            // A slow machine may leave a key down for long enough to repeat.
            app.step("type SPEED KEY 255,255", "ready");
            screen.type("run\n");
            app.awaitOnScreen("MASTERMIND");
            screen.xdotool("key ctrl+e");
            app.awaitTitle("pawn-race.hp32s - Typein HP-32S");
            screen.xdotool("key ctrl+c");
            eventually(() -> assertThat(screen.clipboard()).isEqualTo("2469"));
            screen.xdotool("key ctrl+q");
            assertThat(app.awaitExit()).isZero();
            assertThat(app.errors()).isEmpty();
        }
    }

    @Test
    void aTypedProgramOutlivesTheProcessAndOneClickBringsItBack() throws IOException {
        App.writeSettings(home, "cpc-width=500\ncpc-height=300\n");
        try (App app = App.open(screen, home, "cpc --empty")) {
            app.step("type 10 REM precious", "ready");
            app.terminate();
        }
        try (App app = App.open(screen, home, "cpc --empty")) {
            eventually(() -> {
                app.click(300, 248);
                assertThat(app.step("listing")).contains("10 REM precious");
            });
        }
    }

    @Test
    void filesAreOpenedAndSavedThroughTheDesktopsDialog() throws IOException {
        Path answer = home.resolve("answer");
        Path listing = Files.writeString(home.resolve("my game.bas"), "10 PRINT 6*7\n");
        App.writeSettings(home, "hp32s-width=300\nhp32s-height=400\ncpc-width=384\ncpc-height=324\n");

        try (App app = new App(screen, home, App.dialogAnswering(answer), "hp32s --empty --debug")) {
            eventually(app::focus);
            Files.writeString(answer, listing.toString());
            screen.xdotool("key ctrl+o");
            app.awaitTitle(listing.getFileName() + " - Typein CPC 6128");
            app.awaitOnScreen(" 42");
            Files.writeString(answer, home.resolve("copy").toString());
            app.step("type SPEED KEY 255,255", "ready");
            screen.type("20 end\n");
            screen.xdotool("key ctrl+s");
            eventually(() -> assertThat(listing).hasContent("10 PRINT 6*7\n20 END"));

            app.step("type NEW", "ready", "wait 0.3");
            screen.type("10 cls\n");
            screen.xdotool("key ctrl+q");
            app.awaitQuestion();
            screen.xdotool("key Return");
            assertThat(app.awaitExit()).isZero();
            assertThat(home.resolve("copy.bas")).hasContent("10 CLS");
        }
    }

    @Test
    void aScriptRecordsAndQuitsWithNoSoundDevice() throws IOException {
        Files.writeString(home.resolve("steps"), "type PRINT CHR$(7)\nrecord beep.wav\nwait 0.2\nquit\necho never\n");
        try (App app = new App(screen, home, Map.of("ALSOFT_DRIVERS", "alsa"), "cpc --empty --script steps")) {
            assertThat(app.awaitExit()).isZero();
            assertThat(app.errors()).isEmpty();
            assertThat(Files.size(home.resolve("beep.wav"))).isBetween(36_000L, 42_000L);
        }
    }

    @Test
    void aScriptThatWaitsForInputHoldsUpNeitherTheWindowNorTheLastWrite() throws IOException {
        App.writeSettings(home, "cpc-width=384\ncpc-height=324\n");
        try (App app = new App(screen, home, Map.of(), "cpc --empty --script -")) {
            eventually(app::focus);
            assertThat(app.step("clock")).isEqualTo(app.step("clock"));
            app.step("record last.gif", "wait 0.1");
            screen.xdotool("key ctrl+q");
            assertThat(app.awaitExit()).isZero();
            assertThat(home.resolve("last.gif")).isNotEmptyFile();
        }
    }

    @Test
    void aRaspberryPisOpenGlShowsTheCpcAndTheMenus() throws IOException {
        App.writeSettings(home, "cpc-width=384\ncpc-height=324\n");
        Map<String, String> pi = Map.of("MESA_GL_VERSION_OVERRIDE", "3.1", "MESA_GLSL_VERSION_OVERRIDE", "140");
        try (App app = new App(screen, home, pi, "cpc --empty --debug")) {
            app.step("type BORDER 6", "ready");
            eventually(() -> {
                BufferedImage picture = app.picture();
                assertThat(picture.getRGB(380, 60) >> 16 & 0xFF).as("red").isGreaterThan(200);
                assertThat(picture.getRGB(380, 10) & 0xFFFFFF)
                        .as("the menu bar")
                        .isEqualTo(0x20232A);
            });
        }
    }

    @Test
    void aMissingFileIsOneLine() throws IOException {
        assertFails(screen, Map.of(), "cpc lost.bas", "lost.bas: no such file");
    }

    @Test
    void noDisplayIsOneLine() throws IOException {
        assertFails(screen, Map.of("DISPLAY", ""), "hp32s", "no display to open a window on; run with --headless");
    }

    @Test
    void noOpenGlIsOneLine() throws IOException {
        try (Screen plain = new Screen("-extension", "GLX")) {
            assertFails(plain, Map.of(), "hp32s", "no OpenGL 3.1; update its driver, or run with --headless");
        }
    }

    private void assertFails(Screen on, Map<String, String> environment, String arguments, String message)
            throws IOException {
        try (App app = new App(on, home, environment, arguments)) {
            assertThat(app.awaitExit()).isOne();
            assertThat(app.errors()).contains(message).hasLineCount(1);
        }
    }
}
