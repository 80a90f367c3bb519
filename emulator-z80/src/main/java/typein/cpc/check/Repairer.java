package typein.cpc.check;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Listing;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.repair.Confusions;
import typein.cpc.repair.Context;
import typein.cpc.repair.Fix;
import typein.cpc.repair.Parsed;
import typein.cpc.repair.Repair;
import typein.cpc.repair.Search;
import typein.cpc.repair.Slip;
import typein.cpc.syntax.Facts;
import typein.cpc.syntax.Parser;
import typein.cpc.syntax.Setting;
import typein.cpc.syntax.Survey;
import typein.cpc.syntax.SyntaxFault;
import typein.machine.text.Edit;

/**
 * Reports each statement that cannot run, with the cure that the mender would make. The rest of the check then sees the
 * repaired line, so one slip gives one finding.
 */
final class Repairer {
    /** Trials for a whole listing. They bound the time that a file of nonsense takes. */
    private static final int MOST_TRIALS = 6000;

    /** More than a CPC has room for. */
    private static final int MOST_LINES = 8000;

    private static final int LONGEST_CURE = 70;

    static final String NEEDS_1_1 = " needs BASIC 1.1, which a CPC 464 does not have";
    private static final String RESERVED_IN_1_1 =
            " is a keyword in BASIC 1.1, though not on the CPC 464; rename the variable throughout";
    private static final String DEC_BRACKETS = "DEC$ takes two opening brackets in BASIC 1.0, and one in BASIC 1.1";

    private final Survey survey;
    private final List<Parsed> lines;
    private final Report report;
    private final LastCheck lastCheck;

    /** Made at the first fault: a sound listing has no need of it. */
    private @Nullable Context context;

    private int trialsLeft = MOST_TRIALS;

    Repairer(Survey survey, List<Parsed> lines, Report report, LastCheck lastCheck) {
        lastCheck.begin(survey.setting());
        this.lastCheck = lastCheck;
        this.survey = survey;
        this.lines = lines;
        this.report = report;
    }

    /** For the line at an index. */
    CheckedLine check(int index, SourceLine source) {
        Parsed typed = lines.get(index);
        Optional<Facts> other =
                typed.facts().faults.isEmpty() ? Optional.of(typed.facts()) : inOtherDialect(source, typed);
        if (other.isPresent()) {
            return new CheckedLine(source, typed.facts(), source, other.get());
        }
        Parsed parsed = typed;
        SourceLine meant = source;
        // Counted from the line's end, what is left to do does not move when the text before it changes.
        int left = Integer.MAX_VALUE;
        for (Optional<SyntaxFault> next = faultIn(parsed, left); next.isPresent(); next = faultIn(parsed, left)) {
            SyntaxFault fault = next.get();
            left = parsed.text().length() - fault.end();
            Optional<Repair> repair = cure(index, source.number(), parsed, fault);
            describe(meant, parsed, fault, repair);
            if (repair.isPresent()) {
                for (Fix fix : repair.get().fixes()) {
                    meant = meant.with(fix.start(), fix.end(), fix.text());
                }
                parsed = repair.get().after();
            }
        }
        return new CheckedLine(source, typed.facts(), meant, parsed.facts());
    }

    private static Optional<SyntaxFault> faultIn(Parsed line, int left) {
        return line.facts().faults.stream()
                .filter(fault -> line.text().length() - fault.end() < left)
                .findFirst();
    }

    private Optional<Repair> cure(int index, int number, Parsed line, SyntaxFault fault) {
        if (trialsLeft <= 0
                || lines.size() > MOST_LINES
                || line.text().length() > 2 * Listing.LONGEST_LINE
                || keywordAsName(line, fault).isPresent()) {
            return Optional.empty();
        }
        return lastCheck.cure(number, line.text(), fault.offset(), () -> {
            context = context == null ? new Context(survey, lines, any -> Optional.empty()) : context;
            Search search = new Search(Confusions.USUAL, Search.MOST_CAUTION, trialsLeft);
            Optional<Repair> cure = context.cure(index, line, fault, search);
            trialsLeft = search.trialsLeft();
            return cure;
        });
    }

    /** The line as the other version of BASIC would read it, if that cures it. */
    private Optional<Facts> inOtherDialect(SourceLine source, Parsed typed) {
        boolean isOld = survey.setting().dialect() == Dialect.BASIC_1_0;
        Optional<Token> word = source.tokens(Dialect.BASIC_1_1).stream()
                .filter(token -> DialectSigns.tellsApart(token) && typed.facts().failsAt(token.start()))
                .findFirst();
        Setting setting = survey.setting().in(isOld ? Dialect.BASIC_1_1 : Dialect.BASIC_1_0);
        Optional<Facts> other =
                word.map(any -> Parser.parse(typed.text(), setting)).filter(facts -> facts.faults.isEmpty());
        if (other.isPresent()) {
            String name = word.orElseThrow().text();
            String message = name.equals("DEC$") ? DEC_BRACKETS : name + (isOld ? NEEDS_1_1 : RESERVED_IN_1_1);
            boolean isCertain = typed.facts().faults.get(0).isCertain();
            report.fault(CheckedLine.word(source, word.orElseThrow().start()), "dialect", isCertain, message);
        }
        return other;
    }

    /** A keyword that a statement starts by giving a value to. */
    private static Optional<Token> keywordAsName(Parsed line, SyntaxFault fault) {
        return line.tokens().stream()
                .filter(token -> token.start() == fault.start() && token.kind() == Kind.KEYWORD)
                .filter(token -> token.end() - token.start() > 1
                        && Character.isLetter(token.text().charAt(0)))
                .filter(token -> line.text().substring(token.end()).matches("(?s)([$%!]|\\s*+=).*"))
                .findFirst();
    }

    private void describe(SourceLine line, Parsed parsed, SyntaxFault fault, Optional<Repair> repair) {
        String code = fault.kind() == SyntaxFault.Kind.TYPE ? "type" : "syntax";
        Optional<Token> keyword = keywordAsName(parsed, fault);
        if (keyword.isPresent()) {
            String message =
                    keyword.get().text() + " is a keyword, so it cannot be a variable's name; rename it throughout";
            report.fault(CheckedLine.word(line, fault.start()), code, fault.isCertain(), message);
            return;
        }
        if (repair.isEmpty()) {
            String message = fault.message() + "; " + fault.advice();
            report.fault(CheckedLine.word(line, fault.offset()), code, fault.isCertain(), message);
            return;
        }
        Fix whole = repair.get().whole();
        String text = parsed.text();
        Fix first = whole;
        String typed = "";
        for (Fix fix : repair.get().fixes()) {
            if (typed.isEmpty() || fix.start() < first.start()) {
                first = fix.inWholeWords(text);
                typed = text.substring(first.start(), first.end());
            }
            text = fix.applyTo(text);
        }
        Optional<String> slip = slip(typed, first);
        // Nothing after the 1 of GOTO 1O0 is looked at, but then line 1 must exist.
        boolean failsSooner = slip.isPresent()
                && survey.isWhole()
                && parsed.facts().targets.stream()
                        .anyMatch(target -> target.isCertain()
                                && target.offset() > fault.start()
                                && !survey.lineNumbers().contains(target.line()));
        report.fault(
                slip.isPresent() ? line.range(first.start(), first.end()) : CheckedLine.word(line, fault.offset()),
                code,
                fault.isCertain() || failsSooner,
                slip.orElse(fault.message()) + "; try " + quote(repair.get(), fault, whole),
                Optional.of(new Edit(line.range(whole.start(), whole.end()), whole.text())));
    }

    /** The slip in words, unless the fault says it best. */
    private static Optional<String> slip(String typed, Fix fix) {
        List<Slip> slips = fix.slips();
        if (slips.stream().anyMatch(Slip::isTypists)
                && Keyword.named(fix.text().toUpperCase(Locale.ROOT)).isPresent()) {
            return Optional.of(typed + " is not a keyword");
        }
        if (slips.stream().allMatch(Slip.LOST_BLANK::equals)) {
            return Stream.of(fix.text().toUpperCase(Locale.ROOT).split(" ", -1))
                    .filter(word -> Keyword.named(word).isPresent())
                    .findFirst()
                    .map(word -> word + " runs into its neighbour, so BASIC reads the name "
                            + typed.replaceFirst("^\\d+", ""));
        }
        String confused = slips.stream()
                .filter(slip -> slip.isLookAlike()
                        && Character.isLetterOrDigit(slip.read().charAt(0)))
                .map(slip -> slip.read() + " for " + slip.printed())
                .distinct()
                .collect(Collectors.joining(" and "));
        return Optional.of(typed + " has " + confused).filter(any -> !confused.isEmpty());
    }

    /** The repaired statement, or the part of it that was changed if it is long. */
    private static String quote(Repair repair, SyntaxFault fault, Fix whole) {
        String text = repair.after().text();
        int start = Math.min(whole.start(), fault.start());
        int changedEnd = whole.start() + whole.text().length();
        int end = Math.max(
                changedEnd, fault.end() + text.length() - repair.before().text().length());
        if (end - start <= LONGEST_CURE) {
            return text.substring(start, Math.min(end, text.length())).strip();
        }
        int reach = LONGEST_CURE / 4;
        return "..." + text.substring(Math.max(start, whole.start() - reach), Math.min(end, changedEnd + reach))
                + "...";
    }
}
