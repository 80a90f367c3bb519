package typein.cpc;

import typein.machine.state.State;

/**
 * CRTC type 0, Hitachi's HD6845S, also sold as the UM6845. It takes its decisions in the first three characters of a
 * line, so shorter lines upset it. Source: as for {@link Crtc}.
 */
final class Hd6845s extends Crtc {
    /** The character by which the line's decisions have been taken. */
    private static final int DECIDED = 2;

    /** Whether the raster counter is doubled on its way to the pins, which R8 changes from the next line on. */
    private boolean doubled;
    /** Whether R0 was 0 as the last line ended. */
    private boolean frozen;
    /** In an extra line that only came because the line before was too short to call it off. */
    private boolean strayLine;

    private boolean vsyncBlocked;
    private boolean vsyncDueNextLine;
    private boolean vsyncBegunMidLine;

    Hd6845s() {
        super(/* hasSkew= */ true);
    }

    @Override
    public int type() {
        return 0;
    }

    @Override
    void store(int register, int value) {
        super.store(register, value);
        decide();
    }

    @Override
    int read() {
        return selected() == START_HIGH || selected() == START_LOW ? registers[selected()] : super.read();
    }

    @Override
    boolean mayStartHsync() {
        return hsyncWidth() != 0 && !hsyncEnded;
    }

    @Override
    int displayInsideBorders() {
        return registers[VERTICAL_DISPLAYED] == 0 && isFirstLine() ? FIRST_HALF_PICTURE : super.displayInsideBorders();
    }

    @Override
    void onBorderRow() {
        boolean before = verticalDisplay;
        super.onBorderRow();
        verticalDisplay = before && isFirstLine();
    }

    private boolean isFirstLine() {
        return row == 0 && raster == 0;
    }

    @Override
    int rasterAddress() {
        return doubled ? (raster << 1 | parity()) & RASTER_MASK : raster;
    }

    /** With R9 odd, rows of even and of odd lines take turns. */
    private int parity() {
        return (oddField ? 1 : 0) ^ row & registers[MAXIMUM_RASTER] & 1;
    }

    /** With interlaced video a row ends at the first of its lines that is not below R9. */
    @Override
    boolean endsRow() {
        int last = registers[MAXIMUM_RASTER];
        return rasterAddress() == (isVideoInterlaced() ? last + ((last ^ parity()) & 1) & RASTER_MASK : last);
    }

    private void decide() {
        if (character < DECIDED) {
            lastLine = endsLastRow();
        }
        if (character <= DECIDED) {
            adjustDue = registers[VERTICAL_ADJUST] != 0;
        }
    }

    private boolean isShortLine() {
        return registers[HORIZONTAL_TOTAL] < DECIDED;
    }

    @Override
    void endLine() {
        boolean late = vsyncDueNextLine;
        vsyncDueNextLine = false;
        super.endLine();
        if (late) {
            startVsync();
        }
        vsyncBlocked &= row == registers[VSYNC_POSITION];
        doubled = isVideoInterlaced();
        decide();
    }

    @Override
    void countLine() {
        if (registers[HORIZONTAL_TOTAL] == 0) {
            freeze();
            return;
        }
        frozen = false;
        if (interlaceLine) {
            startFrame();
        } else if (adjusting || lastLine && (adjustDue || isShortLine())) {
            countExtraLine();
        } else if (lastLine) {
            endFrame(true);
        } else {
            countRaster(endsRow());
        }
    }

    /** The raster counter stands still, but a step of the row counter that was due is still taken. */
    private void freeze() {
        if (!frozen && endsRow() && !adjusting) {
            row = row + 1 & 0x7F;
            adjusting = strayLine = lastLine;
        }
        frozen = true;
    }

    /** The raster counter counts them too: against R9 while the row is R4, and against R5 once it is not. */
    private void countExtraLine() {
        boolean newRow = endsLastRow();
        int next = newRow ? 0 : raster + 1 & RASTER_MASK;
        boolean met = (newRow || row != registers[VERTICAL_TOTAL]) && next == registers[VERTICAL_ADJUST];
        boolean ends = met || strayLine && registers[VERTICAL_ADJUST] == 0;
        strayLine = !adjusting && isShortLine();
        if (ends && !strayLine) {
            endFrame(newRow);
        } else {
            adjusting = true;
            countRaster(newRow);
        }
    }

    @Override
    void startFrame() {
        super.startFrame();
        strayLine = false;
        rowAddress = startAddress();
    }

    /** After a short line the VSYNC is lost. An odd frame's odd rows begin a line early, which is made up for. */
    @Override
    void onVsyncRow() {
        if (isShortLine() || vsyncBlocked) {
            return;
        }
        if (isVideoInterlaced() && oddField && parity() == 0) {
            vsyncDueNextLine = true;
        } else {
            triggerVsync();
        }
    }

    @Override
    void onVsyncRowWritten() {
        vsyncBlocked |= character < DECIDED;
        boolean rowIsOver = character == registers[HORIZONTAL_TOTAL] && endsRow();
        if (!vsyncBlocked && !rowIsOver && !vsync) {
            triggerVsync();
            vsyncBegunMidLine = vsync;
        }
    }

    @Override
    void countVsyncLine() {
        if (registers[HORIZONTAL_TOTAL] != 0 && !vsyncBegunMidLine) {
            vsyncCount = vsyncCount + 1 & 0x0F;
            vsync = vsyncCount != registers[SYNC_WIDTHS] >> 4;
        }
        vsyncBegunMidLine = false;
    }

    @Override
    boolean isInPlainRow() {
        return super.isInPlainRow() && !doubled && !vsyncDueNextLine;
    }

    @Override
    void assumeSteadyRegisters() {
        super.assumeSteadyRegisters();
        doubled = isVideoInterlaced();
        frozen = strayLine = vsyncBlocked = vsyncDueNextLine = vsyncBegunMidLine = false;
        interlaceLine = adjusting && isInterlaced() && raster == registers[VERTICAL_ADJUST];
        lastLine = endsLastRow();
        adjustDue = registers[VERTICAL_ADJUST] != 0;
    }

    /** Version 1 kept this type's decisions. */
    @Override
    void upgradeFromVersion1() {
        boolean wasLastLine = lastLine;
        boolean wasAdjustDue = adjustDue;
        assumeSteadyRegisters();
        lastLine = wasLastLine;
        adjustDue = wasAdjustDue;
    }

    @Override
    void exchangeOwn(State state) {
        doubled = state.exchange(doubled);
        frozen = state.exchange(frozen);
        strayLine = state.exchange(strayLine);
        vsyncBlocked = state.exchange(vsyncBlocked);
        vsyncDueNextLine = state.exchange(vsyncDueNextLine);
        vsyncBegunMidLine = state.exchange(vsyncBegunMidLine);
    }
}
