package typein.machine;

import java.util.List;

/** A machine's key switches, by the names that script steps use. */
public interface Keyboard {
    List<String> keyNames();

    /** Closes the switch of a key in {@link #keyNames}, until it is released. */
    void hold(String key);

    void release(String key);

    void releaseAll();
}
