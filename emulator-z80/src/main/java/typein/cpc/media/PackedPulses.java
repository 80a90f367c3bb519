package typein.cpc.media;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;

/** Unpacks the two compressed kinds of tape block: CSW recordings and generalised data. */
final class PackedPulses {
    /** The bytes of memory that a whole tape may unpack to. */
    private static final int ROOM = 16_000_000;

    private final byte[] bytes;
    private int room = ROOM;

    PackedPulses(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The block whose fields lie between the two offsets. */
    Signal unpack(int id, int from, int to) {
        ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from).order(ByteOrder.LITTLE_ENDIAN);
        try {
            in.getShort(); // the pause
            return id == Cdt.CSW ? csw(in) : generalised(in);
        } catch (IOException | BufferUnderflowException e) {
            throw Cdt.broken(String.format("the block of type &%02X at byte %d is damaged", id, from - 5));
        }
    }

    private Signal csw(ByteBuffer in) throws IOException {
        int rate = Short.toUnsignedInt(in.getShort()) | Byte.toUnsignedInt(in.get()) << 16;
        boolean deflated = in.get() == Csw.ZLIB;
        in.getInt(); // the number of pulses
        if (rate == 0) {
            throw new IOException("no sample rate");
        }
        double tStates = Tape.T_STATES_PER_MILLI * 1000.0 / rate;
        if (!deflated) {
            return new Signal.Runs(tStates, bytes, in.position(), in.remaining());
        }
        try (InputStream packed =
                new InflaterInputStream(new ByteArrayInputStream(bytes, in.position(), in.remaining()))) {
            byte[] runs = packed.readNBytes(room + 1);
            take(runs.length);
            return new Signal.Runs(tStates, runs, 0, runs.length);
        }
    }

    private Signal generalised(ByteBuffer in) throws IOException {
        IntStream.Builder codes = IntStream.builder();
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
        return new Signal.Shaped(codes.build().toArray(), true);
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
        take(pulses * Integer.BYTES);
    }

    private void take(int memory) {
        room -= memory;
        if (room < 0) {
            throw Cdt.tooLong();
        }
    }
}
