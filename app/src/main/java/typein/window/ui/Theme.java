package typein.window.ui;

/** The colours, as 0xAARRGGBB, and the text size of everything around the machine. */
final class Theme {
    static final int BACKGROUND = 0xFF15171C;
    static final int BAR = 0xFF20232A;
    static final int PANEL = 0xFF2A2E37;
    static final int RAISED = 0xFF3B414D;
    static final int LINE = 0x22FFFFFF;
    static final int TEXT = 0xFFE8EAEE;
    static final int FAINT = 0xFF9AA2B1;
    static final int ACCENT = 0xFFF2A03D;
    static final int ON_ACCENT = 0xFF1B1407;
    static final int RECORDING = 0xFFF0564A;
    static final int VEIL = 0xB00B0C10;

    static final float TEXT_SIZE = 13.5f;

    private Theme() {}
}
