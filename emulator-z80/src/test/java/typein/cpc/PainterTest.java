package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PainterTest {
    /** While the monitor pulls its lines into step, a picture may start at any pixel. */
    @Test
    void aPictureThatRunsOffTheLastLineStopsAtItsEdge() {
        Painter painter = new Painter();
        painter.setInks(new int[] {5});
        for (int mode = 0; mode < 4; mode++) {
            for (int x = 0; x < Monitor.PIXELS_PER_MICRO; x++) {
                painter.begin(Monitor.LEFT_EDGE - x, Monitor.TOP_EDGE + Monitor.HEIGHT - 1);
                painter.setSignal(Painter.signal(Crtc.PICTURE, mode));
                painter.paint(new byte[100], 0, 50);
                byte[] pixels = painter.picture().pixels();
                assertThat(Arrays.copyOfRange(pixels, pixels.length - Monitor.WIDTH, pixels.length))
                        .containsOnly(5);
            }
        }
    }
}
