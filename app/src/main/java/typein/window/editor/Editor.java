package typein.window.editor;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import typein.cpc.mend.Mended;
import typein.machine.text.Edit;
import typein.machine.text.Finding;
import typein.machine.text.LineEnds;
import typein.runner.check.Analysis;
import typein.runner.check.FileCheck;
import typein.runner.check.Language;
import typein.runner.check.Span;
import typein.runner.check.Topic;
import typein.runner.play.HostKey;
import typein.runner.play.KeyListener;
import typein.runner.scan.Scan;
import typein.window.editor.Proof.Printed;

/** What keys and the mouse do to a document, and which part of it shows. Only the window's thread uses it. */
public final class Editor implements KeyListener {
    /** The host's. */
    public interface Clipboard {
        Optional<String> clipboard();

        void setClipboard(String text);
    }

    /** So many strips stay in sight beyond one that is shown. */
    private static final int MARGIN = 2;

    private static final int MOST_COLOURED_ROWS = 1000;

    private final Document document;
    private final Checker checker;
    private final Clipboard clipboard;
    private final boolean mac;
    private final Map<String, List<Span>> colours = new HashMap<>();
    private final TextSearch search = new TextSearch();
    private TextGrid grid = new TextGrid("", 1);
    private int columns = 60;
    private int height = 30;
    private int top;
    /** The column that Up and Down aim for, as long as the caret is where they left it. */
    private int goalColumn;

    private int goalCaret = -1;
    private @Nullable Proof proof;
    private @Nullable Object proofEdition;
    private @Nullable Object shownEdition;
    /** The printed character that was deleted last, which the next to be typed corrects. */
    private Optional<Printed> rubbedOut = Optional.empty();

    private @Nullable Text afterRubbingOut;

    /** @param mac whether shortcuts are on Cmd, and moves by words on Alt */
    public Editor(Document document, Checker checker, Clipboard clipboard, boolean mac) {
        this.checker = checker;
        this.document = document;
        this.clipboard = clipboard;
        this.mac = mac;
    }

    public Document document() {
        return document;
    }

    public Language language() {
        return checker.language();
    }

    /** Has the listing checked for the machine that the user has chosen. */
    public void judgeFor(FileCheck machine) {
        checker.judgeFor(machine);
    }

    /** For drawing: it may be a keystroke behind. */
    public Analysis analysis() {
        return checker.latest(document.text().string());
    }

    private Analysis checked() {
        return checker.now(document.text().string());
    }

    /** The name of the program's line that the caret is in. */
    public Optional<String> lineAtCaret() {
        Text text = document.text();
        return checked().inRow(grid(text).rows().rowOf(text.caret())).map(Analysis.Line::name);
    }

    /** What the reference says of the keyword at the caret. */
    public Optional<Topic> topicAtCaret() {
        Text text = document.text();
        int start = text.rowStart(text.from());
        return language().topicAt(text.string().substring(start, text.rowEnd(start)), text.from() - start);
    }

    public TextSearch search() {
        return search;
    }

    /** The scanned page that the text came from. */
    public Optional<Proof> proof() {
        return Optional.ofNullable(document.edition().equals(proofEdition) ? proof : null);
    }

    /** The document holds the text of these pages, after that of any that came before. */
    public void addPages(List<Scan.Page> pages, List<Scan.Line> lines) {
        proof = proof().orElseGet(Proof::new);
        proof.add(pages, lines);
        proofEdition = document.edition();
    }

    /** Adds a scan to the end of the text, if it is the next page of the one that shows. */
    public boolean append(Scan scan) {
        List<Analysis.Line> before = checked().lines();
        List<Analysis.Line> more = Language.basic().analyse(scan.text()).lines();
        boolean goesOn = proof().isPresent()
                && !before.isEmpty()
                && !more.isEmpty()
                && Integer.parseInt(more.get(0).name())
                        > Integer.parseInt(before.get(before.size() - 1).name());
        if (goesOn) {
            edit(text -> {
                String first = text.string().stripTrailing() + "\n";
                return new Text(first + scan.text(), first.length(), first.length());
            });
            addPages(scan.pages(), scan.lines());
        }
        return goesOn;
    }

    public void closePages() {
        proof = null;
    }

    public void resize(int newColumns, int strips) {
        columns = Math.max(1, newColumns);
        height = Math.max(1, strips);
    }

    public TextGrid grid(Text text) {
        if (grid.columns() != columns || !grid.rows().string().equals(text.string())) {
            grid = new TextGrid(text.string(), columns);
        }
        return grid;
    }

    public List<Span> colours(String row) {
        if (colours.size() > MOST_COLOURED_ROWS) {
            colours.clear();
        }
        return colours.computeIfAbsent(row, checker.language()::colours);
    }

    /** The first strip that shows. */
    public int top() {
        if (!document.edition().equals(shownEdition)) {
            shownEdition = document.edition();
            // A calculator's preface has a place of its own.
            Text text = document.text();
            int row = text.caret() == 0
                    ? Preface.of(text.string()).rows()
                    : grid(text).rows().rowOf(text.caret()) - height / 2;
            top = grid(text).stripOf(grid.rows().start(Math.max(0, row)));
        }
        top = Math.max(0, Math.min(top, grid.strips().size() - height));
        return top;
    }

    public void scroll(int strips) {
        top = top() + strips;
    }

    /** Scrolls a row into sight, and leaves the caret. */
    public void reveal(int row) {
        TextGrid now = grid(document.text());
        showStrip(now.stripOf(now.rows().start(row)), MARGIN);
    }

    /** A press of the mouse, or with {@code selecting} a drag. A click takes an unsure character, a second click a word, and a third the row. */
    public void point(int strip, float column, int clicks, boolean selecting) {
        search.close();
        document.edit(text -> {
            int at = grid(text).offsetAt(strip, Math.round(column));
            int under = grid.offsetAt(strip, (int) column);
            return switch (clicks) {
                case 1 ->
                    !selecting && unsureIn(text).contains(under)
                            ? text.select(under, under + 1)
                            : text.moveTo(at, selecting);
                case 2 -> text.word(at);
                default -> text.select(text.rowStart(at), text.rowEnd(at) + 1);
            };
        });
        showStrip(grid.stripOf(document.text().caret()), 0);
    }

    public void select(int from, int to) {
        search.close();
        edit(text -> text.select(from, to));
    }

    public void goTo(Finding finding) {
        Rows rows = grid(document.text()).rows();
        select(
                rows.offsetOf(finding.range().start()),
                rows.offsetOf(finding.range().end()));
    }

    public void goToLine(String name) {
        Rows rows = grid(document.text()).rows();
        checked().named(name).map(line -> rows.end(line.lastRow())).ifPresent(at -> select(at, at));
    }

    /** The nearest in the caret's row. */
    public Optional<Finding> findingAtCaret() {
        Text text = document.text();
        Rows rows = grid(text).rows();
        return analysis().findings().stream()
                .filter(it -> it.row() - 1 == rows.rowOf(text.from()))
                .min(Comparator.comparingInt(
                        it -> Math.abs(rows.offsetOf(it.range().start()) - text.from())));
    }

    /** Makes the last correction for all of that printed shape. False if none is on offer. */
    public boolean acceptOffer() {
        Optional<Proof.Offer> offer =
                proof().flatMap(page -> page.offer(document.text().string()));
        offer.ifPresent(it -> edit(text -> proof().orElseThrow().accept(text, it)));
        return offer.isPresent();
    }

    /** Does nothing if the text has changed since it was found. */
    public void cure(Finding finding) {
        Analysis analysis = checked();
        edit(text -> {
            Rows rows = grid(text).rows();
            return finding.cure()
                    .filter(cure -> analysis.text().equals(text.string())
                            && analysis.findings().contains(finding))
                    .map(cure -> text.replace(
                            rows.offsetOf(cure.range().start()),
                            rows.offsetOf(cure.range().end()),
                            cure.text()))
                    .orElse(text);
        });
    }

    /** Numbers the lines evenly, with the jumps to them. */
    public void renumber() {
        edit(text -> text.become(Edit.applyAll(language().renumber(text.string()), text.string())));
    }

    /** Takes what the mender made of a text, as one step to undo. False if the text has changed meanwhile. */
    public boolean take(Mended mended, String original) {
        edit(text -> text.string().equals(original) && !mended.text().isEmpty() ? text.become(mended.text()) : text);
        return document.text().string().equals(mended.text());
    }

    /** Whether a key with Ctrl or Cmd is the editor's, though the window has a shortcut there too. */
    public boolean claims(HostKey key) {
        return (isChord(key) && "acfvxyz".indexOf(key.chordCharacter()) >= 0) || key.is("Insert");
    }

    /** As Ctrl and this letter. */
    public void command(char letter, boolean shift) {
        switch (letter) {
            case 'a' -> document.edit(text -> text.select(0, text.string().length()));
            case 'c', 'x' -> {
                Text text = document.text();
                if (text.from() < text.to()) {
                    clipboard.setClipboard(text.selected());
                    edit(now -> letter == 'x' ? now.type("") : now);
                }
            }
            case 'v' -> clipboard.clipboard().map(LineEnds::toLf).ifPresent(this::insert);
            case 'f' -> search.open(document.text().selected());
            case 'y', 'z' -> {
                if (letter == 'y' || shift) {
                    document.redo();
                } else {
                    document.undo();
                }
                edit(text -> text);
            }
            default -> {}
        }
    }

    @Override
    public void keyDown(HostKey key) {
        boolean shift = key.withShift();
        if (key.is("Insert")) {
            command(shift ? 'v' : key.withControl() ? 'c' : ' ', false);
        } else if (isChord(key) && key.chordCharacter() != 0) {
            command(key.chordCharacter(), shift);
        } else if (key.is("F3") || (search.isOpen() && key.code().endsWith("Enter"))) {
            edit(text -> search.find(text, text.from() + (shift ? 0 : 1), !shift));
        } else if (search.isOpen() && key.is("Backspace")) {
            search.rubOut();
            edit(text -> search.find(text, text.from(), true));
        } else if (key.is("Escape")) {
            search.close();
        } else {
            editingKey(key);
        }
    }

    @Override
    public void character(int codePoint) {
        String character = Character.toString(codePoint);
        if (search.isOpen()) {
            insert(character);
            return;
        }
        Text before = document.text();
        Optional<Printed> replaced = before.equals(afterRubbingOut) ? rubbedOut : glyphSelected(before);
        document.type(character);
        edit(text -> replaced.filter(glyph -> character.length() == 1)
                .flatMap(glyph -> proof().map(page -> page.afterTyping(text, glyph, character.charAt(0))))
                .orElse(text));
    }

    @Override
    public void keyUp(HostKey key) {}

    private void editingKey(HostKey key) {
        boolean shift = key.withShift();
        boolean word = mac ? key.withAlt() : key.withControl();
        boolean far = isChord(key);
        switch (key.code()) {
            case "ArrowLeft", "ArrowRight" -> {
                int direction = key.is("ArrowLeft") ? -1 : 1;
                move(shift, text -> mac && far ? rowEdge(text, direction) : sideways(text, direction, word, shift));
            }
            case "ArrowUp", "ArrowDown" -> {
                int direction = key.is("ArrowUp") ? -1 : 1;
                vertically(direction * (mac && far ? grid.strips().size() : 1), shift);
            }
            case "PageUp", "PageDown" -> {
                int strips = key.is("PageUp") ? -height : height;
                scroll(strips);
                vertically(strips, shift);
            }
            case "Home" -> move(shift, text -> far ? 0 : rowEdge(text, -1));
            case "End" -> move(shift, text -> far ? text.string().length() : rowEdge(text, 1));
            case "Backspace" -> rubOut(-1, word);
            case "Delete" -> rubOut(1, word);
            case "Enter", "NumpadEnter" -> edit(text -> text.type("\n"));
            case "Tab" -> nextDoubt(!shift);
            case "F4" -> cureAtCaret();
            default -> {}
        }
    }

    /** Selects the next unsure character or finding, going round at the ends. */
    private void nextDoubt(boolean forwards) {
        Text text = document.text();
        Rows rows = grid(text).rows();
        Stream<Text> findings = checked().findings().stream()
                .map(it -> text.select(
                        rows.offsetOf(it.range().start()),
                        rows.offsetOf(it.range().end())));
        List<Integer> unsure = unsureIn(text);
        List<Text> stops = unsure.isEmpty()
                ? findings.toList()
                : unsure.stream().map(at -> text.select(at, at + 1)).toList();
        if (!stops.isEmpty()) {
            int here = text.from() + (forwards && stops.contains(text) ? 1 : 0);
            int before = (int) stops.stream().filter(stop -> stop.from() < here).count();
            Text stop = stops.get(Math.floorMod(forwards ? before : before - 1, stops.size()));
            select(stop.from(), stop.to());
        }
    }

    private void cureAtCaret() {
        if (!acceptOffer()) {
            checked();
            findingAtCaret().ifPresent(this::cure);
        }
    }

    private void rubOut(int direction, boolean word) {
        edit(text -> {
            Text doomed = text.from() < text.to() ? text : text.select(text.caret(), text.beside(direction, word));
            rubbedOut = glyphSelected(doomed);
            afterRubbingOut = doomed.type("");
            return afterRubbingOut;
        });
    }

    private Optional<Printed> glyphSelected(Text text) {
        return proof().filter(page -> text.to() == text.from() + 1)
                .flatMap(page -> page.glyphAt(text.string(), text.from()))
                .map(glyph -> new Printed(glyph, text.string().charAt(text.from())));
    }

    private List<Integer> unsureIn(Text text) {
        return proof().map(page -> page.unsureIn(text.string())).orElse(List.of());
    }

    private void insert(String string) {
        if (search.isOpen()) {
            search.add(string);
            edit(text -> search.find(text, text.from(), true));
        } else {
            edit(text -> text.type(string));
        }
    }

    private static int sideways(Text text, int direction, boolean word, boolean selecting) {
        if (selecting || word || text.from() == text.to()) {
            return text.beside(direction, word);
        }
        return direction < 0 ? text.from() : text.to();
    }

    private static int rowEdge(Text text, int direction) {
        return direction < 0 ? text.rowStart(text.caret()) : text.rowEnd(text.caret());
    }

    private void vertically(int strips, boolean selecting) {
        move(selecting, text -> {
            int from = grid(text).stripOf(text.caret());
            if (text.caret() != goalCaret) {
                goalColumn = grid.columnOf(grid.strips().get(from), text.caret());
            }
            goalCaret = grid.offsetAt(from + strips, goalColumn);
            return goalCaret;
        });
    }

    private void move(boolean selecting, ToIntFunction<Text> where) {
        search.close();
        edit(text -> text.moveTo(where.applyAsInt(text), selecting));
    }

    private void edit(UnaryOperator<Text> change) {
        document.edit(change);
        Text text = document.text();
        showStrip(grid(text).stripOf(text.caret()), MARGIN);
    }

    /** One that is far off comes to the middle. */
    private void showStrip(int strip, int wantedMargin) {
        int margin = Math.min(wantedMargin, (height - 1) / 2);
        boolean far = wantedMargin > 0 && (strip < top() - MARGIN || strip > top() + height + MARGIN);
        top = far ? strip - height / 2 : Math.max(strip + margin + 1 - height, Math.min(top(), strip - margin));
    }

    private boolean isChord(HostKey key) {
        return mac ? key.withCommand() : key.withControl();
    }
}
