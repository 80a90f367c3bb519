package typein.cpc.basic.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
    private static final Pattern MISTYPED_NUMBER = Pattern.compile(" *+([OolI][0-9OolI]*\\d[0-9OolI]*+) ");

    /** Every keyword that the program uses, and "ON ERROR" if it sets a trap. */
    private final Set<String> keywords = new HashSet<>();

    private final Set<Character> stringLetters = new HashSet<>();

    private final List<List<Token>> tokens = new ArrayList<>();

    private BasicCheck(Collection<SourceLine> lines) {
        for (SourceLine line : lines) {
            String previous = "";
            List<Token> ofLine = Tokeniser.tokens(line.text(), true);
            tokens.add(ofLine);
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
        Map<Integer, SourceLine> byNumber = listing.linesByNumber();
        Collection<SourceLine> sources = byNumber.values();
        BasicCheck survey = new BasicCheck(sources);
        Report report = new Report(survey.keywords.contains("ON ERROR"));
        listing.remarks().forEach(remark -> report.add(finding(remark, listing.rows())));
        References.checkNumbering(listing.lines(), report);

        Repairer repairer =
                new Repairer(survey.stringLetters, number -> survey.isWhole() && !byNumber.containsKey(number), report);
        List<Line> lines = new ArrayList<>();
        sources.forEach(source -> lines.add(repairer.check(source, survey.tokens.get(lines.size()))));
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

    /** The reader cannot tell a row that starts with l00 from stray text. */
    private static Finding finding(Listing.Remark remark, List<String> rows) {
        Place place = remark.place();
        Matcher number = MISTYPED_NUMBER.matcher(place.row() <= rows.size() ? rows.get(place.row() - 1) : "");
        String message = number.lookingAt()
                ? "the line number " + number.group(1) + " has " + Words.confusion(number.group(1)) + "; try "
                        + Words.asDigits(number.group(1))
                : remark.message();
        return new Finding(place, remark.fatal(), message);
    }
}
