package typein.assembler.saturn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.assembler.Expression;
import typein.assembler.Instruction;
import typein.assembler.InstructionSet;
import typein.assembler.Operands;
import typein.assembler.Pass;
import typein.assembler.SourceException;

/** The Saturn's instructions, with jumps and calls that choose their own length. The syntax is in docs/assembler.md. */
public final class SaturnSet implements InstructionSet {
    static final int ADDRESS_BITS = 20;

    private static final Opcodes OPCODES = new Opcodes();
    private static final List<String> FIELDS = List.of("P", "WP", "XS", "X", "S", "M", "B", "W");
    private static final int FIELD_A = 15;
    private static final Pattern SIZED = Pattern.compile("(LC|LA|CON|D0=|D1=)\\((\\d{1,2})\\)");
    private static final Pattern OUTCOME =
            Pattern.compile("(?:^|(?<=\\s))(?:rtnyes$|(goyes|jump)\\s+(.+))", Pattern.CASE_INSENSITIVE);
    private static final Map<String, Branch> BRANCHES = Map.of(
            "GOC", Branch.GOC,
            "GONC", Branch.GONC,
            "GOTO", Branch.GOTO,
            "GOLONG", Branch.GOLONG,
            "GOVLNG", Branch.GOVLNG,
            "GOSUB", Branch.GOSUB,
            "GOSUBL", Branch.GOSUBL,
            "GOSBVL", Branch.GOSBVL);

    /** The relations of tests, each beside its opposite. The first pair is for bits. */
    private static final List<String> RELATIONS = List.of("T=0", "T=1", ">=", "<", "<=", ">", "=", "#");

    @Override
    public int unitBits() {
        return 4;
    }

    @Override
    public int addressBits() {
        return ADDRESS_BITS;
    }

    @Override
    public Optional<Instruction> parse(String mnemonic, String operands) {
        String name = mnemonic.toUpperCase(Locale.ROOT);
        Matcher sized = SIZED.matcher(name);
        Branch branch = BRANCHES.get(name);
        String forms = OPCODES.forms(name);
        if (sized.matches()) {
            return Optional.of(constant(sized.group(1), Integer.parseInt(sized.group(2)), operands));
        } else if (branch != null) {
            Expression target = Expression.parse(operands);
            return Optional.of(out -> branch.emit(out, target, 0));
        } else if (forms != null) {
            return Optional.of(name.startsWith("?") ? test(name, forms, operands) : form(name, forms, operands));
        }
        return switch (name) {
            case "DN" -> Optional.of(constant("CON", 1, operands));
            case "JUMP" -> Optional.of(new Shortest(Branch.JUMPS, Expression.parse(operands)));
            case "CALL" -> Optional.of(new Shortest(Branch.CALLS, Expression.parse(operands)));
            case "JUMPC" -> Optional.of(onCarry(Branch.GOC, Branch.GONC, operands));
            case "JUMPNC" -> Optional.of(onCarry(Branch.GONC, Branch.GOC, operands));
            default -> Optional.empty();
        };
    }

    private static Instruction onCarry(Branch taken, Branch notTaken, String target) {
        return Shortest.conditional(out -> {}, taken, out -> {}, notTaken, 0, Expression.parse(target));
    }

    private static Instruction constant(String kind, int nibbles, String operands) {
        boolean isPointer = kind.startsWith("D");
        if (isPointer ? nibbles != 2 && nibbles != 4 && nibbles != 5 : nibbles < 1 || nibbles > 16) {
            throw new SourceException(kind + " takes " + (isPointer ? "2, 4 or 5" : "1 to 16") + " nibbles");
        }
        String opcode = switch (kind) {
            case "LC" -> "3" + Integer.toHexString(nibbles - 1);
            case "LA" -> "8082" + Integer.toHexString(nibbles - 1);
            case "CON" -> "";
            default -> "1" + Integer.toHexString((kind.equals("D0=") ? 8 : 12) + Math.max(1, nibbles - 2));
        };
        List<String> texts = kind.equals("CON") && !operands.isEmpty() ? Operands.split(operands) : List.of(operands);
        List<Expression> values = texts.stream().map(Expression::parse).toList();
        // A pointer's short loads take the low nibbles of a whole address.
        int bits = isPointer ? ADDRESS_BITS : 4 * nibbles;
        long max = bits == Long.SIZE ? Long.MAX_VALUE : (1L << bits) - 1;
        return out -> {
            emitDigits(out, opcode);
            values.forEach(value -> out.emit(out.value(value, -1L << bits - 1, max, nibbles + " nibbles"), nibbles));
        };
    }

    private static Instruction test(String name, String forms, String operands) {
        Matcher outcome = OUTCOME.matcher(operands);
        if (!outcome.find()) {
            throw new SourceException("a test ends in goyes TARGET, jump TARGET or rtnyes");
        }
        String subject = operands.substring(0, outcome.start()).strip();
        Form test = form(name, forms, subject);
        if (outcome.group(1) == null) {
            return out -> {
                test.emit(out);
                out.emit(0, 2);
            };
        }
        Expression target = Expression.parse(outcome.group(2));
        if (outcome.group(1).equalsIgnoreCase("jump")) {
            Form opposite = form(name, opposite(name), subject);
            return Shortest.conditional(test, Branch.GOYES, opposite, Branch.GOYES, test.length(), target);
        }
        return out -> {
            test.emit(out);
            Branch.GOYES.emit(out, target, test.length());
        };
    }

    private static String opposite(String test) {
        return RELATIONS.stream()
                .filter(test::contains)
                .max(Comparator.comparingInt(String::length))
                .map(relation -> OPCODES.forms(test.replace(relation, RELATIONS.get(RELATIONS.indexOf(relation) ^ 1))))
                .orElseThrow(() -> new SourceException(test + " has no opposite test for jump to use; use goyes"));
    }

    /** An instruction's nibbles up to a test's jump, each with what emits it. */
    private record Form(List<Instruction> nibbles) implements Instruction {
        @Override
        public void emit(Pass out) {
            nibbles.forEach(nibble -> nibble.emit(out));
        }

        int length() {
            return nibbles.size();
        }
    }

    private static Form form(String name, String forms, String operandText) {
        for (String form : forms.split("\\|", -1)) {
            List<String> operands = new ArrayList<>(Operands.split(operandText));
            List<Instruction> nibbles = new ArrayList<>();
            boolean fits = true;
            for (int i = 0; i < form.length(); i++) {
                char sign = form.charAt(i);
                if (Character.isDigit(sign) || Character.isUpperCase(sign)) {
                    nibbles.add(out -> emitDigits(out, String.valueOf(sign)));
                } else if (sign != 'y') {
                    fits = fits && !operands.isEmpty() && addOperand(sign, operands.remove(0), nibbles);
                }
            }
            if (fits && operands.isEmpty()) {
                return new Form(nibbles);
            }
        }
        throw new SourceException("the Saturn has no " + (name + " " + operandText).strip()
                + (forms.matches(".*[abf].*") ? "; the fields are A " + String.join(" ", FIELDS) : ""));
    }

    private static boolean addOperand(char sign, String operand, List<Instruction> nibbles) {
        String upper = operand.toUpperCase(Locale.ROOT);
        int field = upper.equals("A") ? FIELD_A : FIELDS.indexOf(upper);
        if (sign == '*' || sign == '+') {
            return upper.equals(sign == '*' ? "A" : "B");
        } else if (sign == 'n' || sign == 'm') {
            Expression number = Expression.parse(operand);
            int first = sign == 'n' ? 0 : 1;
            nibbles.add(out -> out.emit(out.value(number, first, first + 15, "this operand") - first, 1));
            return field < 0;
        }
        nibbles.add(out -> out.emit(sign == 'b' ? field + 8 : field, 1));
        return field >= 0 && (sign == 'f' || field != FIELD_A);
    }

    static void emitDigits(Pass out, String hexDigits) {
        hexDigits.chars().forEach(digit -> out.emit(Character.digit(digit, 16), 1));
    }
}
