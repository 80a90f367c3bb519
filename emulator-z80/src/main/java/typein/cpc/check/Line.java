package typein.cpc.check;

import typein.cpc.basic.SourceLine;
import typein.cpc.basic.SourceLine.Place;

/**
 * A line that has been parsed.
 *
 * @param typed what it says as it stands
 * @param meant the line with its slips undone, as far as they could be guessed
 */
record Line(SourceLine source, Facts typed, Draft meant) {
    Facts facts() {
        return meant.facts;
    }

    /** The place of an offset in {@link #facts}. */
    Place place(int offset) {
        return source.placeOf(meant.origin(offset));
    }
}
