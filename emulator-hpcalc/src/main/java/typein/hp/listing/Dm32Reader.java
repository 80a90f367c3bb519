package typein.hp.listing;

import static typein.hp.listing.Patterns.fits;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import typein.hp.model.Equation;
import typein.hp.model.Instruction;
import typein.hp.model.Memory;
import typein.hp.model.ModeSettings;
import typein.hp.model.Operand;
import typein.hp.number.Angle;
import typein.hp.number.Base;
import typein.hp.number.DisplayFormat;
import typein.hp.number.Fraction;
import typein.hp.number.Reals;
import typein.machine.text.Finding;

/** Reads a {@link Dm32} file. A machine wrote it, so each row is one thing and nothing is guessed. */
final class Dm32Reader {
    private final Transcript transcript = new Transcript();
    private final List<Finding> findings = transcript.findings;
    private final Map<Integer, BigDecimal> stack = new HashMap<>();
    private final Map<Integer, BigDecimal> variables = new HashMap<>();
    private String section = "";
    private DisplayFormat format = DisplayFormat.USUAL;
    private Angle angle = Angle.DEG;
    private boolean comma;
    private int flags;
    private int denominator = Fraction.MAX_DENOMINATOR;
    private int function;

    private Dm32Reader() {}

    static Transcript read(String text) {
        Dm32Reader reader = new Dm32Reader();
        List<String> rows = text.lines().toList();
        Word last = new Word("", 1, 1, false);
        for (int i = 0; i < rows.size() && !reader.transcript.isFull(); i++) {
            String row = rows.get(i).replace('\u00A0', ' ');
            if (!row.isBlank()) {
                last = new Word(
                        row.strip(), i + 1, row.length() - row.stripLeading().length() + 1, false);
                reader.take(last);
            }
        }
        if (!text.contains("PGMEND")) {
            reader.findings.add(last.error("syntax", "this DM32 state file is cut short before PGMEND; copy it again"));
        }
        reader.transcript.setup = Optional.of(reader::setUp);
        return reader.transcript;
    }

    private void take(Word row) {
        String text = Dm32.unescaped(row.text());
        if (text.startsWith("#") || fits(text, "EQNEND|PGMEND")) {
            section = Patterns.without(text, "^# *");
        } else if (section.equals("PGM")) {
            line(row, text).ifPresent(transcript.entries::add);
        } else if (section.equals("EQN")) {
            transcript.equations.add(equation(row, text));
        } else if (text.equals("EQN") || text.equals("PGM")) {
            section = text;
        } else if (!takeData(text) && !takeMode(text) && !fits(text, "((EQN)?PTR|NAME|RANDSEED):.*")) {
            findings.add(
                    row.warning("model", "an HP-32SII has nothing like " + Word.quoted(text) + ", so it is left out"));
        }
    }

    private Optional<Entry> line(Word row, String text) {
        if (text.startsWith("EQN:")) {
            return Optional.of(equation(row, text.substring("EQN:".length()).strip()));
        }
        Optional<BigDecimal> number = Literals.number(text, false);
        number.flatMap(value -> Slips.inNumber(row, value)).ifPresent(findings::add);
        Optional<Instruction> line = number.map(Instruction::ofNumber).or(() -> Spellings.instruction(text));
        if (line.isEmpty()) {
            findings.add(Slips.ofAnotherMachine(row, text)
                    .orElseGet(() -> row.error(
                            "model", "an HP-32SII has no instruction " + Word.quoted(text) + "; take it out")));
        }
        return line.map(instruction -> Entry.of(instruction, row, Entry.Form.PLAIN));
    }

    /** A blank parts each two words, so a blank that is a word shows as three. */
    private Entry equation(Word row, String text) {
        String joined = text.replaceAll("  ( )| ", "$1");
        String equation =
                Equation.isValid(joined) ? joined : Literals.equation(text).orElse(joined);
        Slips.inMessage(row, equation).ifPresent(findings::add);
        return Entry.of(Instruction.ofEquation(equation), row, Entry.Form.PLAIN);
    }

    private boolean takeData(String text) {
        String[] parts = text.split(" *: *", -1);
        Optional<BigDecimal> value = Literals.number(parts[parts.length - 1], false)
                .filter(number -> parts.length == 2 && !Reals.overflows(number))
                .map(Reals::fit);
        int level = List.of("X", "Y", "Z", "T", "L").indexOf(parts[0]);
        int variable = Operand.ofLetter(parts[0]);
        if (value.isPresent() && section.equals("STACK") && level >= 0) {
            stack.put(level, value.get());
        } else if (value.isPresent() && section.equals("REGS") && variable >= 1 && variable <= Operand.INDEX) {
            variables.put(variable - 1, value.get());
        } else {
            return false;
        }
        return true;
    }

    private boolean takeMode(String text) {
        String value = Patterns.without(text, "^[^:=]*[:=] *");
        if (fits(text, "F(\\d|1[01])|MFRAC")) {
            flags |= 1 << (text.equals("MFRAC") ? Dm32.FRACTIONS_FLAG : Integer.parseInt(text.substring(1)));
        } else if (fits(text, "MTRIG: *(DEG|G?RAD)")) {
            angle = Angle.valueOf(value);
        } else if (fits(text, "MFMT: *ALL.*")) {
            format = DisplayFormat.ALL;
        } else if (fits(text, "MFMT: *(FIX|SCI|ENG) \\d\\d?")) {
            int places = Math.min(DisplayFormat.MAX_PLACES, Integer.parseInt(value.substring(4)));
            format = new DisplayFormat(DisplayFormat.Style.valueOf(value.substring(0, 3)), places);
        } else if (fits(text, "M/C: *([2-9]|[1-9]\\d{1,5})")) {
            denominator = Math.min(Fraction.MAX_DENOMINATOR, Integer.parseInt(value));
        } else if (fits(text, "FN= *[A-Z]")) {
            function = Operand.ofLetter(value);
        } else if (text.equals("MDOTINV")) {
            comma = true;
        } else {
            return false;
        }
        return true;
    }

    private Memory setUp(Memory memory) {
        ModeSettings old = memory.settings();
        List<BigDecimal> newStack = new ArrayList<>(memory.stack());
        stack.forEach(newStack::set);
        List<BigDecimal> newVariables = new ArrayList<>(memory.variables());
        variables.forEach(newVariables::set);
        return memory.withData(
                newStack,
                newVariables,
                new ModeSettings(
                        format, angle, Base.DEC, comma, flags, denominator, function, old.seed(), old.contrast()));
    }
}
