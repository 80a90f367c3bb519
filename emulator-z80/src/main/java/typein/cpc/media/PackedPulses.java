package typein.cpc.media;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;

/** Unpacks the two compressed kinds of tape block: CSW recordings and generalised data. */
final class PackedPulses {
    /** For the whole tape, since unpacked pulses take memory. */
    private static final int MAX_PULSES = 4_000_000;

    private static final int LONGEST_PULSE = Integer.MAX_VALUE >> 2;
    private static final int ZLIB = 2;

    private final byte[] bytes;
    private int budget = MAX_PULSES;

    PackedPulses(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The block whose fields lie between the two offsets. */
    Signal unpack(int id, int from, int to) {
        ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.Builder codes = IntStream.builder();
        try {
            in.getShort(); // the pause
            if (id == Cdt.CSW) {
                csw(in, codes);
            } else {
                generalised(in, codes);
            }
        } catch (IOException | BufferUnderflowException e) {
            throw Cdt.broken(String.format("the block of type &%02X at byte %d is damaged", id, from - 5));
        }
        return new Signal.Shaped(codes.build().toArray(), true);
    }

    private void csw(ByteBuffer in, IntStream.Builder codes) throws IOException {
        int rate = Short.toUnsignedInt(in.getShort()) | Byte.toUnsignedInt(in.get()) << 16;
        boolean deflated = in.get() == ZLIB;
        in.getInt(); // the number of pulses
        if (rate == 0) {
            throw new IOException("no sample rate");
        }
        InputStream raw = new ByteArrayInputStream(bytes, in.position(), in.remaining());
        try (DataInputStream runs =
                new DataInputStream(deflated ? new BufferedInputStream(new InflaterInputStream(raw)) : raw)) {
            for (int run = runs.read(); run >= 0; run = runs.read()) {
                long samples = run > 0 ? run : Integer.toUnsignedLong(Integer.reverseBytes(runs.readInt()));
                long length = (samples * Tape.T_STATES_PER_MILLI * 1000 + rate / 2) / rate;
                spend(1);
                codes.add((int) Math.min(length, LONGEST_PULSE) << 2);
            }
        }
    }

    private void generalised(ByteBuffer in, IntStream.Builder codes) throws IOException {
        long pilotRuns = Integer.toUnsignedLong(in.getInt());
        int pilotPulses = Byte.toUnsignedInt(in.get());
        int pilotAlphabet = (in.get() - 1 & 0xFF) + 1;
        long dataSymbols = Integer.toUnsignedLong(in.getInt());
        int dataPulses = Byte.toUnsignedInt(in.get());
        int dataAlphabet = (in.get() - 1 & 0xFF) + 1;

        int[][] pilot = alphabet(in, pilotRuns == 0 ? 0 : pilotAlphabet, pilotPulses);
        for (long run = 0; run < pilotRuns; run++) {
            int symbol = Byte.toUnsignedInt(in.get());
            spend(1);
            for (int repeats = Short.toUnsignedInt(in.getShort()); repeats > 0; repeats--) {
                play(pilot, symbol, codes);
            }
        }
        int[][] data = alphabet(in, dataSymbols == 0 ? 0 : dataAlphabet, dataPulses);
        int width = Integer.SIZE - Integer.numberOfLeadingZeros(dataAlphabet - 1);
        if (dataSymbols * width > 8L * in.remaining()) {
            throw new IOException("too few symbols");
        }
        for (int i = 0; i < dataSymbols; i++) {
            int symbol = 0;
            for (int bit = 0; bit < width; bit++) {
                symbol = symbol << 1 | (Signal.bit(bytes, in.position(), i * width + bit) ? 1 : 0);
            }
            play(data, symbol, codes);
        }
    }

    private int[][] alphabet(ByteBuffer in, int size, int pulses) {
        spend(size * (pulses + 1));
        int[][] symbols = new int[size][];
        for (int i = 0; i < size; i++) {
            int start = in.get() & 3;
            int[] codes = new int[pulses];
            for (int pulse = 0; pulse < pulses; pulse++) {
                codes[pulse] = Short.toUnsignedInt(in.getShort()) << 2 | (pulse == 0 ? start : Signal.Shaped.EDGE);
            }
            symbols[i] = IntStream.of(codes).takeWhile(code -> code >> 2 != 0).toArray();
        }
        return symbols;
    }

    private void play(int[][] alphabet, int symbol, IntStream.Builder codes) throws IOException {
        if (symbol >= alphabet.length) {
            throw new IOException("no such symbol");
        }
        spend(Math.max(1, alphabet[symbol].length));
        for (int code : alphabet[symbol]) {
            codes.add(code);
        }
    }

    private void spend(int pulses) {
        budget -= pulses;
        if (budget < 0) {
            throw Cdt.tooLong();
        }
    }
}
