package typein.assembler;

/** A fault in the line being read or assembled. The front end adds the file and line, and goes on. */
public final class SourceException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public SourceException(String message) {
        super(message, null, false, false);
    }
}
