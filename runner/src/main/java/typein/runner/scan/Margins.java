package typein.runner.scan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the left margins of a listing's columns: where runs of evenly spaced type start with a line number. */
final class Margins {
    private static final int CELLS_READ = 12;
    private static final int LONG_RUN = 8;
    private static final int PEAKS = 3;

    /** A line number, in a row whose digits are written 9. A checksum may come before it. */
    private static final Pattern NUMBERED =
            Pattern.compile("(?:\\S\\S{2}\\S +|[9A-F]{2} +(?=9))?9{1,5}(?: |$|(?<=99)[A-Z]{2})");

    private static final String DIGIT_LIKE = "0123456789OlI";

    /** A run that starts with a number, and the size of its type. */
    record Start(Run run, double pitch, double height) {
        double y() {
            return run.baseline();
        }
    }

    /** Starts under each other, from the top. */
    record Margin(List<Start> starts) {
        double pitch() {
            return Fit.median(starts, Start::pitch);
        }

        double height() {
            return Fit.median(starts, Start::height);
        }

        double top() {
            return starts.get(0).y();
        }

        double bottom() {
            return starts.get(starts.size() - 1).y();
        }

        /** How far it goes right for each pixel down. Numbers that are set flush right make steps, which do not count. */
        double lean() {
            List<Double> leans = new ArrayList<>();
            double height = height();
            for (int i = 0; i < starts.size(); i++) {
                for (int j = i + 1; j < Math.min(starts.size(), i + 9); j++) {
                    double down = starts.get(j).y() - starts.get(i).y();
                    leans.add((starts.get(j).run().left - starts.get(i).run().left) / Math.max(down, height));
                }
            }
            return starts.size() < 4 ? 0 : Fit.median(leans, d -> d);
        }

        /** The left edge of the nearest start, carried on to a row. */
        double x(double y, double lean) {
            Start nearest = Collections.min(starts, Comparator.comparingDouble(start -> Math.abs(start.y() - y)));
            return nearest.run().left + lean * (y - nearest.y());
        }
    }

    private record Spacing(double pitch, double weight) {}

    private Margins() {}

    static List<Margin> find(InkSheet sheet) {
        List<Run> runs = sheet.runs.stream()
                .sorted(Comparator.comparingDouble(Run::baseline))
                .toList();
        // Rows of DATA keep a time of their own, so a few pitches are tried.
        List<List<Spacing>> spacings =
                runs.stream().map(run -> spacings(sheet, run)).toList();
        List<Spacing> left =
                new ArrayList<>(spacings.stream().flatMap(List::stream).toList());
        List<Margin> best = List.of();
        for (int tries = 0; tries < PEAKS && !left.isEmpty() && 2 * starts(best) < runs.size(); tries++) {
            double usual = commonest(left);
            left.removeIf(spacing -> Math.abs(spacing.pitch() / usual - 1) < 0.08);
            List<Margin> found = find(sheet, runs, spacings, usual);
            best = starts(found) > 1.3 * starts(best) ? found : best;
        }
        return best;
    }

    private static int starts(List<Margin> margins) {
        return margins.stream().mapToInt(margin -> margin.starts().size()).sum();
    }

    private static List<Margin> find(InkSheet sheet, List<Run> runs, List<List<Spacing>> spacings, double usual) {
        List<List<Start>> chains = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            List<Spacing> possible = spacings.get(i);
            Spacing own = possible.stream()
                    .filter(spacing -> Math.abs(spacing.pitch() / usual - 1) < 0.08)
                    .findFirst()
                    .or(() -> possible.stream().findFirst())
                    .orElse(new Spacing(0, 0));
            boolean isLong = run.length() > 2 * LONG_RUN * usual;
            boolean trusted = own.weight() > 0 && (isLong || Math.abs(own.pitch() / usual - 1) < 0.15);
            double height = Fit.median(run.letters(3), Blob::height);
            Start start = new Start(run, trusted ? own.pitch() : usual, height);
            if (isNumbered(sheet, start)) {
                chainFor(chains, start).add(start);
            }
        }
        return chains.stream()
                .map(Margin::new)
                .filter(margin -> isClear(margin, runs))
                .toList();
    }

    private static List<Start> chainFor(List<List<Start>> chains, Start start) {
        List<Start> best = new ArrayList<>();
        for (List<Start> chain : chains) {
            Start last = chain.get(chain.size() - 1);
            double down = start.y() - last.y();
            boolean follows = down < 30 * start.height()
                    && Math.abs(start.run().left - last.run().left) < 3.4 * start.pitch() + 0.03 * down
                    && Math.abs(start.height() / last.height() - 1) < 0.25;
            best = follows && chain.size() > best.size() ? chain : best;
        }
        if (best.isEmpty()) {
            chains.add(best);
        }
        return best;
    }

    /** Numbers in the middle of lines may stand under each other too, but other rows run across them. */
    private static boolean isClear(Margin margin, List<Run> runs) {
        double lean = margin.lean();
        double pitch = margin.pitch();
        double reach = margin.starts().size() < 3 ? 4 * margin.height() : 0;
        long across = runs.stream()
                .filter(run -> run.baseline() > margin.top() - reach && run.baseline() < margin.bottom() + reach)
                .filter(run -> run.left < margin.x(run.baseline(), lean) - 4 * pitch
                        && run.right > margin.x(run.baseline(), lean))
                .count();
        return across <= margin.starts().size() / 3;
    }

    /** The pitches at which a run keeps time, the best first. Condensed type keeps it only faintly, but in every run. */
    private static List<Spacing> spacings(InkSheet sheet, Run run) {
        double height = run.height(0.75);
        if (run.length() < LONG_RUN * 0.8 * height) {
            return List.of();
        }
        int right = (int) Math.min(run.right, run.left + 26 * height);
        Beat.Profile profile = Beat.Profile.of(sheet.ink, run.left, right, x -> run.baseline(), height);
        List<Spacing> tried = new ArrayList<>();
        double length = right - run.left;
        for (double cells = length / (1.7 * height); cells < length / (0.45 * height); cells += 0.25) {
            double pitch = length / cells;
            Beat beat = profile.beat(run.left - length / 4, right + length / 4, x -> x / pitch);
            // The stems of letters keep double time, so the slower of two beats is preferred.
            double strength = beat.strength() / (beat.weight() + 1e-9) * Math.min(1, pitch / (0.8 * height));
            tried.add(new Spacing(pitch, strength * length));
        }
        return IntStream.range(1, tried.size() - 1)
                .filter(i -> tried.get(i).weight()
                        >= Math.max(tried.get(i - 1).weight(), tried.get(i + 1).weight()))
                .mapToObj(tried::get)
                .sorted(Comparator.comparingDouble(spacing -> -spacing.weight()))
                .limit(PEAKS)
                .filter(spacing -> Beat.agreement(profile.beats(spacing.pitch(), x -> x / spacing.pitch())) >= 0.8)
                .toList();
    }

    private static double commonest(List<Spacing> even) {
        return Collections.max(even, Comparator.comparingDouble(spacing -> support(spacing.pitch(), even)))
                .pitch();
    }

    private static double support(double pitch, List<Spacing> even) {
        return even.stream()
                .mapToDouble(other -> other.weight() * Math.max(0, 0.05 - Math.abs(other.pitch() / pitch - 1)))
                .sum();
    }

    private static boolean isNumbered(InkSheet sheet, Start start) {
        Run run = start.run();
        double pitch = start.pitch();
        double baseline = Fit.quantile(run.letters(6), Blob::bottom, 0.4);
        int right = (int) Math.min(run.right, run.left + 7 * pitch);
        double phase = Beat.sum(Beat.Profile.of(sheet.ink, run.left, right, x -> baseline, start.height())
                        .beats(pitch, x -> (x - run.left) / pitch))
                .phase();
        double first = run.left + pitch * (0.4 + Beat.wrapped(phase - 0.4));
        StringBuilder text = new StringBuilder();
        Matcher numbered = NUMBERED.matcher(text);
        for (int i = 0; i < CELLS_READ && first + i * pitch < run.right + pitch; i++) {
            float[] raster = new Cell(first + i * pitch, baseline, pitch, start.height(), 0).raster(sheet.ink, 0, 0);
            text.append(
                    Cell.isBlank(raster)
                            ? ' '
                            : digitOrGuess(Templates.shipped().costs(raster)));
            if (!numbered.reset(text).lookingAt() && !numbered.hitEnd()) {
                return false;
            }
        }
        return numbered.reset(text).lookingAt();
    }

    private static char digitOrGuess(float[] costs) {
        double chance = DIGIT_LIKE
                .chars()
                .mapToDouble(c -> Math.exp(-costs[Templates.CHARACTERS.indexOf(c)]))
                .sum();
        return chance > 0.1 ? '9' : Templates.likeliest(costs);
    }
}
