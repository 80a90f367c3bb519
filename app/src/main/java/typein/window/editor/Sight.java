package typein.window.editor;

import org.jspecify.annotations.Nullable;

/** Which strips of a document show in the pane. */
public final class Sight {
    /** So many strips stay in sight beyond one that is revealed. */
    private static final int MARGIN = 2;

    private final Document document;
    private TextGrid grid = new TextGrid("", 1);
    private int columns = 60;
    private int height = 30;
    private int top;
    private @Nullable Object edition;

    Sight(Document document) {
        this.document = document;
    }

    public void resize(int newColumns, int strips) {
        columns = Math.max(1, newColumns);
        height = Math.max(1, strips);
    }

    int height() {
        return height;
    }

    public TextGrid grid(Text text) {
        if (grid.columns() != columns || !grid.rows().string().equals(text.string())) {
            grid = new TextGrid(text.string(), columns);
        }
        return grid;
    }

    /** The first strip that shows. */
    public int top() {
        Text text = document.text();
        Rows rows = grid(text).rows();
        if (!document.edition().equals(edition)) {
            edition = document.edition();
            // A calculator's preface has a place of its own.
            int row = text.caret() == 0 ? Preface.of(text.string()).rows() : rows.rowOf(text.caret()) - height / 2;
            top = grid.stripOf(rows.start(Math.max(0, row)));
        }
        top = Math.max(0, Math.min(top, grid.strips().size() - height));
        return top;
    }

    public void scroll(int strips) {
        top = top() + strips;
    }

    public void revealRow(int row) {
        reveal(grid(document.text()).rows().start(row), true);
    }

    /** With a margin, an offset that is far off comes to the middle. */
    void reveal(int offset, boolean withMargin) {
        int first = top();
        int strip = grid.stripOf(offset);
        int margin = withMargin ? Math.min(MARGIN, (height - 1) / 2) : 0;
        boolean far = withMargin && (strip < first - MARGIN || strip > first + height + MARGIN);
        top = far ? strip - height / 2 : Math.max(strip + margin + 1 - height, Math.min(first, strip - margin));
    }
}
