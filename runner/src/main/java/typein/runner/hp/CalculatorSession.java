package typein.runner.hp;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import typein.hp.listing.KeyWords;
import typein.hp.listing.ListingWriter;
import typein.hp.listing.Literals;
import typein.hp.model.Instruction;
import typein.hp.model.Memory;
import typein.hp.number.Reals;
import typein.hp.panel.Calculator;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;
import typein.machine.InputException;
import typein.machine.Machine;
import typein.machine.text.TextDecoder;
import typein.runner.files.Content;
import typein.runner.files.HostFiles;
import typein.runner.script.Arguments;
import typein.runner.script.StepTable;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;

/**
 * What the model and the Saturn share: script steps, listings, the clipboard and continuous memory. The memory of last
 * time comes back with the first thing opened; a session that starts with a step instead starts cleared.
 */
public abstract class CalculatorSession extends MachineSession {
    private static final long KEY_DOWN_MICROS = 50_000;
    private static final String CLIPBOARD = "clipboard";

    private final Optional<MemoryFile> memoryFile;
    private final Programs programs;
    private @Nullable Key heldShow;
    private boolean afterShow;

    @SuppressWarnings("this-escape") // The steps are only listed here; none runs until the session is whole.
    protected CalculatorSession(Optional<Path> stateFile, Optional<MemoryFormat> format) {
        memoryFile = stateFile.map(file -> new MemoryFile(this, file, format));
        programs = new Programs(stateFile.map(file -> file.toAbsolutePath().resolveSibling("")), this::note);
        StepTable table = steps();
        table.action("keys TOKEN...", "press the keys for each number or function, and wait", this::keys);
        table.query(
                "annunciators",
                "print those that are lit",
                args -> machine().lcd().annunciatorText() + "\n");
        table.query("stack", "print X, Y, Z, T and LASTx", args -> stackText());
        table.query("listing", "print the programs in memory", args -> ListingWriter.write(readableMemory()));
    }

    /** Every calculator's constructor ends with this, which completes its steps. */
    protected final void connect(CalculatorTarget target) {
        setDebugTarget(target);
        for (StepTable.Step step : List.copyOf(steps().all())) {
            steps().query(step.usage(), step.summary(), args -> {
                beforeStep(step.name());
                return step.handler().apply(args);
            });
        }
    }

    protected void beforeStep(String name) {
        memoryFile.ifPresent(MemoryFile::refresh);
        if (heldShow != null
                && Set.of("keys", "press", "hold", "open", "power", "set").contains(name)) {
            machine().keyUp(heldShow);
            heldShow = null;
            ready(limitMicros());
        }
    }

    @Override
    public abstract Calculator machine();

    /** What memory holds now. Empty if that cannot be told, as with the user's own ROM. */
    public abstract Optional<Memory> memory();

    /** Replaces all of memory, and leaves the calculator on and showing X. The memory suits one of {@link #models}. */
    protected abstract void setMemory(Memory memory);

    /** The models that this calculator may become. */
    protected abstract Set<Faceplate> models();

    /** Why this calculator cannot take an instruction that its model has, with the cure. */
    protected Optional<String> objection(Instruction instruction) {
        return Optional.empty();
    }

    /** What the state file gets. */
    protected abstract String memoryText();

    /**
     * Takes back what {@link #memoryText} gave.
     *
     * @throws InputException if it cannot, with the reason; the file is then set aside
     */
    protected abstract void restoreMemory(String text);

    /** As much of a memory as this calculator can hold. */
    Memory reduced(Memory memory) {
        return models().contains(memory.model())
                ? memory
                : memory.reducedTo(machine().faceplate());
    }

    /** Changes the stack and the variables alone, so that a prompt or a SOLVE can go on. False if there is no room. */
    protected abstract boolean setNumbers(List<BigDecimal> stack, List<BigDecimal> variables);

    /** Puts a pasted number in X. */
    protected abstract void enter(BigDecimal number);

    @Override
    public final MachineKind kind() {
        return MachineKind.HP32S;
    }

    @Override
    public void openDefault() {
        if (recallMemory()) {
            setOpened(memory().map(Memory::program)
                    .flatMap(Programs::bundledNameOf)
                    .map(kind()::readBundled));
        } else if (memory().isPresent()) {
            openBundled(Programs.BUNDLED.get(0));
        }
    }

    @Override
    public void open(Content content) {
        if (!(content instanceof Content.CalculatorText || content instanceof Content.BasicText)) {
            throw content.isNot("a calculator program");
        }
        try {
            load(content.source().name(), TextDecoder.decode(content.source().bytes()));
        } catch (InputException e) {
            if (content instanceof Content.BasicText text && text.isSurelyListing()) {
                throw new InputException(content.source().name() + ": this is a BASIC listing; open it on the CPC", e);
            }
            throw e;
        }
        setOpened(Optional.of(content));
    }

    /** A number goes to X; anything else is opened as a listing. */
    @Override
    public void paste(String text) {
        save();
        HostFiles.requireSize(CLIPBOARD, text.length(), HostFiles.MAX_LISTING_BYTES, "copy a number or a program");
        Optional<BigDecimal> number =
                Literals.number(text.strip(), readableMemory().settings().comma());
        if (number.isEmpty()) {
            load(CLIPBOARD, text);
            setOpened(Optional.empty());
        } else if (Reals.overflows(number.get())) {
            throw new InputException(CLIPBOARD + ": this number is out of range; the largest is 9.99999999999E499");
        } else {
            enter(Reals.fit(number.get()));
            save();
        }
    }

    /** X in full, as {@link #paste} takes it back; or the display's text, if memory cannot be read. */
    public String copyX() {
        return memory().map(memory -> Reals.shortText(memory.x())
                        .replace('.', memory.settings().comma() ? ',' : '.'))
                .orElseGet(() -> machine().lcd().text());
    }

    @Override
    public String screenText() {
        return machine().lcd().text() + "\n";
    }

    @Override
    public String programText() {
        return memory().map(ListingWriter::write).orElse("");
    }

    /** What the state file holds is set aside, not cleared with the rest. */
    @Override
    public void power() {
        save();
        super.power();
        memoryFile.filter(MemoryFile::hasChanged).ifPresent(file -> file.disown("memory was cleared"));
    }

    /** So is what it holds that the state does not. */
    @Override
    public void restoreState(byte[] state) {
        save();
        Optional<Memory> before = memory();
        super.restoreState(state);
        if (before.flatMap(old -> memory().map(old::holdsMoreThan)).orElse(true)) {
            memoryFile.ifPresent(file -> file.disown("a saved state took its place"));
        }
        save();
    }

    @Override
    public Optional<String> failure() {
        return unwritten();
    }

    @Override
    public Optional<String> unwritten() {
        return memoryFile.flatMap(MemoryFile::unwritten);
    }

    @Override
    public void close() {
        memoryFile.ifPresent(MemoryFile::close);
    }

    @Override
    protected void afterSlice() {
        memoryFile.ifPresent(MemoryFile::keepUp);
    }

    @Override
    protected void afterStep() {
        save();
    }

    /** Presses a key, and waits until the calculator has stopped. */
    protected final void tap(Key key) {
        machine().keyDown(key);
        try {
            run(KEY_DOWN_MICROS);
        } finally {
            machine().keyUp(key);
        }
        ready(limitMicros());
    }

    private void keys(Arguments args) {
        while (args.hasNext() && !isInterrupted()) {
            String word = args.word();
            List<Key> keys =
                    KeyWords.keysOf(word, machine().faceplate(), machine().lcd(), afterShow);
            afterShow = word.equalsIgnoreCase("SHOW");
            boolean holds = afterShow && !args.hasNext();
            keys.subList(0, keys.size() - (holds ? 1 : 0)).forEach(this::tap);
            if (holds) {
                heldShow = keys.get(keys.size() - 1);
                machine().keyDown(heldShow);
                run(KEY_DOWN_MICROS);
                runUntil(machine()::isWaitingForKey, Machine.MICROS_PER_SECOND);
            }
        }
    }

    private void load(String source, String text) {
        recallMemory();
        Memory before = readableMemory();
        Memory after = programs.load(source, text, before, models(), this::objection);
        save();
        if (before.withProgram(after.program()).withEquations(List.of()).holdsMoreThan(after)) {
            memoryFile.ifPresent(file -> file.disown(source + " set its variables"));
        }
        setMemory(after);
        save();
    }

    private boolean recallMemory() {
        return memoryFile.map(MemoryFile::recall).orElse(false);
    }

    private void save() {
        memoryFile.ifPresent(MemoryFile::save);
    }

    Memory readableMemory() {
        return memory().orElseThrow(
                        () -> new InputException(
                                "the memory of your own ROM cannot be read or written; leave out --rom, or use the keys and screenshot"));
    }

    private String stackText() {
        return readableMemory().stack().stream().map(Reals::fullText).collect(Collectors.joining(" ", "", "\n"));
    }
}
