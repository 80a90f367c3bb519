package typein.cpc;

import java.io.ByteArrayOutputStream;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/** The seven-bit printer port, with a printer that is ready until 4 MB lie untaken. Its paper is not saved state. */
public final class Printer implements Stateful {
    private static final int STROBE = 0x80;
    private static final int PAPER_BYTES = 4 << 20;

    private final ByteArrayOutputStream paper = new ByteArrayOutputStream();
    private int latch;
    private boolean full;

    Printer() {}

    void reset() {
        latch = 0;
        take();
    }

    /** What has been printed since the last call. */
    public byte[] take() {
        byte[] printed = paper.toByteArray();
        paper.reset();
        full = false;
        return printed;
    }

    /** The byte last written to the port. */
    public int latch() {
        return latch;
    }

    /** Sets the port's lines without printing. */
    public void setLatch(int value) {
        latch = value & 0xFF;
    }

    void write(int value) {
        if ((value & ~latch & STROBE) != 0 && !full) {
            paper.write(value & ~STROBE);
            full = paper.size() >= PAPER_BYTES;
        }
        latch = value;
    }

    boolean isBusy() {
        return full;
    }

    @Override
    public void exchange(State state) {
        latch = state.exchange(latch, 0, 0xFF);
    }
}
