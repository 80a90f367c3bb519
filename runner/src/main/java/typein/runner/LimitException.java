package typein.runner;

import typein.machine.InputException;

/** A wait reached its limit in emulated time. */
public final class LimitException extends InputException {
    public LimitException(String message) {
        super(message);
    }

    @Override
    public LimitException at(String place) {
        return new LimitException(place + ": " + getMessage());
    }
}
