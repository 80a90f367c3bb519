package typein.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a user waits for, as CPU time of the whole process, beside release 1. The two take turns. */
public final class Waits {
    private static final int ROUNDS = 5;
    private static final int CHECKED_FILES = 300;

    private final List<String> launchers;
    private final Path folder = Files.createTempDirectory("typein-waits");
    private final Listings listings = new Listings();

    private Waits(List<String> launchers) throws IOException {
        this.launchers = launchers;
    }

    /** Arguments: release 1's launcher, this release's, and a case file that both pass. */
    public static void main(String[] args) throws IOException, InterruptedException {
        new Waits(List.of(args[0], args[1])).run(args[2]);
    }

    private void run(String cases) throws IOException, InterruptedException {
        System.out.println("| CPU seconds | Release 1 | Now | ratio |\n| --- | --: | --: | --: |");
        double[] small = row("A ten-line listing, start to exit", listing("small.bas", 10), "--headless");
        double[] large = row("A 30 KB listing", listing("large.bas", 580), "--headless");
        print("30 KB against ten lines", large[0] / small[0], large[1] / small[1]);
        List<String> check = new ArrayList<>(List.of("check"));
        for (int i = 0; i < CHECKED_FILES; i++) {
            check.add(listing(i + ".bas", 60));
        }
        row("`check` of 300 files of 3 KB", check.toArray(String[]::new));
        row("`test` of a case file", "test", cases);
        Files.writeString(folder.resolve("loop.bas"), Workload.PRINT.listing);
        row("A GIF of 10 s", "loop.bas", "--headless", "-e", "record a.gif", "-e", "wait 10", "-e", "endrecord");
        row("A sum on the calculator", "hp32s", "--headless", "-e", "keys 6 ENTER 7 *", "-e", "screen");
        if (System.getenv("DISPLAY") != null) {
            row("The window, to its first picture", "cpc", "-e", "wait 0.02", "-e", "quit");
        }
    }

    private double[] row(String what, String... arguments) throws IOException, InterruptedException {
        double[][] seconds = new double[launchers.size()][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < launchers.size(); i++) {
                List<String> command = new ArrayList<>(List.of(launchers.get(i)));
                command.addAll(List.of(arguments));
                seconds[i][round] = CpuTime.seconds(command, folder);
            }
        }
        double[] medians = {SideBySide.median(seconds[0]), SideBySide.median(seconds[1])};
        print(what, medians[0], medians[1]);
        return medians;
    }

    private String listing(String name, int lines) throws IOException {
        Files.writeString(folder.resolve(name), listings.next(lines));
        return name;
    }

    static void print(String what, double before, double now) {
        System.out.printf(Locale.ROOT, "| %s | %.2f | %.2f | %.2f |%n", what, before, now, now / before);
    }
}
