package typein.benchmarks.scan;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import typein.machine.InputException;
import typein.runner.scan.PageScanner;
import typein.runner.scan.Scan;

/**
 * Measures the scanner on generated pages, all in faces that are held out of the templates. Arguments: a folder to keep
 * the pages in, the first page's number, how many, and listings to take the lines from. A number always gives the same
 * page, and a page that is in the folder is used again.
 */
public final class ScanTrial {
    private static final int LINES = 40;

    /** Lines printed and read exactly; and of those that were not, the ones with an unsure character. */
    record Tally(int lines, int exact, int flagged, int falseAlarms) {
        Tally plus(Tally other) {
            return new Tally(
                    lines + other.lines, exact + other.exact, flagged + other.flagged, falseAlarms + other.falseAlarms);
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%d of %d exact (%.1f%%); doubt shown on %d wrong and %d right",
                    exact,
                    lines,
                    100.0 * exact / lines,
                    flagged,
                    falseAlarms);
        }
    }

    private ScanTrial() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        int first = Integer.parseInt(args[1]);
        List<List<String>> listings = new ArrayList<>();
        for (String file : List.of(args).subList(3, args.length)) {
            listings.add(Files.readAllLines(Path.of(file)).stream()
                    .map(String::strip)
                    .toList());
        }
        Map<String, Tally> totals = new TreeMap<>();
        for (int number = first; number < first + Integer.parseInt(args[2]); number++) {
            trial(folder, number, listings, totals);
        }
        totals.forEach((kind, tally) -> System.out.println(kind + ": " + tally));
    }

    private static void trial(Path folder, int number, List<List<String>> listings, Map<String, Tally> totals)
            throws IOException {
        Random random = new Random(new SplittableRandom(number).nextLong());
        List<String> listing = listings.get(random.nextInt(listings.size()));
        int start = random.nextInt(Math.max(1, listing.size() - LINES));
        List<String> lines = listing.subList(start, Math.min(listing.size(), start + LINES));
        boolean isTypeset = number % 2 == 0;
        Wear wear = Wear.values()[number / 2 % Wear.values().length];
        Typeface face = isTypeset
                ? Fonts.typeface(Fonts.HELD_OUT.get(random.nextInt(Fonts.HELD_OUT.size())))
                : Pins.ofBitmapFont(Pins.HELD_OUT.get(random.nextInt(Pins.HELD_OUT.size())))
                        .struck(random);
        Magazine magazine = Magazine.any(random);
        Flaw flaw = random.nextBoolean() ? Flaw.NONE : Flaw.values()[random.nextInt(Flaw.values().length)];
        Path file = folder.resolve(number + "." + wear.format);
        if (!Files.exists(file)) {
            BufferedImage page = magazine.print(lines, face, random);
            magazine.surround(page, random);
            ImageIO.write(
                    wear.apply(flaw.apply(page, magazine.pitch(), random), magazine.pitch(), random),
                    wear.format,
                    file.toFile());
        }
        long began = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        List<Scan.Line> read = List.of();
        try {
            read = PageScanner.scan(List.of(file)).lines();
        } catch (InputException e) {
            System.out.println(e.getMessage());
        }
        double seconds = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - began) / 1e9;
        Tally tally = tally(lines, read);
        String kind = (isTypeset ? "typeset, " : "dot matrix, ") + wear.name().toLowerCase(Locale.ROOT);
        System.out.printf(
                Locale.ROOT,
                "%d %s, %s, %s, %s: %d of %d, %.1f s%n",
                number,
                kind,
                face.name(),
                magazine,
                flaw,
                tally.exact(),
                tally.lines(),
                seconds);
        for (Scan.Line line : read) {
            if (!lines.contains(line.text())) {
                String head = line.text().split(" ", 2)[0] + " ";
                System.out.println("    read " + line.text());
                lines.stream()
                        .filter(printed -> printed.startsWith(head))
                        .forEach(printed -> System.out.println("     for " + printed));
            }
        }
        List<String> heads =
                read.stream().map(line -> line.text().split(" ", 2)[0]).toList();
        lines.stream()
                .filter(line -> !heads.contains(line.split(" ", 2)[0]))
                .forEach(line -> System.out.println("    lost " + line));

        totals.merge(kind, tally, Tally::plus);
        totals.merge(isTypeset ? "all typeset" : "all dot matrix", tally, Tally::plus);
    }

    static Tally tally(List<String> printed, List<Scan.Line> read) {
        List<String> texts = read.stream().map(Scan.Line::text).toList();
        List<String> unsure = read.stream()
                .filter(line -> line.glyphs().stream().anyMatch(Scan.Glyph::unsure))
                .map(Scan.Line::text)
                .toList();
        int falseAlarms = (int) unsure.stream().filter(printed::contains).count();
        return new Tally(
                printed.size(),
                (int) printed.stream().filter(texts::contains).count(),
                unsure.size() - falseAlarms,
                falseAlarms);
    }
}
