package typein.cpc.syntax;

/** What an expression gives. */
public enum Type {
    NUMBER("number"),
    STRING("string"),
    /** Either will do, or it depends on whether a DEFSTR has run. */
    ANY("value");

    public final String noun;

    Type(String noun) {
        this.noun = noun;
    }

    public boolean suits(Type other) {
        return this == other || this == ANY || other == ANY;
    }
}
