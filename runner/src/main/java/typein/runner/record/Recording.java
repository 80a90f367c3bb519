package typein.runner.record;

/** A file in the making. It is kept in memory, so that the user's file is only ever whole. */
interface Recording {
    /** Takes what the machine showed and played in one slice; {@code count} is in shorts. */
    void add(long micros, short[] samples, int count);

    int size();

    byte[] finish();
}
