package typein.cpc.storage;

import typein.cpc.media.Sector;
import typein.machine.state.State;

/**
 * The bytes of one field on their way through the uPD765's data register, at the disc's pace. Each must be moved
 * before the next is due, a few microseconds more than the chip allows.
 */
final class Transfer {
    /** A format asks for four bytes for each sector, and then for none until the next. */
    static final int GROUP = 4;

    /** The pitch at which the groups follow each other with no break. */
    static final int UNBROKEN = GROUP;

    private byte[] bytes = new byte[0];

    /** The byte after the last that was moved. */
    private int next;

    private long firstByteAt;
    private int bytesInTurn = Turn.NOMINAL_BYTES;
    private boolean lost;

    void start(byte[] contents, long at, int turnLength) {
        bytes = contents;
        firstByteAt = at;
        bytesInTurn = turnLength;
        next = 0;
        lost = false;
    }

    boolean hasBegun(long now) {
        return now >= firstByteAt;
    }

    /** A byte that is missed is lost, but the later ones still come in their turn. Chicago 90 counts on that. */
    boolean offers(long now) {
        return due(now, UNBROKEN) >= next;
    }

    int take(long now) {
        if (offers(now)) {
            int due = due(now, UNBROKEN);
            lost |= due > next;
            next = due + 1;
        }
        return next == 0 ? 0xFF : bytes[next - 1] & 0xFF;
    }

    /** Once a byte has come too late, no other is asked for. */
    boolean wants(long now, int pitch) {
        return due(now, pitch) == next;
    }

    void give(int value, long now, int pitch) {
        if (wants(now, pitch)) {
            bytes[next++] = (byte) value;
        }
    }

    /** The byte that is under the head, or -1. */
    private int due(long now, int pitch) {
        long place = (now - firstByteAt) * bytesInTurn / Turn.MICROS;
        long index = place / pitch * GROUP + place % pitch;
        return hasBegun(now) && place >= 0 && place % pitch < GROUP && index < bytes.length ? (int) index : -1;
    }

    /** To be asked once the field has passed. */
    boolean isOverrun() {
        return lost || next < bytes.length;
    }

    byte[] bytes() {
        return bytes;
    }

    int given() {
        return next;
    }

    void exchange(State state) {
        bytes = state.exchangeSized(bytes);
        state.require(bytes.length <= Sector.size(0xFF));
        next = state.exchange(next, 0, bytes.length);
        firstByteAt = Moments.exchange(state, firstByteAt);
        bytesInTurn = state.version() < 2
                ? Turn.NOMINAL_BYTES
                : state.exchange(bytesInTurn, Turn.FEWEST_BYTES, Turn.MOST_BYTES);
        lost = state.version() >= 2 && state.exchange(lost);
    }
}
