package typein.assembler;

import java.util.ArrayList;
import java.util.List;

/** The directives that emit data. */
final class DataDirectives {
    private final int unitsPerByte;

    DataDirectives(InstructionSet set) {
        unitsPerByte = Byte.SIZE / set.unitBits();
    }

    /** {@code db}, and {@code dc}, which sets bit 7 of its last byte. */
    Instruction bytes(List<String> operands, int lastMark) {
        List<Expression> values = new ArrayList<>();
        for (String operand : operands) {
            if (Operands.isString(operand)) {
                for (char c : Operands.unquote(operand).toCharArray()) {
                    int code = ExpressionParser.ascii(c);
                    values.add(scope -> code);
                }
            } else {
                values.add(Expression.parse(operand));
            }
        }
        return pass -> {
            for (int i = 0; i < values.size(); i++) {
                pass.emit(pass.byteValue(values.get(i)) | (i == values.size() - 1 ? lastMark : 0), unitsPerByte);
            }
        };
    }

    Instruction words(List<String> operands) {
        List<Expression> values = operands.stream().map(Expression::parse).toList();
        return pass -> values.forEach(value -> pass.emit(pass.wordValue(value), 2 * unitsPerByte));
    }

    Instruction space(List<String> operands, long limit) {
        Expression count = Expression.parse(operands.get(0));
        Expression fill = Expression.parse(operands.size() > 1 ? operands.get(1) : "0");
        return pass -> {
            long units = pass.value(count, 0, limit, "a length");
            if (!pass.layout().reserve(units)) {
                long value = pass.byteValue(fill);
                for (long i = 0; i < units; i++) {
                    pass.emit(value, 1);
                }
            }
        };
    }

    /** Pictures side by side, in {@code #} and {@code .}: a byte a row, leftmost dot highest, a picture at a time. */
    Instruction bitmap(List<LineFields> body) {
        List<String[]> rows = body.stream()
                .filter(line -> !line.mnemonic().isEmpty())
                .map(line -> (line.mnemonic() + " " + line.operands()).strip().split("\\s+"))
                .toList();
        if (rows.isEmpty() || rows.stream().anyMatch(row -> row.length != rows.get(0).length)) {
            throw new SourceException("a bitmap needs rows, with the same number of pictures in each");
        }
        List<String> bytes = new ArrayList<>();
        for (int picture = 0; picture < rows.get(0).length; picture++) {
            for (String[] row : rows) {
                if (!row[picture].matches("[.#]{1,8}")) {
                    throw new SourceException("a bitmap's row is up to eight of . and #, not " + row[picture]);
                }
                bytes.add("%" + row[picture].replace('.', '0').replace('#', '1'));
            }
        }
        return bytes(bytes, 0);
    }
}
