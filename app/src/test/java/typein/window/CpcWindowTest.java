package typein.window;

import static org.assertj.core.api.Assertions.assertThat;
import static typein.window.Screen.eventually;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One real window with a CPC in it, worked with xdotool. */
@EnabledIfSystemProperty(named = "typein.full", matches = "true")
@Timeout(value = 200, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CpcWindowTest {
    private static final int MENU_BAR = 28;

    @TempDir
    static Path home;

    private static Screen screen;
    private static App app;

    private final StringBuilder printed = new StringBuilder();

    @BeforeAll
    static void open() throws IOException {
        screen = new Screen();
        App.writeSettings(home, "cpc-width=768\ncpc-height=596\n");
        app = App.open(screen, home, "cpc --empty --speed 4");
    }

    @AfterAll
    static void close() {
        if (app != null) {
            app.close();
        }
        screen.close();
    }

    @BeforeEach
    @Timeout(value = 100, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void switchOn() {
        // A slow machine may leave a key down for long enough to repeat.
        app.step("power", "type SPEED KEY 255,255:WIDTH 255:CLS", "ready", "printer");
    }

    @AfterEach
    void nothingWasSaid() {
        screen.run("setxkbmap", "us");
        assertThat(app.errors()).isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"us, ''", "gb, ''", "fr, ^", "de, ^`", "es, ^`"})
    void everyAsciiCharacterCanBeTyped(String layout, String deadKeys) {
        screen.run("setxkbmap", layout);
        app.step("type LINE INPUT a$:PRINT #8,a$", "ready");
        String direct = IntStream.rangeClosed(' ', '~')
                .filter(c -> deadKeys.indexOf(c) < 0)
                .mapToObj(Character::toString)
                .collect(Collectors.joining("", "aa", "11"));
        screen.type(direct);
        for (char accent : deadKeys.toCharArray()) {
            screen.xdotool("key " + (accent == '^' ? "dead_circumflex" : "dead_grave") + " space");
        }
        screen.xdotool("key Return");
        awaitPrinted(direct + deadKeys + "\n");
    }

    @Test
    void byPositionAzertysAIsTheCpcsQ() {
        screen.run("setxkbmap", "fr");
        screen.xdotool("key a ctrl+y a ctrl+shift+y a");
        app.awaitOnScreen("aqa");
    }

    @Test
    void aKeyIsHeldUntilTheWindowLosesFocus() {
        app.step("type WHILE INKEY(69):WEND:FOR i=1 TO 500:NEXT:PRINT #8,INKEY(69):WHILE INKEY(69)=0:WEND:PRINT #8,-1");
        screen.xdotool("keydown a");
        awaitPrinted(" 0 \n");
        screen.xdotool("mousemove 1399 1199 windowfocus " + screen.xdotool("search --maxdepth 0 --name ^"));
        awaitPrinted(" 0 \n-1 \n");
        screen.xdotool("keyup a");
        app.focus();
    }

    @Test
    void theCopyCursorAndEscapeNeedNoKeypad() {
        app.step("type CLS:PRINT \"go\"", "ready");
        screen.xdotool("key shift+Up shift+Up End End Left Delete F7 F10");
        app.awaitOnScreen("go\nReady\ng70");
        screen.xdotool("key Escape");
        app.awaitOnScreen("*Break*");
    }

    @Test
    void aListingIsPastedExactlyAndCopiedBack() {
        String listing = IntStream.rangeClosed(1, 40)
                .mapToObj(line -> line + "0 PRINT \"" + "aabb  £[]".repeat(line % 4) + "\"\n")
                .collect(Collectors.joining());
        screen.setClipboard(listing.replace("\n", "\r\n") + "PRINT #8,\"done\"\r\n");
        screen.xdotool("key ctrl+v");
        awaitPrinted("done\n");
        screen.xdotool("key ctrl+a");
        eventually(() -> assertThat(screen.clipboard()).isEqualTo(listing));
        screen.xdotool("key ctrl+c");
        eventually(() -> assertThat(screen.clipboard()).endsWith("PRINT #8,\"done\"\nReady\n"));
    }

    @Test
    void aPasteReachesAnInkeyLoopAndItsShortcutTypesNothing() {
        app.step("type WHILE k$<>\".\":k$=INKEY$:t$=t$+k$:WEND:PRINT #8,t$");
        screen.setClipboard("Mississippi 1100.");
        screen.xdotool("key shift+Insert");
        awaitPrinted("Mississippi 1100.\n");
    }

    @Test
    void holdingAKeyRewindsAndAStateCanBeRestored() {
        app.step("wait 1", "type PRINT \"saved\"", "ready");
        screen.xdotool("key ctrl+k");
        eventually(
                () -> assertThat(home.resolve("typein/states/cpc-6128-1.state")).exists());
        screen.xdotool("keydown ctrl keydown z");
        eventually(() -> {
            screen.xdotool("key c");
            assertThat(screen.clipboard()).doesNotContain("saved", "PRINT", "Mississippi");
        });
        screen.xdotool("keyup z keyup ctrl");
        assertThat(app.step("screen")).doesNotContain("saved");
        screen.xdotool("key ctrl+l");
        app.awaitOnScreen("saved");
    }

    @Test
    void theWindowShowsThePicturePixelForPixelAndTheMenuMakesItGreen() throws IOException {
        Path file = home.resolve("expected.png");
        app.step("type MODE 2:BORDER 6:PRINT \"Every pixel\":DRAW 639,399", "ready", "wait 0.1", "screenshot " + file);
        BufferedImage expected = ImageIO.read(file.toFile());
        eventually(() -> assertThat(differences(app.picture(), expected)).isZero());

        app.click(250, 14);
        app.click(452, 132);
        eventually(() -> {
            int border = app.picture().getRGB(760, 100);
            assertThat(border >> 8 & 0xFF).isGreaterThan(3 * (border >> 16 & 0xFF));
        });
        eventually(() ->
                assertThat(home.resolve("typein/settings.properties")).content().contains("green-monitor=true"));
        app.click(250, 14);
        app.click(405, 132);
        eventually(() -> assertThat(differences(app.picture(), expected)).isZero());
    }

    @Test
    void pausingStopsTheClock() {
        screen.xdotool("key ctrl+p");
        app.awaitTitle("Typein CPC 6128 (paused)");
        screen.xdotool("key x ctrl+p y");
        app.awaitTitle("Typein CPC 6128");
        app.awaitOnScreen("Ready\ny\n");
    }

    /** Messages lie over the lower part for a while, so only the upper is compared. */
    private static long differences(BufferedImage window, BufferedImage picture) {
        return IntStream.range(0, picture.getWidth() * 400)
                .filter(at -> {
                    int x = at % picture.getWidth();
                    int y = at / picture.getWidth();
                    return window.getRGB(x, MENU_BAR + y) != picture.getRGB(x, y);
                })
                .count();
    }

    private void awaitPrinted(String expected) {
        eventually(
                () -> assertThat(printed.append(app.step("printer")).toString().replace("\n", ""))
                        .isEqualTo(expected.replace("\n", "")));
    }
}
