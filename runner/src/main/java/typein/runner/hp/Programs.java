package typein.runner.hp;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import typein.hp.listing.CalculatorListing;
import typein.hp.model.Instruction;
import typein.hp.model.Memory;
import typein.hp.model.Program;
import typein.hp.panel.Faceplate;
import typein.machine.InputException;
import typein.machine.text.Finding;
import typein.runner.files.HostWriter;
import typein.runner.session.MachineKind;

/** Puts listings into memory: chooses the model, sees that they fit, and keeps a copy of what they replace. */
final class Programs {
    static final List<String> BUNDLED = MachineKind.HP32S.bundledPrograms();

    private static final String EXTENSION = ".hp32s";

    private final Optional<Path> copyFolder;
    private final Consumer<String> notes;

    /** What was last opened, and so has a file already. */
    private Program opened = Program.EMPTY;

    /** With no folder, copies go among the system's temporary files. */
    Programs(Optional<Path> copyFolder, Consumer<String> notes) {
        this.copyFolder = copyFolder;
        this.notes = notes;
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
     * The memory with the listing's programs in place of its own.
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
        CalculatorListing listing = CalculatorListing.read(text);
        listing.findings().stream().filter(Finding::isError).findFirst().ifPresent(error -> {
            throw new InputException(placed(source, error));
        });
        Program program = listing.program();
        if (program.size() == 0) {
            throw new InputException(source + ": holds no instruction; check that it is the right file");
        }
        Optional<Finding> need = listing.needs32sii();
        if (need.isPresent() && !models.contains(Faceplate.HP32SII)) {
            throw new InputException(placed(source, need.get()) + "; open it with --model 32sii, and without --saturn");
        }
        listing.firstRefused(objection).ifPresent(error -> {
            throw new InputException(placed(source, error));
        });
        List<Memory> candidates = Stream.of(before.model(), Faceplate.HP32S, Faceplate.HP32SII)
                .filter(model -> models.contains(model) && (need.isEmpty() || model == Faceplate.HP32SII))
                .map(before.withProgram(program)::withModel)
                .filter(Memory::suitsModel)
                .toList();
        Memory after = candidates.stream()
                .filter(memory -> memory.freeNibbles() >= 0)
                .findFirst()
                .orElseThrow(() -> tooLarge(source, listing, candidates.get(0)));
        keepCopy(before, program);
        opened = program;
        if (after.model() != before.model()) {
            notes.accept(need.map(finding -> placed(source, finding))
                            .orElse(source + ": this fits only the HP-"
                                    + after.model().modelName())
                    + ", so that model is selected");
        }
        Stream.concat(listing.findings().stream(), listing.missingLabels().stream())
                .forEach(finding -> notes.accept(placed(source, finding)));
        return after;
    }

    private static InputException tooLarge(String source, CalculatorListing listing, Memory memory) {
        int needed = memory.program().nibbles(memory.model());
        return new InputException(listing.tooLargeFor(memory.model())
                .map(finding -> placed(source, finding))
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
        byte[] text = CalculatorListing.write(program, memory.model()).getBytes(StandardCharsets.UTF_8);
        try {
            Path copy = copyFile("programs-" + program.checksum(memory.model()), text);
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

    private static String placed(String source, Finding finding) {
        return source + ":" + finding.row() + ": " + finding.message();
    }
}
