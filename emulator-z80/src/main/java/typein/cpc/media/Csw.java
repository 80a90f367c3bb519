package typein.cpc.media;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.zip.InflaterInputStream;
import typein.machine.InputException;

/**
 * Recordings as the lengths of their pulses. Source: Ramsoft's "Compressed Square Wave" format, versions 1.01 and 2.0.
 * A CDT block holds the same runs, so a recording becomes a tape like any other.
 */
public final class Csw {
    /** More than an hour at the firmware's top speed, and yet little of a small heap. */
    static final int MAX_RUN_BYTES = 30_000_000;

    static final int PLAIN = 1;
    static final int ZLIB = 2;

    private static final int VERSION = 0x17;
    private static final int RATE = 0x19;
    private static final int VERSION_1_BYTES = 0x20;
    private static final int VERSION_2_MORE_BYTES = 0x14;
    private static final int MAX_RATE = 0xFFFFFF;

    // In a CDT block, from its id.
    private static final int BLOCK_COUNT = 11;
    private static final int BLOCK_RUNS = 15;

    private Csw() {}

    /** The CDT image of a CSW file. */
    public static byte[] toCdt(InputStream in) throws IOException {
        byte[] header = header(in, VERSION_1_BYTES);
        boolean first = header[VERSION] == 1;
        byte[] more = first ? header : header(in, VERSION_2_MORE_BYTES);
        long rate = Bytes.number(header, RATE, first ? 2 : 4);
        int packingAt = first ? RATE + 2 : 1;
        int packing = more[packingAt];
        if (rate == 0 || rate > MAX_RATE || packing != PLAIN && packing != ZLIB) {
            throw broken();
        }
        header(in, first ? 0 : Bytes.u8(more, packingAt + 2)); // an extension that means nothing yet
        try (InputStream runs = packing == ZLIB ? new InflaterInputStream(in) : in) {
            return toCdt((int) rate, (more[packingAt + 1] & 1) != 0, runs);
        } catch (IOException e) {
            throw broken();
        }
    }

    private static byte[] header(InputStream in, int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw broken();
        }
        return bytes;
    }

    /** The runs are read straight into their place after the image's start, since there may be many. */
    static byte[] toCdt(int rate, boolean startsHigh, InputStream runs) throws IOException {
        byte[] start = new CdtWriter().level(startsHigh).emptyRuns(rate).bytes();
        PushbackInputStream whole = new PushbackInputStream(runs, start.length);
        whole.unread(start);
        byte[] image = whole.readNBytes(start.length + MAX_RUN_BYTES);
        if (whole.read() >= 0) {
            throw new InputException("this recording has more than " + MAX_RUN_BYTES / 1_000_000
                    + " million pulses; cut it into shorter ones");
        }
        int count = 0;
        for (int at = start.length; at < image.length; at += Signal.Runs.width(image[at])) {
            count++;
        }
        if (count == 0) {
            throw new InputException("this recording is silent; record it again, and check the level and the lead");
        }
        int block = start.length - BLOCK_RUNS;
        Bytes.put(image, block + 1, Integer.BYTES, image.length - (block + 1 + Integer.BYTES));
        Bytes.put(image, block + BLOCK_COUNT, Integer.BYTES, count);
        return image;
    }

    private static InputException broken() {
        return new InputException("this CSW recording is broken or cut short; use another copy");
    }
}
