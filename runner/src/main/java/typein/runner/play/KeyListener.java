package typein.runner.play;

/** Takes what the user does on the host's keyboard. */
public interface KeyListener {
    void keyDown(HostKey key);

    /** The character that the last key typed, after the layout, dead keys and AltGr have had their say. */
    void character(int codePoint);

    void keyUp(HostKey key);
}
