package typein.cpc.basic;

import java.util.ArrayList;
import java.util.List;
import typein.machine.text.Place;
import typein.machine.text.Range;

/** Text that knows where in a file each of its characters stood, however it has been cut and joined. */
public record PlacedText(String text, List<Piece> pieces) {
    /** From {@code offset} in the text up to the next piece, each character is one column on from {@code place}. */
    public record Piece(int offset, Place place) {}

    /** In one row, a column for each character. */
    public static PlacedText of(String text, Place start) {
        return new PlacedText(text, List.of(new Piece(0, start)));
    }

    public Place placeOf(int offset) {
        int at = Math.min(offset, text.length());
        int index = pieces.size() - 1;
        while (index > 0 && pieces.get(index).offset > at) {
            index--;
        }
        return pieces.get(index).place.plus(at - pieces.get(index).offset);
    }

    public Place end() {
        return placeOf(text.length());
    }

    /** Where a stretch of the text stands. */
    public Range range(int start, int end) {
        Place first = placeOf(start);
        if (end <= start || start >= text.length()) {
            return Range.of(first, 0);
        }
        // A blank that was lost at a wrap takes no room.
        Place after = placeOf(Math.min(end, text.length()) - 1).plus(1);
        Place next = placeOf(end);
        return new Range(first, next.compareTo(after) < 0 && next.compareTo(first) > 0 ? next : after);
    }

    public PlacedText slice(int start, int end) {
        List<Piece> kept = new ArrayList<>(1);
        kept.add(new Piece(0, placeOf(start)));
        for (int i = 1; i < pieces.size() && pieces.get(i).offset <= end; i++) {
            if (pieces.get(i).offset > start) {
                kept.add(new Piece(pieces.get(i).offset - start, pieces.get(i).place));
            }
        }
        return new PlacedText(text.substring(start, end), kept);
    }

    public PlacedText plus(PlacedText more) {
        List<Piece> all = new ArrayList<>(pieces);
        for (Piece piece : more.pieces) {
            all.add(new Piece(text.length() + piece.offset, piece.place));
        }
        return new PlacedText(text + more.text, all);
    }

    /** With other text for a stretch. That takes the stretch's places, and what follows keeps its own. */
    public PlacedText with(int start, int end, String replacement) {
        PlacedText changed = slice(0, start);
        for (int i = 0; i < replacement.length(); i++) {
            changed = changed.plus(of(
                    replacement.substring(i, i + 1), placeOf(Math.max(start, Math.min(start + i, end - 1)))));
        }
        return changed.plus(slice(end, text.length()));
    }

    /** With text at its end that stood nowhere. */
    public PlacedText plus(String filler) {
        return with(text.length(), text.length(), filler);
    }
}
