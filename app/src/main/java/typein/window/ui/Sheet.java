package typein.window.ui;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A page that is laid over the window: help, a list to choose from, or a question. Its sections flow into as many
 * columns as fit.
 *
 * @param quoting whether its rows quote a listing
 */
public record Sheet(String title, List<Section> sections, boolean quoting) {
    /** Rows under a heading, which may be empty. */
    public record Section(String heading, List<Row> rows) {}

    /**
     * Text, after its keys or name if it has any.
     *
     * @param action what choosing it does, once the sheet has gone
     */
    public record Row(String keys, String text, Optional<Runnable> action) {
        public Row(String keys, String text) {
            this(keys, text, Optional.empty());
        }

        public Row(String keys, String text, Runnable action) {
            this(keys, text, Optional.of(action));
        }
    }

    public Sheet(String title, List<Section> sections) {
        this(title, sections, false);
    }

    public Sheet(String title, String heading, List<Row> rows) {
        this(title, List.of(new Section(heading, rows)));
    }

    public static Sheet newestFirst(String title, List<Row> rows) {
        return new Sheet(title, rows.isEmpty() ? "NONE YET" : "NEWEST FIRST", rows);
    }

    List<Row> rows() {
        return sections.stream().flatMap(section -> section.rows().stream()).toList();
    }

    /** The rows that hold a text, those that begin with it first. */
    Sheet narrowed(String query) {
        if (query.isEmpty()) {
            return this;
        }
        String wanted = query.toLowerCase(Locale.ROOT);
        List<Row> found = rows().stream()
                .filter(row ->
                        (row.keys() + " " + row.text()).toLowerCase(Locale.ROOT).contains(wanted))
                .sorted(Comparator.comparing(
                        row -> !row.keys().toLowerCase(Locale.ROOT).startsWith(wanted)))
                .toList();
        return new Sheet(title, "", found);
    }
}
