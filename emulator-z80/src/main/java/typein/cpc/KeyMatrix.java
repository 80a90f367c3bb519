package typein.cpc;

import java.util.Arrays;
import java.util.List;
import typein.machine.InputException;
import typein.machine.Keyboard;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/** The keys and the joystick: ten lines of eight switches, with no diodes. */
final class KeyMatrix implements Keyboard, Stateful {
    private static final int LINES = 10;
    /** In the order of the firmware's key numbers, which are line * 8 + bit. */
    private static final List<String> NAMES = List.of("""
            UP RIGHT DOWN F9 F6 F3 ENTER FDOT
            LEFT COPY F7 F8 F5 F1 F2 F0
            CLR [ RETURN ] F4 SHIFT \\ CONTROL
            ^ - @ P ; : / .
            0 9 O I L K M ,
            8 7 U Y H J N SPACE
            6 5 R T G F B V
            4 3 E W S D C X
            1 2 ESC Q TAB A CAPSLOCK Z
            JOYUP JOYDOWN JOYLEFT JOYRIGHT FIRE2 FIRE1 FIRE3 DEL""".split("\\s", -1));

    private final int[] closed = new int[LINES];

    @Override
    public List<String> keyNames() {
        return NAMES;
    }

    @Override
    public void hold(String key) {
        int number = number(key);
        closed[number / 8] |= 1 << number % 8;
    }

    @Override
    public void release(String key) {
        int number = number(key);
        closed[number / 8] &= ~(1 << number % 8);
    }

    @Override
    public void releaseAll() {
        Arrays.fill(closed, 0);
    }

    private static int number(String key) {
        int number = NAMES.indexOf(key);
        if (number < 0) {
            throw new InputException("the CPC has no key " + key + "; its keys are " + String.join(" ", NAMES));
        }
        return number;
    }

    /** A 0 for each bit that reaches the line: directly, or as a ghost by way of other lines. */
    int read(int line) {
        int reached = line < LINES ? closed[line] : 0;
        int before = 0;
        while (reached != before) {
            before = reached;
            for (int other : closed) {
                reached |= (other & reached) == 0 ? 0 : other;
            }
        }
        return ~reached & 0xFF;
    }

    @Override
    public void exchange(State state) {
        for (int line = 0; line < LINES; line++) {
            closed[line] = state.exchange(closed[line], 0, 0xFF);
        }
    }

    boolean isAnyClosed() {
        return Arrays.stream(closed).anyMatch(line -> line != 0);
    }
}
