package typein.cpc.mend;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.basic.Listing;
import typein.cpc.basic.PlacedText;
import typein.cpc.basic.Prose;
import typein.cpc.basic.RowStart;
import typein.cpc.basic.SourceLine;
import typein.cpc.repair.Confusions;
import typein.cpc.repair.Fix;
import typein.cpc.repair.Judge;
import typein.machine.text.Range;

/** Parts lines that were read as one row, as in {@code 40 RETURN 50 CLS}. */
record Splitter(Heads heads, Confusions confusions, Judge judge, boolean isNoisy) {
    private static final Pattern NUMBER = Pattern.compile("(?<=\\S) ++(\\S{1,5}+) ++(?=\\S)");
    private static final double DEAREST = 12;

    List<Draft> split(List<Draft> drafts) {
        List<Draft> parted = new ArrayList<>();
        for (int i = 0; i < drafts.size(); i++) {
            int number = drafts.get(i).line.number();
            int next = i + 1 < drafts.size() ? drafts.get(i + 1).line.number() : 0;
            int bound = next > number ? next : Listing.LAST_LINE_NUMBER + 1;
            for (Optional<Draft> rest = Optional.of(drafts.get(i)); rest.isPresent(); rest = cut(rest.get(), bound)) {
                parted.add(rest.get());
            }
        }
        return parted;
    }

    /** Cuts the draft at the first number that starts another line, and gives that line. */
    private Optional<Draft> cut(Draft draft, int next) {
        SourceLine line = draft.line;
        String text = line.text();
        Matcher word = NUMBER.matcher(text);
        boolean mayHoldLines = line.number() > 0 && text.length() <= 8 * Listing.LONGEST_LINE;
        for (int from = 0; mayHoldLines && word.find(from); from = word.end(1)) {
            Optional<Fix> number = confusions.numerals(text, word.start(1), word.end(1), DEAREST).stream()
                    .filter(fix -> Integer.parseInt(fix.text()) > line.number() && Integer.parseInt(fix.text()) < next)
                    .filter(fix ->
                            fix.slips().isEmpty() || isExpected(Integer.parseInt(fix.text()), line.number(), next))
                    .min(Comparator.comparingDouble(Fix::cost));
            if (number.isPresent() && startsLine(line, word, number.get(), next)) {
                int meant = Integer.parseInt(number.get().text());
                PlacedText rest = line.body().slice(word.end(), text.length());
                Range head = line.range(word.start(1), word.end(1));
                Draft second = new Draft(meant + " ", new SourceLine(meant, head, rest));
                second.note(head, "split", "split line " + meant + " from line " + line.number());
                second.slips.addAll(number.get().slips());
                draft.line = line.with(word.start(), text.length(), "");
                return Optional.of(second);
            }
        }
        return Optional.empty();
    }

    private boolean isExpected(int number, int before, int next) {
        return number == before + (before % heads.step == 0 ? heads.step : 1)
                || number == before + heads.step
                || number == next - heads.step
                || heads.jumps.contains(number)
                || number % 100 == 0;
    }

    private boolean startsLine(SourceLine line, Matcher word, Fix fix, int next) {
        String left = line.text().substring(0, word.start());
        String right = line.text().substring(word.end());
        int number = Integer.parseInt(fix.text());
        boolean isExpected = isExpected(number, line.number(), next);
        boolean isStatement = isNoisy ? Heads.isNearStatement(right) : Heads.isStatement(right);
        if (Prose.endsInProse(left)) {
            // A remark may well quote a line, and a string may hold anything.
            boolean isWithinString = !Prose.endsInProse(line.text()) && Prose.endsInString(left);
            boolean isSure = (isNoisy || heads.jumps.contains(number)) && !left.matches("(?is).*(?:REM|')\\s*+");
            boolean isCode = isStatement
                    ? Judge.signsOfCode(right) > 0
                            || right.startsWith("RE")
                            || !Prose.is(right)
                            || judge.cost(right) < Judge.FAULT
                    : Judge.signsOfCode(right) > 1;
            return isExpected
                    && isSure
                    && isCode
                    && !isWithinString
                    && !right.matches("(?s)[A-Za-z][a-z]{2,}+(?: [a-z].*)?");
        }
        boolean isCut = RowStart.wantsMore(left) && !left.endsWith(">");
        if (RowStart.startsWithInfix(right) || (isCut && judge.cost(left + " " + word.group(1)) < judge.cost(left))) {
            return false;
        }
        double whole = judge.cost(line.text());
        if (left.contains("DATA") && isExpected && right.matches("(?s)[A-Z][A-Z01]{2}.*|'.*") && isStatement) {
            return isNoisy || right.startsWith("DATA ");
        }
        return whole >= (isStatement ? 4 : Judge.FAULT / 2)
                && (isStatement
                        ? !right.startsWith("'") || isExpected
                        : isExpected && Character.isLetterOrDigit(right.charAt(0)))
                && (judge.cost(left) < judge.cost(left + " " + word.group(1))
                        || isStatement && !right.matches("(?s)['G].*"));
    }
}
