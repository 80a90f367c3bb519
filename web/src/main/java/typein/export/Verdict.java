package typein.export;

/**
 * What came of starting a program.
 *
 * @param text one line, which starts with a verb
 */
record Verdict(Kind kind, String text) {
    /** With the heading under which an index counts them. */
    enum Kind {
        RUNS("Runs"),
        STOPS("Stops with an error"),
        NEEDS("Needs a file"),
        REFUSED("Cannot be loaded");

        final String label;

        Kind(String label) {
            this.label = label;
        }
    }
}
