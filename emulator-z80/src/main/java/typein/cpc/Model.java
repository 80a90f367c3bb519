package typein.cpc;

/** The three classic boards. */
public enum Model {
    CPC464(464, 64, false),
    CPC664(664, 64, true),
    CPC6128(6128, 128, true);

    private final int number;
    private final int ramKilobytes;
    private final boolean disc;

    Model(int number, int ramKilobytes, boolean disc) {
        this.number = number;
        this.ramKilobytes = ramKilobytes;
        this.disc = disc;
    }

    public int number() {
        return number;
    }

    public int ramBytes() {
        return ramKilobytes * 1024;
    }

    public boolean hasDisc() {
        return disc;
    }
}
