package typein.runner.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.assembler.Assembler;
import typein.assembler.z80.Z80Set;

class GapsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            call &B906 / call &1357                     | &1357 in the lower ROM
            call &B900 / jp &DE25                       | &DE25 in the upper ROM
            ld bc,&7F89 / di / out (c),c / jp &2A98     | &2A98 in the lower ROM
            rst 8 / dw &9357                            | &1357 in the lower ROM
            rst &28 / dw &2E18                          | &2E18 in the lower ROM
            rst &18 / dw $+3 / ret / dw &EA78 / db 0    | &EA78 in the upper ROM
            ld hl,&CD30 / ld c,7 / jp &1B             | &CD30 in the upper ROM
            """)
    void aJumpIntoARomIsExplained(String code, String place) {
        assertThat(call(code).notes).first().asString().contains("test.bas:2: line 20 ", place, "--rom");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "call &B906 / ld hl,(&3A08) / ld a,65 / call &BB5A / jp &B909",
                "call &B906 / ld hl,(&BB5B) / res 7,h / ld a,65 / call &1E / jp &B909",
                "ld hl,&BB5A / ld de,&9000 / ld bc,3 / ldir / ld a,65 / jp &9000",
                "ld c,7 / call &B90F / ld a,(&C001) / jp &B918",
                "call &B906 / ld b,4 / halt / djnz $-1 / jp &B909"
            })
    void thePublishedWaysInAreNot(String code) {
        TestCpc cpc = call(code);
        assertThat(cpc.run("screen")).endsWith("Ready\n");
        assertThat(cpc.notes).isEmpty();
    }

    private TestCpc call(String code) {
        byte[] bytes = new Assembler(new Z80Set())
                .assemble("code", " phase &8000\n " + code.replace("/", "\n") + "\n dephase")
                .bytes();
        TestCpc cpc = new TestCpc();
        cpc.open(folder, "10 MEMORY &7FFF:STOP\n20 CALL &8000").run("ready");
        for (int i = 0; i < bytes.length; i++) {
            cpc.session.machine().memory().setRam(0x8000 + i, bytes[i] & 0xFF);
        }
        cpc.run("type CONT", "wait 1");
        return cpc;
    }
}
