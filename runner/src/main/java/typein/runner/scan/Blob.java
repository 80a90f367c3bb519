package typein.runner.scan;

import boofcv.alg.filter.binary.LinearContourLabelChang2004;
import boofcv.alg.filter.binary.ThresholdImageOps;
import boofcv.struct.ConnectRule;
import boofcv.struct.image.GrayF32;
import boofcv.struct.image.GrayS32;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The box round a patch of ink: a letter, some that touch, part of one, or dirt. */
record Blob(int left, int top, int right, int bottom) {
    private static final float THRESHOLD = 0.36f;
    private static final double TALLEST = 5 * InkSheet.ROW_PITCH;
    private static final int HALO = 2;

    /** Frames, upright rules and drawings are wiped from the ink on the way, so that no cell takes them in. */
    static List<Blob> all(GrayF32 ink) {
        GrayS32 labels = new GrayS32(ink.width, ink.height);
        LinearContourLabelChang2004 labeller = new LinearContourLabelChang2004(ConnectRule.EIGHT);
        labeller.process(ThresholdImageOps.threshold(ink, null, THRESHOLD, false), labels);
        int[][] boxes = new int[labeller.getContours().size + 1][];
        for (int y = 0; y < ink.height; y++) {
            for (int x = 0; x < ink.width; x++) {
                int label = labels.data[y * ink.width + x];
                if (label != 0) {
                    if (boxes[label] == null) {
                        boxes[label] = new int[] {x, y, x, y};
                    }
                    int[] box = boxes[label];
                    box[0] = Math.min(box[0], x);
                    box[2] = Math.max(box[2], x + 1);
                    box[3] = y + 1;
                }
            }
        }
        wipeFrames(ink, labels, boxes);
        List<Blob> blobs = new ArrayList<>();
        for (int[] box : boxes) {
            if (box != null) {
                blobs.add(new Blob(box[0], box[1], box[2], box[3]));
            }
        }
        return blobs;
    }

    private static void wipeFrames(GrayF32 ink, GrayS32 labels, int[][] boxes) {
        for (int y = HALO; y < ink.height - HALO; y++) {
            for (int x = HALO; x < ink.width - HALO; x++) {
                int[] box = boxes[labels.data[y * ink.width + x]];
                if (box != null && box[3] - box[1] > TALLEST) {
                    for (int row = y - HALO; row <= y + HALO; row++) {
                        Arrays.fill(ink.data, row * ink.width + x - HALO, row * ink.width + x + HALO + 1, 0);
                    }
                }
            }
        }
    }

    /** About the height of a capital. */
    static double letterHeight(List<Blob> blobs) {
        double[] heights = blobs.stream()
                .filter(blob -> blob.height() >= 7 && blob.height() < 90 && blob.width() > blob.height() / 3)
                .mapToDouble(Blob::height)
                .toArray();
        double usual = Fit.quantile(heights, 0.7);
        return Math.max(
                7,
                Fit.quantile(
                        Arrays.stream(heights)
                                .filter(h -> h > usual / 2 && h < usual * 1.6)
                                .toArray(),
                        0.7));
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
