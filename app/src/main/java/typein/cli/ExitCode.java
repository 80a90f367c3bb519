package typein.cli;

/** The exit codes, on which users' scripts rely. */
final class ExitCode {
    static final int OK = 0;
    static final int FAILED = 1;
    static final int WRONG_OPTIONS = 2;
    static final int PROGRAM_ERROR = 3;
    static final int LIMIT = 4;

    private ExitCode() {}
}
