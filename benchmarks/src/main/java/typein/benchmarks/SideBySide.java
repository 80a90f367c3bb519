package typein.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import typein.roms.FreeRoms;

/**
 * Runs each workload in MAME and in Typein, as whole processes on the same ROMs, and prints emulated seconds per CPU
 * second. But for the last row, a figure is a long run less a short one, which takes away start-up and typing.
 */
public final class SideBySide {
    private static final String MAME = System.getenv().getOrDefault("MAME", "/usr/games/mame");
    // In emulated seconds. The short run is long enough for MAME to type the longest listing, and for the JIT to
    // settle.
    private static final Runs MAME_RUNS = new Runs(30, 130);
    private static final Runs TYPEIN_RUNS = new Runs(240, 1140);
    private static final Runs WHOLE_MINUTE = new Runs(0, 60);
    private static final String DISC = "code.dsk";

    private record Runs(int shorter, int longer) {}

    private final List<String> typein;
    /** Kept, so that the last picture of each run can be looked at. */
    private final Path folder = Files.createTempDirectory("typein-benchmark");

    private SideBySide(List<String> typein) throws IOException {
        this.typein = typein;
        Path roms = Files.createDirectories(folder.resolve("roms/cpc6128"));
        Files.write(roms.resolve("cpc6128.rom"), FreeRoms.cpcSystem());
        Files.write(roms.resolve("cpcados.rom"), FreeRoms.cpcDisc());
        Files.write(folder.resolve(DISC), Workload.disc());
    }

    /** Arguments: the number of rounds, then the command that starts Typein. */
    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length < 2 || !args[0].matches("[1-9]\\d?")) {
            System.err.println(
                    "usage: benchmarks/run [ROUNDS | mame | waits | sizes | costs | scan | jmh [OPTION...]]");
            System.exit(2);
        }
        if (!Files.isExecutable(Path.of(MAME))) {
            System.err.println(MAME + " was not found; install Debian's mame, or set MAME to its path");
            System.exit(1);
        }
        new SideBySide(List.of(args).subList(1, args.length)).compare(Integer.parseInt(args[0]));
    }

    private void compare(int rounds) throws IOException, InterruptedException {
        System.out.println("| Times real speed | MAME | Typein `--render` | ratio | Typein | ratio |");
        System.out.println("| --- | --: | --: | --: | --: | --: |");
        for (Workload workload : Workload.values()) {
            row(workload.title, workload, rounds, MAME_RUNS, TYPEIN_RUNS);
        }
        row("a minute of the print loop, whole process", Workload.PRINT, rounds, WHOLE_MINUTE, WHOLE_MINUTE);
        System.err.println("The last picture of each workload is in " + folder);
    }

    private void row(String title, Workload workload, int rounds, Runs mameRuns, Runs typeinRuns)
            throws IOException, InterruptedException {
        Files.writeString(folder.resolve("workload.bas"), workload.listing);
        double[][] speeds = new double[3][rounds];
        for (int round = 0; round < rounds; round++) {
            speeds[0][round] = speed(seconds -> mame(workload, seconds), mameRuns);
            speeds[1][round] = speed(seconds -> typein(workload, seconds, "--render"), typeinRuns);
            speeds[2][round] = speed(seconds -> typein(workload, seconds), typeinRuns);
        }
        double mame = median(speeds[0]);
        double rendered = median(speeds[1]);
        double headless = median(speeds[2]);
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f | %.0f | %.1f | %.0f | %.1f |%n",
                title,
                mame,
                rendered,
                rendered / mame,
                headless,
                headless / mame);
    }

    private static List<String> mame(Workload workload, int seconds) {
        String options = "cpc6128 -rompath roms -video none -sound none -nothrottle -skip_gameinfo -noreadconfig"
                + " -snapshot_directory . -snapname mame-" + workload + " -autoboot_delay 2 -seconds_to_run " + seconds;
        List<String> command = new ArrayList<>(List.of(MAME));
        command.addAll(List.of(options.split(" ")));
        command.addAll(workload.needsDisc() ? List.of("-flop1", DISC) : List.of());
        command.addAll(List.of("-autoboot_command", (workload.listing + "run\n").replace("\n", "\\n")));
        return command;
    }

    private List<String> typein(Workload workload, int seconds, String... options) {
        List<String> command = new ArrayList<>(typein);
        command.addAll(List.of("cpc", "workload.bas", "--headless"));
        command.addAll(List.of(options));
        command.addAll(workload.needsDisc() ? List.of("--disc", DISC) : List.of());
        command.addAll(List.of("-e", "wait " + seconds, "-e", "screenshot typein-" + workload + ".png"));
        return command;
    }

    private double speed(IntFunction<List<String>> command, Runs runs) throws IOException, InterruptedException {
        double extraCpuSeconds = CpuTime.seconds(command.apply(runs.longer), folder)
                - (runs.shorter == 0 ? 0 : CpuTime.seconds(command.apply(runs.shorter), folder));
        return (runs.longer - runs.shorter) / extraCpuSeconds;
    }

    static double median(double[] values) {
        Arrays.sort(values);
        return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
    }
}
