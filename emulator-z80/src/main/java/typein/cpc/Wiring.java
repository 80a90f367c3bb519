package typein.cpc;

import java.util.List;
import typein.machine.state.State;
import typein.machine.state.Stateful;
import typein.z80.Bus;
import typein.z80.Z80;

/**
 * The board as the Z80 meets it: WAIT, memory and the decoding of ports. Video and sound lag behind the CPU, and are
 * brought up to date here just before an access that could change them or tell the difference.
 *
 * <p>Sources: the published port maps for the decoding, and the gate-level model of the 40010 for WAIT.
 */
final class Wiring extends Bus implements Stateful {
    // Each device answers when one address line is low, so one access can reach several.
    private static final int NOT_GATE_ARRAY = 0x8000;
    private static final int NOT_CRTC = 0x4000;
    private static final int NOT_ROM_SELECT = 0x2000;
    private static final int NOT_PRINTER = 0x1000;
    private static final int NOT_PPI = 0x0800;
    private static final int NOT_EXPANSION = 0x0400;
    /** The PPI's port B and no other device. Programs wait on it for VSYNC and for the tape. */
    private static final int STATUS_PORT = NOT_GATE_ARRAY | NOT_CRTC | NOT_EXPANSION | Ppi.PORT_B << 8;

    private static final int STATUS_LINES = STATUS_PORT | NOT_PPI | 3 << 8;
    private static final int NO_STATUS = -1;
    private static final int FLOATING = 0xFF;
    private static final int REQUEST_T_STATES = 2;

    final Memory memory;
    final Monitor monitor = new Monitor();
    final Crtc crtc;
    final GateArray gateArray;
    final PpiWiring io;
    final Watches watches = new Watches();
    final Z80 cpu;
    final Video video;
    private Peripheral[] peripherals;
    // Every memory access needs these, so they are kept at hand.
    private final byte[][] readPages;
    private final byte[][] writePages;
    private final boolean[] writesWatched = watches.writes.marked;
    private boolean readsWatched;
    /** For each page, a bit for each stretch of 32 bytes that the beam may read in this run of the CPU. */
    private final long[] inView = new long[Memory.PAGES];

    private boolean requestOnItsWay;
    /** What the last IN gave, if it was from the status port. */
    private int lastStatus = NO_STATUS;

    Wiring(CpcConfig config, Cassette cassette, List<Peripheral> peripherals) {
        memory = new Memory(config, this::settleVideo);
        readPages = memory.readPages;
        writePages = memory.writePages;
        crtc = Crtc.ofType(config.crtcType());
        gateArray = new GateArray(memory, monitor);
        video = new Video(crtc, gateArray, monitor);
        io = new PpiWiring(cassette);
        this.peripherals = peripherals.toArray(Peripheral[]::new);
        cpu = new Z80(this);
    }

    /** A reset must follow. */
    void refit(CpcConfig config, List<Peripheral> plugged) {
        memory.fit(config);
        peripherals = plugged.toArray(Peripheral[]::new);
    }

    boolean hasPeripherals() {
        return peripherals.length > 0;
    }

    void reset() {
        cpu.reset();
        memory.reset();
        video.reset();
        io.reset();
        for (Peripheral peripheral : peripherals) {
            peripheral.reset();
        }
    }

    /** The microsecond that a T-state lies in. */
    static long micros(long tState) {
        return tState >> 2;
    }

    /** The first T-state count at which the CPU has used some of this microsecond. */
    static long into(long micro) {
        return 4 * micro + 1;
    }

    /**
     * Shows the CPU the interrupt line as it was in its last T-state, which is when it looks. A request reaches it two
     * T-states into the microsecond, so an instruction that ends sooner, such as INC HL, leaves it to the next.
     */
    void settleInterrupt() {
        video.catchUpInterrupt(micros(cpu.tStates() - 1));
        requestOnItsWay = video.roseAfter(micros(cpu.tStates() - 1 - REQUEST_T_STATES));
        cpu.setInterruptLine(gateArray.interrupt().isRequested() && !requestOnItsWay);
    }

    void settleVideo() {
        video.catchUp(micros(cpu.tStates() - 1));
    }

    void settle() {
        settleVideo();
        settleInterrupt();
        io.audio.catchUp(micros(cpu.tStates() - 1));
    }

    /** Runs the CPU alone: to this T-state, a watched address, or the first moment that could bring an interrupt. */
    void runCpu(long until) {
        readsWatched = !watches.reads.isEmpty();
        int pages = memory.pagesOf(video.blocksInView());
        long stretches = video.stretchesInView();
        for (int page = 0; page < inView.length; page++) {
            inView[page] = stretches * (pages >> page & 1);
        }
        cpu.run(requestOnItsWay ? 0 : Math.min(until, into(video.horizon())), watches.executions.marked);
    }

    /** The gate array releases WAIT for one T-state in four. All of a CPC's instruction times follow from this. */
    @Override
    public long ready(long tState) {
        return (tState + 2 & ~3L) + 1;
    }

    @Override
    public int fetch(int address, long tState) {
        return Memory.get(readPages, address);
    }

    @Override
    public int read(int address, long tState) {
        int value = Memory.get(readPages, address);
        if (readsWatched) {
            watches.reads.fire(address, address, value, false);
        }
        return value;
    }

    @Override
    public void write(int address, int value, long tState) {
        if ((inView[address >> 14] >> (address >> 5) & 1) != 0) {
            video.catchUpBeforeWrite(address, micros(tState));
        }
        if (writesWatched[address]) {
            watches.writes.fire(address, address, value, true);
        }
        Memory.put(writePages, address, value);
    }

    @Override
    public int input(int port, long tState) {
        long micros = micros(tState);
        int register = port >> 8 & 3;
        int value = FLOATING;
        if ((port & NOT_PPI) == 0) {
            if (register == Ppi.PORT_B) {
                video.catchUpVsync(micros);
            }
            value &= io.read(register, crtc.isVsync(), micros);
        }
        if ((port & NOT_EXPANSION) == 0) {
            for (Peripheral peripheral : peripherals) {
                value &= peripheral.read(port, micros);
            }
        }
        if ((port & NOT_CRTC) == 0) {
            value &= accessCrtc(register, value, micros);
        } else if ((port & NOT_GATE_ARRAY) == 0) {
            writeGateArray(value, micros); // It cannot tell IN from OUT either, and takes what is on the bus.
        }
        watches.inputs.fire(0, port, value, false);
        boolean status = (port & STATUS_LINES) == STATUS_PORT;
        if (status && value == lastStatus) {
            cpu.expectWait(/* polling= */ true);
        }
        lastStatus = status ? value : NO_STATUS;
        return value;
    }

    @Override
    public long steadyUntil() {
        return lastStatus == NO_STATUS || !watches.inputs.isEmpty()
                ? 0
                : into(Math.min(video.vsyncSteadyUntil(), io.cassette.steadyUntil()));
    }

    @Override
    public void output(int port, int value, long tState) {
        long micros = micros(tState);
        if ((port & NOT_CRTC) == 0) {
            accessCrtc(port >> 8 & 3, value, micros);
        }
        if ((port & NOT_GATE_ARRAY) == 0) {
            if (value >> 6 == 3) {
                memory.configureRam(value);
                cpu.endRun(); // the screen may now be in another page
            } else if ((port & NOT_CRTC) != 0) {
                writeGateArray(value, micros);
            }
        }
        if ((port & NOT_ROM_SELECT) == 0) {
            memory.selectUpperRom(value);
        }
        if ((port & NOT_PRINTER) == 0) {
            io.printer.write(value);
        }
        if ((port & NOT_PPI) == 0) {
            io.write(port >> 8 & 3, value, micros);
        }
        if ((port & NOT_EXPANSION) == 0) {
            for (Peripheral peripheral : peripherals) {
                peripheral.write(port, value, micros);
            }
        }
        watches.outputs.fire(0, port, value, true);
    }

    private void writeGateArray(int value, long micros) {
        if (gateArray.isTimeCritical(value)) {
            video.catchUp(micros);
        }
        gateArray.write(value, (int) Math.max(micros - video.now(), 0));
        if (value >> 6 == 2 && (memory.isLowerRomOn() || memory.isUpperRomOn())) {
            watches.romSwitches.fire(0, 0, value, true);
        }
    }

    /** The CRTC cannot tell IN from OUT: two address lines say whether it listens or speaks. */
    private int accessCrtc(int function, int onBus, long micros) {
        switch (function) {
            case 0 -> crtc.select(onBus);
            case 1 -> {
                video.writeCrtc(onBus, micros);
                cpu.endRun(); // the horizon may have moved
            }
            case 2 -> {
                video.catchUp(micros);
                return crtc.status();
            }
            default -> {
                return crtc.read();
            }
        }
        return FLOATING;
    }

    @Override
    public int acknowledge(long tState) {
        video.catchUp(micros(tState));
        gateArray.interrupt().acknowledge();
        video.lookAhead();
        return FLOATING;
    }

    @Override
    public void exchange(State state) {
        cpu.exchange(state);
        memory.exchange(state);
        video.exchange(state);
        io.exchange(state);
        // The board is saved settled. A chip that lagged by years would spend them catching up.
        long now = Math.max(micros(cpu.tStates() - 1), 0);
        state.require(video.now() == now && io.audio.now() == now);
        for (Peripheral peripheral : peripherals) {
            peripheral.exchange(state);
        }
    }
}
