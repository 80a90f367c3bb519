package typein.window.editor;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import typein.cpc.mend.Mended;
import typein.machine.text.Edit;
import typein.machine.text.Finding;
import typein.machine.text.LineEnds;
import typein.machine.text.Range;
import typein.runner.check.Analysis;
import typein.runner.check.Language;
import typein.runner.check.Topic;
import typein.runner.play.HostKey;
import typein.runner.play.KeyListener;
import typein.runner.scan.Scan;

/** What keys and the mouse do to a document. Only the window's thread uses it. */
public final class Editor implements KeyListener {
    /** The host's. */
    public interface Clipboard {
        Optional<String> clipboard();

        void setClipboard(String text);
    }

    private final Document document;
    private final Checker checker;
    private final Clipboard clipboard;
    private final boolean mac;
    private final TextSearch search = new TextSearch();
    private final Sight sight;
    private final Proof proof;
    /** The column that Up and Down aim for, as long as the caret is where they left it. */
    private int goalColumn;

    private int goalCaret = -1;

    /** @param mac whether shortcuts are on Cmd, and moves by words on Alt */
    public Editor(Document document, Checker checker, Clipboard clipboard, boolean mac) {
        this.checker = checker;
        this.document = document;
        this.clipboard = clipboard;
        this.mac = mac;
        sight = new Sight(document);
        proof = new Proof(document);
    }

    public Document document() {
        return document;
    }

    public Language language() {
        return checker.language();
    }

    /** For drawing: it may be a keystroke behind. */
    public Analysis analysis() {
        return checker.latest(document.text().string());
    }

    private Analysis checked() {
        return checker.now(document.text().string());
    }

    /** The row that the caret is in. */
    public int row() {
        return rows().rowOf(document.text().caret());
    }

    /** The name of the program's line that the caret is in. */
    public Optional<String> lineAtCaret() {
        return checked().inRow(row()).map(Analysis.Line::name);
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

    public Sight sight() {
        return sight;
    }

    public Proof proof() {
        return proof;
    }

    /** Adds a scan to the end of the text, if it is the next page of the one that shows. */
    public boolean append(Scan scan) {
        List<Analysis.Line> before = checked().lines();
        List<Analysis.Line> more = Language.basic().analyse(scan.text()).lines();
        boolean goesOn = proof.hasPages()
                && !before.isEmpty()
                && !more.isEmpty()
                && Integer.parseInt(more.get(0).name())
                        > Integer.parseInt(before.get(before.size() - 1).name());
        if (goesOn) {
            edit(text -> {
                String first = text.string().stripTrailing() + "\n";
                return new Text(first + scan.text(), first.length(), first.length());
            });
            proof.add(scan.pages(), scan.lines());
        }
        return goesOn;
    }

    /**
     * A press of the mouse, or with {@code selecting} a drag. A click takes an unsure character, a second click a word,
     * and a third the row.
     */
    public void point(int strip, float column, int clicks, boolean selecting) {
        search.close();
        document.edit(text -> {
            int at = sight.grid(text).offsetAt(strip, Math.round(column));
            int under = sight.grid(text).offsetAt(strip, (int) column);
            return switch (clicks) {
                case 1 ->
                    !selecting && proof.unsure().contains(under)
                            ? text.select(under, under + 1)
                            : text.moveTo(at, selecting);
                case 2 -> text.word(at);
                default -> text.select(text.rowStart(at), text.rowEnd(at) + 1);
            };
        });
        sight.reveal(document.text().caret(), false);
    }

    public void select(int from, int to) {
        search.close();
        edit(text -> text.select(from, to));
    }

    public void goTo(Finding finding) {
        search.close();
        edit(text -> selecting(finding.range(), text));
    }

    public void goToLine(String name) {
        checked().named(name).map(line -> rows().end(line.lastRow())).ifPresent(at -> select(at, at));
    }

    /** The nearest in the caret's row. */
    public Optional<Finding> findingAtCaret() {
        int at = document.text().from();
        Rows rows = rows();
        return analysis().findings().stream()
                .filter(it -> it.row() - 1 == rows.rowOf(at))
                .min(Comparator.comparingInt(
                        it -> Math.abs(rows.offsetOf(it.range().start()) - at)));
    }

    /** Does nothing if the text has changed since it was found. */
    public void cure(Finding finding) {
        Analysis analysis = checked();
        edit(text -> finding.cure()
                .filter(cure -> analysis.text().equals(text.string())
                        && analysis.findings().contains(finding))
                .map(cure -> selecting(cure.range(), text).type(cure.text()))
                .orElse(text));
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
                sight.reveal(document.text().caret(), true);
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
        } else {
            proof.type(character);
            sight.reveal(document.text().caret(), true);
        }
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
                if (mac && far) {
                    move(shift, text -> direction < 0 ? 0 : text.string().length());
                } else {
                    vertically(direction, shift);
                }
            }
            case "PageUp", "PageDown" -> {
                int strips = sight.height() * (key.is("PageUp") ? -1 : 1);
                sight.scroll(strips);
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
        search.close();
        List<Finding> findings = checked().findings();
        edit(text -> {
            List<Text> stops = proof.unsure().isEmpty()
                    ? findings.stream().map(it -> selecting(it.range(), text)).toList()
                    : proof.unsure().stream().map(at -> text.select(at, at + 1)).toList();
            return text.nextOf(stops, text.from() + (forwards && stops.contains(text) ? 1 : 0), forwards);
        });
    }

    private void cureAtCaret() {
        if (!proof.acceptOffer()) {
            checked();
            findingAtCaret().ifPresent(this::cure);
        }
    }

    private void rubOut(int direction, boolean word) {
        edit(text ->
                proof.rubOut(text.from() < text.to() ? text : text.select(text.caret(), text.beside(direction, word))));
    }

    private Text selecting(Range range, Text text) {
        Rows rows = sight.grid(text).rows();
        return text.select(rows.offsetOf(range.start()), rows.offsetOf(range.end()));
    }

    private Rows rows() {
        return sight.grid(document.text()).rows();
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
            TextGrid grid = sight.grid(text);
            int from = grid.stripOf(text.caret());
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
        sight.reveal(document.text().caret(), true);
    }

    private boolean isChord(HostKey key) {
        return mac ? key.withCommand() : key.withControl();
    }
}
