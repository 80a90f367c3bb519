package typein.cpc.media;

import java.io.ByteArrayOutputStream;

/** Builds a CDT image block by block. Pulse lengths are in T-states. */
final class CdtWriter {
    /** The firmware waits some two seconds for the motor before it listens. */
    static final int LEAD_IN_MILLIS = 2500;

    private static final int MAX_WORD = 0xFFFF;
    private static final int MAX_SEQUENCE = 0xFF;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    CdtWriter() {
        out.writeBytes(Bytes.of(Cdt.SIGNATURE));
        out.write(1);
        out.write(13);
    }

    CdtWriter pause(int millis) {
        out.write(Cdt.PAUSE);
        Bytes.write(out, 2, Math.min(millis, MAX_WORD));
        return this;
    }

    /** A record as the firmware writes it: a leader of one bits, a zero bit, and the bytes. */
    CdtWriter record(int zero, int leaderPulses, byte[] bytes, int pauseMillis) {
        out.write(Cdt.TURBO);
        for (int field : new int[] {2 * zero, zero, zero, zero, 2 * zero, Math.min(leaderPulses, MAX_WORD)}) {
            Bytes.write(out, 2, field);
        }
        out.write(8);
        Bytes.write(out, 2, pauseMillis);
        Bytes.write(out, 3, bytes.length);
        out.writeBytes(bytes);
        return this;
    }

    /** Any pulses of up to 65,535 T-states. */
    CdtWriter pulses(int[] lengths) {
        for (int i = 0; i < lengths.length; i++) {
            if (i % MAX_SEQUENCE == 0) {
                out.write(Cdt.SEQUENCE);
                out.write(Math.min(MAX_SEQUENCE, lengths.length - i));
            }
            Bytes.write(out, 2, Math.min(lengths[i], MAX_WORD));
        }
        return this;
    }

    CdtWriter level(boolean high) {
        out.write(Cdt.SET_LEVEL);
        Bytes.write(out, 4, 1);
        out.write(high ? 1 : 0);
        return this;
    }

    /** The start of a block of {@link Csw} runs, with its length and their number left to be filled in. */
    CdtWriter emptyRuns(int rate) {
        out.write(Cdt.CSW);
        Bytes.write(out, 4, 0);
        Bytes.write(out, 2, 0); // no pause
        Bytes.write(out, 3, rate);
        out.write(Csw.PLAIN);
        Bytes.write(out, 4, 0);
        return this;
    }

    /** A custom block, which players skip. */
    CdtWriter note(byte[] contents) {
        out.write(Cdt.CUSTOM);
        out.writeBytes(Bytes.of(Cdt.NOTE_TAG));
        Bytes.write(out, 4, contents.length);
        out.writeBytes(contents);
        return this;
    }

    byte[] bytes() {
        return out.toByteArray();
    }

    Tape tape() {
        return Cdt.read(bytes());
    }
}
