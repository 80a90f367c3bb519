package typein.hp.saturn;

import java.util.HexFormat;
import java.util.OptionalInt;
import java.util.Set;
import typein.hp.panel.Calculator;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;
import typein.hp.panel.Lcd;
import typein.machine.state.State;

/** An HP-32S as hardware: a Sacajawea joined to the keys and the glass. It knows nothing of what its ROM does. */
public final class SaturnCalculator implements Calculator {
    public static final int RAM_ADDRESS = Sacajawea.RAM;
    public static final int RAM_NIBBLES = Sacajawea.RAM_NIBBLES;

    private static final String NAME = "HP-32S Saturn";
    private static final int STATE_VERSION = 1;

    /** With an unknown ROM, a chip that will wake itself sooner than this is pausing, not waiting. */
    private static final long PAUSE_CYCLES = 3L * Sacajawea.CYCLES_PER_SECOND;

    private static final long ANSWER_CYCLES = Sacajawea.CYCLES_PER_SECOND / 4;

    // Cycles and microseconds, in lowest terms.
    private static final long CYCLES = 13_824;
    private static final long MICROS = 15_625;

    private final RomImage rom;
    private final int fingerprint;
    private final String stateName;
    private final OptionalInt idleAddress;
    private final Probe probe = new Probe(this);
    private Sacajawea chip;
    private Fingers fingers = new Fingers();

    private SaturnCalculator(RomImage rom, String stateName, OptionalInt idleAddress) {
        this.rom = rom;
        this.stateName = stateName;
        this.idleAddress = idleAddress;
        fingerprint = rom.fingerprint();
        chip = new Sacajawea(rom.nibbles());
    }

    /**
     * Takes the saved states of any build of our firmware, since all of them lay out RAM alike.
     *
     * @param idleAddress where PC stands while the firmware sleeps until a key
     */
    public static SaturnCalculator withFreeFirmware(RomImage rom, int idleAddress) {
        return new SaturnCalculator(rom, NAME, OptionalInt.of(idleAddress));
    }

    /** Takes only the saved states that were made with the same ROM. */
    public static SaturnCalculator withOwnRom(RomImage rom) {
        return new SaturnCalculator(
                rom, NAME + " with ROM " + HexFormat.of().toHexDigits(rom.fingerprint()), OptionalInt.empty());
    }

    public Probe probe() {
        return probe;
    }

    Sacajawea chip() {
        return chip;
    }

    /** A copy of RAM, one nibble a byte. */
    public byte[] ram() {
        return chip.ram.clone();
    }

    /**
     * RAM as it will be when the CPU next sleeps or reaches one of these addresses, within ten seconds. A copy of the
     * machine runs ahead to find that out, so this one is not disturbed.
     */
    public byte[] ramAtRest(Set<Integer> addresses) {
        if (chip.interrupts.isAsleep() || addresses.contains(chip.cpu.pc)) {
            return ram();
        }
        Sacajawea copy = new Sacajawea(rom.nibbles());
        State.restore(NAME, STATE_VERSION, copy, State.save(NAME, STATE_VERSION, chip));
        long end = copy.cycles() + 10L * Sacajawea.CYCLES_PER_SECOND;
        while (copy.cycles() < end && !copy.interrupts.isAsleep() && !addresses.contains(copy.cpu.pc)) {
            copy.advance(end);
        }
        return copy.ram;
    }

    /** Fills RAM, and starts the ROM again from its reset entry. */
    public void restart(byte[] ram) {
        if (ram.length != chip.ram.length) {
            throw new IllegalArgumentException(ram.length + " nibbles");
        }
        System.arraycopy(ram, 0, chip.ram, 0, ram.length);
        chip.reset(false);
    }

    @Override
    public Faceplate faceplate() {
        return Faceplate.HP32S;
    }

    @Override
    public Lcd lcd() {
        return Wiring.lcd(chip);
    }

    @Override
    public void keyDown(Key key) {
        fingers.set(key, true);
    }

    @Override
    public void keyUp(Key key) {
        fingers.set(key, false);
    }

    @Override
    public boolean isDown(Key key) {
        return fingers.isDown(key);
    }

    @Override
    public long timeMicros() {
        return chip.cycles() * MICROS / CYCLES;
    }

    @Override
    public void run(long micros) {
        long end = ((timeMicros() + micros) * CYCLES + MICROS - 1) / MICROS;
        while (chip.cycles() < end) {
            if (probe.runTo(Math.min(end, fingers.apply(chip)))) {
                return;
            }
        }
    }

    /** Sleeps on while an alarm or a key is on its way, then runs one instruction. False if it waits for a key. */
    boolean stepInstruction() {
        long nextKeyCycle = fingers.apply(chip);
        while (chip.interrupts.isAsleep()) {
            if (isWaitingForKey() || Math.min(nextKeyCycle, chip.timer.expiryCycle()) == Long.MAX_VALUE) {
                return false;
            }
            chip.advance(nextKeyCycle);
            nextKeyCycle = fingers.apply(chip);
        }
        chip.advance(chip.cycles());
        return true;
    }

    /** While a key is held any sleep counts, since a ROM must keep waking itself to see the release. */
    @Override
    public boolean isWaitingForKey() {
        boolean alarmSoon = chip.timer.has(Timer.WKE) && chip.timer.expiryCycle() - chip.cycles() < PAUSE_CYCLES;
        boolean idle = idleAddress.isPresent() ? chip.cpu.pc == idleAddress.getAsInt() : !alarmSoon;
        return fingers.isIdle() && chip.interrupts.isAsleep() && (idle || fingers.isHolding(chip.cycles()));
    }

    /** Whether a key has changed so lately that the display may not show its effect yet. Never while debugging. */
    public boolean isAnsweringKey() {
        return !isWaitingForKey() && fingers.haveMoved(ANSWER_CYCLES, chip.cycles()) && !probe.isInUse();
    }

    @Override
    public void powerCycle() {
        chip = new Sacajawea(rom.nibbles());
        fingers = new Fingers();
    }

    @Override
    public byte[] saveState() {
        return State.save(stateName, STATE_VERSION, this::exchange);
    }

    @Override
    public void restoreState(byte[] state) {
        State.restore(stateName, STATE_VERSION, this::exchange, state);
    }

    private void exchange(State state) {
        int savedWith = state.exchange(fingerprint);
        chip.exchange(state);
        fingers.exchange(state, chip);
        if (savedWith != fingerprint) {
            // The registers point into another build of the ROM, so only RAM is of use.
            chip.reset(false);
        }
    }
}
