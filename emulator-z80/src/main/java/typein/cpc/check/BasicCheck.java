package typein.cpc.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import typein.cpc.basic.Lister;
import typein.cpc.basic.Listing;
import typein.cpc.basic.Program;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.SourceLine.Place;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.basic.Tokeniser;

/** Checks a whole listing. docs/check.md says what is found, and what counts as an error. */
public final class BasicCheck {
    /** Every keyword that the program uses, and "ON ERROR" if it sets a trap. */
    private final Set<String> keywords = new HashSet<>();

    private final Set<Character> stringLetters = new HashSet<>();

    private final NavigableMap<Integer, List<Token>> tokens = new TreeMap<>();

    private BasicCheck(Collection<SourceLine> lines) {
        for (SourceLine line : lines) {
            String previous = "";
            List<Token> ofLine = Tokeniser.tokens(line.text(), true);
            tokens.put(line.number(), ofLine);
            for (Token token : ofLine) {
                if (token.kind() == Kind.KEYWORD) {
                    keywords.add(previous.equals("ON") && token.text().equals("ERROR") ? "ON ERROR" : token.text());
                    previous = token.text();
                } else if (token.kind() == Kind.PLAIN_TEXT && previous.equals("DEFSTR")) {
                    Parser.letters(token.text()).ifPresent(stringLetters::addAll);
                }
            }
        }
    }

    /** The findings, in the file's order. */
    public static List<Finding> check(Listing listing) {
        Report report = new Report();
        Map<Integer, SourceLine> byNumber = LineNumbers.check(listing, report).linesByNumber();
        BasicCheck survey = new BasicCheck(byNumber.values());
        if (survey.keywords.contains("ON ERROR")) {
            report.allowForTrap();
        }
        Setting setting = new Setting(survey.stringLetters, new Subroutines(survey.tokens)::returns);
        Repairer repairer = new Repairer(setting, number -> survey.isWhole() && !byNumber.containsKey(number), report);
        List<Line> lines = new ArrayList<>();
        survey.tokens.forEach(
                (number, ofLine) -> lines.add(repairer.check(requireNonNull(byNumber.get(number)), ofLine)));
        survey.checkProgram(lines, report);
        return report.findings();
    }

    /** The findings for a program that was saved as tokens. Rows and columns are those of its listing. */
    public static List<Finding> check(Program program) {
        List<String> rows = Lister.lines(program);
        List<SourceLine> lines = new ArrayList<>();
        for (Program.Line line : program.lines()) {
            int row = lines.size() + 1;
            String listed = rows.get(row - 1);
            int start = Integer.toString(line.number()).length();
            start += listed.startsWith(" ", start) ? 1 : 0;
            List<Place> places = IntStream.rangeClosed(start, listed.length())
                    .mapToObj(offset -> new Place(row, offset + 1))
                    .toList();
            String text = listed.substring(start);
            lines.add(new SourceLine(line.number(), text.isBlank() ? ":" : text, new Place(row, 1), places));
        }
        // Tokens can hold what no text says, such as a variable named after a keyword. There nothing is certain.
        return check(new Listing(rows, lines, List.of())).stream()
                .map(found -> {
                    int index = found.place().row() - 1;
                    boolean isFaithful = Tokeniser.bytes(lines.get(index).text(), true).length
                            == program.lines().get(index).tokens().length;
                    return new Finding(found.place(), found.isError() && isFaithful, found.message());
                })
                .toList();
    }

    /** Whether all the program's lines are here. */
    private boolean isWhole() {
        return !keywords.contains("MERGE");
    }

    private void checkProgram(List<Line> lines, Report report) {
        boolean isWhole = isWhole();
        References.checkTargets(lines, isWhole, report);
        References.checkFunctions(lines, isWhole, report);
        Loops.check(lines, isWhole, report);
        Names.check(lines, keywords.contains("DEFINT"), report);
        DataItems.check(lines, keywords.contains("VAL"), report);
        Set<String> novelties = new HashSet<>();
        for (Line line : lines) {
            line.facts().warnings.forEach(note -> report.warning(line.place(note.offset()), note.text()));
            line.facts().novelties.stream()
                    .filter(note -> novelties.add(note.text()))
                    .forEach(note -> report.warning(
                            line.place(note.offset()),
                            note.text() + " needs BASIC 1.1; Typein has it, but a CPC 464 does not"));
        }
    }
}
