package typein.runner.debug;

/**
 * Why and where the machine stopped.
 *
 * @param what the instruction or the access in words; for a line, its text
 * @param line the name of the program's line, or empty outside a program
 */
public record Stop(Cause cause, String line, String what) {
    /** At a line, at an instruction, after an access, or wherever the user broke in. */
    public enum Cause {
        LINE,
        CODE,
        ACCESS,
        PAUSE
    }
}
