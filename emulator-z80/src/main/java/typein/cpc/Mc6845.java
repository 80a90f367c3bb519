package typein.cpc;

import typein.machine.state.State;

/** CRTC type 2, Motorola's MC6845, which overlooks much while HSYNC runs. Source: as for {@link Crtc}. */
final class Mc6845 extends Crtc {
    /** A VSYNC that starts during HSYNC is counted through, but never reaches the pin. */
    private boolean vsyncLost;

    Mc6845() {
        super(/* hasSkew= */ false);
    }

    @Override
    public int type() {
        return 2;
    }

    @Override
    void store(int register, int value) {
        super.store(register, value);
        if (character != 0 && (register == VERTICAL_TOTAL || register == MAXIMUM_RASTER)) {
            compareLastLine();
        }
    }

    /** A width of 0 is 16. */
    @Override
    boolean mayStartHsync() {
        return true;
    }

    @Override
    void beginLine() {
        horizontalDisplay |= !hsync;
        compareLastLine();
    }

    /** No later write undoes it. */
    private void compareLastLine() {
        lastLine |= !hsync && endsLastRow();
    }

    /** With interlaced video a row keeps its lines, and shows two half rows: the pins start again at its middle. */
    @Override
    int rasterAddress() {
        return isVideoInterlaced() ? (halfRowRaster() << 1 | (oddField ? 1 : 0)) & RASTER_MASK : raster;
    }

    private int halfRowRaster() {
        int middle = registers[MAXIMUM_RASTER] / 2;
        return raster > middle ? raster - middle - 1 : raster;
    }

    @Override
    void keepRowAddress() {
        if (endsFrame() && !isInterlaceLineDue()) {
            rowAddress = startAddress();
        } else if (isVideoInterlaced() ? halfRowRaster() == registers[MAXIMUM_RASTER] / 2 : endsRow()) {
            rowAddress = address;
        }
    }

    private boolean endsFrame() {
        return interlaceLine || (adjusting ? endsAdjustLines() : lastLine && registers[VERTICAL_ADJUST] == 0);
    }

    @Override
    void countLine() {
        if (endsFrame()) {
            endFrame(endsRow());
        } else if (adjusting || lastLine) {
            countAdjustLine();
        } else {
            countRaster(endsRow());
        }
        lastLine = false;
    }

    @Override
    void startVsync() {
        vsyncLost = vsync ? vsyncLost : hsync;
        super.startVsync();
    }

    @Override
    boolean isVsync() {
        return vsync && !vsyncLost;
    }

    @Override
    void assumeSteadyRegisters() {
        super.assumeSteadyRegisters();
        lastLine = character != 0 && endsLastRow();
        vsyncLost = false;
    }

    @Override
    void exchangeOwn(State state) {
        vsyncLost = state.exchange(vsyncLost);
    }
}
