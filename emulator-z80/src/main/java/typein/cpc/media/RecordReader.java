package typein.cpc.media;

/** Listens to a tape as the firmware does, so that records are found whatever kinds of block hold their pulses. */
final class RecordReader {
    private static final int MIN_LEADER_PULSES = 256;

    private final TapeHead head;
    private boolean more;
    private long leaderSum;
    private int leaderPulses;

    RecordReader(Tape tape) {
        head = new TapeHead(tape);
        more = head.next();
    }

    /** Moves past the next leader and its zero bit; false at the end of the tape. */
    boolean findRecord() {
        leaderSum = 0;
        leaderPulses = 0;
        for (long pulse = pulse(); pulse > 0; pulse = pulse()) {
            long scaled = 4 * pulse * leaderPulses;
            if (leaderPulses >= MIN_LEADER_PULSES && scaled < 3 * leaderSum) {
                pulse();
                return true;
            }
            if (scaled < 3 * leaderSum || scaled > 6 * leaderSum) {
                leaderSum = 0;
                leaderPulses = 0;
            }
            leaderSum += pulse;
            leaderPulses++;
        }
        return false;
    }

    int leaderPulses() {
        return leaderPulses;
    }

    /** The length of each pulse of a one bit, as the leader has it. */
    long onePulse() {
        return leaderSum / leaderPulses;
    }

    /** The next byte, or -1 where the signal stops. */
    int readByte() {
        long one = onePulse();
        int value = 0;
        for (int bit = 0; bit < 8; bit++) {
            long first = pulse();
            if (first == 0 || first > 2 * one) {
                return -1;
            }
            // The very last pulse may run on into the silence.
            long second = pulse();
            long both = first + (second == 0 || second > 2 * one ? first : second);
            value = value << 1 | (2 * both > 3 * one ? 1 : 0);
        }
        return value;
    }

    /** The time to the next edge, or 0 at the end of the tape. */
    private long pulse() {
        long length = 0;
        boolean level = head.level();
        while (more && head.level() == level) {
            length += head.length();
            more = head.next();
        }
        return length;
    }
}
