package typein.hp.saturn;

import java.util.Arrays;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * The Sacajawea (1LR3): Saturn CPU, 16 KB of ROM, 512 bytes of RAM, LCD driver, timer and CRC on one chip.
 *
 * <p>Follows Emu42 1.32; it has not been tried with one of HP's ROMs. Left out: a weak battery, and the test modes,
 * whose registers are plain storage.
 */
final class Sacajawea implements Bus, Stateful {
    /** The rate at which the CPU's cycle counts give the real calculator's speed. */
    static final int CYCLES_PER_SECOND = 884_736;

    static final int ROM_NIBBLES = 0x8000;
    static final int RAM = 0x20000;
    static final int RAM_NIBBLES = 0x400;
    static final int IO = 0x24000;

    /** Ten years. Twice that still has room to be turned into microseconds. */
    private static final long MAX_CYCLES = 10L * 365 * 24 * 3600 * CYCLES_PER_SECOND;

    // Places in the I/O page.
    private static final int ROW_MASKS = 0x78;
    private static final int LCD_END = 0x88;
    private static final int CONTRAST = 0x301;
    private static final int DISPLAY_CONTROL = 0x303;
    private static final int CRC = 0x304;
    private static final int CRC_TOP = 0x307;
    private static final int POWER_STATUS = 0x308;
    private static final int POWER_CONTROL = 0x309;
    private static final int TIMER_CONTROL = 0x30F;
    private static final int TIMER = 0x3FA;
    private static final int IO_NIBBLES = 0x400;

    private static final int DISPLAY_ON = 8;

    /** GRAM in the status nibble, and EGRAM, which lets it reset the chip, in the control nibble. */
    private static final int GRAM = 8;

    private static final int BATTERY_BITS = 3;
    private static final int RST = 1;

    final KeyMatrix keys = new KeyMatrix();
    final Timer timer = new Timer();
    final Interrupts interrupts = new Interrupts(keys, timer);
    final Saturn cpu = new Saturn(this, interrupts);
    final byte[] ram = new byte[RAM_NIBBLES];

    private final byte[] rom;
    private final byte[] io = new byte[IO_NIBBLES];
    private int crc;
    private long cycles;
    private boolean resetDue;

    /** A new chip, which runs at once. The ROM has one nibble a byte, and is only read. */
    Sacajawea(byte[] rom) {
        this.rom = rom;
        reset(false);
    }

    static boolean isRam(int address) {
        return address >= RAM && address < RAM + RAM_NIBBLES;
    }

    static boolean isIo(int address) {
        return address >= IO && address < IO + IO_NIBBLES;
    }

    long cycles() {
        return cycles;
    }

    /** Keeps RAM. */
    void reset(boolean sleep) {
        Arrays.fill(io, (byte) 0);
        io[POWER_CONTROL] = RST;
        crc = 0;
        timer.reset(cycles);
        interrupts.reset(sleep);
        cpu.reset();
    }

    void runTo(long cycle) {
        while (cycles < cycle) {
            advance(cycle);
        }
    }

    /**
     * Runs one instruction, or sleeps until the timer expires or {@code limit} comes. Afterwards PC is at the next
     * instruction that will run, unless a key interrupts first.
     */
    void advance(long limit) {
        if (interrupts.isAsleep()) {
            cycles = Math.min(limit, timer.expiryCycle());
        } else {
            cycles += cpu.step();
        }
        if (resetDue) {
            resetDue = false;
            reset(true);
        }
        if (cycles >= timer.expiryCycle()) {
            checkTimer();
        }
        serveInterrupt();
    }

    void setKey(int outLine, int inMask, boolean down) {
        keys.set(outLine, inMask, down);
        interrupts.poll();
        serveInterrupt();
    }

    private void serveInterrupt() {
        if (interrupts.acknowledge()) {
            cpu.enterInterrupt();
        }
    }

    /** The dark rows of one of the LCD's 60 columns: bit 0 is the top dot, and bit 7 the extra segment. */
    int lcdColumn(int column) {
        if ((io[DISPLAY_CONTROL] & DISPLAY_ON) == 0) {
            return 0;
        }
        int rows = 0;
        for (int row = 0; row < 8; row++) {
            rows |= (ioByte(2 * column) & ioByte(ROW_MASKS + 2 * row)) == 0 ? 0 : 1 << row;
        }
        return rows;
    }

    int contrast() {
        return io[CONTRAST];
    }

    private int ioByte(int place) {
        return io[place] | io[place + 1] << 4;
    }

    @Override
    public int fetch(int address) {
        if (address < ROM_NIBBLES) {
            return rom[address];
        }
        return isRam(address) ? ram[address - RAM] : peekIo(address - IO);
    }

    private int peekIo(int place) {
        if (place < 0 || place >= IO_NIBBLES) {
            return 0;
        } else if (place >= TIMER) {
            timer.advanceTo(cycles);
            return timer.digit(place - TIMER);
        } else if (place >= TIMER_CONTROL) {
            return place == TIMER_CONTROL ? timer.control() : 3;
        }
        return place >= CRC && place <= CRC_TOP ? crc >> 4 * (place - CRC) & 15 : io[place];
    }

    @Override
    public int read(int address) {
        int place = address - IO;
        if (place == TIMER_CONTROL || (place >= TIMER && place < IO_NIBBLES)) {
            checkTimer();
        }
        int nibble = fetch(address);
        if (place == POWER_STATUS || place == POWER_CONTROL) {
            io[place] = (byte) (nibble & ~(place == POWER_STATUS ? GRAM : RST));
        }
        // The CRC stands still until its last nibble has been read, so that a program can read it whole.
        if (place < CRC || place >= CRC_TOP) {
            crc = Crc.next(crc, nibble);
        }
        return nibble;
    }

    @Override
    public void write(int address, int nibble) {
        if (isRam(address)) {
            ram[address - RAM] = (byte) nibble;
        } else if (isIo(address)) {
            writeIo(address - IO, nibble);
        }
    }

    private void writeIo(int place, int nibble) {
        if (place >= TIMER || place == TIMER_CONTROL) {
            timer.advanceTo(cycles);
            if (place == TIMER_CONTROL) {
                timer.setControl(nibble);
            } else {
                timer.setDigit(place - TIMER, nibble);
            }
            interrupts.checkTimer();
        } else if (place >= CRC && place <= CRC_TOP) {
            int shift = 4 * (place - CRC);
            crc = crc & ~(15 << shift) | nibble << shift;
        } else if (place == POWER_STATUS || place == POWER_CONTROL) {
            io[place] = (byte) (place == POWER_STATUS ? nibble & ~BATTERY_BITS : nibble);
            resetDue |= (io[POWER_STATUS] & io[POWER_CONTROL] & GRAM) != 0;
        } else if (place < LCD_END || (place >= CONTRAST && place < TIMER_CONTROL)) {
            io[place] = (byte) (place == DISPLAY_CONTROL ? nibble & ~1 : nibble);
        }
    }

    private void checkTimer() {
        timer.advanceTo(cycles);
        interrupts.checkTimer();
    }

    @Override
    public void exchange(State state) {
        cycles = state.exchange(cycles, 0, MAX_CYCLES);
        cpu.exchange(state);
        interrupts.exchange(state);
        keys.exchange(state);
        timer.exchange(state, cycles);
        crc = state.exchange(crc, 0, 0xFFFF);
        exchangeNibbles(state, ram);
        exchangeNibbles(state, io);
    }

    private static void exchangeNibbles(State state, byte[] nibbles) {
        state.exchange(nibbles);
        for (byte nibble : nibbles) {
            state.require((nibble & ~15) == 0);
        }
    }
}
