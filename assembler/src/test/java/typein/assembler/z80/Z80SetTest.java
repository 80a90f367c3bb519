package typein.assembler.z80;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import typein.assembler.Assembler;
import typein.assembler.SourceException;

/** Offers the assembler every mnemonic with every pair of operands, and looks at what it takes. */
class Z80SetTest {
    private static final Z80Set SET = new Z80Set();
    private static final List<String> MNEMONICS = List.of("""
            adc add and bit call ccf cp cpd cpdr cpi cpir cpl daa dec di djnz ei ex exx halt im in inc ind indr ini inir
            jp jr ld ldd lddr ldi ldir neg nop or otdr otir out outd outi pop push res ret reti retn rl rla rlc rlca rld
            rr rra rrc rrca rrd rst sbc scf set sla sll sra srl sub xor""".split("\\s"));
    private static final List<String> OPERANDS = List.of("""
            a b c d e h l f i r ixh ixl iyh iyl af af' bc de hl sp ix iy (bc) (de) (hl) (sp) (c) (ix) (iy) (ix+5) (iy-6)
            nz z nc po pe p m N (N)""".split("\\s"));
    private static final Map<String, String> CODES = accepted();

    /** Each line that assembles, and its code in hex. */
    private static Map<String, String> accepted() {
        Map<String, String> codes = new LinkedHashMap<>();
        for (String mnemonic : MNEMONICS) {
            for (String operands : operandLists(mnemonic)) {
                if (isInstruction(mnemonic, operands)) {
                    for (String number : numbers(mnemonic, operands)) {
                        String line = mnemonic + " " + operands.replace("N", number);
                        codes.put(
                                line,
                                HexFormat.of()
                                        .formatHex(new Assembler(SET)
                                                .assemble("t", line)
                                                .bytes()));
                    }
                }
            }
        }
        return codes;
    }

    private static List<String> operandLists(String mnemonic) {
        List<String> lists = new ArrayList<>(List.of(""));
        // Anywhere else a condition's name is a symbol.
        boolean isConditional = mnemonic.matches("jp|jr|call|ret");
        List<String> plain = OPERANDS.stream()
                .filter(operand -> !operand.matches("n?z|nc|p[oe]?|m"))
                .toList();
        lists.addAll(mnemonic.equals("ret") ? OPERANDS : plain);
        for (String first : isConditional ? OPERANDS : plain) {
            plain.forEach(second -> lists.add(first + "," + second));
        }
        if (mnemonic.matches("bit|res|set")) {
            plain.forEach(copy -> lists.addAll(List.of("N,(ix+5)," + copy, "N,(iy-6)," + copy)));
        }
        return lists;
    }

    private static boolean isInstruction(String mnemonic, String operands) {
        try {
            return SET.parse(mnemonic, operands).isPresent();
        } catch (SourceException e) {
            return false;
        }
    }

    private static List<String> numbers(String mnemonic, String operands) {
        return List.of(
                switch (mnemonic) {
                    case "bit", "res", "set" -> "0 1 2 3 4 5 6 7".split(" ");
                    case "rst" -> "0 8 16 24 32 40 48 56".split(" ");
                    case "im" -> "0 1 2".split(" ");
                    case "jr", "djnz" -> "$-126 $+129".split(" ");
                    case "jp", "call" -> "4660".split(" ");
                    default -> (operands.equals("(c),N") ? "0" : "171").split(" ");
                });
    }

    private static long opcodesAfter(String prefix) {
        return CODES.values().stream()
                .filter(code -> code.startsWith(prefix))
                .map(code -> code.substring(prefix.length(), prefix.length() + 2))
                .distinct()
                .count();
    }

    /** What is left out of each page are the codes that do the same as another. */
    @Test
    void everyPageOfOpcodesIsCovered() {
        assertThat(opcodesAfter("")).isEqualTo(256);
        assertThat(opcodesAfter("cb")).isEqualTo(256);
        assertThat(opcodesAfter("ed")).isEqualTo(58);
        assertThat(List.of(opcodesAfter("dd"), opcodesAfter("fd"))).containsOnly(86L);
        assertThat(List.of(opcodesAfter("ddcb05"), opcodesAfter("fdcbfa"))).containsOnly(200L);
    }

    @Test
    @EnabledIfSystemProperty(named = "typein.full", matches = "true")
    void gnuAsGivesTheSameCode(@TempDir Path folder) throws IOException, InterruptedException {
        // GNU as wants the accumulator named in three operations, and not in the other five.
        String source = CODES.keySet().stream()
                .map(line -> "\t"
                        + line.replaceFirst("^(add|adc|sbc) ([^,]*)$", "$1 a,$2")
                                .replaceFirst("^(sub|and|xor|or|cp) a,", "$1 ")
                        + "\n")
                .collect(Collectors.joining());
        Files.writeString(folder.resolve("all.s"), source);
        run(folder, "z80-unknown-coff-as", "-march=z80+full", "-o", "all.o", "all.s");
        run(folder, "z80-unknown-coff-objcopy", "-O", "binary", "all.o", "all.bin");
        String theirs = HexFormat.of().formatHex(Files.readAllBytes(folder.resolve("all.bin")));
        int at = 0;
        for (Map.Entry<String, String> ours : CODES.entrySet()) {
            assertThat(ours.getValue())
                    .as(ours.getKey())
                    .isEqualTo(theirs.substring(at, at + ours.getValue().length()));
            at += ours.getValue().length();
        }
        assertThat(theirs).hasSize(at);
    }

    private static void run(Path folder, String... command) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
        assertThat(process.exitValue()).as(Files.readString(log)).isZero();
    }
}
