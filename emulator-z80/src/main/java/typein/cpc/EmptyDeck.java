package typein.cpc;

import typein.machine.state.State;

/** A cassette socket with nothing plugged in. */
final class EmptyDeck implements Cassette {
    @Override
    public void setMotor(boolean on, long micros) {}

    @Override
    public boolean read(long micros) {
        return false;
    }

    @Override
    public long steadyUntil() {
        return Long.MAX_VALUE;
    }

    @Override
    public void write(boolean level, long micros) {}

    @Override
    public void reset() {}

    @Override
    public void exchange(State state) {}
}
