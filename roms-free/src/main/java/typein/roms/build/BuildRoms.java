package typein.roms.build;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import typein.assembler.Assembler;
import typein.assembler.Assembly;
import typein.assembler.AssemblyException;
import typein.assembler.InstructionSet;
import typein.assembler.Section;
import typein.assembler.saturn.SaturnSet;
import typein.assembler.z80.Z80Set;
import typein.roms.FreeRoms;

/** {@code BuildRoms FIRMWARE_DIR OUT_DIR}: writes each firmware's images, symbols and listing, and prints the room left. */
public final class BuildRoms {
    /** A ROM file, the sections in it, and what is done to their bytes last. */
    private record Image(String file, List<String> sections, UnaryOperator<byte[]> finish) {
        Image(String file, List<String> sections) {
            this(file, sections, UnaryOperator.identity());
        }
    }

    /** The firmware whose main file is {@code NAME/NAME.asm}. */
    private record Firmware(String name, InstructionSet set, List<Image> images) {}

    private static final List<Firmware> FIRMWARES = List.of(
            new Firmware(
                    "cpc",
                    new Z80Set(),
                    List.of(
                            new Image(FreeRoms.CPC_SYSTEM, List.of("lower", "basic")),
                            new Image(FreeRoms.CPC_DISC, List.of("rom7")))),
            new Firmware(
                    "hp32s", new SaturnSet(), List.of(new Image(FreeRoms.HP32S, List.of("rom"), CheckDigits::add))));

    private BuildRoms() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            throw new IllegalArgumentException("usage: BuildRoms FIRMWARE_DIR OUT_DIR");
        }
        Path out = Files.createDirectories(Path.of(args[1]));
        for (Firmware firmware : FIRMWARES) {
            Path source = Path.of(args[0], firmware.name(), firmware.name() + ".asm");
            try {
                write(firmware, new Assembler(firmware.set()).assemble(source.normalize()), out);
            } catch (AssemblyException e) {
                // The listing and the sizes are what one needs to cure an overflow.
                write(firmware, e.partial(), out);
                throw e;
            }
        }
    }

    private static void write(Firmware firmware, Assembly assembly, Path out) throws IOException {
        for (Image image : firmware.images()) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            for (Section section : assembly.sections()) {
                if (image.sections().contains(section.name())) {
                    bytes.writeBytes(section.image());
                    System.out.println(report(section, firmware.set()));
                }
            }
            Files.write(out.resolve(image.file()), image.finish().apply(bytes.toByteArray()));
        }
        List<String> symbols = assembly.symbols().stream()
                .map(symbol -> symbol.name() + " "
                        + Long.toString(symbol.value(), 16).toUpperCase(Locale.ROOT) + " " + symbol.section())
                .toList();
        Files.write(out.resolve(firmware.name() + ".sym"), symbols);
        Files.writeString(out.resolve(firmware.name() + ".lst"), assembly.listing());
    }

    private static String report(Section section, InstructionSet set) {
        String parts = section.usedByPart().entrySet().stream()
                .map(part -> (part.getKey() + " " + part.getValue()).strip())
                .collect(Collectors.joining(", "));
        String units = set.unitBits() == Byte.SIZE ? "bytes" : "nibbles";
        return section.name() + ": " + section.free() + " " + units + " free (" + parts + ")";
    }
}
