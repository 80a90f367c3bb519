package typein.runner.cases;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.machine.InputException;
import typein.machine.text.LineEnds;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;
import typein.runner.script.Script;

/**
 * A file of cases: {@code === name}, steps, {@code ---}, and what they print. A calculator case may instead alternate
 * {@code keys:} and {@code display:} lines. A {@code machine} line above the cases, or first in one, names the machine.
 */
public final class CaseFile {
    private static final String HEADING = "===";
    private static final String DIVIDER = "---";
    private static final Pattern MACHINE = Pattern.compile("(?i)[\\s\u00A0]*machine[\\s\u00A0]+(\\S.*)");
    private static final String KEYS = "keys:";
    private static final String DISPLAY = "display:";

    private final Path file;
    private final List<String> rows;
    private final List<Case> cases = new ArrayList<>();

    private CaseFile(Path file, List<String> rows) {
        this.file = file;
        this.rows = rows;
    }

    public static CaseFile read(Path file) {
        CaseFile result = new CaseFile(file, Script.readLines(file));
        result.parse();
        return result;
    }

    public List<Case> cases() {
        return List.copyOf(cases);
    }

    private void parse() {
        int start = nextHeading(0);
        CaseMachine machine = CaseMachine.ANY;
        for (int i = 0; i < start; i++) {
            Optional<CaseMachine> named = machineAt(i);
            if (named.isPresent()) {
                machine = named.get().or(machine);
            } else if (!isIdle(rows.get(i))) {
                throw new InputException(file + ":" + (i + 1)
                        + ": this line is in no case; start a case with \"=== name\", or a comment with #");
            }
        }
        if (start == rows.size()) {
            throw new InputException(file + ": holds no case; start one with \"=== name\"");
        }
        for (; start < rows.size(); start = nextHeading(start + 1)) {
            cases.add(parse(start, rows.subList(start + 1, nextHeading(start + 1)), machine));
        }
    }

    private static boolean isIdle(String row) {
        return row.isBlank() || row.stripLeading().startsWith("#");
    }

    private Optional<CaseMachine> machineAt(int row) {
        Matcher line = MACHINE.matcher(rows.get(row));
        try {
            return line.matches() ? Optional.of(CaseMachine.parse(line.group(1))) : Optional.empty();
        } catch (InputException e) {
            throw e.at(file + ":" + (row + 1));
        }
    }

    private Case parse(int heading, List<String> body, CaseMachine ofFile) {
        String name = rows.get(heading)
                .substring(HEADING.length())
                .replace('\u00A0', ' ')
                .strip();
        int divider = divider(body);
        List<String> steps = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (String row : body.subList(0, divider)) {
            steps.add(asStep(row));
            if (row.startsWith(DISPLAY)) {
                expected.add(row.substring(DISPLAY.length()).strip());
            }
        }
        expected.addAll(body.subList(Math.min(divider + 1, body.size()), body.size()));
        int first = (int) steps.stream().takeWhile(CaseFile::isIdle).count();
        Optional<CaseMachine> own = first < divider ? machineAt(heading + 1 + first) : Optional.empty();
        own.ifPresent(named -> steps.set(first, ""));
        CaseMachine machine = own.orElse(CaseMachine.ANY).or(ofFile);
        return new Case(file, heading + 1, name, machine, steps, Case.withoutBlankEnd(expected));
    }

    private static String asStep(String row) {
        if (row.startsWith(DISPLAY)) {
            return "screen";
        }
        return row.startsWith(KEYS) ? "keys " + row.substring(KEYS.length()).strip() : row;
    }

    /** Whether the case ran to its end and printed something new, which its file can hold. */
    public static boolean isRecordable(Outcome outcome) {
        return !outcome.passed()
                && outcome.fault().isEmpty()
                && outcome.printed().stream().noneMatch(CaseFile::isHeading);
    }

    /** Rewrites the file so that each {@linkplain #isRecordable recordable} case expects what it printed. */
    public void record(List<Outcome> outcomes, HostWriter writer) {
        List<String> result = new ArrayList<>(rows);
        for (int i = outcomes.size() - 1; i >= 0; i--) {
            Outcome outcome = outcomes.get(i);
            int first = outcome.subject().row();
            if (outcome.subject().file().equals(file) && isRecordable(outcome)) {
                int length = Case.withoutBlankEnd(rows.subList(first, nextHeading(first)))
                        .size();
                record(outcome, result.subList(first, first + length));
            }
        }
        if (!result.equals(rows)) {
            byte[] bytes = LineEnds.like(HostFiles.text(file), String.join("\n", result) + "\n")
                    .getBytes(StandardCharsets.UTF_8);
            // Filling in what was left blank loses nothing; replacing what was expected does.
            boolean adds = Script.readLines(file).equals(rows)
                    && Set.copyOf(result)
                            .containsAll(
                                    rows.stream().filter(row -> !row.isBlank()).toList());
            writer.update(file, now -> new HostWriter.Version(bytes, adds));
        }
    }

    /** A case of keys and displays keeps its form, if that can say what it printed. */
    private static void record(Outcome outcome, List<String> body) {
        List<String> printed = outcome.printed();
        long displays = body.stream().filter(row -> row.startsWith(DISPLAY)).count();
        if (displays > 0
                && displays == printed.size()
                && divider(body) == body.size()
                && printed.stream().allMatch(line -> line.equals(line.strip()))) {
            Iterator<String> lines = printed.iterator();
            body.replaceAll(row -> row.startsWith(DISPLAY) ? DISPLAY + " " + lines.next() : row);
        } else {
            List<String> steps = body.subList(0, divider(body)).stream()
                    .map(CaseFile::asStep)
                    .toList();
            body.clear();
            body.addAll(Case.withoutBlankEnd(steps));
            body.add(DIVIDER);
            body.addAll(printed);
        }
    }

    private int nextHeading(int from) {
        int row = from;
        while (row < rows.size() && !isHeading(rows.get(row))) {
            row++;
        }
        return row;
    }

    /** A program may well print a rule of equals signs, with or without a title in it. */
    private static boolean isHeading(String row) {
        return row.startsWith(HEADING)
                && row.matches(HEADING + "[ \\t\u00A0\\p{L}].*")
                && !row.stripTrailing().endsWith("==");
    }

    private static int divider(List<String> body) {
        int row = 0;
        while (row < body.size() && !body.get(row).strip().equals(DIVIDER)) {
            row++;
        }
        return row;
    }
}
