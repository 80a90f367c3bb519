package typein.hp.panel;

import typein.machine.Keyboard;
import typein.machine.Machine;
import typein.machine.Picture;
import typein.machine.Sound;

/**
 * A calculator seen from outside, whether model or Saturn hardware. {@link #isWaitingForKey} means that it has stopped:
 * every key so far is dealt with, no program runs, and no pause is pending.
 */
public interface Calculator extends Machine {
    Faceplate faceplate();

    /** What the display shows at this moment. */
    Lcd lcd();

    /** Closes a key's switch. It does nothing if the key is down already. */
    void keyDown(Key key);

    /** Opens a key's switch. It does nothing if the key is up already. */
    void keyUp(Key key);

    boolean isDown(Key key);

    @Override
    default Keyboard keyboard() {
        return new NamedKeys(this);
    }

    @Override
    default Picture picture() {
        return LcdPicture.draw(lcd());
    }

    @Override
    default Sound sound() {
        return Sound.SILENCE;
    }

    @Override
    default void setRendering(boolean everything) {}
}
