package typein.roms;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The ROM images that the build assembled from {@code firmware/}. */
public final class FreeRoms {
    public static final String CPC_SYSTEM = "cpc-system.rom";
    public static final String CPC_DISC = "cpc-disc.rom";
    public static final String HP32S = "hp32s.rom";

    private FreeRoms() {}

    /** 32 KB: the lower ROM, then BASIC. */
    public static byte[] cpcSystem() {
        return image(CPC_SYSTEM);
    }

    /** 16 KB, for slot 7. */
    public static byte[] cpcDisc() {
        return image(CPC_DISC);
    }

    /** 16 KB, two nibbles a byte. */
    public static byte[] hp32s() {
        return image(HP32S);
    }

    public static Symbols cpcSymbols() {
        return new Symbols(lines("cpc.sym"));
    }

    public static Symbols hp32sSymbols() {
        return new Symbols(lines("hp32s.sym"));
    }

    private static List<String> lines(String name) {
        return new String(image(name), StandardCharsets.UTF_8).lines().toList();
    }

    private static byte[] image(String name) {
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
