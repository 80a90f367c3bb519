package typein.runner.scan;

import boofcv.concurrency.BoofConcurrency;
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

    private static final int SMALLEST_SIDE = 16;

    static {
        // Its threads cost more than they save on pictures of this size.
        BoofConcurrency.USE_CONCURRENT = false;
    }

    private final List<Scan.Page> pages = new ArrayList<>();
    private final List<List<List<Scan.Glyph>>> columns = new ArrayList<>();
    private final Map<Shape, Integer> shapeNumbers = new HashMap<>();
    private final DoubleConsumer progress;
    private final boolean keepsPages;
    private double done;
    private double share;
    private int shapeCount;

    private PageScanner(DoubleConsumer progress, boolean keepsPages) {
        this.keepsPages = keepsPages;
        this.progress = progress;
    }

    /**
     * Scans the pages of one listing, in order.
     *
     * @param progress is told how much is done, from 0 to 1; it may throw to stop the scan
     * @throws InputException if a file is no picture, is too large or shows no listing
     */
    public static Scan scan(List<Path> files, DoubleConsumer progress) {
        return new PageScanner(progress, true).read(files);
    }

    /** The same for the text and the doubts alone. Its pages have no pixels, which would take megabytes each. */
    public static Scan scan(List<Path> files) {
        return new PageScanner(done -> {}, false).read(files);
    }

    private Scan read(List<Path> files) {
        for (Path file : files) {
            Pictures.checkCount(file, files.size());
            HostFiles.requireExists(file);
        }
        files.forEach(file -> read(file, 1.0 / files.size()));
        progress.accept(1);
        return new Scan(pages, columns);
    }

    private void read(Path file, double shareOfFile) {
        String name = file.toString();
        int before = pages.size();
        Pictures.read(
                file,
                count -> {
                    Pictures.checkCount(file, pages.size() + count);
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
        Shapes shapes = new Shapes(reading.marks, reading.sheet.ink);
        report(0.75);
        Cipher.solve(shapes, reading.columns);
        pages.add(keepsPages ? reading.sheet.page(name) : new Scan.Page(name, 0, 0, new byte[0]));
        for (List<List<RowCell>> column : reading.columns) {
            columns.add(column.stream()
                    .map(row -> row.stream().map(this::glyph).toList())
                    .toList());
        }
        shapeNumbers.clear();
    }

    /** Tries the picture as it is; only if that shows little, turned by each quarter; and then through each lens. */
    private FirstReading rightWayUp(Ink ink) {
        Lie bestLie = Lie.of(ink, 0);
        FirstReading best = read(ink, bestLie, InkSheet.Lens.USUAL);
        for (int turns = 1; turns < 4 && best.statements < FirstReading.CONVINCING; turns++) {
            report(0.2 + 0.05 * turns);
            Lie lie = Lie.of(ink, turns);
            FirstReading reading = read(ink, lie, InkSheet.Lens.USUAL);
            if (reading.statements > best.statements) {
                best = reading;
                bestLie = lie;
            }
        }
        for (InkSheet.Lens lens : List.of(InkSheet.Lens.SOFT, InkSheet.Lens.CLOSE)) {
            if (!best.isClear()) {
                report(0.5);
                FirstReading reading = read(ink, bestLie, lens);
                best = reading.legibility() > 1.03 * best.legibility() ? reading : best;
            }
        }
        return best;
    }

    private FirstReading read(Ink ink, Lie lie, InkSheet.Lens lens) {
        return new FirstReading(new InkSheet(ink, lie, lens), pages.size());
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
        int shape = shapeNumbers.computeIfAbsent(mark.shape, unnumbered -> shapeCount++);
        return new Scan.Glyph(slot.character(), shape, rivals.toString(), slot.box());
    }
}
