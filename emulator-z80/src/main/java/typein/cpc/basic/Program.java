package typein.cpc.basic;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A tokenised program, as it lies in memory and in a file: for each line its length, its number, tokens and a zero. */
public record Program(List<Line> lines) {
    public static final int START_ADDRESS = 0x170;

    /** A line's length, its number and its closing zero. */
    public static final int LINE_OVERHEAD = 5;

    /** What a 464 with no disc drive has free after SYMBOL AFTER 256, rounded up. */
    public static final int MOST_BYTES = 43_700;

    /** No character of a listing takes more: a name of one letter. */
    public static final int MOST_BYTES_A_CHARACTER = 4;

    /** A line's number and its tokens. */
    public record Line(int number, byte[] tokens) {
        public int length() {
            return tokens.length + LINE_OVERHEAD;
        }

        private boolean hasAny(boolean[] isWanted) {
            for (byte token : tokens) {
                if (isWanted[token & 0xFF]) {
                    return true;
                }
            }
            return false;
        }
    }

    /** The program at the start of these bytes, or empty if its chain of lines is broken. */
    public static Optional<Program> parse(byte[] bytes) {
        Program program = chained(bytes);
        int end = program.length();
        return end + 1 < bytes.length && word(bytes, end) != 0 ? Optional.empty() : Optional.of(program);
    }

    /** The lines up to the program's end, or to where their chain breaks. */
    static Program chained(byte[] bytes) {
        List<Line> lines = new ArrayList<>();
        for (int at = 0; at + 1 < bytes.length; at += word(bytes, at)) {
            int end = at + word(bytes, at);
            if (end < at + LINE_OVERHEAD || end > bytes.length || bytes[end - 1] != 0) {
                break;
            }
            lines.add(new Line(word(bytes, at + 2), Arrays.copyOfRange(bytes, at + 4, end - 1)));
        }
        return new Program(lines);
    }

    /** In bytes, without the two zeros that end it. */
    int length() {
        int length = 0;
        for (Line line : lines) {
            length += line.length();
        }
        return length;
    }

    /** As {@link #parse}, but bytes that hold no line are no program. */
    public static Optional<Program> withLines(byte[] bytes) {
        return parse(bytes).filter(program -> !program.lines.isEmpty());
    }

    /** The number of each line, by the address that a jump to it holds once it has run. */
    Map<Integer, Integer> numbersByAddress() {
        Map<Integer, Integer> numbers = new HashMap<>();
        int address = START_ADDRESS - 1;
        for (Line line : lines) {
            numbers.put(address, line.number());
            address += line.length();
        }
        return numbers;
    }

    /** The lines that may have one of these statements. Their bytes tell that far sooner than their text does. */
    public Program mayHave(Collection<String> statements) {
        boolean[] isWanted = new boolean[256];
        statements.forEach(name -> isWanted[Keyword.named(name).orElseThrow().code()] = true);
        return new Program(lines.stream().filter(line -> line.hasAny(isWanted)).toList());
    }

    /** The number of the line that lies at an address in memory, or 0. */
    public int numberHolding(int address) {
        int end = START_ADDRESS;
        for (Line line : lines) {
            end += line.length();
            if (address < end) {
                return line.number();
            }
        }
        return 0;
    }

    public byte[] bytes() {
        ByteBuffer out = ByteBuffer.allocate(length() + 2).order(ByteOrder.LITTLE_ENDIAN);
        for (Line line : lines) {
            out.putShort((short) line.length()).putShort((short) line.number());
            out.put(line.tokens()).put((byte) 0);
        }
        return out.array();
    }

    static int word(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8;
    }
}
