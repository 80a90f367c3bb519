package typein.runner.saturn;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.HexFormat;
import java.util.List;
import typein.hp.saturn.SaturnCalculator;
import typein.machine.InputException;
import typein.machine.state.Crc32;

/** The Saturn's continuous memory as a file: a heading, the ROM's name, RAM in hex, and a CRC-32 of those digits. */
final class RamText {
    private static final String HEADING = "typein saturn memory ";
    private static final int VERSION = 1;
    private static final int NIBBLES_A_LINE = 64;
    private static final int LINES = 3 + SaturnCalculator.RAM_NIBBLES / NIBBLES_A_LINE;

    private RamText() {}

    static String write(String romName, byte[] ram) {
        StringBuilder digits = new StringBuilder();
        for (byte nibble : ram) {
            digits.append("0123456789ABCDEF".charAt(nibble));
        }
        StringBuilder text = new StringBuilder(HEADING + VERSION + "\nrom " + romName + "\n");
        for (int start = 0; start < digits.length(); start += NIBBLES_A_LINE) {
            text.append(digits, start, start + NIBBLES_A_LINE).append('\n');
        }
        return text + checkLine(digits.toString()) + "\n";
    }

    /** The reverse of {@link #write}, or an {@link InputException} that says why not. */
    static byte[] read(String romName, String text) {
        List<String> lines = text.replace('\u00A0', ' ')
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        if (lines.isEmpty() || !lines.get(0).matches(HEADING + "[1-9]\\d{0,8}")) {
            throw new InputException("it is not the memory of the Saturn hardware");
        }
        if (Integer.parseInt(lines.get(0).substring(HEADING.length())) > VERSION) {
            throw new InputException("it comes from a newer Typein");
        }
        String digits = lines.size() == LINES ? String.join("", lines.subList(2, LINES - 1)) : "";
        if (!digits.matches("[0-9A-F]{" + SaturnCalculator.RAM_NIBBLES + "}")
                || !lines.get(LINES - 1).equals(checkLine(digits))) {
            throw new InputException("it is damaged");
        }
        if (!lines.get(1).equals("rom " + romName)) {
            throw new InputException("it is the memory of another ROM");
        }
        byte[] ram = new byte[SaturnCalculator.RAM_NIBBLES];
        for (int i = 0; i < ram.length; i++) {
            ram[i] = (byte) Character.digit(digits.charAt(i), 16);
        }
        return ram;
    }

    private static String checkLine(String digits) {
        return "crc " + HexFormat.of().toHexDigits(Crc32.of(digits.getBytes(US_ASCII)));
    }
}
