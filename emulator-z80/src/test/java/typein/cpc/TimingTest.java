package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.z80.Z80;

/** Instruction times on the board, which holds no table of them. Expected values agree with Caprice32 and CPCEC. */
class TimingTest {
    private final Rig rig = new Rig(0).crtc(3, 0); // no HSYNC, so no interrupt but ours
    private final Cpc cpc = rig.cpc;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nop            | 1
            push hl        | 4
            pop hl         | 3
            out (c),c      | 4
            out (&FF),a    | 3
            ldi            | 5
            cpi            | 4
            ex (sp),hl     | 6
            inc (ix+0)     | 6
            db &DD,&DD,0   | 3
            """)
    void timesAreNotJustRoundedUp(String instruction, int micros) {
        assertThat(rig.start(instruction).finish()).isEqualTo(micros);
    }

    @ParameterizedTest
    @CsvSource({"00, 1, 5", "03, 1, 4", "00, 2, 7", "03, 2, 6"})
    void anInterruptIsQuickerAfterAnInstructionThatEndsEarly(String opcode, int mode, int micros) {
        cpc.cpu().setIm(mode);
        assertThat(measure(opcode, 0, 0).get(1)).isEqualTo(micros);
    }

    @Test
    @EnabledIfSystemProperty(named = "typein.shared", matches = ".+")
    void everyOpcodeTakesItsPublishedTime() throws IOException {
        List<String[]> rows =
                Files.readAllLines(Path.of(System.getProperty("typein.shared"), "cpc", "timing.tsv")).stream()
                        .map(line -> line.split("\t"))
                        .filter(row -> row[0].matches("[0-9A-F]+"))
                        .toList();
        assertThat(rows).hasSize(1780);
        for (String[] row : rows) {
            Set<List<Integer>> expected = new HashSet<>();
            expected.add(List.of(Integer.parseInt(row[2]), Integer.parseInt(row[6])));
            if (!row[3].equals("-")) {
                expected.add(List.of(Integer.parseInt(row[3]), Integer.parseInt(row[7])));
            }
            // Between them these make every condition true and false, and every count end and go on.
            Set<List<Integer>> measured = new HashSet<>(List.of(
                    measure(row[0], 0x00, 0x0001), measure(row[0], 0xFF, 0x01FF), measure(row[0], 0x00, 0x02FF)));
            assertThat(measured).as(row[1]).isEqualTo(expected);
        }
    }

    /** The microseconds of an instruction, and of an interrupt straight after it. */
    private List<Integer> measure(String opcode, int flags, int bc) {
        byte[] bytes = HexFormat.of()
                .parseHex(opcode.length() == 6 ? opcode.substring(0, 4) + "00" + opcode.substring(4) : opcode + "0000");
        for (int i = 0; i < bytes.length; i++) {
            rig.poke(Rig.ORIGIN + i, bytes[i]);
        }
        rig.poke(0x9000, 0);
        cpc.output(0x7F00, 0x9D); // the last instruction may have been an OUT
        cpc.output(0x7F00, 0xC0);
        Z80 cpu = cpc.cpu();
        int mode = cpu.im();
        cpu.wake();
        cpu.setIff1(false);
        cpu.setPc(Rig.ORIGIN);
        cpu.setSp(0x8000);
        cpu.setHl(0x9000);
        cpu.setAf(0xFF00 | flags);
        cpu.setBc(bc);
        long start = cpc.timeMicros();
        cpc.stepInstruction();
        long middle = cpc.timeMicros();
        cpu.wake();
        cpu.setIm(mode);
        cpu.setIff1(true);
        cpc.gateArray().interrupt().set(0, true);
        cpc.stepInstruction();
        return List.of((int) (middle - start), (int) (cpc.timeMicros() - middle));
    }
}
