package typein.roms.build;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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
    private BuildRoms() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            throw new IllegalArgumentException("usage: BuildRoms FIRMWARE_DIR OUT_DIR");
        }
        Path out = Files.createDirectories(Path.of(args[1]));
        Path cpc = Path.of(args[0], "cpc", "cpc.asm");
        for (CpcRom rom : CpcRom.ALL) {
            int country = CpcRom.COUNTRIES.indexOf(rom.country());
            Map<String, Integer> constants = Map.of("BASIC_VERSION", rom.basicVersion(), "COUNTRY", country);
            // The first country's symbols and listing serve for all.
            Optional<Path> stem = Optional.of(out.resolve(rom.stem())).filter(any -> country == 0);
            Assembly assembly = assemble(new Z80Set(), cpc, constants, stem);
            ByteArrayOutputStream system = new ByteArrayOutputStream();
            system.writeBytes(assembly.section("lower"));
            system.writeBytes(assembly.section("basic"));
            Files.write(out.resolve(rom.fileName()), system.toByteArray());
            if (rom.equals(CpcRom.DEFAULT)) {
                Files.write(out.resolve(FreeRoms.CPC_DISC), assembly.section("rom7"));
            }
        }
        Path hp32s = Path.of(args[0], "hp32s", "hp32s.asm");
        Assembly calculator = assemble(new SaturnSet(), hp32s, Map.of(), Optional.of(out.resolve("hp32s")));
        Files.write(out.resolve(FreeRoms.HP32S), CheckDigits.add(calculator.section("rom")));
    }

    private static Assembly assemble(
            InstructionSet set, Path source, Map<String, Integer> constants, Optional<Path> stem) throws IOException {
        try {
            return describe(new Assembler(set).assemble(source.normalize(), constants), set, stem);
        } catch (AssemblyException e) {
            // The listing and the sizes are what one needs to cure an overflow.
            describe(e.partial(), set, stem);
            throw e;
        }
    }

    private static Assembly describe(Assembly assembly, InstructionSet set, Optional<Path> stem) throws IOException {
        if (stem.isPresent()) {
            assembly.sections()
                    .forEach(section -> System.out.println(stem.get().getFileName() + " " + report(section, set)));
            List<String> symbols = assembly.symbols().stream()
                    .map(symbol -> symbol.name() + " "
                            + Long.toString(symbol.value(), 16).toUpperCase(Locale.ROOT) + " " + symbol.section())
                    .toList();
            Files.write(Path.of(stem.get() + ".sym"), symbols);
            Files.writeString(Path.of(stem.get() + ".lst"), assembly.listing());
        }
        return assembly;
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
