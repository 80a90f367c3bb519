package typein.hp.model;

import typein.machine.state.State;

/** Which part of a long equation or binary number shows. √x looks to the left and Σ+ to the right. */
final class Scroller {
    private int offset;
    private boolean switchedOff;

    /** Steps to the right of the first view, within a reach as {@link #take} has it. */
    int offset(int reach) {
        return Math.max(Math.min(reach, 0), Math.min(Math.max(reach, 0), offset));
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
    boolean take(KeyCommand command, int reach) {
        int direction = command == Op.SQRT ? -1 : command == Op.SIGMA_PLUS ? 1 : 0;
        if (direction != 0 && reach != 0 && !switchedOff) {
            offset = offset(reach) + direction;
            offset = offset(reach);
            return true;
        }
        offset = 0;
        switchedOff = command == KeyCommand.Action.SCRL && !switchedOff && reach > 0;
        return command == KeyCommand.Action.SCRL;
    }

    void exchange(State state) {
        offset = state.exchange(offset);
        switchedOff = state.exchange(switchedOff);
    }
}
