package typein.cpc;

import static typein.cpc.CrtcType.HD6845S;
import static typein.cpc.CrtcType.MC6845;
import static typein.cpc.CrtcType.UM6845R;

import java.util.Arrays;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * The 6845 CRT controller, types 0, 1 and 2: counters that are compared with registers, for equality only. It knows no
 * frame size, so split screens and overflows follow by themselves.
 *
 * <p>A character lasts a microsecond: {@link #beginCharacter} makes its comparisons, the outputs are then valid, and
 * {@link #advance} counts. A register written in that microsecond is written before all three.
 *
 * <p>Technical information sourced from the "Amstrad CPC CRTC Compendium" by Longshot (CC BY-NC-ND). Left out: the
 * cursor and light pen, which a CPC does not wire up, and types 3 and 4.
 */
public final class Crtc implements Stateful {
    public static final int REGISTERS = 18;

    // What the DISPEN pin does during a character.
    static final int BORDER = 0;
    static final int PICTURE = 1;
    static final int FIRST_HALF_PICTURE = 2;

    static final int PLAIN_LINE = 64;

    private static final int HORIZONTAL_TOTAL = 0;
    private static final int HORIZONTAL_DISPLAYED = 1;
    private static final int HSYNC_POSITION = 2;
    private static final int SYNC_WIDTHS = 3;
    private static final int VERTICAL_TOTAL = 4;
    private static final int VERTICAL_ADJUST = 5;
    private static final int VERTICAL_DISPLAYED = 6;
    private static final int VSYNC_POSITION = 7;
    private static final int INTERLACE_AND_SKEW = 8;
    private static final int MAXIMUM_RASTER = 9;
    private static final int START_HIGH = 12;
    private static final int START_LOW = 13;
    private static final int CURSOR_HIGH = 14;
    private static final int[] WRITABLE_BITS = {
        0xFF, 0xFF, 0xFF, 0xFF, 0x7F, 0x1F, 0x7F, 0x7F, 0xF3, 0x1F, 0x7F, 0x1F, 0x3F, 0xFF, 0x3F, 0xFF
    };
    private static final int ADDRESS_MASK = 0x3FFF;
    private static final int STATUS_VERTICAL_BORDER = 0x20;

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

    private final CrtcType type;
    private final int[] registers = new int[REGISTERS];
    private int selected;

    private int character; // C0
    private int raster; // C9
    private int row; // C4
    private int adjustLine; // C5
    private int address; // MA
    private int rowAddress; // MA'
    private int hsyncCount;
    private int vsyncCount;
    private boolean hsync;
    private boolean vsync;
    private boolean horizontalDisplay;
    private boolean verticalDisplay;
    private boolean adjusting;
    private boolean atVsyncRow;
    private boolean vsyncDueMidLine;
    private boolean oddField;
    // Type 0 decides these at the start of a line.
    private boolean lastLine;
    private boolean adjustDue;
    // DISPEN before the skew: now, and one and two characters ago.
    private int display;
    private int displayBefore;
    private int displayTwoBefore;

    Crtc(CrtcType type) {
        this.type = type;
    }

    void reset() {
        Arrays.fill(registers, 0);
        selected = 0;
        oddField = false;
        setCounters(new Counters(0, 0, 0, 0, 0, 0, false, false, false));
    }

    public int type() {
        return type.ordinal();
    }

    public int register(int number) {
        return registers[number];
    }

    public int selected() {
        return selected;
    }

    public void select(int number) {
        selected = number & 0x1F;
    }

    /** Writes the selected register. */
    public void write(int value) {
        if (selected >= WRITABLE_BITS.length) {
            return;
        }
        registers[selected] = value & WRITABLE_BITS[selected];
        switch (selected) {
            case SYNC_WIDTHS -> hsync &= hsyncWidth() != hsyncCount && (hsyncWidth() != 0 || type != UM6845R);
            case VERTICAL_DISPLAYED -> compareVerticalDisplayed();
            case VSYNC_POSITION -> compareVsyncPosition(type != HD6845S || character >= 2);
            default -> {}
        }
        decideLastLine();
    }

    int read() {
        if (selected == 31 && type == UM6845R) {
            return 0xFF;
        }
        return selected >= (type == HD6845S ? START_HIGH : CURSOR_HIGH) && selected < REGISTERS
                ? registers[selected]
                : 0;
    }

    int status() {
        if (type != UM6845R) {
            return 0xFF;
        }
        return verticalDisplay ? 0 : STATUS_VERTICAL_BORDER;
    }

    boolean isHsync() {
        return hsync;
    }

    boolean isVsync() {
        return vsync;
    }

    /** The MA pins. */
    int address() {
        return address;
    }

    /** The RA pins. */
    int rasterAddress() {
        return isVideoInterlaced() ? (raster << 1 | (oddField ? 1 : 0)) & 0x1F : raster;
    }

    /** The DISPEN pin: {@link #BORDER}, {@link #PICTURE} or {@link #FIRST_HALF_PICTURE}. */
    int display() {
        return switch (skew()) {
            case 0 -> display;
            case 1 -> displayBefore;
            case 2 -> displayTwoBefore;
            default -> BORDER;
        };
    }

    void beginCharacter() {
        if (character == registers[HSYNC_POSITION] && !hsync && (hsyncWidth() != 0 || type == MC6845)) {
            hsync = true;
            hsyncCount = 0;
        }
        if (character == 0 && !(hsync && type == MC6845)) {
            horizontalDisplay = true;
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

    private void endDisplay() {
        horizontalDisplay = false;
        verticalDisplay &= row != registers[VERTICAL_DISPLAYED];
        if (type == MC6845 && endsFrame()) {
            rowAddress = startAddress();
        } else if (endsRow()) {
            rowAddress = address;
        }
    }

    private int displayInsideBorders() {
        if (registers[VERTICAL_DISPLAYED] == 0) {
            if (type == UM6845R) {
                return BORDER;
            }
            if (type == HD6845S && isFirstLine()) {
                return FIRST_HALF_PICTURE;
            }
        }
        return character == registers[HORIZONTAL_TOTAL] && type != UM6845R ? FIRST_HALF_PICTURE : PICTURE;
    }

    /** Ends the character that was begun, and goes through {@code count - 1} more: see {@link #steadyCharacters}. */
    void advance(int count) {
        displayTwoBefore = count == 1 ? displayBefore : display;
        displayBefore = display;
        if (character + count - 1 == registers[HORIZONTAL_TOTAL]) {
            character = 0;
            endLine();
        } else {
            character = character + count & 0xFF;
            address = address + count & ADDRESS_MASK;
        }
        if (hsync) {
            hsyncCount = hsyncCount + count & 0x0F;
            hsync = hsyncCount != hsyncWidth();
        }
    }

    private void endLine() {
        if (vsync) {
            vsyncCount = vsyncCount + 1 & 0x0F;
            vsync = vsyncCount != (type == HD6845S ? registers[SYNC_WIDTHS] >> 4 : 0);
        }
        if (type != HD6845S) {
            countLine();
        } else if (registers[HORIZONTAL_TOTAL] != 0) {
            countLineAsDecided();
        }
        address = type == UM6845R && row == 0 ? startAddress() : rowAddress;
        compareVerticalDisplayed();
        compareVsyncPosition(true);
        decideLastLine();
    }

    /** Types 1 and 2 go on counting rows during the extra lines, which have a counter of their own. */
    private void countLine() {
        if (endsFrame()) {
            startFrame();
            return;
        }
        adjustLine = adjusting ? adjustLine + 1 & 0x1F : 0;
        adjusting |= endsLastRow();
        countRaster(endsRow());
    }

    /** Type 0 counts the extra lines in the raster counter, as one more row. */
    private void countLineAsDecided() {
        if (adjusting ? (raster + 1 & 0x1F) == extraLines() : lastLine && !adjustDue) {
            startFrame();
        } else {
            countRaster(!adjusting && (lastLine || endsRow()));
            adjusting |= lastLine;
        }
    }

    private void decideLastLine() {
        if (character < 2) {
            lastLine = endsLastRow();
        }
        if (character <= 2) {
            adjustDue = extraLines() != 0;
        }
    }

    private void countRaster(boolean newRow) {
        if (newRow) {
            raster = 0;
            row = row + 1 & 0x7F;
        } else {
            raster = raster + 1 & 0x1F;
        }
    }

    private void startFrame() {
        row = raster = adjustLine = 0;
        adjusting = false;
        verticalDisplay = true;
        oddField = !oddField;
        if (type != MC6845) {
            rowAddress = startAddress();
        }
    }

    private void compareVerticalDisplayed() {
        if (row == registers[VERTICAL_DISPLAYED] && !(type == HD6845S && isFirstLine())) {
            verticalDisplay = false;
        }
    }

    /** Only a comparison that has just become true starts a VSYNC. */
    private void compareVsyncPosition(boolean mayStart) {
        boolean equal = row == registers[VSYNC_POSITION];
        if (equal && !atVsyncRow && mayStart) {
            if (isLongField()) {
                vsyncDueMidLine = true;
            } else {
                startVsync();
            }
        }
        atVsyncRow = equal;
    }

    private void startVsync() {
        if (!vsync && !(hsync && type == MC6845)) {
            vsync = true;
            vsyncCount = 0;
        }
    }

    private boolean isFirstLine() {
        return row == 0 && raster == 0;
    }

    private boolean endsRow() {
        return raster == lastRaster();
    }

    private int lastRaster() {
        return isVideoInterlaced() ? registers[MAXIMUM_RASTER] >> 1 : registers[MAXIMUM_RASTER];
    }

    private boolean endsLastRow() {
        return row == registers[VERTICAL_TOTAL] && endsRow();
    }

    private boolean endsFrame() {
        return adjusting ? (adjustLine + 1 & 0x1F) == extraLines() : endsLastRow() && extraLines() == 0;
    }

    private int extraLines() {
        return registers[VERTICAL_ADJUST] + (isLongField() ? 1 : 0) & 0x1F;
    }

    /** With interlace, every other frame has a line more and its VSYNC half a line late. */
    private boolean isLongField() {
        return (registers[INTERLACE_AND_SKEW] & 1) != 0 && !oddField;
    }

    private boolean isVideoInterlaced() {
        return (registers[INTERLACE_AND_SKEW] & 3) == 3;
    }

    private int skew() {
        return type == HD6845S ? registers[INTERLACE_AND_SKEW] >> 4 & 3 : 0;
    }

    int hsyncWidth() {
        return registers[SYNC_WIDTHS] & 0x0F;
    }

    int startAddress() {
        return registers[START_HIGH] << 8 | registers[START_LOW];
    }

    int rowAddress() {
        return rowAddress;
    }

    // Looking ahead. These tell the board how far it may go in one stride.

    /** For how many characters, from the one just begun, no comparison can come true and no pin but MA changes. */
    int steadyCharacters() {
        if (vsyncDueMidLine || skew() != 0 && (display != displayBefore || display != displayTwoBefore)) {
            return 1;
        }
        int toLast = registers[HORIZONTAL_TOTAL] - character & 0xFF;
        int count = display == BORDER || toLast == 0 ? toLast + 1 : toLast;
        count = Math.min(count, Math.min(until(0), until(registers[HORIZONTAL_DISPLAYED])));
        return Math.min(count, hsync ? hsyncLeft() : until(registers[HSYNC_POSITION]));
    }

    /** No HSYNC ends in fewer characters than this, unless a register is written. */
    int charactersToHsyncEnd() {
        if (hsync) {
            return hsyncLeft();
        }
        int position = registers[HSYNC_POSITION];
        return Math.min(position - character & 0xFF, charactersToLineEnd() + position) + Math.max(hsyncWidth(), 1);
    }

    /** No row or frame begins, and so no VSYNC, in fewer characters than this, unless a register is written. */
    int charactersToRowEnd() {
        if (vsyncDueMidLine) {
            return 1;
        }
        return charactersToLineEnd() + (lastLine || adjusting ? 0 : lastRaster() - raster & 0x1F) * lineCharacters();
    }

    int charactersToLineEnd() {
        return (registers[HORIZONTAL_TOTAL] - character & 0xFF) + 1;
    }

    int lineCharacters() {
        return registers[HORIZONTAL_TOTAL] + 1;
    }

    private int until(int position) {
        return (position - character - 1 & 0xFF) + 1;
    }

    private int hsyncLeft() {
        return (hsyncWidth() - hsyncCount - 1 & 0x0F) + 1;
    }

    /** Whether a line begins that is just picture or border, border, HSYNC and border, and lasts 64 characters. */
    boolean isAtPlainLine() {
        return character == 0
                && lineCharacters() == PLAIN_LINE
                && 0 < displayed()
                && displayed() < hsyncPosition()
                && 0 < hsyncWidth()
                && hsyncPosition() + hsyncWidth() < PLAIN_LINE
                && !(hsync || vsyncDueMidLine || skew() != 0 || registers[VERTICAL_DISPLAYED] == 0);
    }

    /** Goes through a plain line in one stride. */
    void advancePlainLine() {
        address = address + displayed() & ADDRESS_MASK;
        endDisplay();
        hsyncCount = hsyncWidth();
        displayBefore = displayTwoBefore = BORDER;
        endLine();
    }

    boolean showsRow() {
        return verticalDisplay;
    }

    int displayed() {
        return registers[HORIZONTAL_DISPLAYED];
    }

    int hsyncPosition() {
        return registers[HSYNC_POSITION];
    }

    public Counters counters() {
        return new Counters(character, row, raster, adjustLine, hsyncCount, vsyncCount, hsync, vsync, adjusting);
    }

    /** Moves to a place in the frame. What the counters do not tell is set as if no register had changed in it. */
    public void setCounters(Counters counters) {
        character = counters.character() & 0xFF;
        row = counters.row() & 0x7F;
        raster = counters.raster() & 0x1F;
        adjustLine = counters.adjustLine() & 0x1F;
        hsyncCount = counters.hsyncCount() & 0x0F;
        vsyncCount = counters.vsyncCount() & 0x0F;
        hsync = counters.hsync();
        vsync = counters.vsync();
        adjusting = counters.adjusting();
        int width = registers[HORIZONTAL_DISPLAYED];
        int lineAddress = startAddress() + row * width;
        address = lineAddress + character & ADDRESS_MASK;
        rowAddress = lineAddress + (character > width && endsRow() ? width : 0) & ADDRESS_MASK;
        horizontalDisplay = character <= width;
        verticalDisplay = row < registers[VERTICAL_DISPLAYED];
        atVsyncRow = row == registers[VSYNC_POSITION];
        vsyncDueMidLine = false;
        lastLine = endsLastRow();
        adjustDue = extraLines() != 0;
        display = displayBefore = displayTwoBefore = BORDER;
    }

    @Override
    public void exchange(State state) {
        state.exchange(registers);
        select(state.exchange(selected));
        character = state.exchange(character) & 0xFF;
        raster = state.exchange(raster);
        row = state.exchange(row);
        adjustLine = state.exchange(adjustLine);
        address = state.exchange(address);
        rowAddress = state.exchange(rowAddress);
        hsyncCount = state.exchange(hsyncCount);
        vsyncCount = state.exchange(vsyncCount);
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
        displayBefore = state.exchange(displayBefore);
        displayTwoBefore = state.exchange(displayTwoBefore);
    }
}
