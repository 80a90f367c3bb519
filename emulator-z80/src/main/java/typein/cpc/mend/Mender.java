package typein.cpc.mend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import typein.cpc.basic.Accents;
import typein.cpc.basic.Listing;
import typein.cpc.basic.PlacedText;
import typein.cpc.basic.PrintedRow;
import typein.cpc.basic.SourceLine;
import typein.cpc.check.BasicCheck;
import typein.cpc.check.Checksum;
import typein.cpc.check.Choice;
import typein.cpc.repair.Confusions;
import typein.cpc.repair.Context;
import typein.cpc.repair.Judge;
import typein.cpc.repair.Parsed;
import typein.cpc.repair.Repair;
import typein.cpc.repair.Search;
import typein.cpc.repair.Slip;
import typein.cpc.syntax.Survey;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.machine.text.Edit;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Place;
import typein.machine.text.Range;

/**
 * Restores a listing from character recognition or hurried typing; docs/reading.md has the method. A first round mends
 * what cannot run, and so learns the program's names, what this file confuses and how spoilt it is. The second starts
 * again with that knowledge, and also mends what runs but is unlikely.
 */
public final class Mender {
    /** A file counts as spoilt if the caution that it calls for is less than this. */
    static final double NOISY = 3;

    /** Enough for a program that fills the CPC and has a slip in every line. They bound the time that nonsense takes. */
    private static final int MOST_TRIALS = 200_000;

    private static final int MOST_FOR_A_LINE = 3000;

    /** Four times what a CPC has room for. */
    private static final int LONGEST_TEXT = 200_000;

    private static final String TOO_LONG =
            "more than the 200,000 characters that can be mended; cut out the listing that you want";

    private static final double LEAST_CAUTION = 0.8;
    private static final double ONLY_FAULTS = 1000;
    private static final Pattern SPOILT_DATA = Pattern.compile("DATA[^\"]*[ ,]\\d++[OlI][\\dOlI]*+(?:,|$)");
    private static final String TYPESET = "“”„‟″‘’′‐‑‒–—−\u00A0";
    private static final String TYPED = "\"\"\"\"\"'''------ ";

    private final String text;
    private final Choice choice;
    private final List<Finding> dropped = new ArrayList<>();
    private List<Draft> drafts = List.of();
    private Confusions confusions = Confusions.USUAL;
    private double caution;
    private Context context;
    private int trialsLeft = MOST_TRIALS;

    private Mender(String given) {
        StringBuilder straight = new StringBuilder(given);
        for (int i = 0; i < given.length(); i++) {
            int index = given.charAt(i) < 0x80 ? -1 : TYPESET.indexOf(given.charAt(i));
            straight.setCharAt(i, index < 0 ? given.charAt(i) : TYPED.charAt(index));
        }
        text = straight.toString();
        choice = Choice.of(text);
        context = context(choice.listing().lines());
        int stray = remarks("no-line-number").size();
        caution =
                caution(context.faultyLines() + stray, choice.listing().lines().size());
    }

    /** For a listing's Unicode text. A sound line comes back as it is, and so does a text that is over the limit. */
    public static Mended mend(String text) {
        if (text.length() > LONGEST_TEXT) {
            Finding refusal = new Finding(Range.START, "too-large", Severity.ERROR, TOO_LONG);
            return new Mended(text, List.of(), List.of(refusal));
        }
        return new Mender(text).restore(text);
    }

    /** The same for a file, which is refused by an {@link InputException} if it holds no listing, or is too long. */
    public static Mended mend(String file, String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new InputException(file + ": " + TOO_LONG);
        }
        Mender mender = new Mender(text);
        List<Finding> refusals = mender.remarks("rich-text", "too-large");
        if (!refusals.isEmpty()) {
            throw new InputException(refusals.get(0).format(file));
        }
        Mended mended = mender.restore(text);
        if (mender.drafts.stream().allMatch(draft -> draft.line.number() == 0)) {
            throw Listing.noLines(file);
        }
        return mended;
    }

    private Mended restore(String given) {
        assemble();
        mendFaults();
        if (learn()) {
            assemble();
            mendFaults();
        }
        mendOddities();
        if (learn()) {
            survey();
            mendOddities();
            mendWording();
        }
        return result(given);
    }

    /** The reader's, of these kinds. */
    private List<Finding> remarks(String... codes) {
        return choice.listing().remarks().stream()
                .filter(remark -> List.of(codes).contains(remark.code()))
                .toList();
    }

    /** One slip in a long listing says little for the next, but a few make it likely. */
    private static double caution(long spoilt, int lines) {
        double rate = Math.max(0, spoilt - 0.5) / (lines + 10);
        return LEAST_CAUTION + (Search.MOST_CAUTION - LEAST_CAUTION) * Math.exp(-rate / 0.03);
    }

    private Context context(List<SourceLine> lines) {
        NavigableMap<Integer, SourceLine> coded = new TreeMap<>();
        for (SourceLine line : lines) {
            coded.put(
                    line.number(),
                    new SourceLine(
                            line.number(), line.head(), PlacedText.of(Accents.inPlace(line.text()), line.start())));
        }
        Survey survey = new Survey(coded, choice.dialect(), true);
        return new Context(
                survey,
                lines.stream()
                        .map(line -> Parsed.of(line.text(), survey.setting()))
                        .toList(),
                index -> Checksum.printed(choice, lines.get(index).number()));
    }

    private void survey() {
        context = context(drafts.stream().map(draft -> draft.line).toList());
    }

    private boolean learn() {
        confusions = Confusions.USUAL.after(slips().toList());
        long spoilt = drafts.stream()
                .filter(draft -> !draft.slips.isEmpty()
                        || SPOILT_DATA.matcher(draft.text()).lookingAt())
                .count();
        caution = caution(spoilt, drafts.size());
        return spoilt > 0;
    }

    private Stream<Slip> slips() {
        return drafts.stream().flatMap(draft -> draft.slips.stream());
    }

    private void assemble() {
        List<PrintedRow> rows = PrintedRow.all(text);
        dropped.clear();
        if (!remarks("numbered").isEmpty()) {
            drafts = choice.listing().lines().stream()
                    .map(line -> unnumbered(line, rows))
                    .toList();
        } else {
            Heads heads = new Heads(rows, confusions, caution);
            List<Optional<Head>> read = heads.read();
            Judge judge = new Judge(context.vocabulary());
            LineJoiner assembly = new LineJoiner(withHeads(rows, read), read, heads.step, judge, caution < NOISY);
            dropped.addAll(assembly.dropped);
            drafts = new Splitter(heads, confusions, judge, caution < NOISY).split(assembly.drafts);
        }
        survey();
    }

    /** A source with few line numbers stays one. */
    private static Draft unnumbered(SourceLine line, List<PrintedRow> rows) {
        PrintedRow row = rows.get(line.start().row() - 1);
        int from = Math.min(
                row.text().length(),
                line.body().placeOf(0).column() - row.start().column());
        String typed = row.text().substring(0, from).strip();
        int number = typed.matches("\\d{1,5}") ? Integer.parseInt(typed) : line.number();
        return new Draft(row.text().substring(0, from), new SourceLine(number, line.head(), row.from(from)));
    }

    /** The reader tells wraps far better once the line numbers are right. */
    private List<PrintedRow> withHeads(List<PrintedRow> rows, List<Optional<Head>> heads) {
        List<Edit> edits = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            PrintedRow row = rows.get(i);
            heads.get(i)
                    .filter(head -> !head.slips().isEmpty())
                    .ifPresent(head -> edits.add(new Edit(row.range(head.start(), head.end()), "" + head.number())));
        }
        List<PrintedRow> again = edits.isEmpty() ? rows : PrintedRow.all(Edit.applyAll(edits, text));
        return IntStream.range(0, rows.size())
                .mapToObj(i -> heads.get(i).isPresent() || i >= again.size() ? rows.get(i) : again.get(i))
                .toList();
    }

    private void mendFaults() {
        IntStream.range(0, drafts.size())
                .filter(i -> !context.parsed(i).facts().faults.isEmpty())
                .forEach(i -> apply(i, repairs(i, ONLY_FAULTS)));
        survey();
    }

    /** The surest go first: of two spellings of one name, that settles which is the slip. */
    private void mendOddities() {
        Map<Integer, Double> gains = new LinkedHashMap<>();
        for (int i = 0; i < drafts.size(); i++) {
            int index = i;
            repairs(i, caution).forEach(repair -> gains.merge(index, repair.gain(), Math::max));
        }
        gains.entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                .forEach(entry -> apply(entry.getKey(), repairs(entry.getKey(), caution)));
    }

    private List<Repair> repairs(int index, double threshold) {
        SourceLine line = drafts.get(index).line;
        if (trialsLeft <= 0 || line.number() == 0 || line.text().length() > 2 * Listing.LONGEST_LINE) {
            return List.of();
        }
        int allowed = Math.min(trialsLeft, MOST_FOR_A_LINE);
        Search search = new Search(confusions, threshold, allowed);
        List<Repair> repairs = context.repairs(index, search);
        trialsLeft -= allowed - search.trialsLeft();
        return repairs;
    }

    private void apply(int index, List<Repair> repairs) {
        Draft draft = drafts.get(index);
        draft.doubts.clear();
        draft.apply(repairs);
        context.update(index, draft.text());
    }

    private void mendWording() {
        Set<Slip> made = slips().collect(Collectors.toSet());
        for (int i = 0; i < drafts.size() && caution < NOISY; i++) {
            if (drafts.get(i).line.number() > 0 && !context.hasItsSum(i)) {
                Wording.mend(drafts.get(i), context.parsed(i).tokens(), made);
            }
        }
    }

    private Mended result(String given) {
        List<Finding> changes = new ArrayList<>(dropped);
        List<Finding> doubts = new ArrayList<>();
        StringBuilder mended = new StringBuilder();
        for (Draft draft : drafts) {
            // A control code gets its picture, which loads as the same code, and keeps the line in one row.
            for (int c : (draft.prefix + draft.text()).codePoints().toArray()) {
                mended.appendCodePoint(c == 0x7F || (c < ' ' && c != '\t') ? Country.UK.likeness(c) : c);
            }
            mended.append('\n');
            changes.addAll(draft.changes);
            doubts.addAll(draft.doubts.values());
        }
        typeset(given).ifPresent(changes::add);
        changes.addAll(remarks("printed-checksum"));
        doubts.addAll(leftOver(mended.toString()));
        changes.sort(Finding.BY_PLACE);
        doubts.sort(Finding.BY_PLACE);
        return new Mended(mended.toString(), changes, doubts);
    }

    private Optional<Finding> typeset(String given) {
        int at = Arrays.mismatch(given.toCharArray(), text.toCharArray());
        if (at < 0) {
            return Optional.empty();
        }
        String[] above = given.substring(0, at).split("\r\n|\r|\n", -1);
        String row = above[above.length - 1];
        Range range = Range.of(new Place(above.length, row.codePointCount(0, row.length()) + 1), 1);
        return Optional.of(new Finding(
                range, "mended", Severity.NOTE, "made typeset quotes, dashes and blanks plain, from here on"));
    }

    /** What the checker still finds, placed in the text that was given. */
    private List<Finding> leftOver(String mended) {
        StringBuilder table = new StringBuilder();
        choice.listing().checksums().forEach((number, sum) -> table.append(String.format("%d = %05d\n", number, sum)));
        List<Finding> found = new ArrayList<>();
        for (Finding finding : BasicCheck.check(mended + table)) {
            if (finding.severity() != Severity.NOTE && finding.row() <= drafts.size()) {
                Draft draft = drafts.get(finding.row() - 1);
                int offset = finding.column() - 1 - draft.prefix.length();
                Range range = offset < 0 ? draft.line.head() : draft.line.range(offset, offset + 1);
                if (draft.doubts.isEmpty()) {
                    found.add(new Finding(range, finding.code(), finding.severity(), finding.message()));
                }
            }
        }
        return found;
    }
}
