package typein.firmware.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Seeded random lines, characters and fills in random windows, held against a plain model. The model's rule for lines
 * is the one that matched every pixel of 525 lines drawn by a 6128; graphics.txt has some of them.
 */
class DrawingTest {
    private static final int BUFFER = 0x1000;

    private final Os os = new Os();
    private Random random;
    private int[][] expected;
    private int xScale;
    private int inks;
    private int left;
    private int right;
    private int bottom;
    private int top;
    private int pen;
    private int paper;
    private int writeMode;
    private int mask;
    private boolean transparent;

    private void setUp(int mode) {
        random = new Random(mode);
        xScale = 4 >> mode;
        inks = 1 << xScale;
        os.call("SCR_SET_MODE", mode);
        os.call("SCR_SET_OFFSET", 0, random.nextInt(0x800));
        os.frames(1);
        expected = os.pixels();
    }

    private void chooseStyle() {
        left = random.nextInt(40) * 8 / xScale;
        right = (640 - random.nextInt(40) * 8) / xScale - 1;
        bottom = random.nextInt(100);
        top = 199 - random.nextInt(100);
        os.call("GRA_WIN_WIDTH", left * xScale, right * xScale);
        os.call("GRA_WIN_HEIGHT", bottom * 2, top * 2);
        pen = random.nextInt(inks);
        paper = random.nextInt(inks);
        writeMode = random.nextBoolean() ? 1 : random.nextInt(4);
        mask = random.nextBoolean() ? 0xFF : random.nextInt(256);
        transparent = random.nextBoolean();
        os.call("GRA_SET_PEN", pen);
        os.call("GRA_SET_PAPER", paper);
        os.call("SCR_ACCESS", writeMode);
        os.call("GRA_SET_LINE_MASK", mask);
        os.call("GRA_SET_BACK", transparent ? 1 : 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void linesHaveTheModelsPixels(int mode) {
        setUp(mode);
        for (int round = 0; round < 12; round++) {
            chooseStyle();
            for (int i = 0; i < 25; i++) {
                int reach = new int[] {6, 300, 900, 32_000}[random.nextInt(4)];
                int x = 320 + random.nextInt(-reach, reach);
                int y = 200 + random.nextInt(-reach, reach);
                int toX = random.nextInt(8) == 0 ? x : 640 - x + random.nextInt(-200, 200);
                int toY = random.nextInt(5) == 0 ? y : 400 - y + random.nextInt(-150, 150);
                boolean first = random.nextBoolean();
                os.call("GRA_SET_FIRST", first ? 1 : 0);
                os.call("GRA_MOVE_ABSOLUTE", x, y);
                os.call("GRA_LINE_ABSOLUTE", toX, toY);
                line(x / xScale, y / 2, toX / xScale, toY / 2, first);
            }
            assertScreen(round);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void charactersAreClippedPixelByPixel(int mode) {
        setUp(mode);
        for (int round = 0; round < 6; round++) {
            chooseStyle();
            for (int i = 0; i < 12; i++) {
                int x = (random.nextBoolean() ? left : right) - random.nextInt(-2, 10);
                int y = (random.nextBoolean() ? bottom : top) + random.nextInt(-2, 10);
                int code = random.nextInt(256);
                os.call("GRA_MOVE_ABSOLUTE", x * xScale, y * 2);
                os.call("GRA_WR_CHAR", code);
                for (int pixel = 0; pixel < 64; pixel++) {
                    int row = os.cpc.memory().lowerRom(0x3800 + code * 8 + pixel / 8);
                    dot(x + pixel % 8, y - pixel / 8, (row << pixel % 8 & 0x80) != 0);
                }
            }
            assertScreen(round);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void fillReachesAllThatIsJoinedToItsStart(int mode) {
        setUp(mode);
        for (int round = 0; round < 8; round++) {
            chooseStyle();
            right = Math.min(right, left + 47);
            top = Math.min(top, bottom + 40);
            os.call("GRA_WIN_WIDTH", left * xScale, right * xScale);
            os.call("GRA_WIN_HEIGHT", bottom * 2, top * 2);
            os.call("GRA_SET_PEN", pen = 1);
            for (int address = 0xC000; address <= 0xFFFF; address++) {
                os.poke(address, random.nextInt() & random.nextInt());
            }
            expected = os.pixels();
            int x = random.nextInt(left, right + 1);
            int y = random.nextInt(bottom, top + 1);
            int ink = random.nextInt(1, inks);
            os.call("GRA_MOVE_ABSOLUTE", x * xScale, y * 2);
            os.cpu.setAf(ink << 8);
            os.call("GRA_FILL", 0x4000, BUFFER);
            assertThat(os.cpu.af() & 1).as("carry").isOne();
            fill(x, y, ink);
            assertScreen(round);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void boxesRollAndFillAtAnyOffset(int mode) {
        setUp(mode);
        for (int address = 0xC000; address <= 0xFFFF; address++) {
            os.poke(address, random.nextInt());
        }
        for (int round = 0; round < 12; round++) {
            os.call("SCR_SET_OFFSET", 0, random.nextInt(0x800));
            expected = os.pixels();
            int[] columns = random.ints(2, 0, 80 / xScale).sorted().toArray();
            int[] rows = random.ints(2, 0, 25).sorted().toArray();
            boolean up = random.nextBoolean();
            int ink = random.nextInt(inks);
            os.call("SCR_INK_ENCODE", ink);
            os.cpu.setBc(up ? 0x100 : 0);
            os.call("SCR_SW_ROLL", columns[1] << 8 | rows[1], columns[0] << 8 | rows[0]);
            int[][] before = Arrays.stream(expected).map(int[]::clone).toArray(int[][]::new);
            for (int line = rows[0] * 8; line < rows[1] * 8 + 8; line++) {
                int from = up ? line + 8 : line - 8;
                boolean fresh = from < rows[0] * 8 || from >= rows[1] * 8 + 8;
                for (int x = columns[0] * 8; x < columns[1] * 8 + 8; x++) {
                    expected[199 - line][x] = fresh ? ink : before[199 - from][x];
                }
            }
            assertScreen(round);
        }
    }

    private void assertScreen(int round) {
        int[][] actual = os.pixels();
        for (int y = 0; y < actual.length; y++) {
            assertThat(Arrays.mismatch(actual[y], expected[y]))
                    .as("the first wrong x in line %d, round %d", y, round)
                    .isEqualTo(-1);
        }
    }

    private void line(int x0, int y0, int x1, int y1, boolean first) {
        long dx = Math.abs(x1 - x0);
        long dy = Math.abs(y1 - y0);
        boolean steep = dx < dy;
        boolean reversed = steep ? y1 < y0 : x1 < x0;
        int startX = reversed ? x1 : x0;
        int startY = reversed ? y1 : y0;
        int side = Integer.signum(steep ? x1 - x0 : y1 - y0) * (reversed ? -1 : 1);
        long along = Math.max(dx, dy);
        for (int i = 0; i <= along; i++) {
            int across = along == 0 ? 0 : side * (int) ((2 * i * Math.min(dx, dy) + along) / (2 * along));
            int x = startX + (steep ? across : i);
            int y = startY + (steep ? i : across);
            if (inside(x, y) && (first || x != x0 || y != y0)) {
                dot(x, y, mask >= 0x80);
                mask = (mask << 1 | mask >> 7) & 0xFF;
            }
        }
    }

    private void dot(int x, int y, boolean inPen) {
        if (inside(x, y) && (inPen || !transparent)) {
            int ink = inPen ? pen : paper;
            int old = expected[y][x];
            expected[y][x] = new int[] {ink, old ^ ink, old & ink, old | ink}[writeMode];
        }
    }

    private void fill(int startX, int startY, int ink) {
        Deque<int[]> waiting = new ArrayDeque<>();
        waiting.push(new int[] {startX, startY});
        while (!waiting.isEmpty()) {
            int[] point = waiting.pop();
            int x = point[0];
            int y = point[1];
            if (inside(x, y) && expected[y][x] != pen && expected[y][x] != ink) {
                expected[y][x] = ink;
                waiting.addAll(Arrays.asList(new int[][] {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}));
            }
        }
    }

    private boolean inside(int x, int y) {
        return x >= left && x <= right && y >= bottom && y <= top;
    }
}
