package typein.runner.session;

/**
 * Data on its way to or from a medium.
 *
 * @param label such as {@code Tape} or {@code Disc A}
 * @param progress from 0 to 1, or negative if unknown
 */
public record Activity(String label, double progress) {}
