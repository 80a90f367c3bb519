package typein.cpc.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Program;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Token;
import typein.cpc.basic.Tokeniser;
import typein.cpc.repair.Parsed;
import typein.cpc.repair.RowSums;
import typein.cpc.syntax.Survey;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;

/** Checks a whole listing. docs/listings.md says what is found, and what counts as an error. */
public final class BasicCheck {
    /** Five times what a CPC has room for. It bounds the memory that a check takes. */
    private static final int MOST_CHARACTERS = 220_000;

    private final Survey survey;
    private final Report report;

    public BasicCheck(Choice choice) {
        this(choice, new LastCheck());
    }

    /** For one listing that is checked again and again. */
    public BasicCheck(Choice choice, LastCheck lastCheck) {
        report = new Report(choice.country());
        choice.note().ifPresent(report::add);
        NavigableMap<Integer, SourceLine> byNumber =
                LineNumbers.check(choice.listing(), report).linesByNumber();
        Optional<SourceLine> unchecked = firstBeyondLimit(byNumber);
        unchecked.ifPresent(line -> byNumber.tailMap(line.number(), true).clear());
        survey = lastCheck.survey(byNumber, choice.dialect(), unchecked.isEmpty());
        unchecked.ifPresent(line -> report.add(new Finding(
                line.head(),
                "too-large",
                Severity.ERROR,
                "no CPC has room for so long a program, and it is not checked from here on; split it")));
        if (survey.uses("ON ERROR")) {
            report.allowForTrap();
        }
        List<SourceLine> sources = List.copyOf(byNumber.values());
        List<Parsed> parsed = new ArrayList<>();
        for (List<Token> ofLine : survey.lines().values()) {
            parsed.add(lastCheck.parse(sources.get(parsed.size()).text(), ofLine, survey.setting()));
        }
        Repairer repairer = new Repairer(survey, parsed, report, lastCheck);
        List<CheckedLine> lines = new ArrayList<>();
        sources.forEach(source -> lines.add(repairer.check(lines.size(), source)));
        checkProgram(lines, choice.dialect());
        RowSums totals = new RowSums(survey, parsed);
        for (int i = 0; i < lines.size(); i++) {
            SourceLine line = sources.get(i);
            totals.complaint(i, parsed.get(i))
                    .ifPresent(words -> report.warning(
                            line.head(),
                            "checksum",
                            "in line " + line.number() + " " + words
                                    + ", which ends the row as its total; compare them with the page"));
        }
        if (unchecked.isEmpty()) {
            Checksum.check(choice, byNumber, report);
            checkSize(sources);
        }
    }

    private static Optional<SourceLine> firstBeyondLimit(NavigableMap<Integer, SourceLine> lines) {
        int characters = 0;
        for (SourceLine line : lines.values()) {
            if (characters > MOST_CHARACTERS) {
                return Optional.of(line);
            }
            characters += Program.LINE_OVERHEAD + line.text().length();
        }
        return Optional.empty();
    }

    private void checkSize(List<SourceLine> sources) {
        int bytes = bytes();
        if (bytes > Program.MOST_BYTES) {
            report.warning(
                    sources.get(sources.size() - 1).head(),
                    "too-large",
                    "the program takes " + bytes + " bytes, and no CPC has room for so many; split it");
        }
    }

    /** In the file's order. */
    public List<Finding> findings() {
        return report.findings();
    }

    /** What the program takes of the CPC's memory, with the two zeros that end it. */
    public int bytes() {
        int bytes = 2;
        for (List<Token> line : survey.lines().values()) {
            bytes += Program.LINE_OVERHEAD;
            for (Token token : line) {
                bytes += token.bytes().length;
            }
        }
        return bytes;
    }

    /** The findings for a listing's Unicode text, on the machine that it asks for. */
    public static List<Finding> check(String text) {
        return check(Choice.of(text));
    }

    public static List<Finding> check(Choice choice) {
        return new BasicCheck(choice).findings();
    }

    /** The findings for a program that was saved as tokens. {@code choice} was made for it, and has its rows. */
    public static List<Finding> check(Program program, Choice choice) {
        // Tokens can hold what no text says, such as a variable named after a keyword. There nothing is certain.
        return check(choice).stream()
                .map(found -> {
                    String text = choice.listing().lines().get(found.row() - 1).text();
                    boolean isFaithful = Tokeniser.bytes(text, choice.dialect()).length
                            == program.lines().get(found.row() - 1).tokens().length;
                    return found.isError() && !isFaithful ? found.withSeverity(Severity.WARNING) : found;
                })
                .toList();
    }

    private void checkProgram(List<CheckedLine> lines, Dialect dialect) {
        boolean isWhole = survey.isWhole();
        References.checkTargets(lines, survey.lines().navigableKeySet(), isWhole, report);
        References.checkFunctions(lines, isWhole, report);
        References.checkCommands(lines, survey, report);
        Loops.check(lines, isWhole, report);
        Names.check(lines, survey.uses("DEFINT"), report);
        DataItems.check(lines, survey.makesHex(), report);
        Set<String> named = new HashSet<>();
        for (CheckedLine line : lines) {
            line.facts().outOfRange.forEach(note -> report.warning(line.range(note.offset()), "range", note.text()));
            if (line.facts().openString >= 0) {
                report.warning(
                        line.range(line.facts().openString),
                        "open-string",
                        "this string is not closed, so it takes the rest of the line; is a quote missing?");
            }
            line.facts().newForms.stream()
                    .filter(form -> dialect == Dialect.BASIC_1_0 && named.add(form.text()))
                    .forEach(form -> report.warning(
                            line.range(form.offset()),
                            "dialect",
                            form.text() + " needs BASIC 1.1, which a CPC 464 does not have"));
        }
    }
}
