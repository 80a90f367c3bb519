package typein.window.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.hp.panel.Key;

class LayoutTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            plain,            400,  800, 400,  800, 1
            Windows at 150%,  600, 1200, 600, 1200, 1.5
            X11 at 192 dpi,   800, 1600, 800, 1600, 2
            Wayland at 150%,  600, 1200, 400,  800, 1.5
            Retina,           800, 1600, 400,  800, 2
            very wide,       3000,  300, 3000, 300, 1
            """)
    void aClickOnThePixelsOfAKeyPressesThatKeyAlone(
            String name, int pixelWidth, int pixelHeight, int width, int height, float scale) {
        Viewport viewport = new Viewport(pixelWidth, pixelHeight, width, scale);
        FaceLayout layout = new FaceLayout(viewport.bounds());
        double unitsPerPixel = (double) width / pixelWidth;
        for (Key key : Key.values()) {
            Box drawn = viewport.toPixels(layout.inWindow(FaceLayout.cap(key)));
            for (float[] corner : new float[][] {{drawn.x(), drawn.y()}, {drawn.right(), drawn.bottom()}}) {
                Vector2f mouse = viewport.toPoints(corner[0] * unitsPerPixel, corner[1] * unitsPerPixel);
                assertThat(Arrays.stream(Key.values())
                                .filter(it -> layout.target(it).contains(mouse.x, mouse.y)))
                        .containsExactly(key);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1920, 1080", "300, 900", "768, 544"})
    void aPictureKeepsItsShapeInTheMiddleOfAnyWindow(int width, int height) {
        Box window = new Box(0, 28, width, height);
        Box picture = window.fit(768, 544);
        assertThat(picture.width() / picture.height()).isCloseTo(768f / 544, within(0.001f));
        assertThat(Math.max(picture.width() / width, picture.height() / height)).isCloseTo(1, within(0.001f));
        assertThat(picture.centreX()).isCloseTo(window.centreX(), within(0.01f));
        assertThat(picture.centreY()).isCloseTo(window.centreY(), within(0.01f));
    }

    @Test
    void aNarrowStatusBarKeepsWhatMattersMost() {
        List<String> words = List.of("F12: keys", "Muted", "Tape");
        assertThat(StatusBar.lastThatFit(words, String::length, 18)).isEqualTo(words);
        assertThat(StatusBar.lastThatFit(words, String::length, 17)).containsExactly("Muted", "Tape");
        assertThat(StatusBar.lastThatFit(words, String::length, 0)).containsExactly("Tape");
    }

    @Test
    void theGreenMonitorGrowsBrighterWithTheFirmwaresColourNumber() {
        // Firmware colours 0, 1, 2, 3, 8, 9, 13, 17, 18, 25 and 26.
        int[] colours = {
            0x000201, 0x00026B, 0x0C02F4, 0x6C0201, 0xF302F4, 0x027801, 0x6E7D6B, 0xFA80F9, 0x02F001, 0xF3F36D, 0xFFF3F9
        };
        assertThat(Arrays.stream(Phosphor.green(colours))
                        .map(rgb -> rgb >> 8 & 0xFF)
                        .toArray())
                .isSorted()
                .doesNotHaveDuplicates()
                .endsWith(0xFF);
    }
}
