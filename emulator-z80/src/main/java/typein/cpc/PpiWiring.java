package typein.cpc;

import typein.machine.state.State;
import typein.machine.state.Stateful;

/** What the 8255's pins lead to: the sound chip's bus, the keyboard lines, the cassette deck and a few links. */
final class PpiWiring implements Stateful {
    // Port B. The links say Amstrad and 50 Hz.
    private static final int VSYNC = 0x01;
    private static final int LINKS = 0x1E;
    private static final int PRINTER_BUSY = 0x40;
    private static final int TAPE_IN = 0x80;

    // Port C. Its top two bits are the sound chip's function.
    private static final int KEYBOARD_LINE = 0x0F;
    private static final int MOTOR = 0x10;
    private static final int TAPE_OUT = 0x20;
    private static final int PSG_READ = 1;
    private static final int PSG_WRITE = 2;
    private static final int PSG_SELECT = 3;

    final Ppi ppi = new Ppi();
    final Psg psg = new Psg();
    final Audio audio = new Audio(psg);
    final KeyMatrix keys = new KeyMatrix();
    final Printer printer = new Printer();
    final Cassette cassette;

    PpiWiring(Cassette cassette) {
        this.cassette = cassette;
    }

    void reset() {
        ppi.reset();
        audio.reset();
        keys.releaseAll();
        printer.reset();
        cassette.reset();
    }

    int read(int register, boolean vsync, long micros) {
        return switch (register) {
            case Ppi.PORT_A -> ppi.pins(Ppi.PORT_A, psgBus());
            case Ppi.PORT_B -> ppi.pins(Ppi.PORT_B, status(vsync, micros));
            case Ppi.PORT_C -> ppi.pins(Ppi.PORT_C, 0xFF);
            default -> 0xFF;
        };
    }

    private int psgBus() {
        return portC() >> 6 == PSG_READ ? psg.read(keys.read(portC() & KEYBOARD_LINE)) : 0xFF;
    }

    private int status(boolean vsync, long micros) {
        return LINKS
                | (vsync ? VSYNC : 0)
                | (printer.isBusy() ? PRINTER_BUSY : 0)
                | (cassette.read(micros) ? TAPE_IN : 0);
    }

    void write(int register, int value, long micros) {
        int before = portC();
        ppi.write(register, value);
        int lines = portC();
        if (((lines ^ before) & MOTOR) != 0) {
            cassette.setMotor((lines & MOTOR) != 0, micros);
        }
        if (((lines ^ before) & TAPE_OUT) != 0) {
            cassette.write((lines & TAPE_OUT) != 0, micros);
        }
        // The function is a level, so it acts again on every new byte in port A.
        if (lines >> 6 == PSG_SELECT) {
            psg.select(ppi.pins(Ppi.PORT_A, 0xFF));
        } else if (lines >> 6 == PSG_WRITE) {
            audio.write(ppi.pins(Ppi.PORT_A, 0xFF), micros);
        }
    }

    /** A line that the 8255 does not drive switches nothing on. */
    private int portC() {
        return ppi.pins(Ppi.PORT_C, 0);
    }

    @Override
    public void exchange(State state) {
        ppi.exchange(state);
        audio.exchange(state);
        keys.exchange(state);
        printer.exchange(state);
        cassette.exchange(state);
    }
}
