package typein.roms.build;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import typein.assembler.Assembler;
import typein.assembler.Assembly;
import typein.assembler.AssemblyException;
import typein.assembler.InstructionSet;
import typein.assembler.Section;
import typein.assembler.saturn.SaturnSet;
import typein.assembler.z80.Z80Set;
import typein.roms.CpcRom;
import typein.roms.FreeRoms;

/** {@code BuildRoms FIRMWARE_DIR OUT_DIR}: writes each firmware's images, symbols and listing, and prints the room left. */
public final class BuildRoms {
    /** A ROM file, the sections in it, and what is done to their bytes last. */
    private record Image(String file, List<String> sections, UnaryOperator<byte[]> finish) {
        Image(String file, List<String> sections) {
            this(file, sections, UnaryOperator.identity());
        }
    }

    /**
     * One assembly of the main file {@code FOLDER/FOLDER.asm}.
     *
     * @param stem the name of its symbol file and listing, unless another build's serve for it too
     */
    private record Build(
            String folder,
            InstructionSet set,
            Map<String, Integer> constants,
            List<Image> images,
            Optional<String> stem) {}

    private BuildRoms() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            throw new IllegalArgumentException("usage: BuildRoms FIRMWARE_DIR OUT_DIR");
        }
        Path out = Files.createDirectories(Path.of(args[1]));
        for (Build build : builds()) {
            Path source = Path.of(args[0], build.folder(), build.folder() + ".asm");
            try {
                write(build, new Assembler(build.set()).assemble(source.normalize(), build.constants()), out);
            } catch (AssemblyException e) {
                // The listing and the sizes are what one needs to cure an overflow.
                write(build, e.partial(), out);
                throw e;
            }
        }
    }

    private static List<Build> builds() {
        List<Build> builds = new ArrayList<>();
        InstructionSet z80 = new Z80Set();
        for (CpcRom rom : CpcRom.ALL) {
            int country = CpcRom.COUNTRIES.indexOf(rom.country());
            Image system = new Image(rom.fileName(), List.of("lower", "basic"));
            Image disc = new Image(FreeRoms.CPC_DISC, List.of("rom7"));
            builds.add(new Build(
                    "cpc",
                    z80,
                    Map.of("BASIC_VERSION", rom.basicVersion(), "COUNTRY", country),
                    rom.equals(CpcRom.DEFAULT) ? List.of(system, disc) : List.of(system),
                    country == 0 ? Optional.of(rom.stem()) : Optional.empty()));
        }
        Image calculator = new Image(FreeRoms.HP32S, List.of("rom"), CheckDigits::add);
        builds.add(new Build("hp32s", new SaturnSet(), Map.of(), List.of(calculator), Optional.of("hp32s")));
        return builds;
    }

    private static void write(Build build, Assembly assembly, Path out) throws IOException {
        for (Image image : build.images()) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            for (Section section : assembly.sections()) {
                if (image.sections().contains(section.name())) {
                    bytes.writeBytes(section.image());
                    build.stem().ifPresent(stem -> System.out.println(stem + " " + report(section, build.set())));
                }
            }
            Files.write(out.resolve(image.file()), image.finish().apply(bytes.toByteArray()));
        }
        if (build.stem().isPresent()) {
            List<String> symbols = assembly.symbols().stream()
                    .map(symbol -> symbol.name() + " "
                            + Long.toString(symbol.value(), 16).toUpperCase(Locale.ROOT) + " " + symbol.section())
                    .toList();
            Files.write(out.resolve(build.stem().get() + ".sym"), symbols);
            Files.writeString(out.resolve(build.stem().get() + ".lst"), assembly.listing());
        }
    }

    private static String report(Section section, InstructionSet set) {
        String parts = section.usedByPart().entrySet().stream()
                .map(part -> (part.getKey() + " " + part.getValue()).strip())
                .collect(Collectors.joining(", "));
        String units = set.unitBits() == Byte.SIZE ? "bytes" : "nibbles";
        return section.name() + ": " + section.free() + " " + units + " free, " + section.longestFree()
                + " in one piece (" + parts + ")";
    }
}
