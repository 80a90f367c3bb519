package typein.cpc.check;

/** What an expression gives. */
enum Type {
    NUMBER("number"),
    STRING("string"),
    /** Either will do, or it depends on whether a DEFSTR has run. */
    ANY("value");

    final String noun;

    Type(String noun) {
        this.noun = noun;
    }

    boolean suits(Type other) {
        return this == other || this == ANY || other == ANY;
    }
}
