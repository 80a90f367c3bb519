package typein.window.ui;

import java.util.OptionalDouble;
import typein.window.editor.Editor;

/** What the listing pane and the page show, and can ask for. */
public interface Bench {
    Editor editor();

    /** Whether keys go to the listing, and not to the machine. */
    boolean hasFocus();

    void setFocus(boolean onListing);

    /** Mends all that can be told to be a slip. */
    void mendAll();

    /** Sends the listing to the machine, and runs it. */
    void run();

    /** Goes on from a stop. */
    void resume();

    void step();

    void toggleBreakpoint(String line);

    /** From 0 to 1, while pictures are being read. */
    OptionalDouble scanProgress();

    boolean showsPage();

    void closePage();
}
