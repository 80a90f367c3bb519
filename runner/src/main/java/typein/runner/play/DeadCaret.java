package typein.runner.play;

import org.jspecify.annotations.Nullable;

/**
 * Makes the caret a live key. On French, German and Spanish keyboards it is an accent, so {@code 2^3} would arrive as
 * {@code 2³}, {@code 2^a} as {@code 2â}, and on X11 {@code 2^x} as {@code 2} alone.
 */
public final class DeadCaret implements KeyListener {
    private static final String COMPOSED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾·âêîôûŷĉĝĥĵŝŵẑÂÊÎÔÛŶĈĜĤĴŜŴẐ";
    private static final String TYPED = "0123456789+-=().aeiouycghjswzAEIOUYCGHJSWZ";

    private final KeyListener next;
    /** The key that went down last, until it has given a character. */
    private @Nullable HostKey mute;
    /** Whether we have typed a caret that the host still holds back. */
    private boolean ahead;

    public DeadCaret(KeyListener next) {
        this.next = next;
    }

    @Override
    public void keyDown(HostKey key) {
        settle();
        boolean types = !key.label().isEmpty() && !key.withControl() && !key.withCommand();
        mute = types ? key : null;
        ahead &= types || key.is("Space") || key.code().matches("(Shift|Alt|Control).*");
        next.keyDown(key);
    }

    @Override
    public void character(int codePoint) {
        int composed = COMPOSED.indexOf(codePoint);
        boolean caret = composed >= 0 || codePoint == '^';
        if (caret && !ahead) {
            next.character('^');
        }
        if (codePoint != '^') {
            next.character(composed >= 0 ? TYPED.charAt(composed) : codePoint);
        }
        ahead = false;
        mute = null;
    }

    @Override
    public void keyUp(HostKey key) {
        if (mute != null && mute.is(key.code())) {
            settle();
        }
        next.keyUp(key);
    }

    /** A key that gave no character is the dead caret, or one that the host could not put a caret on. */
    private void settle() {
        HostKey key = mute;
        mute = null;
        if (key == null) {
            return;
        }
        char label = key.label().charAt(0);
        if (ahead) {
            ahead = false;
            if (Character.isLetter(label) && label < 0x80) {
                next.character(key.withShift() ? Character.toUpperCase(label) : label);
            } else if (!key.withShift()) {
                next.character(label);
            }
        } else if (isCaret(key, label)) {
            ahead = true;
            next.character('^');
        }
    }

    /** A label tells only what a key gives without Shift. Spanish, Portuguese and Nordic carets lie over an accent. */
    private static boolean isCaret(HostKey key, char label) {
        return key.withShift() ? label == '6' || ("`~¨".indexOf(label) >= 0 && !key.is("Backquote")) : label == '^';
    }
}
