package typein.cpc.media;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;

/** A tape: a CDT image and the signals that it plays. It never changes; recording gives a longer one. */
public final class Tape {
    /** The format counts in T-states of the Spectrum's 3.5 MHz clock. */
    public static final int T_STATES_PER_MILLI = 3500;

    private final byte[] image;
    private final int blocksEnd;
    private final List<Signal> signals;
    private final List<byte[]> notes;
    private final int fingerprint;
    private final long[] starts;
    private final boolean patient;

    Tape(byte[] image, int blocksEnd, List<Signal> signals, List<byte[]> notes, boolean patient) {
        this.patient = patient;
        this.image = image;
        this.blocksEnd = blocksEnd;
        this.signals = signals;
        this.notes = notes;
        fingerprint = Arrays.hashCode(image);
        starts = new long[signals.size() + 1];
        for (int i = 0; i < signals.size(); i++) {
            starts[i + 1] = starts[i] + signals.get(i).pulses();
        }
    }

    public static Tape blank() {
        return new CdtWriter().pause(CdtWriter.LEAD_IN_MILLIS).tape();
    }

    Tape patient() {
        return new Tape(image, blocksEnd, signals, notes, true);
    }

    /** Whether it is to move only while the machine listens to it. */
    public boolean isPatient() {
        return patient;
    }

    /** The CDT file. */
    public byte[] image() {
        return image.clone();
    }

    public int fingerprint() {
        return fingerprint;
    }

    public boolean isBlank() {
        return !hasSoundFrom(0);
    }

    /** Whether the image ends in something that is not a whole block, and is not played. */
    public boolean isCutShort() {
        return blocksEnd < image.length;
    }

    /** This tape with another after its last whole block. Places on this one stay valid. */
    public Tape followedBy(Tape next) {
        return followedBy(List.of(next));
    }

    public Tape followedBy(List<Tape> others) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(image, 0, blocksEnd);
        others.forEach(next -> out.write(next.image, Cdt.HEADER_BYTES, next.blocksEnd - Cdt.HEADER_BYTES));
        out.write(image, blocksEnd, image.length - blocksEnd);
        return Cdt.read(out.toByteArray());
    }

    List<Signal> signals() {
        return signals;
    }

    /** The contents of the custom blocks that {@link CdtWriter#note} wrote. */
    List<byte[]> notes() {
        return notes;
    }

    long pulsesBefore(int signal) {
        return starts[signal];
    }

    boolean hasSoundFrom(int signal) {
        return signals.stream().skip(signal).anyMatch(each -> !(each instanceof Signal.Pause));
    }
}
