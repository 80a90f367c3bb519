package typein.cpc.media;

/** Listens to a tape as the firmware does, so that records are found whatever kinds of block hold their pulses. */
final class RecordReader {
    private static final int MIN_LEADER_PULSES = 256;

    private final TapeHead head;
    private boolean more;
    private long tStates;
    /** Of the leader's even and of its odd pulses. A cassette seldom gives both halves of a cycle the same length. */
    private final long[] leaderSums = new long[2];

    private int leaderPulses;

    /** Moves the head on from where it is. */
    RecordReader(TapeHead head) {
        this.head = head;
        more = head.next();
    }

    /** Moves past the next leader and its zero bit; false at the end of the tape. */
    boolean findRecord() {
        leaderSums[0] = leaderSums[1] = leaderPulses = 0;
        for (long pulse = pulse(); pulse > 0; pulse = pulse()) {
            // How far it is from its like, in eighths of a cycle, times the cycles so far.
            long excess = 8 * (pulse * (leaderPulses / 2) - leaderSums[leaderPulses & 1]);
            long eighth = leaderSums[0] + leaderSums[1];
            if (leaderPulses >= MIN_LEADER_PULSES && excess < -eighth) {
                pulse();
                return true;
            }
            if (excess < -eighth || excess > 2 * eighth) {
                leaderSums[0] = leaderSums[1] = leaderPulses = 0;
            }
            leaderSums[leaderPulses++ & 1] += pulse;
        }
        return false;
    }

    /** How long the tape has played. */
    long seconds() {
        return tStates / Tape.T_STATES_PER_MILLI / 1000;
    }

    int leaderPulses() {
        return leaderPulses;
    }

    /** The length of each pulse of a one bit, as the leader has it. */
    long onePulse() {
        return (leaderSums[0] + leaderSums[1]) / leaderPulses;
    }

    /** False if the signal stops first. */
    boolean read(byte[] into) {
        for (int i = 0; i < into.length; i++) {
            int value = readByte();
            if (value < 0) {
                return false;
            }
            into[i] = (byte) value;
        }
        return true;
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
        tStates += length;
        return length;
    }
}
