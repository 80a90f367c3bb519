package typein.cpc;

import typein.machine.state.Stateful;

/** The cassette deck as the PPI sees it: a motor relay and one line each way. Times count from power-on. */
public interface Cassette extends Stateful {
    void setMotor(boolean on, long micros);

    /** The level under the head. */
    boolean read(long micros);

    /** Before this time, more reads would give what the last gave, and may be left out if one follows at once. */
    default long steadyUntil() {
        return 0;
    }

    /** Called when the level to record changes. */
    void write(boolean level, long micros);

    /** Power-on: the motor is off and time starts again. The tape stays where it is. */
    void reset();
}
