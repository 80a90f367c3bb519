package typein.runner.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A listing as it was read from pictures, with the place and the shape of each character. It never changes. */
public final class Scan {
    /** The shape of a blank. */
    public static final int NO_SHAPE = -1;

    private static final int CONTEXT = 5;

    /** A page, evenly lit and straightened: a byte of grey for each pixel, row by row from the top. */
    public record Page(String name, int width, int height, byte[] grey) {}

    /** A place in the pixels of a {@link Page}, which is given by its index. */
    public record Box(int page, int x, int y, int width, int height) {
        Box next() {
            return new Box(page, x + width, y, width, height);
        }

        private boolean isFollowedBy(Box other) {
            return page == other.page
                    && other.x >= x
                    && other.x < x + width + other.width
                    && Math.abs(other.y - y) < other.height * 2 / 3;
        }

        private Box union(Box other) {
            int top = Math.min(y, other.y);
            return new Box(page, x, top, other.x + other.width - x, Math.max(y + height, other.y + other.height) - top);
        }
    }

    /**
     * One character.
     *
     * @param shape the same for all the characters of a page that look alike
     * @param alternatives what else it may be, the likeliest first
     */
    public record Glyph(char character, int shape, String alternatives, Box box) {
        public boolean unsure() {
            return !alternatives.isEmpty();
        }

        private Glyph blankAfter() {
            return new Glyph(' ', NO_SHAPE, "", box.next());
        }
    }

    /** A line of the listing, with a glyph for each character of its text, the line number included. */
    public record Line(String text, List<Glyph> glyphs) {
        /** The printed rows that it takes up. */
        public List<Box> rows() {
            List<Box> rows = new ArrayList<>();
            for (int i = 0; i < glyphs.size(); i++) {
                Box box = glyphs.get(i).box();
                if (i > 0 && glyphs.get(i - 1).box().isFollowedBy(box)) {
                    rows.set(rows.size() - 1, rows.get(rows.size() - 1).union(box));
                } else {
                    rows.add(box);
                }
            }
            return rows;
        }
    }

    private final List<Page> pages;

    private final List<Line> lines;

    Scan(List<Page> pages, List<List<List<Glyph>>> columns) {
        this.pages = List.copyOf(pages);
        lines = Lines.join(columns, Glyph::character, Glyph::blankAfter).stream()
                .map(glyphs -> new Line(Lines.text(glyphs, Glyph::character), List.copyOf(glyphs)))
                .toList();
    }

    public List<Page> pages() {
        return pages;
    }

    /** One for each row of {@link #text}. */
    public List<Line> lines() {
        return lines;
    }

    /** The listing, one line a row. */
    public String text() {
        return lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
    }

    /** A note for the user on each unsure character: its page, its row and column in the text, and what it may be. */
    public List<String> doubts() {
        List<String> doubts = new ArrayList<>();
        for (int row = 0; row < lines.size(); row++) {
            Line line = lines.get(row);
            for (int column = 0; column < line.glyphs().size(); column++) {
                Glyph glyph = line.glyphs().get(column);
                if (glyph.unsure()) {
                    String place = pages.get(glyph.box().page()).name() + ":" + (row + 1) + ":" + (column + 1);
                    doubts.add(place + ": unsure: " + doubt(line.text(), column, glyph.alternatives()));
                }
            }
        }
        return doubts;
    }

    private static String doubt(String line, int at, String alternatives) {
        String around = line.substring(Math.max(0, at - CONTEXT), Math.min(line.length(), at + CONTEXT + 1));
        return "in line " + line.split(" ", 2)[0] + ", the " + named(line.charAt(at)) + " of " + around.strip()
                + " may be " + alternatives.chars().mapToObj(Scan::named).collect(Collectors.joining(" or "));
    }

    private static String named(int character) {
        return character == ' ' ? "blank" : "'" + Character.toString(character) + "'";
    }
}
