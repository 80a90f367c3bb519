package typein.cpc;

import java.util.List;
import java.util.function.BooleanSupplier;
import typein.machine.InputException;
import typein.machine.Keyboard;
import typein.machine.Machine;
import typein.machine.Picture;
import typein.machine.Sound;
import typein.machine.state.State;
import typein.z80.Z80;

/** An Amstrad CPC 464, 664 or 6128 with its monitor. It is hardware only, and knows nothing of what its ROMs hold. */
public final class Cpc implements Machine {
    /** Version 2 added the motor's speed, the steps of a seek, the age of an interrupt, and more of the CRTC. */
    static final int STATE_VERSION = 2;

    /** More than anyone will wait for, and little enough to count in T-states. */
    private static final long LONGEST_RUN_MICROS = 1L << 56;

    private final Wiring board;
    private final Z80 cpu;
    private final Watches watches;
    private Model model;
    private BooleanSupplier waitingTest = () -> false;
    private boolean stopped;
    // The instruction whose watches have run, so that going on after a stop does not run them again.
    private long watchedTState;
    private int watchedPc;

    /** With nothing plugged in. */
    public Cpc(CpcConfig config) {
        this(config, new EmptyDeck(), List.of());
    }

    public Cpc(CpcConfig config, Cassette cassette, List<Peripheral> peripherals) {
        model = config.model();
        board = new Wiring(config, cassette, peripherals);
        cpu = board.cpu;
        watches = board.watches;
        powerCycle();
    }

    /** Switches off, changes the RAM, the ROMs and what is plugged in, and switches on. The CRTC and the watches stay. */
    public void refit(CpcConfig config, List<Peripheral> peripherals) {
        model = config.model();
        board.refit(config, peripherals);
        powerCycle();
    }

    @Override
    public void powerCycle() {
        board.reset();
        watchedTState = -1;
    }

    @Override
    public long timeMicros() {
        return Wiring.micros(cpu.tStates() + 3);
    }

    @Override
    public void run(long micros) {
        long end = Wiring.into(timeMicros() + Math.min(micros, LONGEST_RUN_MICROS) - 1);
        stopped = false;
        board.video.lookAhead(); // The chips may have been set from outside.
        while (cpu.tStates() < end && !stopped) {
            prepareStep();
            if (!stopped) {
                board.runCpu(watches.steps.isEmpty() ? end : 0);
            }
        }
        board.settle();
    }

    /** Runs one instruction, accepts an interrupt, or idles for a microsecond in HALT. No watch can stop it. */
    public void stepInstruction() {
        board.video.lookAhead();
        prepareStep();
        board.runCpu(0);
        board.settle();
    }

    private void prepareStep() {
        board.settleInterrupt();
        int pc = cpu.pc();
        if ((watches.executions.marked[pc] || !watches.steps.isEmpty())
                && cpu.isAtInstruction()
                && (cpu.tStates() != watchedTState || pc != watchedPc)) {
            watchedTState = cpu.tStates();
            watchedPc = pc;
            watches.executions.fire(pc, pc, 0, false);
            watches.steps.fire(0, pc, 0, false);
        }
    }

    /**
     * For watches: makes {@link #run} return before the watched instruction, or after the one that made the watched
     * access. The next run goes on without calling the same watches again.
     */
    public void stop() {
        stopped = true;
        cpu.endRun();
    }

    /** Writes to a port from outside, as an OUT would, but in no time. */
    public void output(int port, int value) {
        board.settleVideo();
        board.output(port & 0xFFFF, value & 0xFF, Math.max(cpu.tStates() - 1, 0));
    }

    /** Says what {@link #isWaitingForKey} means, which depends on the firmware. Until then it is false. */
    public void setWaitingTest(BooleanSupplier test) {
        waitingTest = test;
    }

    @Override
    public boolean isWaitingForKey() {
        return waitingTest.getAsBoolean();
    }

    @Override
    public Keyboard keyboard() {
        return board.io.keys;
    }

    /** Whether any key or switch of the joystick is held. */
    public boolean isKeyDown() {
        return board.io.keys.isAnyClosed();
    }

    /** 768 by 272 pixels, each a hardware colour number. */
    @Override
    public Picture picture() {
        return board.monitor.picture();
    }

    @Override
    public Sound sound() {
        return board.io.audio;
    }

    @Override
    public void setRendering(boolean everything) {
        board.monitor.setRendering(everything);
        board.io.audio.setRendering(everything);
    }

    @Override
    public byte[] saveState() {
        board.settle();
        return State.save(name(), STATE_VERSION, this::exchange);
    }

    @Override
    public void restoreState(byte[] state) {
        board.settle(); // If the state is refused, this one is put back.
        State.restore(name(), STATE_VERSION, this::exchange, state);
        watchedTState = -1;
    }

    /** The board's name, which its saved states bear. */
    public String name() {
        return name(model, board.hasPeripherals());
    }

    public static String name(Model model, boolean drive) {
        return "CPC " + model.number() + (drive && !model.hasDisc() ? " with a disc drive" : "");
    }

    private void exchange(State state) {
        int crtcType = state.exchange(board.crtc.type(), 0, Crtc.TYPES - 1);
        if (crtcType != board.crtc.type()) {
            throw new InputException("this state was saved with another CRTC; start with --crtc " + crtcType);
        }
        board.exchange(state);
    }

    public Model model() {
        return model;
    }

    public Z80 cpu() {
        return cpu;
    }

    public Memory memory() {
        return board.memory;
    }

    public GateArray gateArray() {
        return board.gateArray;
    }

    public Crtc crtc() {
        return board.crtc;
    }

    public Ppi ppi() {
        return board.io.ppi;
    }

    public Psg psg() {
        return board.io.psg;
    }

    public Printer printer() {
        return board.io.printer;
    }

    public Watches watches() {
        return watches;
    }
}
