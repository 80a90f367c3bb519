package typein.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Objects;
import typein.assembler.Assembler;
import typein.assembler.z80.Z80Set;

/** The listings that both emulators run. MAME types them key by key, so they are short. */
enum Workload {
    IDLE("idle at Ready", "10 end\n"),
    PRINT("print loop", "10 a=a+1:b=sin(a):print a;b:goto 10\n"),
    DRAW("drawing", "10 a=(a+7) mod 640:move a,0:draw 639-a,399,a mod 4:goto 10\n"),
    RASTER("raster program", loader(assemble("raster.asm")));

    final String title;
    final String listing;

    Workload(String title, String listing) {
        this.title = title;
        this.listing = listing;
    }

    static byte[] assemble(String resource) {
        try (InputStream source = Objects.requireNonNull(Workload.class.getResourceAsStream(resource))) {
            String text = new String(source.readAllBytes(), StandardCharsets.UTF_8);
            return new Assembler(new Z80Set()).assemble(resource, text).bytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Pokes machine code in at &8000 and calls it, with something on the screen. */
    private static String loader(byte[] code) {
        return """
                10 a$="%s"
                20 for i=0 to %d:poke &8000+i,val("&"+mid$(a$,2*i+1,2)):print i;:next:call &8000
                """.formatted(HexFormat.of().formatHex(code), code.length - 1);
    }
}
