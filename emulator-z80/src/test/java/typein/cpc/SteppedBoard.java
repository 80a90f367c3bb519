package typein.cpc;

import java.util.List;
import typein.machine.state.State;
import typein.z80.Bus;
import typein.z80.Z80;

/**
 * The reference for the fast path: the same chips, but each stepped every microsecond, never behind the CPU at any
 * access, and with the interrupt line looked at before every instruction.
 */
final class SteppedBoard extends Bus {
    final Wiring board;
    final SteppedScreen screen = new SteppedScreen();
    private final Z80 cpu = new Z80(this);
    private long now;
    private boolean requestedBefore;

    /** A machine just switched on, with this in RAM. */
    SteppedBoard(CpcConfig config, byte[] ram) {
        board = new Wiring(config, new EmptyDeck(), List.of());
        board.reset();
        board.memory.loadRam(ram);
        board.io.audio.setRendering(true);
    }

    void runUntil(long tState) {
        while (cpu.tStates() < tState) {
            cpu.step();
            stepUntil(cpu.tStates() - 1);
            boolean early = (cpu.tStates() - 1) % 4 < 2;
            cpu.setInterruptLine(board.gateArray.interrupt().isRequested() && (requestedBefore || !early));
        }
    }

    private void stepUntil(long tState) {
        while (now < tState / 4) {
            screen.senseHsync(board.crtc, board.gateArray);
            board.crtc.beginCharacter();
            screen.step(board.crtc, board.gateArray, board.memory);
            requestedBefore = board.gateArray.interrupt().isRequested();
            board.video.catchUp(++now);
            board.io.audio.catchUp(now);
            screen.senseHsync(board.crtc, board.gateArray);
            screen.senseVsync(board.crtc);
        }
    }

    /** In the layout of a {@link Cpc}'s. */
    byte[] saveState() {
        return State.save("CPC 6128", Cpc.STATE_VERSION, state -> {
            state.exchange(board.crtc.type());
            List.of(cpu, board.memory, board.video, board.io).forEach(part -> part.exchange(state));
        });
    }

    @Override
    public long ready(long tState) {
        return tState % 4 == 1 ? tState : ready(tState + 1);
    }

    @Override
    public int fetch(int address, long tState) {
        return board.memory.read(address);
    }

    @Override
    public int read(int address, long tState) {
        return board.memory.read(address);
    }

    @Override
    public void write(int address, int value, long tState) {
        stepUntil(tState);
        board.memory.write(address, value);
    }

    @Override
    public int input(int port, long tState) {
        stepUntil(tState);
        return board.input(port, tState);
    }

    @Override
    public void output(int port, int value, long tState) {
        stepUntil(tState);
        board.output(port, value, tState);
    }

    @Override
    public int acknowledge(long tState) {
        stepUntil(tState);
        return board.acknowledge(tState);
    }
}
