package typein.cpc.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Token;
import typein.cpc.basic.Tokeniser;
import typein.cpc.check.Edits.Edit;

/**
 * Parses lines, and finds the cure for each fault by trying {@link Edits} until the statement parses. The rest of the
 * check then sees the repaired line, so one slip gives one finding.
 */
final class Repairer {
    /** Trials for a whole listing. They bound the time that a file of nonsense takes. */
    private static final int MOST_TRIALS = 1200;

    private static final int MOST_EDITS = 5;
    private static final int MOST_FOLLOWED = 2;
    private static final int LONGEST_CURE = 70;

    private record Repair(Draft draft, Edit first) {}

    private final Setting setting;
    private final IntPredicate isMissing;
    private final Report report;
    private int trials;

    Repairer(Setting setting, IntPredicate isMissing, Report report) {
        this.isMissing = isMissing;
        this.setting = setting;
        this.report = report;
    }

    Facts parse(String text) {
        return Parser.parse(text, setting);
    }

    /** Parses a line and reports its faults. */
    Line check(SourceLine source, List<Token> tokens) {
        Draft typed = new Draft(source.text(), Parser.parse(tokens, setting), this);
        Draft draft = typed;
        Optional<Draft> older = typed.facts.faults.isEmpty() ? Optional.empty() : inOtherDialect(source, typed);
        if (older.isPresent()) {
            return new Line(source, typed.facts, source, older.get().facts);
        }
        int done = -1;
        for (Optional<Fault> next = draft.faultAfter(done); next.isPresent(); next = draft.faultAfter(done)) {
            Fault fault = next.get();
            done = draft.origin(fault.end());
            Optional<Repair> repair = repair(draft, fault, done);
            describe(source, draft, fault, repair);
            draft = repair.map(Repair::draft).orElse(draft);
        }
        return new Line(source, typed.facts, draft.placed(source), draft.facts);
    }

    /** The line as the other version of BASIC would read it, if that cures it. */
    private Optional<Draft> inOtherDialect(SourceLine source, Draft typed) {
        boolean isOld = setting.dialect() == Dialect.BASIC_1_0;
        Optional<Token> word = Tokeniser.tokens(typed.text, Dialect.BASIC_1_1).stream()
                .filter(token -> DialectSigns.tellsApart(token) && typed.facts.failsAt(token.start()))
                .findFirst();
        Optional<Facts> other = word.map(
                        any -> Parser.parse(typed.text, setting.in(isOld ? Dialect.BASIC_1_1 : Dialect.BASIC_1_0)))
                .filter(facts -> facts.faults.isEmpty());
        if (word.isPresent() && other.isPresent()) {
            String name = word.get().text();
            String message = name.equals("DEC$")
                    ? "DEC$ takes two opening brackets in BASIC 1.0, and one in BASIC 1.1"
                    : isOld
                            ? name + " needs BASIC 1.1, which a CPC 464 does not have"
                            : name
                                    + " is a keyword in BASIC 1.1, though not on the CPC 464; rename the variable throughout";
            report.fault(
                    Line.word(source, word.get().start()),
                    "dialect",
                    typed.facts.faults.get(0).isCertain(),
                    message);
        }
        return other.map(facts -> new Draft(typed.text, facts, this));
    }

    /** {@code end} is where the statement ends, as typed. */
    private Optional<Repair> repair(Draft draft, Fault fault, int end) {
        return search(draft, fault, end, Edits::ofWords, MOST_EDITS)
                .or(() -> search(draft, fault, end, Edits::guesses, 1));
    }

    /** One edit that clears the statement is best. Failing that, those that do no harm are followed up. */
    private Optional<Repair> search(
            Draft draft, Fault fault, int end, BiFunction<String, Fault, List<Edit>> edits, int depth) {
        List<Repair> harmless = new ArrayList<>();
        int start = draft.origin(fault.start());
        for (Edit edit : trials < MOST_TRIALS ? edits.apply(draft.text, fault) : List.<Edit>of()) {
            trials++;
            Draft trial = draft.with(edit);
            Optional<Fault> left = remaining(trial, start, end);
            if (left.isEmpty()) {
                return Optional.of(new Repair(trial, edit));
            }
            if (depth > 1 && trial.origin(left.get().offset()) >= draft.origin(fault.offset())) {
                harmless.add(new Repair(trial, edit));
            }
        }
        for (Repair step : harmless.subList(0, Math.min(MOST_FOLLOWED, harmless.size()))) {
            Optional<Repair> rest = remaining(step.draft(), start, end)
                    .flatMap(left -> search(step.draft(), left, end, edits, depth - 1));
            if (rest.isPresent()) {
                return Optional.of(new Repair(rest.get().draft(), step.first()));
            }
        }
        return Optional.empty();
    }

    private static Optional<Fault> remaining(Draft draft, int start, int end) {
        return draft.faultAfter(start).filter(fault -> draft.origin(fault.start()) < Math.max(end, start + 1));
    }

    private void describe(SourceLine source, Draft draft, Fault fault, Optional<Repair> repair) {
        Optional<Edit> slip =
                repair.map(Repair::first).filter(edit -> !edit.reason().isEmpty());
        // Nothing after the 1 of GOTO 1O0 is looked at, but then line 1 must exist.
        boolean failsSooner = draft.facts.targets.stream()
                .anyMatch(target ->
                        target.isCertain() && target.offset() > fault.start() && isMissing.test(target.line()));
        report.fault(
                Line.word(source, draft.origin(slip.map(Edit::start).orElse(fault.offset()))),
                fault.kind() == Fault.Kind.TYPE ? "type" : "syntax",
                fault.isCertain() || (failsSooner && slip.isPresent()),
                slip.map(Edit::reason).orElse(fault.message()) + "; "
                        + repair.map(found -> "try " + quote(draft, fault, found))
                                .orElse(fault.cure()));
    }

    /** The repaired statement, or the part of it that was changed if it is long. */
    private static String quote(Draft draft, Fault fault, Repair repair) {
        int edited = draft.origin(repair.first().start());
        int start = Math.min(edited, draft.origin(fault.start()));
        int end = Math.max(draft.origin(repair.first().end()), draft.origin(fault.end()));
        if (end - start <= LONGEST_CURE) {
            return repair.draft().between(start, end);
        }
        int reach = LONGEST_CURE / 4;
        return "..." + repair.draft().between(Math.max(start, edited - reach), Math.min(end, edited + reach)) + "...";
    }
}
