package typein.roms;

import java.util.List;
import java.util.stream.Stream;

/**
 * One of the free system ROMs of the CPC: 32 KB, the lower ROM and then BASIC.
 *
 * @param basicVersion 10 for the 464's firmware and BASIC 1.0, or 11 for the 6128's and BASIC 1.1
 * @param country one of {@link #COUNTRIES}
 */
public record CpcRom(int basicVersion, String country) {
    public static final int BASIC_1_0 = 10;
    public static final int BASIC_1_1 = 11;

    /** In the order of the numbers that the sources' {@code COUNTRY} takes. */
    public static final List<String> COUNTRIES = List.of("uk", "fr", "es");

    public static final CpcRom DEFAULT = new CpcRom(BASIC_1_1, "uk");

    /** Every image, the default first. */
    public static final List<CpcRom> ALL = Stream.of(BASIC_1_1, BASIC_1_0)
            .flatMap(version -> COUNTRIES.stream().map(country -> new CpcRom(version, country)))
            .toList();

    public CpcRom {
        if ((basicVersion != BASIC_1_0 && basicVersion != BASIC_1_1) || !COUNTRIES.contains(country)) {
            throw new IllegalArgumentException("there is no free ROM for BASIC " + basicVersion + " in " + country);
        }
    }

    /** What the names of its files start with. */
    public String stem() {
        return basicVersion == BASIC_1_0 ? "cpc464" : "cpc";
    }

    public String fileName() {
        return stem() + "-system" + (country.equals(DEFAULT.country) ? "" : "-" + country) + ".rom";
    }

    public byte[] image() {
        return FreeRoms.image(fileName());
    }

    /** Its symbols and the disc ROM's, which are the same in every country. Each call reads them afresh. */
    public Symbols symbols() {
        return FreeRoms.symbols(stem());
    }
}
