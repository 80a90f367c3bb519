package typein.runner.scan;

import boofcv.alg.misc.ImageMiscOps;
import boofcv.struct.image.GrayU8;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** The box round a patch of ink: a letter, some that touch, part of one, or dirt. */
record Blob(int left, int top, int right, int bottom) {
    private static final float THRESHOLD = 0.36f;
    private static final double TALLEST = 5 * InkSheet.ROW_PITCH;
    private static final int HALO = 2;

    /** Frames, upright rules and drawings are wiped from the ink on the way, so that no cell takes them in. */
    static List<Blob> all(Ink ink) {
        // Each row has a clear bit after it, so that no stretch of ink goes on in the next.
        int stride = ink.width() + 1;
        BitSet dark = new BitSet(stride * ink.height());
        for (int y = 0; y < ink.height(); y++) {
            for (int x = 0; x < ink.width(); x++) {
                if (ink.get(y * ink.width() + x) > THRESHOLD) {
                    dark.set(y * stride + x);
                }
            }
        }
        BitSet unwiped = (BitSet) dark.clone();
        List<Blob> blobs = new ArrayList<>();
        for (int seed = dark.nextSetBit(0); seed >= 0; seed = dark.nextSetBit(seed)) {
            Blob blob = take(dark, stride, seed, stretch -> {});
            if (blob.height() > TALLEST) {
                take(unwiped, stride, seed, stretch -> stretch.wipe(ink.pixels()));
            }
            blobs.add(blob);
        }
        return blobs;
    }

    /** Clears the patch round a bit, and hands on each of its stretches along a row. */
    private static Blob take(BitSet dark, int stride, int seed, Consumer<Blob> stretches) {
        Deque<Blob> waiting = new ArrayDeque<>(List.of(takeStretch(dark, stride, seed)));
        Blob box = waiting.element();
        while (!waiting.isEmpty()) {
            Blob stretch = waiting.remove();
            stretches.accept(stretch);
            box = new Blob(
                    Math.min(box.left, stretch.left),
                    box.top,
                    Math.max(box.right, stretch.right),
                    Math.max(box.bottom, stretch.bottom));
            for (int y = stretch.top - 1; y <= stretch.bottom; y += 2) {
                for (int at = Math.max(0, y * stride + stretch.left - 1); at <= y * stride + stretch.right; at++) {
                    if (dark.get(at)) {
                        waiting.add(takeStretch(dark, stride, at));
                    }
                }
            }
        }
        return box;
    }

    private static Blob takeStretch(BitSet dark, int stride, int at) {
        int start = dark.previousClearBit(at) + 1;
        int end = dark.nextClearBit(at);
        dark.clear(start, end);
        return new Blob(start % stride, at / stride, end % stride, at / stride + 1);
    }

    private void wipe(GrayU8 ink) {
        ImageMiscOps.fillRectangle(ink, Ink.PAPER, left - HALO, top - HALO, width() + 2 * HALO, height() + 2 * HALO);
    }

    /** About the height of a capital. */
    static double letterHeight(List<Blob> blobs) {
        double[] heights = blobs.stream()
                .filter(blob -> blob.height() >= 7 && blob.height() < 90 && blob.width() > blob.height() / 3)
                .mapToDouble(Blob::height)
                .toArray();
        double usual = Fit.quantile(heights, 0.7);
        double[] near = Arrays.stream(heights)
                .filter(h -> h > usual / 2 && h < usual * 1.6)
                .toArray();
        return Math.max(7, Fit.quantile(near, 0.7));
    }

    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }

    double x() {
        return (left + right) / 2.0;
    }

    double y() {
        return (top + bottom) / 2.0;
    }
}
