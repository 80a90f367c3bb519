package typein.runner.saturn;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import typein.hp.model.Instruction;
import typein.hp.model.Memory;
import typein.hp.model.ModeSettings;
import typein.hp.number.Reals;
import typein.hp.panel.Annunciator;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;
import typein.hp.saturn.SaturnCalculator;
import typein.machine.InputException;
import typein.runner.hp.CalculatorSession;
import typein.runner.hp.MemoryFormat;

/** A session on the HP-32S's hardware, with our firmware or the user's own ROM. */
public final class SaturnSession extends CalculatorSession {
    private static final int BASE = FreeFirmware.SYMBOLS.value("base");
    private static final Set<String> LOOKING_STEPS = Set.of("screen", "annunciators", "screenshot");
    private static final long BOOT_SLICE_MICROS = 1_000;
    private static final int MAX_BOOT_SLICES = 2_000;

    private final SaturnOptions options;
    private final SaturnCalculator calculator;

    public SaturnSession(SaturnOptions options) {
        super(options.stateFile(), options.rom().isEmpty() ? Optional.of(format(options.romName())) : Optional.empty());
        this.options = options;
        calculator = options.rom().map(SaturnCalculator::withOwnRom).orElseGet(FreeFirmware::newCalculator);
        connect(new SaturnTarget(this, isFree() ? Optional.of(FreeFirmware.SYMBOLS) : Optional.empty()));
        switchOn();
    }

    /** The model answers a key at once. So that one script serves both, a look at the display gives the chip time to. */
    @Override
    protected void beforeStep(String name) {
        super.beforeStep(name);
        if (LOOKING_STEPS.contains(name)) {
            runUntil(() -> !calculator.isAnsweringKey(), limitMicros());
        }
    }

    @Override
    public SaturnCalculator machine() {
        return calculator;
    }

    @Override
    public Optional<Memory> memory() {
        return isFree() ? FreeFirmware.read(FreeFirmware.lastingRam(calculator)) : Optional.empty();
    }

    @Override
    public Optional<String> programError() {
        return isFree() && FreeFirmware.hasStoppedWithError(calculator)
                ? Optional.of(calculator.lcd().text())
                : Optional.empty();
    }

    @Override
    public String screenText() {
        if (!isFree()) {
            throw new InputException("the font of your own ROM cannot be read as text; use screenshot");
        }
        return super.screenText();
    }

    @Override
    public void power() {
        super.power();
        switchOn();
    }

    @Override
    protected void setMemory(Memory memory) {
        calculator.restart(FreeFirmware.write(memory));
        boot();
    }

    /** Leaving the menu draws the display anew. */
    @Override
    protected boolean setNumbers(List<BigDecimal> stack, List<BigDecimal> variables) {
        openMenu();
        byte[] ram = calculator.ram();
        boolean fits = FreeFirmware.putNumbers(ram, stack, variables);
        for (int i = 0; fits && i < ram.length; i++) {
            calculator.probe().poke(SaturnCalculator.RAM_ADDRESS + i, ram[i]);
        }
        tap(Key.C);
        return fits;
    }

    @Override
    protected Set<Faceplate> models() {
        return Set.of(Faceplate.HP32S);
    }

    @Override
    protected Optional<String> objection(Instruction instruction) {
        return LineCodes.objection(instruction);
    }

    @Override
    protected String memoryText() {
        return RamText.write(options.romName(), isFree() ? FreeFirmware.lastingRam(calculator) : calculator.ram());
    }

    @Override
    protected void restoreMemory(String text) {
        byte[] ram = RamText.read(options.romName(), text);
        if (isFree()) {
            laidOut(ram);
        }
        calculator.restart(ram);
        boot();
    }

    private static MemoryFormat format(String romName) {
        return new MemoryFormat(
                text -> laidOut(RamText.read(romName, text)),
                memory -> RamText.write(romName, FreeFirmware.write(memory)));
    }

    private static Memory laidOut(byte[] ram) {
        return FreeFirmware.readChecked(ram)
                .orElseThrow(() -> new InputException("its contents are not as our firmware lays them out"));
    }

    /** By the keys, so that a prompt goes on waiting, and program entry makes a line of it. It is keyed in DEC. */
    @Override
    protected void enter(BigDecimal number) {
        if (!calculator.isWaitingForKey()) {
            tap(Key.C);
        }
        openMenu();
        int base = calculator.probe().peek(BASE);
        calculator.probe().poke(BASE, 0);
        tap(Key.C);
        BigDecimal digits = number.abs().scaleByPowerOfTen(-Reals.exponent(number));
        type(digits.stripTrailingZeros().toPlainString(), number.signum());
        tap(Key.EXPONENT);
        type(String.valueOf(Math.abs(Reals.exponent(number))), Reals.exponent(number));
        openMenu();
        calculator.probe().poke(BASE, base);
        tap(Key.C);
    }

    private void type(String digits, int sign) {
        digits.chars().forEach(digit -> tap(digit == '.' ? Key.POINT : Key.ofDigit(digit - '0')));
        if (sign < 0) {
            tap(Key.SIGN);
        }
    }

    /** That ends whatever was being keyed, and does nothing else; C then leaves the menu. */
    private void openMenu() {
        if (!calculator.lcd().isLit(Annunciator.SHIFT)) {
            tap(Key.SHIFT);
        }
        tap(Key.SWAP);
    }

    private boolean isFree() {
        return options.rom().isEmpty();
    }

    private void switchOn() {
        if (isFree() && options.seed().isPresent()) {
            setMemory(Memory.cleared(Faceplate.HP32S, ModeSettings.byChance(options.seed())));
        } else {
            boot();
        }
    }

    /** Outside the session's slices, in which memory would be saved before it has been taken back whole. */
    private void boot() {
        runToRest(this::isInterrupted);
    }

    void runToRest(BooleanSupplier givesUp) {
        for (int i = 0; i < MAX_BOOT_SLICES && !calculator.isWaitingForKey() && !givesUp.getAsBoolean(); i++) {
            calculator.run(BOOT_SLICE_MICROS);
        }
    }
}
