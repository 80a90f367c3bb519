package typein.cpc.media;

/** A stretch of tape as numbered pulses, so that a place on it is just two integers. Lengths are in T-states. */
sealed interface Signal {
    int pulses();

    int length(int pulse);

    /** The level during a pulse, given the one that the pulse before it left. */
    default boolean level(int pulse, boolean left) {
        return left;
    }

    /** Whether each pulse ends in an edge. */
    default boolean flips() {
        return true;
    }

    /** The number of the pulse that follows this one. */
    default int after(int pulse) {
        return pulse + 1;
    }

    record Tone(int length, int pulses) implements Signal {
        @Override
        public int length(int pulse) {
            return length;
        }
    }

    /** Pulse lengths as words in the file. */
    record Sequence(byte[] bytes, int offset, int pulses) implements Signal {
        @Override
        public int length(int pulse) {
            return Bytes.u16(bytes, offset + 2 * pulse);
        }
    }

    /** Two equal pulses for each bit. */
    record Data(int zero, int one, byte[] bytes, int offset, int bits) implements Signal {
        @Override
        public int pulses() {
            return 2 * bits;
        }

        @Override
        public int length(int pulse) {
            return bit(bytes, offset, pulse / 2) ? one : zero;
        }
    }

    /** Each bit is the level itself. */
    record Samples(int length, byte[] bytes, int offset, int pulses) implements Signal {
        @Override
        public int length(int pulse) {
            return length;
        }

        @Override
        public boolean level(int pulse, boolean left) {
            return bit(bytes, offset, pulse);
        }

        @Override
        public boolean flips() {
            return false;
        }
    }

    /** A {@link Csw}'s lengths in samples: each a byte, or a zero and four bytes. A pulse's number is its offset. */
    record Runs(double tStatesPerSample, byte[] bytes, int offset, int pulses) implements Signal {
        static int width(byte first) {
            return first == 0 ? 1 + Integer.BYTES : 1;
        }

        @Override
        public int length(int pulse) {
            long samples = Bytes.u8(bytes, offset + pulse);
            if (samples == 0 && after(pulse) <= pulses) {
                samples = Bytes.number(bytes, offset + pulse + 1, Integer.BYTES);
            }
            return (int) (samples * tStatesPerSample + 0.5);
        }

        @Override
        public int after(int pulse) {
            return pulse + width(bytes[offset + pulse]);
        }
    }

    /** Holds the level for a millisecond, to finish the last edge, and is then low. */
    record Pause(int millis) implements Signal {
        @Override
        public int pulses() {
            return 2;
        }

        @Override
        public int length(int pulse) {
            return (pulse == 0 ? 1 : millis - 1) * Tape.T_STATES_PER_MILLI;
        }

        @Override
        public boolean level(int pulse, boolean left) {
            return pulse == 0 && left;
        }

        @Override
        public boolean flips() {
            return false;
        }
    }

    /** Pulses that each say how they start: a length times four, plus one of the constants. */
    record Shaped(int[] codes, boolean flips) implements Signal {
        static final int EDGE = 0;
        static final int NO_EDGE = 1;
        static final int LOW = 2;
        static final int HIGH = 3;

        @Override
        public int pulses() {
            return codes.length;
        }

        @Override
        public int length(int pulse) {
            return codes[pulse] >> 2;
        }

        @Override
        public boolean level(int pulse, boolean left) {
            return switch (codes[pulse] & 3) {
                case EDGE -> left;
                case NO_EDGE -> !left;
                case LOW -> false;
                default -> true;
            };
        }
    }

    static boolean bit(byte[] bytes, int offset, int index) {
        return (bytes[offset + index / 8] << index % 8 & 0x80) != 0;
    }
}
