package typein.machine;

/** A file, step or key that cannot be used. The message is one line for the user: the place, the cause and the cure. */
public class InputException extends RuntimeException {
    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Never null. */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** The same fault with its place in front, such as a file name. */
    public InputException at(String place) {
        return new InputException(place + ": " + getMessage(), this);
    }
}
