package typein.hp.model;

import java.math.BigDecimal;
import java.util.List;
import typein.machine.state.State;

/** X, Y, Z, T and LASTx. */
final class Stack {
    BigDecimal x = BigDecimal.ZERO;
    BigDecimal y = BigDecimal.ZERO;
    BigDecimal z = BigDecimal.ZERO;
    BigDecimal t = BigDecimal.ZERO;
    BigDecimal lastX = BigDecimal.ZERO;

    /** Whether the next number lifts the stack, or writes over X. */
    boolean lift = true;

    void push(BigDecimal value) {
        if (lift) {
            enter();
        }
        x = value;
        lift = true;
    }

    void enter() {
        t = z;
        z = y;
        y = x;
        lift = false;
    }

    void clearX() {
        x = BigDecimal.ZERO;
        lift = false;
    }

    void replaceX(BigDecimal result) {
        lastX = x;
        x = result;
        lift = true;
    }

    void dropY() {
        y = z;
        z = t;
    }

    void swap() {
        set(y, x, z, t);
    }

    void rollDown() {
        set(y, z, t, x);
    }

    void rollUp() {
        set(t, x, y, z);
    }

    void set(BigDecimal newX, BigDecimal newY, BigDecimal newZ, BigDecimal newT) {
        x = newX;
        y = newY;
        z = newZ;
        t = newT;
        lift = true;
    }

    List<BigDecimal> values() {
        return List.of(x, y, z, t, lastX);
    }

    void restore(List<BigDecimal> values, boolean lifts) {
        set(values.get(0), values.get(1), values.get(2), values.get(3));
        lastX = values.get(4);
        lift = lifts;
    }

    /** Equal numbers are saved alike, whatever their scale. */
    static BigDecimal exchange(State state, BigDecimal value) {
        String text = state.exchange(value.stripTrailingZeros().toString());
        state.require(text.matches("-?[\\d.]{1,1100}(E[-+]\\d{1,4})?"));
        return new BigDecimal(text);
    }
}
