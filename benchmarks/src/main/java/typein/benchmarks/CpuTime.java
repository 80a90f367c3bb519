package typein.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** User and system time of a process and all its threads, the JIT's and the collector's too, as the shell counts them. */
final class CpuTime {
    private static final Pattern SHELL_TIME = Pattern.compile("(\\d+)m([\\d.]+)s");

    private CpuTime() {}

    /** It runs in the folder, and keeps its settings there. */
    static double seconds(List<String> command, Path folder) throws IOException, InterruptedException {
        List<String> timed = new ArrayList<>(List.of("sh", "-c", "\"$@\" >log.txt 2>&1 && times", "sh"));
        timed.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(timed).directory(folder.toFile());
        builder.environment().put("SDL_VIDEODRIVER", "dummy");
        builder.environment().put("SDL_AUDIODRIVER", "dummy");
        builder.environment().put("LC_NUMERIC", "C");
        builder.environment().put("XDG_CONFIG_HOME", folder.toString());
        builder.environment().put("XDG_DATA_HOME", folder.toString());
        Process process = builder.start();
        String times = new String(process.getInputStream().readAllBytes(), StandardCharsets.US_ASCII);
        if (process.waitFor() != 0) {
            throw new IOException(command.get(0) + " failed; see " + folder.resolve("log.txt"));
        }
        return SHELL_TIME
                .matcher(times)
                .results()
                .mapToDouble(time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
                .sum();
    }
}
