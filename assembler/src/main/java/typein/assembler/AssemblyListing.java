package typein.assembler;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The lines of a pass beside their addresses and the start of their code. */
final class AssemblyListing {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private static final class Row {
        final LineFields line;
        final long address;
        long code;
        int units;

        Row(LineFields line, long address) {
            this.line = line;
            this.address = address;
        }
    }

    private final List<Row> rows = new ArrayList<>();
    private final int unitBits;
    private final int addressBits;

    AssemblyListing(InstructionSet set) {
        unitBits = set.unitBits();
        addressBits = set.addressBits();
    }

    void begin(LineFields line, long address) {
        rows.add(new Row(line, address));
    }

    void add(int unit) {
        Row row = rows.get(rows.size() - 1);
        if (++row.units * unitBits <= Long.SIZE) {
            row.code = (row.code << unitBits) | unit;
        }
    }

    String text() {
        StringBuilder text = new StringBuilder();
        Path file = null;
        for (Row row : rows) {
            boolean isExpansion = !row.line.usedAt().isEmpty();
            if (!isExpansion && !row.line.file().equals(file)) {
                file = row.line.file();
                text.append("# ").append(file).append('\n');
            }
            int bits = row.units * unitBits;
            int digits = Math.min(bits, Long.SIZE) / 4;
            String number = isExpansion ? "+" : Integer.toString(row.line.number());
            text.append(HEX.toHexDigits(row.address, addressBits / 4))
                    .append(' ')
                    .append(HEX.toHexDigits(row.code, digits))
                    .append(bits > Long.SIZE ? '>' : ' ')
                    .append(" ".repeat(Math.max(1, 21 - digits - number.length())))
                    .append(number)
                    .append("  ")
                    .append(row.line.text())
                    .append('\n');
        }
        return text.toString();
    }
}
