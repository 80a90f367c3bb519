package typein.benchmarks;

import java.util.List;
import typein.assembler.Assembler;
import typein.assembler.z80.Z80Set;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.media.CpmFileSystem;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.DiscName;
import typein.cpc.media.Dsk;
import typein.machine.Resources;

/** The listings that both emulators run. MAME types them key by key, so they are short. */
enum Workload {
    IDLE("idle at Ready", "10 end\n"),
    PRINT("print loop", "10 a=a+1:b=sin(a):print a;b:goto 10\n"),
    DRAW("drawing", "10 a=(a+7) mod 640:move a,0:draw 639-a,399,a mod 4:goto 10\n"),
    RASTER("raster program", "10 for i=0 to 99:print i;:next:memory &7fff:load\"raster\":call &8000\n"),
    DEMO("demo", "10 memory &3fff:load\"demo\":call &8000\n"),
    RUPTURE("demo with a frame for each line", "10 memory &7fff:load\"rupture\":call &8000\n");

    private static final int CODE = 0x8000;

    final String title;
    final String listing;

    Workload(String title, String listing) {
        this.title = title;
        this.listing = listing;
    }

    boolean needsDisc() {
        return listing.contains("load");
    }

    /** A DSK image with the machine code that the listings load. */
    static byte[] disc() {
        Disc disc = DiscFormat.DATA.blank();
        for (String name : List.of("raster", "demo", "rupture")) {
            CpcFile code = new CpcFile(name, CpcFile.BINARY, CODE, CODE, assemble(name + ".asm"));
            new CpmFileSystem(disc).write(DiscName.nearest(name), Amsdos.store(code));
        }
        return Dsk.write(disc);
    }

    static byte[] assemble(String resource) {
        String text = Resources.text(Workload.class, resource);
        return new Assembler(new Z80Set()).assemble(resource, text).bytes();
    }
}
