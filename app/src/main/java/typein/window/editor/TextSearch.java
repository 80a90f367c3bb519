package typein.window.editor;

import java.util.ArrayList;
import java.util.List;

/** What the user is looking for. Capitals and small letters are alike. */
public final class TextSearch {
    private String query = "";
    private boolean open;
    /** Whether the next character replaces the query. */
    private boolean fresh;

    private String searched = "";
    private List<Integer> places = List.of();

    public boolean isOpen() {
        return open;
    }

    public String query() {
        return query;
    }

    public boolean isFresh() {
        return fresh;
    }

    /** The offsets at which it stands. */
    public List<Integer> placesIn(String string) {
        if (!string.equals(searched)) {
            searched = string;
            places = new ArrayList<>();
            for (int at = 0; !query.isEmpty() && at < string.length(); at++) {
                if (string.regionMatches(true, at, query, 0, query.length())) {
                    places.add(at);
                }
            }
        }
        return places;
    }

    void open(String selected) {
        ask(selected.isEmpty() || selected.contains("\n") ? query : selected);
        open = true;
        fresh = true;
    }

    void close() {
        open = false;
    }

    void add(String typed) {
        ask((fresh ? "" : query) + typed.lines().findFirst().orElse(""));
    }

    void rubOut() {
        ask(fresh ? "" : query.replaceFirst(".$", ""));
    }

    /** Selects the first place at or after an offset, or the last before it. It goes round at the ends. */
    Text find(Text text, int offset, boolean forwards) {
        return text.nextOf(
                placesIn(text.string()).stream()
                        .map(at -> text.select(at, at + query.length()))
                        .toList(),
                offset,
                forwards);
    }

    private void ask(String other) {
        query = other;
        fresh = false;
        searched = "";
        places = List.of();
    }
}
