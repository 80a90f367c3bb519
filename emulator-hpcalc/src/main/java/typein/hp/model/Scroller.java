package typein.hp.model;

import typein.machine.state.State;

/** Which part of a long equation or binary number shows. √x looks to the left and Σ+ to the right. */
final class Scroller {
    private int offset;
    private boolean switchedOff;

    /** Steps to the right of the first view. */
    int offset() {
        return offset;
    }

    /** SCRL gives the two keys their functions back, until the next other key. */
    boolean isOn() {
        return !switchedOff;
    }

    void reset() {
        offset = 0;
        switchedOff = false;
    }

    /**
     * Whether the key was one of its own. Any other brings back the first view.
     *
     * @param reach how many steps the display can move from there: to the left if negative
     */
    boolean take(String command, int reach) {
        int direction = command.equals(Op.SQRT.text()) ? -1 : command.equals(Op.SIGMA_PLUS.text()) ? 1 : 0;
        if (direction != 0 && reach != 0 && !switchedOff) {
            offset = Math.max(Math.min(reach, 0), Math.min(Math.max(reach, 0), offset + direction));
            return true;
        }
        offset = 0;
        switchedOff = command.equals("SCRL") && !switchedOff && reach > 0;
        return command.equals("SCRL");
    }

    void exchange(State state) {
        offset = state.exchange(offset);
        switchedOff = state.exchange(switchedOff);
    }
}
