package typein.runner.cpc.media;

/** The places that take a disc or a tape. */
public enum Medium {
    DISC_A("Disc A"),
    DISC_B("Disc B"),
    TAPE("Tape");

    private final String label;

    Medium(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
