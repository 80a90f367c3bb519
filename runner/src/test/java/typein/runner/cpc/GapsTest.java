package typein.runner.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.assembler.Assembler;
import typein.assembler.z80.Z80Set;
import typein.cpc.snapshot.Sna;

class GapsTest {
    /** Where a snapshot names its maker, and so our ROM. */
    private static final int CREATOR = 0xE0;

    private static final int HEADER_BYTES = 0x100;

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
            ld hl,&CD30 / ld c,7 / jp &1B               | &CD30 in the disc ROM
            ld c,7 / call &B90F / dec de / ld a,d / or e / jr nz,$-3 / call &C6FF | &C6FF in the disc ROM
            """)
    void aJumpIntoARomIsExplained(String code, String place) {
        assertThat(call(code).notes)
                .singleElement()
                .asString()
                .contains("test.bas:2: line 20 ", place, "rom with your own");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "call &B906 / ld hl,(&3A08) / ld a,65 / call &BB5A / jp &B909",
                "call &B906 / ld hl,(&BB5B) / res 7,h / ld a,65 / call &1E / jp &B909",
                "ld hl,&BB5A / ld de,&9000 / ld bc,3 / ldir / ld a,65 / jp &9000",
                "ld c,7 / call &B90F / ld a,(&C001) / jp &B918",
                "call &B906 / ld b,4 / halt / djnz $-1 / jp &B909",
                "call &B906 / call &8BD / jp &B909",
                "ld c,7 / call &B90F / push bc / call &C947 / pop bc / jp &B918",
                "ld a,&C9 / ld (&28),a / rst &28 / ld b,&0E / ld a,&C3 / ld (&28),a / ret"
            })
    void thePublishedWaysInAreNot(String code) {
        TestCpc cpc = call(code);
        assertThat(cpc.run("screen")).endsWith("Ready\n");
        assertThat(cpc.notes).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rst 0                                   | test.bas:2: the machine code that line 20 calls has reset the CPC
            di / halt                               | test.bas:2: the machine code that line 20 calls has stopped
            ld hl,$+8 / ld c,255 / jp &BD16 / jp 0  | the program has reset the CPC
            ld hl,&EA78 / ld c,0 / jp &BD16         | the program jumps to &EA78 in the upper ROM
            ld a,(&9000) / or a / jr z,$-4          | test.bas:2: the machine code that line 20 calls has stopped
            ld (&AE1D),sp / di / jr $               | the program has stopped
            """)
    void aCrashGetsOneNoteThatNamesNoLineOnceBasicIsGone(String code, String note) {
        TestCpc cpc = call(code);
        cpc.run("wait 12");
        assertThat(cpc.notes)
                .filteredOn(each -> each.contains("--rom"))
                .singleElement()
                .asString()
                .contains(note);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jr $",
                "jp $",
                "halt / jr $-1",
                "call &BB09 / jr $-3",
                "ld a,(&B63A) / jr $-3",
                "ld bc,&7F10 / out (c),c / jr $-2",
                "ld hl,(&9000) / inc hl / ld (&9000),hl / jr $-7",
                "ld de,3000 / halt / dec de / ld a,d / or e / jr nz,$-4 / ret",
                "di / ld d,20 / dec bc / ld a,b / or c / jr nz,$-3 / dec d / jr nz,$-6 / ei / ret",
                "di / ld bc,&F792 / out (c),c / ld bc,&F649 / out (c),c / ld b,&F4 / in a,(c) / jr $-2",
                "di / ld bc,&7F10 / out (c),c / jr $-2",
                "di / ld hl,(&9000) / inc hl / ld (&9000),hl / jr $-7",
                "ld hl,$+8 / ld c,255 / jp &BD16 / ret",
                "di / ld bc,&7F89 / out (c),c / call &44 / ld hl,$+8 / ld c,255 / jp &61C / jr $"
            })
    void aProgramThatWaitsOrEndsGetsNone(String code) {
        TestCpc cpc = call(code);
        cpc.run("wait 12");
        assertThat(cpc.notes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"di / inc de / jr $-1", "inc de / jr $-1"})
    void aPauseThatNeverEndsIsAHang(String code) {
        TestCpc cpc = call(code);
        cpc.run("wait 20");
        assertThat(cpc.notes).singleElement().asString().contains("has stopped");
    }

    @Test
    void norDoesAResetThatWasAskedFor() {
        TestCpc cpc = call("call &BB18 / rst 0");
        cpc.run("press Q", "ready", "type CALL 0", "wait 1");
        assertThat(cpc.run("screen")).contains("free firmware").doesNotContain("CALL");
        assertThat(cpc.notes).isEmpty();
    }

    @Test
    void aSnapshotOfAnotherFirmwareIsExplainedOnlyOnceItCallsIt() throws IOException {
        TestCpc maker = call("di / ld a,(&9000) / or a / jr z,$-4 / jp &BB5A");
        byte[] snapshot = Sna.write(maker.session.machine());
        Arrays.fill(snapshot, CREATOR, HEADER_BYTES, (byte) 0);
        TestCpc cpc = new TestCpc();
        cpc.session.open(Files.write(folder.resolve("game.sna"), snapshot));
        cpc.run("wait 1");
        assertThat(cpc.notes).isEmpty();
        cpc.run("poke &9000 1", "wait 1");
        assertThat(cpc.notes).singleElement().asString().contains("game.sna: it was taken", "--rom");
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
