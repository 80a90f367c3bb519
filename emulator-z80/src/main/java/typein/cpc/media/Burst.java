package typein.cpc.media;

import java.io.ByteArrayOutputStream;

/** Turns a burst of pulses that a CPC wrote into tape blocks. */
public final class Burst {
    /** A pulse longer than this ends a burst; the format could not hold it. */
    public static final int LONGEST_PULSE_MICROS = 10_000;

    private static final int STRAY_PULSES = 20;

    private Burst() {}

    /**
     * A record in the firmware's encoding becomes one block of bytes. Anything else is kept pulse by pulse.
     *
     * @param pulses the time between edges, in T-states
     */
    public static Tape of(int[] pulses) {
        Tape raw =
                new CdtWriter().pulses(pulses).pause(CdtWriter.LEAD_IN_MILLIS).tape();
        RecordReader reader = new RecordReader(new TapeHead(raw));
        if (!reader.findRecord()) {
            return raw;
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (int value = reader.readByte(); value >= 0; value = reader.readByte()) {
            out.write(value);
        }
        byte[] bytes = out.toByteArray();
        int unexplained = pulses.length - reader.leaderPulses() - 16 * bytes.length;
        if (unexplained > STRAY_PULSES || !TapeFiles.isRecord(bytes)) {
            return raw;
        }
        int zero = (int) (reader.onePulse() / 2);
        return new CdtWriter()
                .record(zero, reader.leaderPulses() & ~1, bytes, TapeFiles.pauseAfter(bytes))
                .tape();
    }
}
