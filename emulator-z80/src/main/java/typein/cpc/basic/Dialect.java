package typein.cpc.basic;

/** The two versions of Locomotive BASIC. */
public enum Dialect {
    /** The CPC 464's. */
    BASIC_1_0("1.0"),
    /** The 664's and the 6128's, with seven more keywords. */
    BASIC_1_1("1.1");

    private final String version;

    Dialect(String version) {
        this.version = version;
    }

    /** Whether the word is reserved; if not, it is a name like any other. */
    public boolean has(Keyword keyword) {
        return this == BASIC_1_1 || !Keyword.NEW_IN_1_1.contains(keyword.name());
    }

    /** The version, as {@code --basic} takes it. */
    @Override
    public String toString() {
        return version;
    }
}
