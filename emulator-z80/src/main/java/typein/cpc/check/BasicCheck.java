package typein.cpc.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Program;
import typein.cpc.basic.SourceLine;
import typein.cpc.repair.Parsed;
import typein.cpc.repair.RowSums;
import typein.cpc.syntax.Facts.Note;
import typein.cpc.syntax.Parser;
import typein.cpc.syntax.Survey;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;

/** Checks a whole listing. docs/listings.md says what is found, and what counts as an error. */
public final class BasicCheck {
    /** Five times what a CPC has room for. It bounds the memory that a check takes. */
    private static final int MOST_CHARACTERS = 220_000;

    private final Report report;
    private final Dialect dialect;
    private final List<SourceLine> sources = new ArrayList<>();

    /** For one listing that is checked again and again. */
    public BasicCheck(Choice choice, LastCheck lastCheck) {
        report = new Report(choice.country());
        dialect = choice.dialect();
        choice.note().ifPresent(report::add);
        NavigableMap<Integer, SourceLine> byNumber =
                LineNumbers.check(choice.listing(), report).linesByNumber();
        int characters = 0;
        for (SourceLine line : byNumber.values()) {
            if (characters > MOST_CHARACTERS) {
                String message = "no CPC has room for so long a program, and it is not checked from here on; split it";
                report.add(new Finding(line.head(), "too-large", Severity.ERROR, message));
                checkLines(new Survey(byNumber.headMap(line.number(), false), dialect, false), lastCheck);
                return;
            }
            characters += Program.LINE_OVERHEAD + line.text().length();
            sources.add(line);
        }
        checkLines(new Survey(byNumber, dialect, true), lastCheck);
        Checksum.check(choice, byNumber, report);
        if (characters * Program.MOST_BYTES_A_CHARACTER > Program.MOST_BYTES && bytes() > Program.MOST_BYTES) {
            String message = "the program takes " + bytes() + " bytes, and no CPC has room for so many; split it";
            report.warning(sources.get(sources.size() - 1).head(), "too-large", message);
        }
    }

    /** The findings for a listing's Unicode text, on the machine that it asks for. */
    public static List<Finding> check(String text) {
        return check(Choice.of(text));
    }

    public static List<Finding> check(Choice choice) {
        return new BasicCheck(choice, new LastCheck()).findings();
    }

    /** The findings for a program that was saved as tokens. {@code choice} was made for it, and has its rows. */
    public static List<Finding> check(Program program, Choice choice) {
        List<Finding> findings = check(choice);
        // Tokens can hold what no text says, such as a variable named after a keyword. There nothing is certain.
        findings.replaceAll(found -> {
            int size = choice.listing().lines().get(found.row() - 1).size(choice.dialect());
            boolean isFaithful = size == program.lines().get(found.row() - 1).tokens().length;
            return found.isError() && !isFaithful ? found.withSeverity(Severity.WARNING) : found;
        });
        return findings;
    }

    /** In the file's order. */
    public List<Finding> findings() {
        return report.findings();
    }

    /** What the program takes of the CPC's memory, with the two zeros that end it. */
    public int bytes() {
        int bytes = 2;
        for (SourceLine line : sources) {
            bytes += Program.LINE_OVERHEAD + line.size(dialect);
        }
        return bytes;
    }

    private void checkLines(Survey survey, LastCheck lastCheck) {
        if (survey.uses("ON ERROR")) {
            report.allowForTrap();
        }
        List<Parsed> parsed = new ArrayList<>();
        for (SourceLine line : sources) {
            parsed.add(new Parsed(
                    line.text(), line.tokens(dialect), Parser.parse(line.tokens(dialect), survey.setting())));
        }
        Repairer repairer = new Repairer(survey, parsed, report, lastCheck);
        List<CheckedLine> lines = new ArrayList<>();
        for (SourceLine line : sources) {
            lines.add(repairer.check(lines.size(), line));
        }
        References.check(lines, survey, report);
        Loops.check(lines, survey.isWhole(), report);
        Names.check(lines, survey.uses("DEFINT"), report);
        DataItems.check(lines, survey.makesHex(), report);
        Set<String> forms = new HashSet<>();
        for (CheckedLine line : lines) {
            reportNotes(line, forms);
        }
        if (survey.uses("DATA")) {
            new RowSums(survey, parsed).complaints(parsed).forEach((index, words) -> {
                SourceLine line = sources.get(index);
                String message = "in line " + line.number() + " " + words
                        + ", which ends the row as its total; compare them with the page";
                report.warning(line.head(), "checksum", message);
            });
        }
    }

    /** {@code forms} are those of BASIC 1.1 that have been spoken of. */
    private void reportNotes(CheckedLine line, Set<String> forms) {
        for (Note note : line.facts().outOfRange) {
            report.warning(line.range(note.offset()), "range", note.text());
        }
        if (line.facts().openString >= 0) {
            String message = "this string is not closed, so it takes the rest of the line; is a quote missing?";
            report.warning(line.range(line.facts().openString), "open-string", message);
        }
        for (Note form : line.facts().newForms) {
            if (dialect == Dialect.BASIC_1_0 && forms.add(form.text())) {
                report.warning(line.range(form.offset()), "dialect", form.text() + Repairer.NEEDS_1_1);
            }
        }
    }
}
