package typein.cpc;

import java.util.Arrays;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * The 6845 CRT controller: counters that are compared with registers, for equality only. It knows no frame size, so
 * split screens and overflows follow by themselves. This class holds what all makes share; each subclass holds all in
 * which one type differs.
 *
 * <p>A character lasts a microsecond: {@link #beginCharacter} makes its comparisons, the outputs are then valid, and
 * {@link #advance} counts. A register written in that microsecond is written before all three.
 *
 * <p>Technical information sourced from the "Amstrad CPC CRTC Compendium" by Longshot (CC BY-NC-ND). Left out: the
 * cursor and light pen, which a CPC does not wire up, all that is finer than a character, and types 3 and 4.
 */
public abstract sealed class Crtc implements Stateful permits Hd6845s, Um6845r, Mc6845 {
    public static final int REGISTERS = 18;

    static final int TYPES = 3;

    // What the DISPEN pin does during a character.
    static final int BORDER = 0;
    static final int PICTURE = 1;
    static final int FIRST_HALF_PICTURE = 2;

    static final int PLAIN_LINE = 64;

    static final int HORIZONTAL_TOTAL = 0;
    static final int HORIZONTAL_DISPLAYED = 1;
    static final int HSYNC_POSITION = 2;
    static final int SYNC_WIDTHS = 3;
    static final int VERTICAL_TOTAL = 4;
    static final int VERTICAL_ADJUST = 5;
    static final int VERTICAL_DISPLAYED = 6;
    static final int VSYNC_POSITION = 7;
    static final int INTERLACE_AND_SKEW = 8;
    static final int MAXIMUM_RASTER = 9;
    static final int START_HIGH = 12;
    static final int START_LOW = 13;
    static final int CURSOR_HIGH = 14;
    static final int LIGHT_PEN_HIGH = 16;
    static final int RASTER_MASK = 0x1F;

    private static final int[] WRITABLE_BITS = {
        0xFF, 0xFF, 0xFF, 0xFF, 0x7F, 0x1F, 0x7F, 0x7F, 0xF3, 0x1F, 0x7F, 0x1F, 0x3F, 0xFF, 0x3F, 0xFF, 0, 0
    };
    private static final int ADDRESS_MASK = 0x3FFF;

    /** The counters, as snapshots hold them. */
    public record Counters(
            int character,
            int row,
            int raster,
            int adjustLine,
            int hsyncCount,
            int vsyncCount,
            boolean hsync,
            boolean vsync,
            boolean adjusting) {}

    final int[] registers = new int[REGISTERS];
    int character; // C0
    int raster; // C9
    int row; // C4
    int adjustLine; // C5
    int address; // MA
    int rowAddress; // MA'
    int vsyncCount;
    boolean hsync;
    /** Whether an HSYNC ended as this character began. */
    boolean hsyncEnded;

    boolean vsync;
    boolean horizontalDisplay;
    boolean verticalDisplay;
    /** In the extra lines that follow the last row. */
    boolean adjusting;
    /** In the one more that interlace adds after those. */
    boolean interlaceLine;

    boolean oddField;
    boolean nextFieldOdd;
    // Decisions about the end of the frame, which each type takes at moments of its own.
    boolean lastLine;
    boolean adjustDue;

    private final int skewBits;
    private int selected;
    private int hsyncCount;
    private boolean atVsyncRow;
    private boolean vsyncDueMidLine;
    // DISPEN before the skew: now, and one and two characters ago.
    private int display;
    private int displayBefore;
    private int displayTwoBefore;

    Crtc(boolean hasSkew) {
        skewBits = hasSkew ? 3 : 0;
    }

    static Crtc ofType(int type) {
        return switch (type) {
            case 0 -> new Hd6845s();
            case 1 -> new Um6845r();
            default -> new Mc6845();
        };
    }

    /** The customary number. */
    public abstract int type();

    void reset() {
        Arrays.fill(registers, 0);
        selected = 0;
        oddField = false;
        setCounters(new Counters(0, 0, 0, 0, 0, 0, false, false, false));
    }

    public final int register(int number) {
        return registers[number];
    }

    public final int selected() {
        return selected;
    }

    public final void select(int number) {
        selected = number & 0x1F;
    }

    /** Writes the selected register. */
    public final void write(int value) {
        if (selected < LIGHT_PEN_HIGH) {
            store(selected, value & WRITABLE_BITS[selected]);
        }
    }

    void store(int register, int value) {
        registers[register] = value;
        if (register == SYNC_WIDTHS && hsync && hsyncWidth() == hsyncCount) {
            hsync = false;
            hsyncEnded = true;
        } else if (register == VERTICAL_DISPLAYED) {
            compareVerticalDisplayed();
        } else if (register == VSYNC_POSITION && reachesVsyncRow()) {
            onVsyncRowWritten();
        }
    }

    int read() {
        return selected >= CURSOR_HIGH && selected < REGISTERS ? registers[selected] : 0;
    }

    /** The bus floats, unless the type has a status register. */
    int status() {
        return 0xFF;
    }

    // The pins.

    final boolean isHsync() {
        return hsync;
    }

    boolean isVsync() {
        return vsync;
    }

    /** The MA pins. */
    final int address() {
        return address;
    }

    /** The RA pins. */
    abstract int rasterAddress();

    /** The DISPEN pin: {@link #BORDER}, {@link #PICTURE} or {@link #FIRST_HALF_PICTURE}. */
    final int display() {
        return switch (skew()) {
            case 0 -> display;
            case 1 -> displayBefore;
            case 2 -> displayTwoBefore;
            default -> BORDER;
        };
    }

    private int skew() {
        return registers[INTERLACE_AND_SKEW] >> 4 & skewBits;
    }

    // Along a line.

    final void beginCharacter() {
        compareHsyncPosition();
        if (character == 0) {
            beginLine();
        }
        if (character == registers[HORIZONTAL_DISPLAYED]) {
            endDisplay();
        }
        if (vsyncDueMidLine && character == registers[HORIZONTAL_TOTAL] / 2) {
            vsyncDueMidLine = false;
            startVsync();
        }
        display = horizontalDisplay && verticalDisplay ? displayInsideBorders() : BORDER;
    }

    private void compareHsyncPosition() {
        if (character == registers[HSYNC_POSITION] && !hsync && mayStartHsync()) {
            hsync = true;
            hsyncCount = 0;
        }
    }

    abstract boolean mayStartHsync();

    void beginLine() {
        horizontalDisplay = true;
    }

    private void endDisplay() {
        horizontalDisplay = false;
        verticalDisplay &= row != registers[VERTICAL_DISPLAYED];
        keepRowAddress();
    }

    /** At the end of a line's picture, settles where the next line starts. */
    void keepRowAddress() {
        if (endsRow()) {
            rowAddress = address;
        }
    }

    int displayInsideBorders() {
        return character == registers[HORIZONTAL_TOTAL] ? FIRST_HALF_PICTURE : PICTURE;
    }

    /** Ends the character that was begun, and goes through {@code count - 1} more: see {@link #steadyCharacters}. */
    final void advance(int count) {
        displayTwoBefore = count == 1 ? displayBefore : display;
        displayBefore = display;
        if (character + count - 1 == registers[HORIZONTAL_TOTAL]) {
            character = 0;
            endLine();
        } else {
            character = character + count & 0xFF;
            address = address + count & ADDRESS_MASK;
        }
        hsyncEnded = false;
        if (hsync) {
            hsyncCount = hsyncCount + count & 0x0F;
            hsyncEnded = hsyncCount == hsyncWidth();
            hsync = !hsyncEnded;
            compareHsyncPosition(); // If the next starts at once, the pin never falls.
        }
    }

    // Down a frame.

    void endLine() {
        if (vsync) {
            countVsyncLine();
        }
        countLine();
        address = lineAddress();
        compareVerticalDisplayed();
        if (reachesVsyncRow()) {
            onVsyncRow();
        }
    }

    /** Moves the raster and row counters on, or ends the frame. */
    abstract void countLine();

    int lineAddress() {
        return rowAddress;
    }

    boolean endsRow() {
        return raster == registers[MAXIMUM_RASTER];
    }

    final boolean endsLastRow() {
        return row == registers[VERTICAL_TOTAL] && endsRow();
    }

    void countRaster(boolean newRow) {
        if (newRow) {
            raster = 0;
            row = row + 1 & 0x7F;
        } else {
            raster = raster + 1 & RASTER_MASK;
        }
    }

    /** Types 1 and 2 go on counting rows during the extra lines, which have a counter of their own. */
    final void countAdjustLine() {
        adjustLine = adjusting ? adjustLine + 1 & RASTER_MASK : 0;
        adjusting = true;
        countRaster(endsRow());
    }

    final boolean endsAdjustLines() {
        return (adjustLine + 1 & RASTER_MASK) == registers[VERTICAL_ADJUST];
    }

    /** After the last row and R5's lines. With interlace, a frame that comes before an odd one has one line more. */
    final void endFrame(boolean newRow) {
        if (isInterlaceLineDue()) {
            adjusting = interlaceLine = true;
            countRaster(newRow);
        } else {
            startFrame();
        }
    }

    final boolean isInterlaceLineDue() {
        return isInterlaced() && nextFieldOdd && !interlaceLine;
    }

    void startFrame() {
        row = raster = adjustLine = 0;
        adjusting = interlaceLine = false;
        verticalDisplay = true;
        oddField = nextFieldOdd;
    }

    private void compareVerticalDisplayed() {
        if (row == registers[VERTICAL_DISPLAYED]) {
            onBorderRow();
        }
    }

    /** A frame that never gets here is followed by one of the same parity. */
    void onBorderRow() {
        verticalDisplay = false;
        nextFieldOdd = !oddField;
    }

    /** Only a comparison that has just become true starts a VSYNC. */
    private boolean reachesVsyncRow() {
        boolean before = atVsyncRow;
        atVsyncRow = row == registers[VSYNC_POSITION];
        return atVsyncRow && !before;
    }

    /** As a line begins. */
    void onVsyncRow() {
        triggerVsync();
    }

    void onVsyncRowWritten() {
        triggerVsync();
    }

    /** With interlace, an even frame's VSYNC comes half a line late. */
    final void triggerVsync() {
        if (isInterlaced() && !oddField) {
            vsyncDueMidLine = true;
        } else {
            startVsync();
        }
    }

    void startVsync() {
        if (!vsync) {
            vsync = true;
            vsyncCount = 0;
        }
    }

    void countVsyncLine() {
        vsyncCount = vsyncCount + 1 & 0x0F;
        vsync = vsyncCount != 0;
    }

    final boolean isInterlaced() {
        return (registers[INTERLACE_AND_SKEW] & 1) != 0;
    }

    /** Whether each frame shows only the even or the odd lines of a row. */
    final boolean isVideoInterlaced() {
        return (registers[INTERLACE_AND_SKEW] & 3) == 3;
    }

    final int hsyncWidth() {
        return registers[SYNC_WIDTHS] & 0x0F;
    }

    final int startAddress() {
        return registers[START_HIGH] << 8 | registers[START_LOW];
    }

    final int rowAddress() {
        return rowAddress;
    }

    // Looking ahead. These tell the board how far it may go in one stride.

    /** For how many characters, from the one just begun, no comparison can come true and no pin but MA changes. */
    final int steadyCharacters() {
        if (vsyncDueMidLine || skew() != 0 && (display != displayBefore || display != displayTwoBefore)) {
            return 1;
        }
        int toLast = registers[HORIZONTAL_TOTAL] - character & 0xFF;
        int count = display == BORDER || toLast == 0 ? toLast + 1 : toLast;
        count = Math.min(count, Math.min(until(0), until(registers[HORIZONTAL_DISPLAYED])));
        return Math.min(count, hsync ? hsyncLeft() : until(registers[HSYNC_POSITION]));
    }

    /** No HSYNC ends in fewer characters than this, unless a register is written. */
    final int charactersToHsyncEnd() {
        if (hsync) {
            return hsyncLeft();
        }
        int position = registers[HSYNC_POSITION];
        return Math.min(position - character & 0xFF, charactersToLineEnd() + position) + Math.max(hsyncWidth(), 1);
    }

    /** No row or frame begins, and so no VSYNC, in fewer characters than this, unless a register is written. */
    final int charactersToRowEnd() {
        if (vsyncDueMidLine) {
            return 1;
        }
        int lines = isInPlainRow() ? registers[MAXIMUM_RASTER] - raster & RASTER_MASK : 0;
        return charactersToLineEnd() + lines * lineCharacters();
    }

    /** Whether nothing but the raster counter will change until it meets R9. */
    boolean isInPlainRow() {
        return !(lastLine || adjusting || isVideoInterlaced());
    }

    final int charactersToLineEnd() {
        return (registers[HORIZONTAL_TOTAL] - character & 0xFF) + 1;
    }

    final int lineCharacters() {
        return registers[HORIZONTAL_TOTAL] + 1;
    }

    private int until(int position) {
        return (position - character - 1 & 0xFF) + 1;
    }

    private int hsyncLeft() {
        return (hsyncWidth() - hsyncCount - 1 & 0x0F) + 1;
    }

    /** Whether a line begins that is just picture or border, border, HSYNC and any border, and lasts 64 characters. */
    final boolean isAtPlainLine() {
        return character == 0
                && lineCharacters() == PLAIN_LINE
                && 0 < displayed()
                && displayed() < hsyncPosition()
                && 0 < hsyncWidth()
                && hsyncPosition() + hsyncWidth() <= PLAIN_LINE
                && !(hsync || vsyncDueMidLine || skew() != 0 || registers[VERTICAL_DISPLAYED] == 0);
    }

    /** Goes through a plain line in one stride. */
    final void advancePlainLine() {
        beginLine();
        address = address + displayed() & ADDRESS_MASK;
        endDisplay();
        hsyncCount = hsyncWidth();
        hsync = hsyncEnded = hsyncPosition() + hsyncWidth() == PLAIN_LINE; // A wide screen's ends with the line.
        displayBefore = displayTwoBefore = BORDER;
        endLine();
        hsync = false;
    }

    /** After a plain line: for how many more only the raster counter will move, short of the row's last. */
    final int linesLikeTheLast() {
        return raster == 0 || vsync || !isInPlainRow() ? 0 : registers[MAXIMUM_RASTER] - raster;
    }

    final boolean showsRow() {
        return verticalDisplay;
    }

    final int displayed() {
        return registers[HORIZONTAL_DISPLAYED];
    }

    final int hsyncPosition() {
        return registers[HSYNC_POSITION];
    }

    public final Counters counters() {
        return new Counters(character, row, raster, adjustLine, hsyncCount, vsyncCount, hsync, isVsync(), adjusting);
    }

    /** Moves to a place in the frame. What the counters do not tell is set as if no register had changed in it. */
    public final void setCounters(Counters counters) {
        character = counters.character() & 0xFF;
        row = counters.row() & 0x7F;
        raster = counters.raster() & RASTER_MASK;
        adjustLine = counters.adjustLine() & RASTER_MASK;
        hsyncCount = counters.hsyncCount() & 0x0F;
        vsyncCount = counters.vsyncCount() & 0x0F;
        hsync = counters.hsync();
        vsync = counters.vsync();
        adjusting = counters.adjusting();
        horizontalDisplay = character <= displayed();
        verticalDisplay = row < registers[VERTICAL_DISPLAYED];
        atVsyncRow = row == registers[VSYNC_POSITION];
        vsyncDueMidLine = false;
        display = displayBefore = displayTwoBefore = BORDER;
        assumeSteadyRegisters();
        int lineAddress = startAddress() + row * displayed();
        address = lineAddress + character & ADDRESS_MASK;
        rowAddress = lineAddress + (character > displayed() && endsRow() ? displayed() : 0) & ADDRESS_MASK;
    }

    /** Works out from the counters what neither a snapshot nor a saved state of version 1 holds. */
    void assumeSteadyRegisters() {
        hsyncEnded = lastLine = adjustDue = false;
        nextFieldOdd = oddField == verticalDisplay;
        interlaceLine = adjusting && isInterlaced() && adjustLine == registers[VERTICAL_ADJUST];
    }

    @Override
    public final void exchange(State state) {
        for (int i = 0; i < REGISTERS; i++) {
            registers[i] = state.exchange(registers[i]);
            state.require((registers[i] & ~WRITABLE_BITS[i]) == 0);
        }
        selected = state.exchange(selected, 0, 0x1F);
        character = state.exchange(character, 0, 0xFF);
        raster = state.exchange(raster, 0, RASTER_MASK);
        row = state.exchange(row, 0, 0x7F);
        adjustLine = state.exchange(adjustLine, 0, RASTER_MASK);
        address = state.exchange(address, 0, ADDRESS_MASK);
        rowAddress = state.exchange(rowAddress, 0, ADDRESS_MASK);
        hsyncCount = state.exchange(hsyncCount, 0, 0x0F);
        vsyncCount = state.exchange(vsyncCount, 0, 0x0F);
        hsync = state.exchange(hsync);
        vsync = state.exchange(vsync);
        horizontalDisplay = state.exchange(horizontalDisplay);
        verticalDisplay = state.exchange(verticalDisplay);
        adjusting = state.exchange(adjusting);
        atVsyncRow = state.exchange(atVsyncRow);
        vsyncDueMidLine = state.exchange(vsyncDueMidLine);
        oddField = state.exchange(oddField);
        lastLine = state.exchange(lastLine);
        adjustDue = state.exchange(adjustDue);
        displayBefore = state.exchange(displayBefore, BORDER, FIRST_HALF_PICTURE);
        displayTwoBefore = state.exchange(displayTwoBefore, BORDER, FIRST_HALF_PICTURE);
        if (state.version() < 2) {
            upgradeFromVersion1();
        } else {
            hsyncEnded = state.exchange(hsyncEnded);
            interlaceLine = state.exchange(interlaceLine);
            nextFieldOdd = state.exchange(nextFieldOdd);
            exchangeOwn(state);
        }
    }

    void upgradeFromVersion1() {
        assumeSteadyRegisters();
    }

    abstract void exchangeOwn(State state);
}
