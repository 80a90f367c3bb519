package typein.cpc;

import typein.machine.state.Stateful;

/** A device on the expansion bus, which decodes its own ports. It sees those with A10 low. */
public interface Peripheral extends Stateful {
    /** The byte that it drives, or 0xFF if the port is not its own. */
    int read(int port, long micros);

    void write(int port, int value, long micros);

    /** Power-on: time starts again. Media stay in. */
    void reset();
}
