package typein.z80;

import typein.machine.state.State;

/**
 * An NMOS Z80: its machine cycles, interrupts and HALT. No instruction has a duration of its own; time is the sum of
 * the cycles that it makes, each stretched by the bus's WAIT.
 *
 * <p>Source: Zilog's user manual. Held against the SingleStepTests and FUSE vectors. Left out: BUSRQ, the refresh address, and instructions of
 * more than one byte put on the bus in interrupt mode 0.
 */
public final class Z80 extends Registers {
    private static final int NMI_ADDRESS = 0x66;
    private static final int MODE_1_ADDRESS = 0x38;
    private static final long NEVER = -1;
    /** Thousands of years, and far from overflow. */
    private static final long LATEST = 1L << 59;

    private final Bus bus;
    private final WaitLoop waitLoop;
    private long tStates;
    private long deadline;
    /** The deadline, or 0 once there has been a sign of a {@link WaitLoop}. */
    private long pause;
    /** The addresses at which the present run stops. */
    private boolean[] marked = new boolean[0];

    private boolean interruptLine;
    private boolean nmiPending;
    private boolean halted;
    /** A DD or FD that came straight after another one, or 0. A chain of them may be endless. */
    private int pendingPrefix;

    private long endOfEi;
    private long endOfIff2Read;

    public Z80(Bus bus) {
        this.bus = bus;
        waitLoop = new WaitLoop(this, bus);
        reset();
    }

    /** Power-on: time starts again. */
    public void reset() {
        clear();
        tStates = 0;
        interruptLine = nmiPending = halted = false;
        pendingPrefix = 0;
        endOfEi = endOfIff2Read = NEVER;
    }

    public long tStates() {
        return tStates;
    }

    public boolean isHalted() {
        return halted;
    }

    /** Whether the next step runs the instruction at PC, rather than idling or taking an interrupt. */
    public boolean isAtInstruction() {
        return !halted && pendingPrefix == 0 && !nmiPending && !acceptsInterrupt();
    }

    /** PC for a format that knows of no HALT or prefix in progress: where to start so as to go on the same way. */
    public int restartAddress() {
        return pendingPrefix != 0 || halted && !acceptsInterrupt() ? pc - 1 & 0xFFFF : pc;
    }

    /** The level of INT, true when active. A run does not look at it again: see {@link #endRun}. */
    public void setInterruptLine(boolean active) {
        interruptLine = active;
    }

    public void triggerNmi() {
        nmiPending = true;
        endRun();
    }

    /** Runs one instruction, accepts one interrupt, or idles for one round of HALT. */
    public void step() {
        endRun();
        if (isAtInstruction()) {
            execute();
        } else {
            serve();
        }
    }

    /**
     * Takes at least one step, and goes on while the time is before {@code until} and PC is not marked. It may return
     * sooner, whenever the interrupt lines have to be looked at.
     *
     * @param marked one flag for each of the 65,536 addresses
     */
    public void run(long until, boolean[] marked) {
        this.marked = marked;
        deadline = until;
        pause = 0;
        if (!isAtInstruction()) {
            serve();
            return;
        }
        if (interruptLine && iff1) {
            endRun(); // only EI is holding the interrupt off
        }
        do {
            runToPause();
            if (mayGoOn()) {
                waitLoop.follow();
            }
        } while (mayGoOn());
    }

    private void runToPause() {
        pause = deadline;
        do {
            execute();
        } while (tStates < pause && !marked[pc]);
    }

    /** Demos time their effects by long rows of NOP, which need no dispatching. */
    void runNops() {
        while (tStates < pause && !marked[pc] && bus.fetch(pc, tStates) == 0) {
            pc = pc + 1 & 0xFFFF;
            opcodeCycle();
        }
    }

    boolean isMarked(int address) {
        return marked[address];
    }

    boolean mayGoOn() {
        return tStates < deadline && !marked[pc];
    }

    long deadline() {
        return deadline;
    }

    /**
     * A hint that this instruction ends a pass of a loop that only waits. It can change nothing but the speed.
     *
     * @param polling whether it reads a port
     */
    public void expectWait(boolean polling) {
        if (waitLoop.isWorthFollowing(polling)) {
            pause = 0;
        }
    }

    void skip(long passes, long period, int fetches) {
        tStates += passes * period;
        refresh += (int) passes * fetches;
    }

    /** Makes {@link #run} return when this instruction ends. */
    public void endRun() {
        deadline = pause = 0;
    }

    void execute() {
        q <<= Byte.SIZE;
        Instruction.dispatch(this, fetchOpcode());
    }

    private boolean acceptsInterrupt() {
        return interruptLine && iff1 && tStates != endOfEi;
    }

    private void serve() {
        q &= ~0xFF;
        if (pendingPrefix != 0) {
            int prefix = pendingPrefix;
            pendingPrefix = 0;
            IndexedInstructions.execute(this, prefix);
        } else if (nmiPending) {
            acceptNmi();
        } else if (acceptsInterrupt()) {
            acceptInterrupt();
        } else {
            stayHalted();
        }
    }

    /** The first round falls into step with WAIT, and all after the second last as long as that. */
    private void stayHalted() {
        opcodeCycle();
        long start = tStates;
        if (start < deadline) {
            opcodeCycle();
            skip((deadline - 1 - start) / (tStates - start), tStates - start, 1);
        }
    }

    private void acceptNmi() {
        nmiPending = halted = iff1 = false;
        opcodeCycle();
        call(NMI_ADDRESS);
    }

    private void acceptInterrupt() {
        if (tStates == endOfIff2Read) {
            f &= ~Alu.PARITY; // the NMOS part clears IFF2 before LD A,I or LD A,R has copied it
        }
        halted = iff1 = iff2 = false;
        idle(2);
        int data = bus.acknowledge(opcodeCycle());
        switch (im()) {
            case 0 -> Instruction.dispatch(this, data);
            case 1 -> call(MODE_1_ADDRESS);
            default -> {
                push(pc);
                jump(readWord(i() << 8 | data));
            }
        }
    }

    void halt() {
        halted = true;
        endRun();
    }

    void enableInterrupts() {
        iff1 = iff2 = true;
        endOfEi = tStates;
        noticeInterrupt();
    }

    void restoreIff1() {
        if (iff2 && !iff1) {
            enableInterrupts(); // too late for this instruction's own look at INT, as with EI
        }
        iff1 = iff2;
    }

    private void noticeInterrupt() {
        if (interruptLine) {
            endRun();
        }
    }

    boolean readIff2() {
        endOfIff2Read = tStates;
        return iff2;
    }

    void deferPrefix(int prefix) {
        pendingPrefix = prefix;
        endRun();
    }

    // Machine cycles. Each looks at WAIT in its second T-state, after any that the Z80 adds by itself.

    void idle(int count) {
        tStates += count;
    }

    private long opcodeCycle() {
        long sampled = bus.ready(tStates + 1);
        tStates = sampled + 3;
        refresh++;
        return sampled;
    }

    private long dataCycle() {
        long sampled = bus.ready(tStates + 1);
        tStates = sampled + 2;
        return sampled;
    }

    int fetchOpcode() {
        int address = pc;
        pc = address + 1 & 0xFFFF;
        return bus.fetch(address, opcodeCycle());
    }

    int fetchByte() {
        int address = pc;
        pc = address + 1 & 0xFFFF;
        return bus.fetch(address, dataCycle());
    }

    int fetchWord() {
        return fetchByte() | fetchByte() << 8;
    }

    int read(int address) {
        return bus.read(address, dataCycle());
    }

    void write(int address, int value) {
        bus.write(address, value, dataCycle());
    }

    int readWord(int address) {
        return read(address) | read(address + 1 & 0xFFFF) << 8;
    }

    int input(int port) {
        idle(1);
        return bus.input(port, dataCycle());
    }

    void output(int port, int value) {
        idle(1);
        long requested = tStates;
        dataCycle();
        bus.output(port, value, requested);
    }

    /** With the T-state in which SP is first decremented. */
    void push(int value) {
        idle(1);
        write(sp - 1 & 0xFFFF, value >> 8);
        sp = sp - 2 & 0xFFFF;
        write(sp, value & 0xFF);
    }

    int pop() {
        int value = readWord(sp);
        sp = sp + 2 & 0xFFFF;
        return value;
    }

    void jump(int address) {
        pc = address;
        memptr = address;
    }

    void call(int address) {
        push(pc);
        jump(address);
    }

    /** Leaves HALT and any half-run instruction, as loading a program from outside must. */
    public void wake() {
        halted = nmiPending = false;
        pendingPrefix = 0;
        endOfEi = endOfIff2Read = NEVER;
    }

    @Override
    public void exchange(State state) {
        super.exchange(state);
        tStates = state.exchange(tStates, 0, LATEST);
        nmiPending = state.exchange(nmiPending);
        halted = state.exchange(halted);
        pendingPrefix = state.exchange(pendingPrefix);
        state.require(pendingPrefix == 0 || pendingPrefix == 0xDD || pendingPrefix == 0xFD);
        q = state.exchange(pendingPrefix == 0 ? 0 : q >> Byte.SIZE & 0xFF, 0, 0xFF) << Byte.SIZE | q & 0xFF;
        endOfEi = state.exchange(endOfEi == tStates) ? tStates : NEVER;
        endOfIff2Read = state.exchange(endOfIff2Read == tStates) ? tStates : NEVER;
    }
}
