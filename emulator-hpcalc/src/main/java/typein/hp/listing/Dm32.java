package typein.hp.listing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import typein.hp.model.EquationWords;
import typein.hp.model.Instruction;
import typein.hp.model.Memory;
import typein.hp.model.ModeSettings;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.number.DisplayFormat;
import typein.hp.number.Fraction;

/** The state files (.d32) of the DM32, a work-alike of the 32SII, in which owners share programs. */
public final class Dm32 {
    static final int FRACTIONS_FLAG = 7;

    /** A text of ours, and how the file spells it. */
    private static final List<Map.Entry<String, String>> ESCAPES = List.of(
            Map.entry("x√y", "\\powx;\\sqrt;y"),
            Map.entry("^x", "\\powx;"),
            Map.entry("(i)", "\\blpar;i\\brpar;"),
            Map.entry("x̄", "\\xbar;"),
            Map.entry("ȳ", "\\ybar;"),
            Map.entry("x̂", "\\xhat;"),
            Map.entry("ŷ", "\\yhat;"),
            Map.entry("×", "\\mul;"),
            Map.entry("÷", "\\div;"),
            Map.entry("π", "\\pi;"),
            Map.entry("²", "\\sqr;"),
            Map.entry("√", "\\sqrt;"),
            Map.entry("↓", "\\down;"),
            Map.entry("↑", "\\up;"),
            Map.entry("∫", "\\integ;"),
            Map.entry("Σ", "\\Sig;"),
            Map.entry("σ", "\\sig;"),
            Map.entry("≤", "\\le;"),
            Map.entry("≥", "\\ge;"),
            Map.entry("≠", "\\neq;"),
            Map.entry("→", "\\rarr;"),
            Map.entry("θ", "\\theta;"),
            Map.entry("°", "\\deg;"),
            Map.entry("█", "\\block;"),
            Map.entry("…", "\\dots;"));

    private static final Map<String, String> ONLY_READ = Map.of("blpar", "(", "brpar", ")", "neg", "-");

    private Dm32() {}

    static boolean isStateFile(String text) {
        return Patterns.matcher(text, "(?m)^(PGMEND|MTRIG: *\\w+)[ \\t\\r]*$").find();
    }

    /** Programs, equations and modes. How the stack and the variables are written was never seen, so they are left out. */
    public static String write(Memory memory) {
        ModeSettings settings = memory.settings();
        List<String> rows = new ArrayList<>(List.of("# STACK", "", "# REGS", "", "# FLAGS"));
        settings.setFlags().forEach(flag -> rows.add("F" + flag));
        DisplayFormat format = settings.format();
        rows.addAll(List.of("", "# SEED", "", "# MODE", "MTRIG: " + settings.angle()));
        rows.add("MFMT: " + format.style() + (format.equals(DisplayFormat.ALL) ? "" : " " + format.places()));
        if (settings.comma()) {
            rows.add("MDOTINV");
        }
        if (settings.denominator() != Fraction.MAX_DENOMINATOR) {
            rows.add("M/C: " + settings.denominator());
        }
        if (settings.function() != 0) {
            rows.add("FN= " + Operand.letter(settings.function()));
        }
        rows.addAll(List.of("", "# EQUATION LIST", "EQNPTR: 0", "EQN"));
        memory.equations().forEach(equation -> rows.add(" " + words(equation)));
        rows.addAll(List.of("EQNEND", "", "# PROGRAM", "PTR: 0", "PGM"));
        for (Instruction line : memory.program().lines()) {
            rows.add("  " + (line.op() == Op.EQUATION ? "EQN: " + words(line.equation()) : escaped(line.text())));
        }
        rows.add("PGMEND\n");
        return String.join("\n", rows);
    }

    static String unescaped(String text) {
        String plain = text;
        for (Map.Entry<String, String> escape : ESCAPES) {
            plain = plain.replace(escape.getValue(), escape.getKey());
        }
        return Patterns.matcher(plain, "\\\\(\\w+);")
                .replaceAll(name -> Matcher.quoteReplacement(ONLY_READ.getOrDefault(name.group(1), name.group())));
    }

    private static String words(String equation) {
        return EquationWords.split(equation).stream().map(Dm32::escaped).collect(Collectors.joining(" "));
    }

    private static String escaped(String text) {
        String spelt = text;
        for (Map.Entry<String, String> escape : ESCAPES) {
            spelt = spelt.replace(escape.getKey(), escape.getValue());
        }
        return spelt;
    }
}
