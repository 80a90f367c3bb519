package typein.runner.scan;

import boofcv.alg.misc.ImageMiscOps;
import boofcv.concurrency.BoofConcurrency;
import boofcv.struct.image.GrayF32;
import boofcv.struct.image.GrayU8;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import typein.machine.InputException;
import typein.runner.files.HostFiles;

/** Reads a BASIC listing from pictures of its pages. */
public final class PageScanner {
    private static final int MOST_BYTES = 200 << 20;
    private static final int SMALLEST_SIDE = 16;

    static {
        // Its threads cost more than they save on pictures of this size.
        BoofConcurrency.USE_CONCURRENT = false;
    }

    /** The picture one way up, and how its rows then lie, which is the same through every lens. */
    private record Turned(GrayF32 ink, Lie lie) {
        Turned(GrayF32 ink) {
            this(ink, Lie.of(ink));
        }
    }

    private final List<Scan.Page> pages = new ArrayList<>();
    private final List<List<List<Scan.Glyph>>> columns = new ArrayList<>();
    private final Map<Shape, Integer> shapeNumbers = new HashMap<>();
    private final DoubleConsumer progress;
    private double done;
    private double share;

    private PageScanner(DoubleConsumer progress) {
        this.progress = progress;
    }

    /**
     * Scans the pages of one listing, in order.
     *
     * @param progress is told how much is done, from 0 to 1; it may throw to stop the scan
     * @throws InputException if a file is no picture, is too large or shows no listing
     */
    public static Scan scan(List<Path> files, DoubleConsumer progress) {
        PageScanner scanner = new PageScanner(progress);
        for (Path file : files) {
            Pictures.checkCount(file.toString(), files.size());
            HostFiles.requireExists(file);
        }
        for (Path file : files) {
            scanner.read(file.toString(), HostFiles.read(file, MOST_BYTES), 1.0 / files.size());
        }
        progress.accept(1);
        return new Scan(scanner.pages, scanner.columns);
    }

    private void read(String name, byte[] file, double shareOfFile) {
        int before = pages.size();
        Pictures.read(
                name,
                file,
                count -> {
                    Pictures.checkCount(name, pages.size() + count);
                    share = shareOfFile / count;
                },
                picture -> {
                    read(name, picture);
                    done += share;
                });
        if (pages.size() == before) {
            throw new InputException(name + ": no BASIC listing was found in the picture; it needs numbered lines in"
                    + " fixed-width type, sharp, with letters at least 10 pixels high");
        }
    }

    private void read(String name, GrayU8 picture) {
        if (Math.min(picture.width, picture.height) < SMALLEST_SIDE) {
            return;
        }
        report(0.1);
        FirstReading reading = rightWayUp(Light.ink(picture));
        if (reading.rows.isEmpty()) {
            return;
        }
        report(0.6);
        Shapes shapes = new Shapes(
                reading.rows.stream()
                        .flatMap(row -> RowCell.marks(row).stream())
                        .toList(),
                reading.sheet.ink);
        report(0.75);
        Cipher.solve(shapes, reading.columns);
        pages.add(reading.sheet.page(name));
        for (List<List<RowCell>> column : reading.columns) {
            columns.add(column.stream()
                    .map(row -> row.stream().map(this::glyph).toList())
                    .toList());
        }
    }

    /** Tries the picture as it is; only if that shows little, turned by each quarter; and then through each lens. */
    private FirstReading rightWayUp(GrayF32 upright) {
        Turned bestWay = new Turned(upright);
        FirstReading best = read(bestWay, InkSheet.Lens.USUAL);
        GrayF32 ink = upright;
        for (int turn = 1; turn < 4 && best.statements < FirstReading.CONVINCING; turn++) {
            report(0.2 + 0.05 * turn);
            ink = ImageMiscOps.rotateCW(ink, null);
            Turned way = new Turned(ink);
            FirstReading reading = read(way, InkSheet.Lens.USUAL);
            if (reading.statements > best.statements) {
                best = reading;
                bestWay = way;
            }
        }
        for (InkSheet.Lens lens : List.of(InkSheet.Lens.SOFT, InkSheet.Lens.CLOSE)) {
            if (!best.isClear()) {
                report(0.5);
                FirstReading reading = read(bestWay, lens);
                best = reading.legibility() > 1.03 * best.legibility() ? reading : best;
            }
        }
        return best;
    }

    private FirstReading read(Turned way, InkSheet.Lens lens) {
        return new FirstReading(InkSheet.of(way.ink, way.lie, lens), pages.size());
    }

    private void report(double ofPage) {
        progress.accept(done + share * ofPage);
    }

    private Scan.Glyph glyph(RowCell slot) {
        Mark mark = slot.mark();
        if (mark == null) {
            return new Scan.Glyph(' ', Scan.NO_SHAPE, "", slot.box());
        }
        StringBuilder rivals = new StringBuilder();
        (mark.rivals + mark.shape.rivals)
                .chars()
                .distinct()
                .filter(c -> c != slot.character())
                .forEach(rivals::appendCodePoint);
        int shape = shapeNumbers.computeIfAbsent(mark.shape, unnumbered -> shapeNumbers.size());
        return new Scan.Glyph(slot.character(), shape, rivals.toString(), slot.box());
    }
}
