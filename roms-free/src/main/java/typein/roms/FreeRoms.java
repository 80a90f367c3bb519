package typein.roms;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The ROM images that the build assembled from {@code firmware/}. */
public final class FreeRoms {
    public static final String CPC_DISC = "cpc-disc.rom";
    public static final String HP32S = "hp32s.rom";

    private FreeRoms() {}

    /** The image of {@link CpcRom#DEFAULT}. */
    public static byte[] cpcSystem() {
        return CpcRom.DEFAULT.image();
    }

    /** 16 KB, for slot 7 of every model. */
    public static byte[] cpcDisc() {
        return image(CPC_DISC);
    }

    /** 16 KB, two nibbles a byte. */
    public static byte[] hp32s() {
        return image(HP32S);
    }

    public static Symbols hp32sSymbols() {
        return symbols("hp32s");
    }

    static Symbols symbols(String stem) {
        return new Symbols(
                new String(image(stem + ".sym"), StandardCharsets.UTF_8).lines().toList());
    }

    static byte[] image(String name) {
        try (InputStream in = FreeRoms.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new IllegalStateException(name + " is missing from the build");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
