package typein.cpc;

import typein.machine.state.State;

/** CRTC type 1, UMC's UM6845R, which compares all the time and has a status register. Source: as for {@link Crtc}. */
final class Um6845r extends Crtc {
    private static final int STATUS_VERTICAL_BORDER = 0x20;
    private static final int STATUS_LIGHT_PEN = 0x40;
    private static final int DUMMY_REGISTER = 31;

    private boolean lightPen;
    /** Whether each line starts at R12 and R13, as those of row 0 do. */
    private boolean reloading;

    Um6845r() {
        super(/* hasSkew= */ false);
    }

    @Override
    public int type() {
        return 1;
    }

    @Override
    void reset() {
        super.reset();
        lightPen = true;
    }

    @Override
    void store(int register, int value) {
        if (character == registers[HORIZONTAL_TOTAL]) {
            storeInLastCharacter(register, value);
        }
        boolean wasVideoInterlaced = isVideoInterlaced();
        super.store(register, value);
        hsync &= hsyncWidth() != 0;
        if (isVideoInterlaced() != wasVideoInterlaced) {
            switchVideoInterlace();
        }
    }

    private void storeInLastCharacter(int register, int value) {
        boolean extraLines = registers[VERTICAL_ADJUST] != 0;
        if (register == VERTICAL_TOTAL || register == MAXIMUM_RASTER) {
            adjustDue |= extraLines && endsLastRow(); // That was noted as the character began.
        } else if (register == VERTICAL_ADJUST) {
            reloading |= !extraLines && value != 0 && !endsRow(); // Demos get a new address on each line by this.
        }
    }

    /** The raster counter's low bit and the frame's parity pass through each other. Programs so make a frame even. */
    private void switchVideoInterlace() {
        int bit = raster & 1;
        if (isVideoInterlaced()) {
            oddField &= bit == 1;
            raster = raster & ~1 | parity();
        } else {
            oddField = bit != rowParity();
            raster = raster & ~1 | (oddField ? 1 : 0);
        }
        nextFieldOdd = !oddField;
    }

    @Override
    int read() {
        lightPen &= selected() != LIGHT_PEN_HIGH && selected() != LIGHT_PEN_HIGH + 1;
        return selected() == DUMMY_REGISTER ? 0xFF : super.read();
    }

    @Override
    int status() {
        return (verticalDisplay ? 0 : STATUS_VERTICAL_BORDER) | (lightPen ? STATUS_LIGHT_PEN : 0);
    }

    @Override
    boolean mayStartHsync() {
        return hsyncWidth() != 0;
    }

    @Override
    int displayInsideBorders() {
        return registers[VERTICAL_DISPLAYED] == 0 ? BORDER : PICTURE;
    }

    @Override
    int rasterAddress() {
        return raster;
    }

    /** With R9 even, rows of even and of odd lines take turns. */
    private int rowParity() {
        return row & ~registers[MAXIMUM_RASTER] & 1;
    }

    private int parity() {
        return (oddField ? 1 : 0) ^ rowParity();
    }

    /** With interlaced video the counter goes in twos, and a row ends at the last of its lines that is not above R9. */
    @Override
    boolean endsRow() {
        return isVideoInterlaced() ? (registers[MAXIMUM_RASTER] - raster & RASTER_MASK) <= 1 : super.endsRow();
    }

    @Override
    void countRaster(boolean newRow) {
        super.countRaster(newRow);
        if (isVideoInterlaced()) {
            raster = newRow ? parity() : raster + 1 & RASTER_MASK;
        }
        reloading &= !(newRow && oddField);
    }

    /** If R5 becomes 0 during the extra lines, they go on until the last row ends again. */
    @Override
    void countLine() {
        boolean extraLines = registers[VERTICAL_ADJUST] != 0;
        if (interlaceLine || (extraLines ? adjusting && endsAdjustLines() : endsLastRow())) {
            endFrame(endsRow());
        } else if (adjusting || adjustDue || endsLastRow()) {
            countAdjustLine();
        } else {
            countRaster(endsRow());
        }
        adjustDue = false;
    }

    @Override
    void startFrame() {
        super.startFrame();
        nextFieldOdd = !oddField;
        raster = isVideoInterlaced() ? parity() : 0;
        rowAddress = startAddress();
        reloading = false;
    }

    @Override
    int lineAddress() {
        return row == 0 || reloading ? startAddress() : rowAddress;
    }

    @Override
    boolean isInPlainRow() {
        return super.isInPlainRow() && !adjustDue;
    }

    @Override
    void assumeSteadyRegisters() {
        super.assumeSteadyRegisters();
        nextFieldOdd = !oddField;
        reloading = false;
    }

    /** Version 1 counted interlaced lines in ones, and had no light pen bit. */
    @Override
    void upgradeFromVersion1() {
        assumeSteadyRegisters();
        raster = isVideoInterlaced() ? (raster << 1 | parity()) & RASTER_MASK : raster;
        lightPen = false;
    }

    @Override
    void exchangeOwn(State state) {
        lightPen = state.exchange(lightPen);
        reloading = state.exchange(reloading);
    }
}
