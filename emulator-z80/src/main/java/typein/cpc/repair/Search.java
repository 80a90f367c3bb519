package typein.cpc.repair;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import typein.cpc.repair.Judge.Verdict;
import typein.cpc.repair.Spot.Sign;
import typein.cpc.syntax.SyntaxFault;

/**
 * Finds the likeliest reading of a line, a statement at a time: the one for which the cost of the slips that it supposes,
 * plus that of what is still odd, is least. Only fixes that make the line less odd are followed up, and only the best few.
 */
public final class Search {
    /** The caution for a file that shows no other sign of being spoilt. */
    public static final double MOST_CAUTION = 4.5;

    private static final Pattern ASIDE = Pattern.compile("(?:RETURN |END |STOP )?[A-Za-z][a-z]*+(?: [a-z]{2,}+)++");

    private static final int BEAM = 4;
    private static final int MOST_FIXES = 10;
    private static final int MOST_SPOTS = 3;

    /** Two readings whose costs are nearer than this cannot be told apart. */
    private static final double TIE = 0.2;

    /** How much a fix can gain beyond the spots that it clears. */
    private static final double SLACK = 2;

    /** Fixes that leave a statement in error are less to be trusted. */
    private static final double UNFINISHED = 1.6;

    /** A reading of the line. {@code open} are the spots left in the statement at hand. */
    private record Trial(Verdict verdict, List<Fix> fixes, double spent, List<Spot> open) {
        boolean has(Sign sign) {
            for (Spot spot : open) {
                if (spot.sign() == sign) {
                    return true;
                }
            }
            return false;
        }

        /** No character is misread twice over. */
        boolean wouldUndo(Fix fix) {
            Fix last = fixes.isEmpty() ? fix : fixes.get(fixes.size() - 1);
            return !fixes.isEmpty()
                    && fix.end() > last.start()
                    && fix.start() < last.start() + last.text().stripTrailing().length();
        }

        String text() {
            return verdict.line().text();
        }

        double promise() {
            return spent + verdict.cost();
        }

        double total() {
            return spent * (has(Sign.FAULT) ? UNFINISHED : 1) + verdict.cost();
        }

        double openCost() {
            return open.stream().mapToDouble(Spot::cost).sum();
        }
    }

    private final Confusions confusions;
    private final double caution;
    private int trialsLeft;

    /**
     * @param caution how much likelier a reading must be to replace a statement that can run
     * @param mostTrials for all lines together, which bounds the time that a file of nonsense takes
     */
    public Search(Confusions confusions, double caution, int mostTrials) {
        this.confusions = confusions;
        this.caution = caution;
        trialsLeft = mostTrials;
    }

    public int trialsLeft() {
        return trialsLeft;
    }

    private boolean isSpent() {
        return trialsLeft <= 0;
    }

    /** The repairs of a line in their order. One that has a rival is not made, so the next starts from the same text. */
    public List<Repair> repairs(Parsed line, Judge judge) {
        List<Repair> repairs = new ArrayList<>();
        Verdict verdict = judge.judge(line);
        for (int from = 0; !isSpent(); ) {
            int done = from;
            Optional<Spot> next =
                    verdict.spots().stream().filter(spot -> spot.at() >= done).findFirst();
            if (next.isEmpty()) {
                break;
            }
            int tail = verdict.line().text().length()
                    - verdict.line().endOfStatement(next.get().at());
            Optional<Repair> repair = judge.vocabulary.writes(false)
                            && isAside(verdict.line(), next.get().at())
                    ? Optional.empty()
                    : repair(verdict, from, tail, judge);
            repair.ifPresent(repairs::add);
            if (repair.isPresent() && repair.get().rival().isEmpty()) {
                verdict = judge.judge(repair.get().after());
            }
            from = Math.max(from, verdict.line().text().length() - tail) + 1;
        }
        return repairs;
    }

    /** Some programs have a few words where BASIC never comes, as in {@code RETURN to base}. */
    private static boolean isAside(Parsed line, int offset) {
        return line.facts().faults.stream()
                .filter(fault -> !fault.isCertain() && fault.start() <= offset && offset <= fault.end())
                .anyMatch(fault -> ASIDE.matcher(line.text())
                        .region(fault.start(), fault.end())
                        .matches());
    }

    /** The best reading that lets the statement with this fault run, if any is likelier than the fault. */
    public Optional<Repair> cure(Parsed line, SyntaxFault fault, Judge judge) {
        int tail = line.text().length() - Math.max(fault.end(), fault.offset());
        List<Trial> trials = trials(judge.judge(line), fault.start(), tail, judge);
        return trials.stream()
                .filter(trial -> trial.total() < trials.get(0).total() - SLACK)
                .filter(trial -> !trial.has(Sign.FAULT) && trial.fixes.stream().noneMatch(Search::isWild))
                .min(Comparator.comparingDouble(Trial::total))
                .map(best -> new Repair(line, best.verdict.line(), best.fixes, 0, Optional.empty()));
    }

    /** With nothing else in the file to back it, a rare confusion is not worth proposing. */
    private static boolean isWild(Fix fix) {
        Slip slip = fix.slips().get(0);
        boolean isRare = !slip.isTypists() && fix.cost() >= (slip.read().isEmpty() ? 10 : 7);
        return slip.equals(Slip.ECHO) || (fix.slips().size() == 1 && isRare);
    }

    /** For the spots from an offset up to so many characters before the line's end, a place that fixes do not move. */
    private Optional<Repair> repair(Verdict verdict, int from, int tail, Judge judge) {
        List<Trial> trials = trials(verdict, from, tail, judge);
        Trial first = trials.get(0);
        // In a clean file, half an explanation is none.
        if (caution > MOST_CAUTION / 2 && !first.has(Sign.FAULT)) {
            trials.removeIf(trial -> !trial.fixes.isEmpty() && !trial.open.isEmpty());
        }
        trials.sort(Comparator.comparingDouble(Trial::total));
        List<Trial> tied = trials.stream()
                .takeWhile(trial -> trial.total() < trials.get(0).total() + TIE)
                .toList();
        Trial best = tied.stream()
                .min(Comparator.comparingInt(trial -> trial.fixes.size()))
                .orElseThrow();
        double gain = first.total() - best.total();
        if (best.fixes.isEmpty() || gain <= (first.has(Sign.FAULT) ? Math.min(caution / 2, SLACK) : caution)) {
            return Optional.empty();
        }
        Optional<String> rival = tied.stream()
                .filter(other -> other.fixes.size() == best.fixes.size() && !meansSame(other, best))
                .map(Trial::text)
                .findFirst();

        return Optional.of(new Repair(verdict.line(), best.verdict.line(), best.fixes, gain, rival));
    }

    private static boolean meansSame(Trial one, Trial other) {
        return one.text().replace(" ", "").equalsIgnoreCase(other.text().replace(" ", ""));
    }

    /** The line as it is, and then every reading that was worth a look. */
    private List<Trial> trials(Verdict verdict, int from, int tail, Judge judge) {
        Trial first = trial(verdict, List.of(), 0, from, tail);
        List<Trial> all = new ArrayList<>(List.of(first));
        // One reading may be reached by fixes in several orders, which differ in cost.
        Map<String, Double> spent = new HashMap<>();
        Map<String, Verdict> verdicts = new HashMap<>();
        double least = first.total();
        List<Trial> beam = List.of(first);
        for (int depth = 0; depth < MOST_FIXES && !beam.isEmpty(); depth++) {
            List<Trial> better = new ArrayList<>();
            for (Trial trial : beam) {
                double floor = trial.promise() - trial.openCost() - SLACK;
                for (Fix fix : floor < least ? fixes(trial, judge, least - floor) : List.<Fix>of()) {
                    if (floor + fix.cost() > least || isSpent()) {
                        break;
                    }
                    String text = fix.applyTo(trial.text());
                    if (trial.wouldUndo(fix)
                            || spent.getOrDefault(text, Double.MAX_VALUE) <= trial.spent + fix.cost()) {
                        continue;
                    }
                    trialsLeft--;
                    Verdict next = verdicts.computeIfAbsent(text, judge::judge);
                    boolean breaks = !first.has(Sign.FAULT)
                            && !first.has(Sign.QUOTE)
                            && next.line().facts().faults.size()
                                    > verdict.line().facts().faults.size();
                    if (next.cost() < trial.verdict.cost() - 0.01
                            && !breaks
                            && !mergesFaults(trial.verdict, fix, next)) {
                        // A fix that does nothing for a fault needs evidence of its own.
                        boolean isFree = first.has(Sign.FAULT) ? movesFault(trial.verdict, next) : depth == 0;
                        double cost = trial.spent + fix.cost() + (isFree ? 0 : Math.min(caution, MOST_CAUTION));
                        List<Fix> fixes = new ArrayList<>(trial.fixes);
                        fixes.add(fix);
                        spent.merge(text, cost, Math::min);
                        better.add(trial(next, fixes, cost, from, tail));
                        least = Math.min(least, better.get(better.size() - 1).total());
                    }
                }
            }
            all.addAll(better);
            beam = Stream.concat(best(better, true, BEAM), best(better, false, BEAM / 2))
                    .toList();
        }
        return all;
    }

    /** A reading that hides a fault is cheap, so it must not crowd out those that are still working on it. */
    private static Stream<Trial> best(List<Trial> trials, boolean withFault, int count) {
        return trials.stream()
                .filter(trial -> !trial.open.isEmpty() && trial.has(Sign.FAULT) == withFault)
                .sorted(Comparator.comparingDouble(Trial::promise))
                .limit(count);
    }

    /** Two statements in error are no better for being made one. */
    private static boolean mergesFaults(Verdict before, Fix fix, Verdict after) {
        boolean dropsColon =
                before.line().text().substring(fix.start(), fix.end()).contains(":")
                        && !fix.text().contains(":");
        return dropsColon && after.line().facts().failsAt(fix.start());
    }

    /** A fault stays where it was if its distance from either end of the line is the same. */
    private static boolean movesFault(Verdict before, Verdict after) {
        List<SyntaxFault> old = before.line().facts().faults;
        List<SyntaxFault> now = after.line().facts().faults;
        int growth = after.line().text().length() - before.line().text().length();
        return old.size() != now.size()
                || IntStream.range(0, old.size())
                        .map(i -> now.get(i).offset() - old.get(i).offset())
                        .anyMatch(moved -> moved != 0 && moved != growth);
    }

    private List<Fix> fixes(Trial trial, Judge judge, double most) {
        Fixes fixes = new Fixes(trial.verdict.line(), judge.vocabulary, confusions);
        if (most > SLACK) {
            trial.open.stream().limit(MOST_SPOTS).forEach(fixes::propose);
        }
        return fixes.sorted();
    }

    private static Trial trial(Verdict verdict, List<Fix> fixes, double spent, int from, int tail) {
        int end = verdict.line().text().length() - tail;
        List<Spot> open = new ArrayList<>();
        for (Spot spot : verdict.spots()) {
            if (spot.at() >= from && spot.at() <= end) {
                open.add(spot);
            }
        }
        return new Trial(verdict, fixes, spent, open);
    }
}
