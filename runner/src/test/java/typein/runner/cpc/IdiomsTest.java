package typein.runner.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.assembler.Assembler;
import typein.assembler.z80.Z80Set;
import typein.cpc.Model;
import typein.runner.cpc.media.Medium;

/** The ways in which loaders, games and type-ins use the whole machine. Addresses are written as programs have them. */
class IdiomsTest {
    /** Loads DATA.BIN to its own address, and prints Y or N. */
    private static final String LOAD = """
            ld hl,name / ld b,4 / ld de,&C000 / call &BC77 / ld a,'N' / jr nc,say
            ex de,hl / call &BC83 / call &BC7A / ld a,'Y' / say: call &BD2B / jr $ / name: db "DATA"
            """;

    private TestCpc cpc;

    @AfterEach
    void nothingWasTakenForAJumpIntoARom() {
        assertThat(cpc.notes).noneMatch(note -> note.contains("--rom"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CPC6128 | ld c,7 / ld de,&40 / ld hl,&ABFF / call &BCCE
            CPC664  | ld c,7 / ld de,&40 / ld hl,&B0FF / call &BCCE
            CPC6128 | call &BCCB
            CPC6128 | ld hl,go / ld c,&FF / call &BD16 / go: call &BCCB
            CPC6128 | call &BD37 / call &BCC8 / ld de,&40 / ld hl,&B0FF / call &BCCB
            """)
    void aBinaryThatIsRunGetsTheDiscBack(Model model, String start) {
        withDisc(model);
        type("POKE &40FF,90:SAVE\"data\",b,&4000,256:POKE &40FF,0");
        put(0x8000, start + "\n" + LOAD);
        type("SAVE\"game\",b,&8000,256,&8000");
        assertThat(cpc.run("type RUN\"game", "wait 4", "printer", "dump &40FF 1"))
                .isEqualTo("Y\n40FF: 5A\n");
    }

    @ParameterizedTest
    @EnumSource(names = {"CPC664", "CPC6128"})
    void aLoaderKeepsItsDriveAndUserAcrossARestart(Model model) {
        withDisc(model);
        type("|USER,3:SAVE\"data\",b,&4000,16");
        put(0x8000, """
                ld hl,(&BE7D) / ld e,(hl) / inc hl / ld d,(hl) / ld (go+4),de / ld hl,go / ld c,&FF / call &BD16
                go: call &BCCB / ld de,0 / ld hl,(&BE7D) / ld (hl),e / inc hl / ld (hl),d
                """ + LOAD);
        assertThat(cpc.run("type CALL &8000", "wait 3", "printer")).isEqualTo("Y\n");
    }

    /** Up to the disc ROM's workspace, over BASIC's variables, and under the stack. It is saved as copiers do. */
    @ParameterizedTest
    @ValueSource(ints = {0x0040, 0xA600, 0xAC00, 0xB000, 0xBE80})
    void aBinaryMayLoadNextToTheFirmware(int address) {
        withDisc(Model.CPC6128);
        put(0x8000, address, "ld a,(last) / call &BD2B / jr $ / ds 247,&FF / last: db 'Y'");
        put(0x9000, """
                ld hl,name / ld b,1 / ld de,&7000 / call &BC8C / ld (header),hl
                ld hl,&8000 / ld de,256 / ld bc,%1$d / ld a,2 / call &BC98
                ld ix,(header) / ld (ix+21),lo(%1$d) / ld (ix+22),hi(%1$d) / jp &BC8F / name: db "G" / header: dw 0
                """.formatted(address));
        type("CALL &9000");
        assertThat(cpc.run("type RUN\"g", "wait 3", "printer")).isEqualTo("Y\n");
    }

    @ParameterizedTest
    @EnumSource
    void aLoaderOnTapeLoadsUpToTheFirmware(Model model) {
        start(model);
        cpc.session.media().insertBlank(Medium.TAPE);
        put(0x8000, """
                ld c,7 / ld de,&40 / ld hl,&B0FF / call &BCCE / call &BD37 / ld a,1 / call &BC6B
                ld b,0 / ld de,&C000 / call &BC77 / ld hl,&B0FF / call &BC83 / call &BC7A
                ld a,(&B0FF) / call &BD2B / jr $
                """);
        type((model == Model.CPC464 ? "" : "|TAPE:") + "SPEED WRITE 1:POKE &9000,89");
        type("SAVE\"!game\",b,&8000,64,&8000:SAVE\"!data\",b,&9000,1");
        assertThat(cpc.run("rewind", "type RUN\"!", "wait 30", "printer")).isEqualTo("Y\n");
    }

    @ParameterizedTest
    @EnumSource
    void aSplitScreenChangesModeAndBorderInEveryFrame(Model model) {
        start(model);
        put(0x8000, """
                ld hl,block / ld bc,&C100 / ld de,tick / jp &BCE0
                tick: ld hl,count / inc (hl) / ld b,&F5 / in a,(c) / rra / jr nc,later / ld (hl),0
                later: ld a,(hl) / cp 3 / sbc a,a / and 2 / call &BD1C
                ld a,(count) / or &40 / ld bc,&7F10 / out (c),c / out (c),a / ret / count: db 0 / block: ds 9
                """);
        type("CALL &8000:FRAME");
        var machine = cpc.session.machine();
        List<Integer> modes = new ArrayList<>();
        machine.watches().onExecute(0x38, () -> modes.add(machine.gateArray().mode()));
        cpc.run("type FOR i=1 TO 30:PRINT i:NEXT", "wait 0.5");
        String pattern = String.join("", modes.stream().map(String::valueOf).toList());
        assertThat("222000".repeat(60)).contains(pattern);
        assertThat(pattern).hasSizeGreaterThanOrEqualTo(149);
    }

    @ParameterizedTest
    @EnumSource
    void aGameTakesTheMachineOverAndGivesItBack(Model model) {
        start(model);
        put(0x8000, """
                di / exx / push bc / exx / ex af,af' / push af / ld hl,&C9FB / ld (&38),hl
                exx / ld bc,0 / exx / scf / ex af,af' / ei / ld b,20 / wait: halt / djnz wait
                di / pop af / ex af,af' / exx / pop bc / exx
                ld a,&C3 / ld (&38),a / ld hl,%s / ld (&39),hl / ei / ret
                """.formatted(model == Model.CPC464 ? "&B939" : "&B941"));
        type("CALL &8000:t=TIME:CALL &BD19:CALL &BD19:PRINT#8,TIME>t");
        assertThat(cpc.run("printer").strip()).isEqualTo("-1");
    }

    @ParameterizedTest
    @EnumSource
    void theFontIsReadThroughTheAlternateRegisters(Model model) {
        start(model);
        put(0x8000, """
                di / exx / res 2,c / out (c),c / exx / ei / halt / halt / ld hl,&3800+8*131 / ld de,&9000 / ld bc,8 / ldir
                di / exx / set 2,c / out (c),c / exx / ei / ret
                """);
        type("CALL &8000");
        assertThat(cpc.run("dump &9000 8")).isEqualTo("9000: FF FF FF FF 00 00 00 00\n");
    }

    @ParameterizedTest
    @CsvSource({"CPC6128, 4 5 6 7", "CPC664, 7 7 7 7", "CPC464, 7 7 7 7"})
    void banksStaySwitchedThroughInterruptsAndFirmwareCalls(Model model, String found) {
        start(model);
        type("MEMORY &3FFF:FOR b=4 TO 7:OUT &7F00,&C0+b:SOUND 1,9,1:CALL &BD19:PRINT b:POKE &4000,b:NEXT");
        type("FOR b=4 TO 7:OUT &7F00,&C0+b:CALL &BD19:PRINT#8,STR$(PEEK(&4000));:NEXT");
        assertThat(cpc.run("printer").strip()).isEqualTo(found);
    }

    @ParameterizedTest
    @EnumSource
    void aCommandPatchesAnEntryByCopyingIt(Model model) {
        start(model);
        put(0x8000, """
                ld a,&C9 / ld (&8000),a / ld bc,table / ld hl,link / jp &BCD1
                table: dw names / jp echo / jp &BD37 / names: dc "ECHO" / dc "QUIET" / db 0 / link: ds 4
                echo: ld hl,&BB5A / ld de,old / ld bc,3 / ldir / ld a,&C3 / ld (&BB5A),a / ld hl,new / ld (&BB5B),hl / ret
                new: push af / call &BD2B / pop af / old: ds 3
                """);
        type("CALL &8000:CALL &8000:CLS:|ECHO:PRINT\"both\":|QUIET:PRINT\"one\"");
        assertThat(cpc.run("printer", "screen")).isEqualTo("both\nboth\none\nReady\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "&BB00", "&BB03", "&BB48", "&BB4E", "&BB51", "&BBBA", "&BBFF", "&BC00", "&BC02", "&BC65", "&BC6B,0",
                "&BC6E", "&BC71", "&BCA7", "&BD19", "&BD1C,0", "&BD23", "&BD5B"
            })
    void basicGoesOnAfterATidyingCall(String call) {
        start(Model.CPC6128);
        type("10 a$=\"o\"+\"k\":CALL " + call + ":MODE 1:PRINT a$:SOUND 1,9,1:PLOT 0,0:INPUT b:PRINT b*TEST(0,0)");
        cpc.run("type RUN", "ready", "press 7 RETURN", "ready");
        assertThat(cpc.run("screen")).startsWith("ok\n? 7\n 7\nReady\n");
    }

    @ParameterizedTest
    @EnumSource
    void callZeroStartsAfreshAndKeepsTheFreeBytes(Model model) {
        start(model);
        String fresh = cpc.run("screen", "type CLS:PRINT HIMEM;PEEK(&30)", "ready", "screen");
        type("MODE 0:MEMORY 9999:POKE &30,0:POKE &BE80,7:POKE &BF7F,8:POKE &BB5A,201:CALL 0");
        assertThat(cpc.run("screen", "type CLS:PRINT HIMEM;PEEK(&30)", "ready", "screen"))
                .isEqualTo(fresh);
        assertThat(cpc.run("dump &BE80 1", "dump &BF7F 1")).isEqualTo("BE80: 07\nBF7F: 08\n");
    }

    @Test
    void listingsFindTheSystemVariablesOfA6128() {
        start(Model.CPC6128);
        type("x=PEEK(&AC08):MODE 2:WINDOW 1,30,1,20:PEN 1:POKE &B62A,65:k$=INKEY$");
        type("10 PRINT#8,x;k$;:FOR i=1 TO 12:READ a:PRINT#8,\" \";HEX$(PEEK(a));:NEXT"
                + ":DATA 0,6,&30,&160,&BB5B,&BD35,&BD71,&AE64,&B7C3,&B72B,&B72C,&B72F");
        type("GOTO 10");
        assertThat(cpc.run("printer")).isEqualTo(" 1 A 1 91 C7 0 FE 63 14 6F 2 13 1D FF\n");
    }

    @Test
    void freeRamSurvivesAProgramThatUsesEverything() {
        withDisc(Model.CPC6128);
        type("10 POKE &BB5A,201:OPENOUT\"a\":PRINT#9,USING\"#.##\";SIN(1)^2:CLOSEOUT:CAT:|ERA,\"a\":DRAW 99,99");
        type("20 EVERY 1 GOSUB 30:SOUND 7,9,1:SOUND 7,9,1:TAG:PRINT 1;:ORIGIN 0,0,0,9,0,9:FILL 2:END");
        type("30 RETURN");
        int[] free = IntStream.concat(IntStream.range(0x64, 0x170), IntStream.range(0xBE80, 0xBF80))
                .filter(at -> at < 0x95 || at >= 0x145)
                .toArray();
        var memory = cpc.session.machine().memory();
        IntStream.of(free).forEach(at -> memory.setRam(at, 0x5A));
        type("RUN");
        assertThat(cpc.session.programError()).isEmpty();
        assertThat(IntStream.of(free).filter(at -> memory.ram(at) != 0x5A)).isEmpty();
    }

    private void start(Model model) {
        cpc = new TestCpc(CpcOptions.of(model));
        cpc.run("ready");
    }

    private void withDisc(Model model) {
        cpc = new TestCpc(CpcOptions.of(model));
        cpc.session.media().insertBlank(Medium.DISC_A);
        cpc.run("ready");
    }

    private void type(String line) {
        cpc.run("type " + line, "ready");
    }

    private void put(int address, String code) {
        put(address, address, code);
    }

    /** Assembles instructions, separated by " / " or by lines, that are to run at the origin. */
    private void put(int address, int origin, String code) {
        String source = " phase " + origin + "\n " + code.replaceAll(" / |\n", "\n ") + "\n dephase\n";
        byte[] bytes = new Assembler(new Z80Set()).assemble("code", source).bytes();
        for (int i = 0; i < bytes.length; i++) {
            cpc.session.machine().memory().setRam(address + i, bytes[i] & 0xFF);
        }
    }
}
