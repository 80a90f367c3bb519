package typein.cpc.drive;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import typein.cpc.basic.Dialect;
import typein.cpc.text.Country;
import typein.machine.state.Crc32;

/**
 * What the ROMs in place are, and where they keep what the host looks at. It is read from the ROMs themselves, never
 * from the model or the options, so it holds for the user's own and for those that a saved state brings.
 *
 * @param crc of the 32 KB system ROM
 * @param putBack the address of the key manager's put-back character
 */
public record Firmware(int crc, Dialect dialect, Country country, int putBack, Pointers basic) {
    /**
     * The addresses of BASIC's own variables.
     *
     * @param line of the pointer to the running line's number, which is 0 for a direct command
     * @param error of ERR, a byte
     * @param errorLine of the pointer to ERL's line number
     * @param handler of the ON ERROR handler, 0 if there is none
     * @param inHandler of a byte that is 0 except within that handler
     * @param stack of the pointer to the top of the GOSUB, FOR and WHILE frames
     * @param variables of the pointer to the variables. Those to the arrays and to their end follow
     * @param data of the pointer to where READ goes on; 0 if it is not known
     */
    public record Pointers(
            int line,
            int error,
            int errorLine,
            int handler,
            int inHandler,
            int stack,
            int himem,
            int variables,
            int data) {
        static final Pointers BASIC_1_0 =
                new Pointers(0xAE36, 0xADAA, 0xADA6, 0xADAF, 0xADB1, 0xB08B, 0xAE7B, 0xAE85, 0xAE30);
        static final Pointers BASIC_1_1 =
                new Pointers(0xAE1D, 0xAD90, 0xAD8C, 0xAD96, 0xAD98, 0xB06F, 0xAE5E, 0xAE68, 0xAE17);

        /** The one ROM that differs from the originals. It lives on in saved states. */
        static final Pointers RELEASE_1 =
                new Pointers(0xADFE, 0xAE00, 0xAD98, 0xAD93, 0xAD95, 0xB06F, 0xAE5E, 0xAE68, 0);

        static final List<Pointers> ALL = List.of(BASIC_1_0, BASIC_1_1, RELEASE_1);

        public int arrays() {
            return variables + 2;
        }

        public int arraysEnd() {
            return variables + 4;
        }
    }

    private static final int RELEASE_1 = 0x8F898FF9;

    /** Amstrad's CRCs are those of MAME's ROM lists. A ROM that is missing here lacks nothing but a name. */
    private static final Map<Integer, String> CATALOGUE = Map.ofEntries(
            Map.entry(RELEASE_1, "the free firmware of Typein 1"),
            Map.entry(0x40852F25, "Amstrad's CPC 464 ROM"),
            Map.entry(0x9AB5A036, "Amstrad's CPC 664 ROM"),
            Map.entry(0x9E827FE1, "Amstrad's CPC 6128 ROM"),
            Map.entry(0x1574923B, "Amstrad's French CPC 6128 ROM"),
            Map.entry(0x2FA2E7D6, "Amstrad's Spanish CPC 6128 ROM"));

    /** Programs too tell the 464's lower ROM by its byte 6. */
    private static final int OS_MARK = 6;

    private static final byte OS_MARK_464 = (byte) 0x80;
    private static final int LOWER_ROM_BYTES = 0x4000;
    private static final String FRENCH_KEYS_58_TO_65 = "ezsdcx&{";
    private static final String SPANISH_KEYS_28_TO_33 = ";\u00AB/.09";
    private static final int BASIC_VERSION = LOWER_ROM_BYTES + 2;
    private static final int PUT_BACK = 0xB62A;
    private static final int PUT_BACK_464 = 0xB4E0;

    /** From its 32 KB: the lower ROM, then BASIC. */
    public static Firmware of(byte[] systemRom) {
        int crc = Crc32.of(systemRom);
        boolean basic11 = systemRom[BASIC_VERSION] != 0;
        return new Firmware(
                crc,
                basic11 ? Dialect.BASIC_1_1 : Dialect.BASIC_1_0,
                countryOf(new String(systemRom, 0, LOWER_ROM_BYTES, StandardCharsets.ISO_8859_1)),
                systemRom[OS_MARK] == OS_MARK_464 ? PUT_BACK_464 : PUT_BACK,
                crc == RELEASE_1 ? Pointers.RELEASE_1 : basic11 ? Pointers.BASIC_1_1 : Pointers.BASIC_1_0);
    }

    /** Every lower ROM holds what its keys give, in the order of their numbers. */
    private static Country countryOf(String rom) {
        if (rom.contains(FRENCH_KEYS_58_TO_65)) {
            return Country.FR;
        }
        return rom.contains(SPANISH_KEYS_28_TO_33) ? Country.ES : Country.UK;
    }

    public String name() {
        return CATALOGUE.getOrDefault(crc, String.format(Locale.ROOT, "a ROM with the CRC %08X", crc));
    }
}
