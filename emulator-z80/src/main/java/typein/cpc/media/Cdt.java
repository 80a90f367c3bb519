package typein.cpc.media;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import typein.machine.InputException;

/** Reads CDT tape images, whose format is TZX 1.20. No length in a file is trusted. */
public final class Cdt {
    static final String SIGNATURE = "ZXTape!\u001A";
    static final int HEADER_BYTES = 10;
    static final String NOTE_TAG = "Typein file 1   ";

    static final int STANDARD = 0x10;
    static final int TURBO = 0x11;
    static final int TONE = 0x12;
    static final int SEQUENCE = 0x13;
    static final int PURE_DATA = 0x14;
    static final int SAMPLES = 0x15;
    static final int CSW = 0x18;
    static final int GENERALISED = 0x19;
    static final int PAUSE = 0x20;
    static final int JUMP = 0x23;
    static final int LOOP_START = 0x24;
    static final int LOOP_END = 0x25;
    static final int CALLS = 0x26;
    static final int RETURN = 0x27;
    static final int SET_LEVEL = 0x2B;
    static final int CUSTOM = 0x35;

    /** Both count loops as unrolled. */
    private static final int MAX_BLOCKS = 100_000;

    private static final long MAX_PULSES = 150_000_000;

    /** A leader lasts seconds. A tone that goes on and on carries nothing, and would keep a loader waiting. */
    private static final int MAX_TONE_MINUTES = 10;

    private final byte[] bytes;
    private final List<Integer> offsets = new ArrayList<>();
    private final List<Signal> signals = new ArrayList<>();
    private final List<byte[]> notes = new ArrayList<>();
    private final PackedPulses packed;
    private long pulses;
    private long toneTStates;

    private Cdt(byte[] bytes) {
        this.bytes = bytes;
        packed = new PackedPulses(bytes);
    }

    public static boolean recognises(byte[] bytes) {
        return Bytes.has(bytes, 0, SIGNATURE);
    }

    /** A block that runs past the file ends the tape. A whole file of pauses alone is a blank tape. */
    public static Tape read(byte[] bytes) {
        if (!recognises(bytes)) {
            throw broken("it does not start as a CDT image does");
        }
        Cdt reader = new Cdt(bytes);
        int end = reader.findBlocks();
        reader.play();
        Tape tape = new Tape(bytes, end, reader.signals, reader.notes, false);
        if (reader.signals.isEmpty() || tape.isBlank() && tape.isCutShort()) {
            throw broken("it holds no whole block that can be played");
        }
        return tape;
    }

    private int findBlocks() {
        int at = HEADER_BYTES;
        while (at < bytes.length && at + size(at) <= bytes.length) {
            if (offsets.size() == MAX_BLOCKS) {
                throw tooLong();
            }
            offsets.add(at);
            int end = (int) (at + size(at));
            if (bytes[at] == CUSTOM && Bytes.has(bytes, at + 1, NOTE_TAG)) {
                notes.add(Arrays.copyOfRange(bytes, at + 21, end));
            }
            at = end;
        }
        return at;
    }

    /** The size of the block at this offset, with its id. */
    private long size(int at) {
        return switch (Bytes.u8(bytes, at)) {
            case STANDARD -> counted(at, 2, 2, 1);
            case TURBO -> counted(at, 15, 3, 1);
            case TONE -> 5;
            case SEQUENCE -> counted(at, 0, 1, 2);
            case PURE_DATA -> counted(at, 7, 3, 1);
            case SAMPLES -> counted(at, 5, 3, 1);
            case PAUSE, JUMP, LOOP_START -> 3;
            case 0x21, 0x30 -> counted(at, 0, 1, 1); // group start, text
            case 0x22, LOOP_END, RETURN -> 1; // group end
            case CALLS -> counted(at, 0, 2, 2);
            case 0x28, 0x32 -> counted(at, 0, 2, 1); // menu, archive information
            case 0x31 -> counted(at, 1, 1, 1); // message
            case 0x33 -> counted(at, 0, 1, 3); // hardware list
            case 0x34 -> 9; // emulation hints
            case CUSTOM -> counted(at, 16, 4, 1);
            case 0x40 -> counted(at, 1, 3, 1); // snapshot
            case 0x5A -> HEADER_BYTES; // the header of a joined file
            default -> counted(at, 0, 4, 1);
        };
    }

    /** The size of a block of fixed fields, a count, and that many items. */
    private long counted(int at, int fieldBytes, int countBytes, int itemBytes) {
        int head = 1 + fieldBytes + countBytes;
        return at + head > bytes.length
                ? head
                : head + itemBytes * Bytes.number(bytes, at + 1 + fieldBytes, countBytes);
    }

    /** Goes through the blocks as a player would. A jump that is met a second time would never end, so play stops. */
    private void play() {
        BitSet jumpsTaken = new BitSet();
        Deque<Integer> returns = new ArrayDeque<>();
        int loopStart = 0;
        int repeats = 0;
        int steps = 0;
        for (int block = 0; block >= 0 && block < offsets.size(); ) {
            if (++steps > MAX_BLOCKS || returns.size() > MAX_BLOCKS) {
                throw tooLong();
            }
            int at = offsets.get(block) + 1;
            int next = block + 1;
            switch (bytes[at - 1]) {
                case JUMP -> {
                    int distance = (short) word(at);
                    next = distance <= 0 && jumpsTaken.get(block) ? -1 : block + distance;
                    jumpsTaken.set(block);
                }
                case LOOP_START -> {
                    loopStart = next;
                    repeats = word(at);
                }
                case LOOP_END -> next = --repeats > 0 ? loopStart : next;
                case CALLS -> {
                    returns.push(next);
                    for (int i = word(at); i > 0; i--) {
                        returns.push(block + (short) word(at + 2 * i));
                    }
                    next = returns.pop();
                }
                case RETURN -> next = returns.isEmpty() ? next : returns.pop();
                default -> sound(bytes[at - 1], at);
            }
            block = next;
        }
    }

    private void sound(int id, int at) {
        switch (id) {
            case STANDARD -> {
                int length = word(at + 2);
                add(new Signal.Tone(2168, length > 0 && bytes[at + 4] < 0 ? 3223 : 8063));
                add(new Signal.Tone(667, 1));
                add(new Signal.Tone(735, 1));
                add(new Signal.Data(855, 1710, bytes, at + 4, 8 * length));
                pause(at);
            }
            case TURBO -> {
                add(new Signal.Tone(word(at), word(at + 10)));
                add(new Signal.Sequence(bytes, at + 2, 2));
                add(new Signal.Data(word(at + 6), word(at + 8), bytes, at + 18, bits(at + 12, at + 15)));
                pause(at + 13);
            }
            case TONE -> add(new Signal.Tone(word(at), word(at + 2)));
            case SEQUENCE -> add(new Signal.Sequence(bytes, at + 1, Bytes.u8(bytes, at)));
            case PURE_DATA -> {
                add(new Signal.Data(word(at), word(at + 2), bytes, at + 10, bits(at + 4, at + 7)));
                pause(at + 5);
            }
            case SAMPLES -> {
                add(new Signal.Samples(word(at), bytes, at + 8, bits(at + 4, at + 5)));
                pause(at + 2);
            }
            case CSW, GENERALISED -> {
                add(packed.unpack(id, at + 4, (int) (at - 1 + size(at - 1))));
                pause(at + 4);
            }
            case PAUSE -> pause(at);
            case SET_LEVEL -> {
                boolean high = size(at - 1) > 5 && bytes[at + 4] != 0;
                add(new Signal.Shaped(new int[] {high ? Signal.Shaped.HIGH : Signal.Shaped.LOW}, false));
            }
            default -> {} // The rest is there to be read by people.
        }
    }

    private int bits(int usedAt, int lengthAt) {
        int used = Bytes.u8(bytes, usedAt);
        return Math.max(0, 8 * Bytes.u24(bytes, lengthAt) - (used == 0 || used > 8 ? 0 : 8 - used));
    }

    /** On a CPC 0 is no pause; it does not stop the tape. */
    private void pause(int at) {
        if (word(at) > 0) {
            add(new Signal.Pause(word(at)));
        }
    }

    private void add(Signal signal) {
        pulses += signal.pulses();
        if (pulses > MAX_PULSES) {
            throw tooLong();
        }
        if (signal instanceof Signal.Tone tone) {
            toneTStates += (long) tone.length() * tone.pulses();
        } else if (signal.pulses() > 2) {
            toneTStates = 0;
        }
        if (toneTStates > MAX_TONE_MINUTES * 60_000L * Tape.T_STATES_PER_MILLI) {
            throw broken("it has more than " + MAX_TONE_MINUTES + " minutes of tone with no data");
        }
        if (signal.pulses() > 0) {
            signals.add(signal);
        }
    }

    private int word(int at) {
        return Bytes.u16(bytes, at);
    }

    static InputException tooLong() {
        return broken("it has more blocks or pulses than any cassette holds");
    }

    static InputException broken(String what) {
        return new InputException("this tape image is broken: " + what + "; use another copy");
    }
}
