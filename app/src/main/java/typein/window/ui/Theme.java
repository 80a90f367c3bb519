package typein.window.ui;

import typein.runner.check.Span;

/** The colours, as 0xAARRGGBB, and the text size of everything around the machine. */
final class Theme {
    static final int BACKGROUND = 0xFF15171C;
    static final int BAR = 0xFF20232A;
    static final int PANEL = 0xFF2A2E37;
    static final int RAISED = 0xFF3B414D;
    static final int HOVERED = 0xFF505867;
    static final int LINE = 0x22FFFFFF;
    static final int TEXT = 0xFFE8EAEE;
    static final int FAINT = 0xFF9AA2B1;
    static final int DIM = 0xFF5F6776;
    static final int ACCENT = 0xFFF2A03D;
    static final int ON_ACCENT = 0xFF1B1407;
    static final int ERROR = 0xFFF0564A;
    static final int WARNING = 0xFFE8C547;
    static final int CARET_ROW = 0x0DFFFFFF;
    static final int SELECTED = 0xFF2F4F7F;
    static final int FOUND = 0x50E8C547;
    static final int UNSURE = 0x78B45CF0;
    static final int VEIL = 0xB00B0C10;

    static final float TEXT_SIZE = 13.5f;

    private Theme() {}

    static int of(Span.Ink ink) {
        return switch (ink) {
            case NAME -> TEXT;
            case LINE_NUMBER -> ACCENT;
            case KEYWORD -> 0xFF74B6FF;
            case NUMBER -> 0xFFDDA6F2;
            case STRING -> 0xFF9BD58B;
            case COMMENT -> 0xFF8590A2;
        };
    }

    /** A colour with another opacity. */
    static int veiled(int colour, int alpha) {
        return alpha << 24 | (colour & 0xFFFFFF);
    }
}
