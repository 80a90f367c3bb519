package typein.hp.listing;

/** Something wrong or doubtful in a listing. Rows and columns count from 1; the message ends with the likely cure. */
public record Finding(int row, int column, Severity severity, String message) {
    /** An error is certain. */
    public enum Severity {
        ERROR,
        WARNING
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }
}
