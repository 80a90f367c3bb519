package typein.cpc;

import java.util.Arrays;
import java.util.Optional;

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

    /** By its number, such as "464". */
    public static Optional<Model> named(String name) {
        return Arrays.stream(values())
                .filter(model -> name.equals(Integer.toString(model.number)))
                .findFirst();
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
