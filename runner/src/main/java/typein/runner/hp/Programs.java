package typein.runner.hp;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import typein.hp.listing.CalculatorListing;
import typein.hp.listing.Dm32;
import typein.hp.listing.ListingWriter;
import typein.hp.model.Instruction;
import typein.hp.model.Memory;
import typein.hp.model.ModeSettings;
import typein.hp.model.Program;
import typein.hp.panel.Faceplate;
import typein.machine.InputException;
import typein.machine.text.Finding;
import typein.machine.text.TextDecoder;
import typein.runner.files.Content;
import typein.runner.files.HostWriter;
import typein.runner.session.MachineKind;

/** Puts listings into memory: chooses the model, sees that they fit, and keeps a copy of what they replace. */
public final class Programs {
    static final List<String> BUNDLED = MachineKind.HP32S.bundledPrograms();

    private static final String EXTENSION = ".hp32s";

    private final Optional<Path> copyFolder;
    private final Consumer<String> notes;

    /** What was last opened, and so has a file already. */
    private Program opened = Program.EMPTY;

    private List<String> openedEquations = List.of();

    /** With no folder, copies go among the system's temporary files. */
    Programs(Optional<Path> copyFolder, Consumer<String> notes) {
        this.copyFolder = copyFolder;
        this.notes = notes;
    }

    /** A listing as a DM32's state file. That has far more memory, so the size is not judged. */
    public static String asDm32(Content content, Consumer<String> notes) {
        String source = content.source().name();
        CalculatorListing listing =
                readWhole(source, TextDecoder.decode(content.source().bytes()));
        listing.findings().forEach(finding -> notes.accept(finding.format(source)));
        return Dm32.write(listing.loadedInto(Memory.cleared(Faceplate.HP32SII, ModeSettings.CLEARED)));
    }

    static String bundled(String name) {
        return new String(MachineKind.HP32S.readBundled(name).source().bytes(), StandardCharsets.UTF_8);
    }

    static Optional<String> bundledNameOf(Program program) {
        return BUNDLED.stream()
                .filter(name -> CalculatorListing.read(bundled(name)).program().equals(program))
                .findFirst();
    }

    /**
     * The memory with the listing's programs in place of its own, and its equations in place of the last listing's.
     *
     * @param source the file's name, for messages
     * @param models those that the calculator may become
     * @param objection why it cannot take an instruction that its model has
     */
    Memory load(
            String source,
            String text,
            Memory before,
            Set<Faceplate> models,
            Function<Instruction, Optional<String>> objection) {
        CalculatorListing listing = readWhole(source, text);
        Optional<Finding> need = listing.needs32sii();
        if (need.isPresent() && !models.contains(Faceplate.HP32SII)) {
            throw new InputException(need.get().format(source) + "; open it with --model 32sii, and without --saturn");
        }
        Finding.refuseErrors(source, listing.refused("model", objection));
        List<String> own = before.equations().stream()
                .filter(equation -> !openedEquations.contains(equation))
                .toList();
        Memory loaded = listing.loadedInto(before.withEquations(own));
        Program program = loaded.program();
        List<Memory> candidates = Stream.of(
                        listing.isStateFile() ? Faceplate.HP32SII : before.model(), Faceplate.HP32S, Faceplate.HP32SII)
                .filter(model -> models.contains(model) && (need.isEmpty() || model == Faceplate.HP32SII))
                .map(loaded::withModel)
                .filter(Memory::suitsModel)
                .toList();
        if (candidates.isEmpty()) {
            throw new InputException(
                    source + ": its modes need the HP-32SII; open it with --model 32sii, and without --saturn");
        }
        Memory after = candidates.stream()
                .filter(memory -> memory.freeNibbles() >= 0)
                .findFirst()
                .orElseThrow(() -> tooLarge(source, listing, candidates.get(0)));
        keepCopy(before, program);
        opened = listing.program();
        openedEquations = listing.equations().stream()
                .filter(equation -> !own.contains(equation))
                .toList();
        if (after.model() != before.model()) {
            notes.accept(need.map(finding -> finding.format(source))
                            .orElse(source
                                    + (listing.isStateFile() ? ": this is for the HP-" : ": this fits only the HP-")
                                    + after.model().modelName())
                    + ", so that model is selected");
        }
        Stream.concat(listing.findings().stream(), listing.missingLabels().stream())
                .forEach(finding -> notes.accept(finding.format(source)));
        return after;
    }

    private static CalculatorListing readWhole(String source, String text) {
        CalculatorListing listing = CalculatorListing.read(text);
        Finding.refuseErrors(source, listing.findings());
        if (listing.program().size() == 0 && listing.equations().isEmpty() && !listing.isStateFile()) {
            throw new InputException(source + ": holds no instruction; check that it is the right file");
        }
        return listing;
    }

    private static InputException tooLarge(String source, CalculatorListing listing, Memory memory) {
        int needed = memory.program().nibbles(memory.model());
        return new InputException(listing.tooLargeFor(memory.model())
                .map(finding -> finding.format(source))
                .orElse(source + ": the program needs " + Memory.bytesText(needed)
                        + " bytes, and the data in memory leaves " + Memory.bytesText(needed + memory.freeNibbles())
                        + "; make room with CLEAR VARS or CLEAR ALL"));
    }

    private void keepCopy(Memory memory, Program replacement) {
        Program program = memory.program();
        if (List.of(Program.EMPTY, opened, replacement).contains(program)
                || bundledNameOf(program).isPresent()) {
            return;
        }
        byte[] text = ListingWriter.write(program, memory.model()).getBytes(StandardCharsets.UTF_8);
        try {
            Path copy = copyFile("programs-" + HexFormat.of().toHexDigits((short) Arrays.hashCode(text)), text);
            new HostWriter(notes).write(copy, text);
            notes.accept("the programs that were in memory are kept in " + copy);
        } catch (IOException e) {
            throw new InputException(
                    "the programs in memory cannot be copied to a file, so they stay; clear them with CLEAR PGM first",
                    e);
        }
    }

    /** A new file, or the one that holds this very text already. */
    private Path copyFile(String name, byte[] text) throws IOException {
        if (copyFolder.filter(Files::isWritable).isEmpty()) {
            return Files.createTempFile("typein-" + name + "-", EXTENSION);
        }
        Path file = copyFolder.get().resolve(name + EXTENSION);
        boolean free = !Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                || (Files.size(file) == text.length && Arrays.equals(Files.readAllBytes(file), text));
        return free ? file : Files.createTempFile(copyFolder.get(), name + "-", EXTENSION);
    }
}
