package typein.window.editor;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import typein.runner.scan.Scan;
import typein.runner.scan.Scan.Glyph;

/** Joins a document to the scan that it began as, however it has been edited since: each character to its printed shape. */
public final class Proof {
    /** A character of the text that came from the page, as it reads now. */
    private record Printed(Glyph glyph, char character) {}

    /**
     * A change to the other characters of the shape that has just been corrected.
     *
     * @param takesBack whether they have been corrected already, so that this would put them back
     */
    public record Offer(List<Integer> offsets, char from, char to, boolean takesBack) {}

    private final Document document;
    private final List<Scan.Page> pages = new ArrayList<>();
    private final List<Scan.Line> lines = new ArrayList<>();
    /** The unsure glyphs that the user has had a say on. */
    private final Set<Glyph> settled = new HashSet<>();

    /** That of the program which the pages belong to. */
    private @Nullable Object edition;

    private int shapes;
    /** The printed character that was deleted last, which the next to be typed corrects. */
    private Optional<Printed> rubbedOut = Optional.empty();

    private @Nullable Text afterRubbingOut;
    private @Nullable Offer offer;
    private @Nullable String offeredIn;
    private @Nullable String joined;
    private @Nullable Glyph[] glyphs = new Glyph[0];
    private int[] lineOfRow = {};
    private List<Integer> unsure = List.of();

    Proof(Document document) {
        this.document = document;
    }

    /** Whether the document is still the program that was scanned. If not, no character is printed or unsure. */
    public boolean hasPages() {
        return document.edition().equals(edition);
    }

    public void closePages() {
        edition = null;
        pages.clear();
        lines.clear();
        settled.clear();
        offeredIn = null;
    }

    /** The document holds the text of these pages, after that of any that came before. */
    public void add(List<Scan.Page> morePages, List<Scan.Line> moreLines) {
        if (!hasPages()) {
            closePages();
            edition = document.edition();
        }
        int firstShape = shapes;
        for (Scan.Line line : moreLines) {
            List<Glyph> moved = line.glyphs().stream()
                    .map(it -> moved(it, pages.size(), firstShape))
                    .toList();
            lines.add(new Scan.Line(line.text(), moved));
            line.glyphs().forEach(it -> shapes = Math.max(shapes, firstShape + it.shape() + 1));
        }
        pages.addAll(morePages);
        joined = null;
    }

    private static Glyph moved(Glyph glyph, int firstPage, int firstShape) {
        Scan.Box box = glyph.box();
        return new Glyph(
                glyph.character(),
                glyph.shape() == Scan.NO_SHAPE ? Scan.NO_SHAPE : firstShape + glyph.shape(),
                glyph.alternatives(),
                new Scan.Box(firstPage + box.page(), box.x(), box.y(), box.width(), box.height()));
    }

    public List<Scan.Page> pages() {
        return List.copyOf(pages);
    }

    /** The printed character that an offset came from. */
    public Optional<Glyph> glyphAt(int offset) {
        join();
        return offset < 0 || offset >= glyphs.length ? Optional.empty() : Optional.ofNullable(glyphs[offset]);
    }

    /** The printed rows that a row of the text came from. */
    public List<Scan.Box> printed(int row) {
        join();
        return row >= lineOfRow.length || lineOfRow[row] < 0
                ? List.of()
                : lines.get(lineOfRow[row]).rows();
    }

    /** The offsets of the characters that the scanner doubted, and that nobody has settled. */
    public List<Integer> unsure() {
        join();
        return unsure;
    }

    /** The offset of the character that is printed at a place. */
    public OptionalInt offsetAt(int page, float x, float y) {
        join();
        return IntStream.range(0, glyphs.length)
                .filter(at -> Optional.ofNullable(glyphs[at])
                        .map(Glyph::box)
                        .filter(box -> box.page() == page && x >= box.x() && x < box.x() + box.width())
                        .filter(box -> y >= box.y() && y < box.y() + box.height())
                        .isPresent())
                .findFirst();
    }

    /** It lasts until the next change. */
    public Optional<Offer> offer() {
        return Optional.ofNullable(hasPages() && document.text().string().equals(offeredIn) ? offer : null);
    }

    /** Makes the last correction for all of that printed shape. False if none is on offer. */
    public boolean acceptOffer() {
        boolean any = offer().isPresent();
        document.edit(text -> offer().map(it -> accept(text, it)).orElse(text));
        return any;
    }

    /** The text without its selection. */
    Text rubOut(Text doomed) {
        rubbedOut = printedIn(doomed);
        afterRubbingOut = doomed.type("");
        return afterRubbingOut;
    }

    /** Types a character, which may be the correction of one that is selected or has just been rubbed out. */
    void type(String character) {
        Text before = document.text();
        Optional<Printed> old = before.equals(afterRubbingOut) ? rubbedOut : printedIn(before);
        document.type(character);
        if (old.isPresent() && character.length() == 1) {
            document.edit(text -> afterTyping(text, old.get(), character.charAt(0)));
        }
    }

    private Optional<Printed> printedIn(Text text) {
        return glyphAt(text.from())
                .filter(any -> text.to() == text.from() + 1)
                .map(glyph -> new Printed(glyph, text.string().charAt(text.from())));
    }

    /**
     * The user has typed a character in place of a printed one. If that was unsure, all of its shape follow. If the
     * scanner was sure, the user may be changing the program and not its reading, so the others are only offered.
     */
    private Text afterTyping(Text text, Printed old, char character) {
        List<Integer> others = alike(text.string(), old.glyph().shape(), old.character());
        boolean follow = old.glyph().unsure() && settled.add(old.glyph());
        joined = null;
        Offer all = new Offer(others, old.character(), character, false);
        Text next = follow ? accept(text, all) : text;
        offer = follow ? new Offer(others, character, old.character(), true) : all;
        offeredIn = others.isEmpty() || character == old.character() ? null : next.string();
        return next;
    }

    private Text accept(Text text, Offer correction) {
        char[] characters = text.string().toCharArray();
        for (int at : correction.offsets()) {
            characters[at] = correction.to();
            glyphAt(at).ifPresent(settled::add);
        }
        joined = null;
        return new Text(new String(characters), text.anchor(), text.caret());
    }

    /** The offsets that have a shape, and read as this character. */
    private List<Integer> alike(String string, int shape, char character) {
        return IntStream.range(0, shape == Scan.NO_SHAPE ? 0 : string.length())
                .filter(at -> string.charAt(at) == character)
                .filter(at -> glyphAt(at).filter(it -> it.shape() == shape).isPresent())
                .boxed()
                .toList();
    }

    private void join() {
        String string = hasPages() ? document.text().string() : "";
        if (string.equals(joined)) {
            return;
        }
        joined = string;
        Rows rows = new Rows(string);
        glyphs = new Glyph[string.length()];
        lineOfRow = new int[rows.count()];
        Arrays.fill(lineOfRow, -1);
        List<String> texts =
                IntStream.range(0, rows.count()).mapToObj(rows::text).toList();
        pair(lines.stream().map(Scan.Line::text).toList(), texts, (line, row) -> {
            lineOfRow[row] = line;
            joinRow(lines.get(line), texts.get(row), rows.start(row));
        });
        List<Integer> doubted = new ArrayList<>();
        for (int at = 0; at < glyphs.length; at++) {
            Glyph glyph = glyphs[at];
            if (glyph != null && glyph.unsure() && glyph.character() == string.charAt(at) && !settled.contains(glyph)) {
                doubted.add(at);
            }
        }
        unsure = doubted;
    }

    private void joinRow(Scan.Line line, String row, int start) {
        if (line.text().equals(row)) {
            IntStream.range(0, row.length())
                    .forEach(at -> glyphs[start + at] = line.glyphs().get(at));
        } else if (row.length() <= 2 * line.text().length() + 40) {
            pair(
                    line.text().chars().boxed().toList(),
                    row.chars().boxed().toList(),
                    (from, to) -> glyphs[start + to] = line.glyphs().get(from));
        }
    }

    /** Tells the indexes of what is the same in both lists, and of what has taken another's place. */
    private static <T> void pair(List<T> before, List<T> after, BiConsumer<Integer, Integer> indexes) {
        for (AbstractDelta<T> delta : DiffUtils.diff(before, after, true).getDeltas()) {
            Chunk<T> from = delta.getSource();
            Chunk<T> to = delta.getTarget();
            for (int i = 0; i < Math.min(from.size(), to.size()); i++) {
                indexes.accept(from.getPosition() + i, to.getPosition() + i);
            }
        }
    }
}
