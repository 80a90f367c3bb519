package typein.hp.panel;

import java.util.Arrays;
import java.util.List;
import typein.machine.InputException;
import typein.machine.Keyboard;

/** A calculator's keys by the names that script steps use. */
record NamedKeys(Calculator calculator) implements Keyboard {
    @Override
    public List<String> keyNames() {
        return Arrays.stream(Key.values()).map(calculator.faceplate()::keyName).toList();
    }

    @Override
    public void hold(String key) {
        calculator.keyDown(named(key));
    }

    @Override
    public void release(String key) {
        calculator.keyUp(named(key));
    }

    @Override
    public void releaseAll() {
        Arrays.stream(Key.values()).forEach(calculator::keyUp);
    }

    private Key named(String name) {
        int index = keyNames().indexOf(name);
        if (index < 0) {
            throw new InputException("there is no key " + name + "; the keys are " + String.join(" ", keyNames()));
        }
        return Key.values()[index];
    }
}
