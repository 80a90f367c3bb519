package typein.cpc.check;

import typein.cpc.basic.SourceLine.Place;

/**
 * Something that is wrong, or looks it.
 *
 * @param isError whether the line is sure to fail whenever it runs
 * @param message what was found, and the likely cure
 */
public record Finding(Place place, boolean isError, String message) {}
