package typein.hp.saturn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.assembler.Assembler;
import typein.assembler.saturn.SaturnSet;
import typein.hp.panel.Annunciator;
import typein.hp.panel.Key;

/** What the step vectors leave out. Expected values follow from the description of Emu42 1.32's chip. */
class SacajaweaTest {
    private static final String COUNT_AND_RETURN = "b=b+1 a | rti";
    private static final String START_TIMER = "d0=(5) &243FA | lc(6) 99 | dat0=c 6 | d0=(5) &2430F | ";

    private Sacajawea chip;

    /** Runs a program, written with bars between its lines, until it idles in a loop at its end. */
    private void run(String program, String handler) {
        String source = "section rom,0,&8000 | goto start | org 15 | " + handler + " | start: " + program
                + " | idle: goto idle";
        byte[] packed = new Assembler(new SaturnSet())
                .assemble("test", source.replace('|', '\n'))
                .bytes();
        byte[] rom = new byte[Sacajawea.ROM_NIBBLES];
        for (int i = 0; i < rom.length; i++) {
            rom[i] = (byte) (packed[i / 2] >> 4 * (i % 2) & 15);
        }
        chip = new Sacajawea(rom);
        pass(2000);
    }

    private void run(String program) {
        run(program, COUNT_AND_RETURN);
    }

    private void pass(long cycles) {
        chip.runTo(chip.cycles() + cycles);
    }

    private void set(Key key, boolean down) {
        chip.setKey(Wiring.outLine(key), Wiring.inMask(key), down);
        pass(2000);
    }

    private long register(int register) {
        return chip.cpu.alu.registers[register];
    }

    private long interruptCount() {
        return register(Alu.B);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            RAM keeps its last nibble    ; d0=(5) &203FF | la(2) &75 | dat0=a b | c=dat0 b            ; 5
            ROM ignores a write          ; d0=(5) 0 | dat0=c 1 | c=dat0 1                             ; 6
            the gap after the LCD        ; d0=(5) &24087 | la(2) &77 | dat0=a b | c=dat0 b            ; 7
            the gap before the timer     ; d0=(5) &243F8 | c=dat0 3                                   ; 33
            display control bit 0        ; d0=(5) &24301 | la(3) &FFF | dat0=a x | c=dat0 x           ; EFF
            RST reads once               ; d0=(5) &24309 | c=dat0 1 | csl a | c=dat0 1                ; 10
            GRAM reads once              ; d0=(5) &24308 | la(1) 15 | dat0=a 1 | c=dat0 1 | csl a | c=dat0 1 ; C4
            plain storage                ; d0=(5) &2430A | la(5) &12345 | dat0=a a | c=dat0 a         ; 12345
            the CRC takes a nibble       ; d1=(5) &24304 | la(4) &8000 | dat1=a 4 | d0=(5) 0 | a=dat0 1 | c=dat1 4 ; F80D
            C=ID                         ; c=c-1 w | c=id                                             ; FFFFFFFFFFF00000
            bus commands do nothing      ; lc(1) 7 | uncnfg | config | reset | buscb | buscc | buscd  ; 7
            R5 is R1                     ; la(1) 9 | dn 1,0,5 | c=r1                                  ; 9
            undefined opcodes are skipped; dn 8,0,8,1,7, 8,1,9,15,9, 8,1,8,15,4,0, 8,1,10,15,7,0, 8,1,11,0 | c=c+1 a ; 1
            adding to a digit above 9    ; setdec | lc(2) &0C | la(2) &01 | c=c+a b                   ; 5
            subtracting a digit above 9  ; setdec | lc(1) 0 | la(1) 15 | c=c-a p                      ; 3
            complementing a digit above 9; setdec | lc(1) 12 | c=-c-1 p                               ; 5
            """)
    void leavesInC(String name, String program, String expected) {
        run(program);
        assertThat(register(Alu.C)).isEqualTo(Long.parseUnsignedLong(expected, 16));
    }

    @Test
    void outCsChangesOnlyTheLowLines() {
        run("lc(3) &123 | out=c | lc(3) &FF5 | out=cs");
        assertThat(chip.interrupts.out()).isEqualTo(0x125);
    }

    @Test
    void theCrcTableEqualsTheShiftRegister() {
        for (int start = 0; start < 0x10000; start += 7) {
            int nibble = start % 16;
            int crc = start;
            for (int bit = 3; bit >= 0; bit--) {
                crc = (crc << 1 & 0xFFFF | nibble >> bit & 1) ^ (crc >= 0x8000 ? 0x6801 : 0);
            }
            assertThat(Crc.next(start, nibble)).isEqualTo(crc);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "SQRT,20,40",
        "SIGMA,01,40",
        "SIN,04,20",
        "ENTER,10,10",
        "SWAP,08,10",
        "BACK,01,10",
        "XEQ,20,08",
        "SEVEN,08,08",
        "DOWN,20,04",
        "SIX,02,04",
        "SHIFT,20,02",
        "MINUS,01,02",
        "ZERO,08,01",
        "RUN,02,01"
    })
    void aKeyJoinsOneOutLineToOneInLine(Key key, String out, String in) {
        run("intoff | again: lc(3) &" + out + " | out=c | a=in | lc(3) &3F-&" + out + " | out=c | c=in | d=c a"
                + " | goto again");
        set(key, true);
        assertThat(register(Alu.A)).isEqualTo(Integer.parseInt(in, 16));
        assertThat(register(Alu.D)).isZero();
    }

    @Test
    void shutdnSleepsUntilAKeyOnADrivenLine() {
        run("intoff | lc(3) 1 | out=c | shutdn | d=d+1 a");
        set(Key.SQRT, true);
        assertThat(chip.interrupts.isAsleep()).isTrue();
        set(Key.PLUS, true);
        assertThat(register(Alu.D)).isOne();
        assertThat(interruptCount()).isZero();
    }

    @Test
    void shutdnDoesNotSleepWhileAKeyIsDown() {
        run("intoff | lc(3) 1 | out=c | shutdn | shutdn | d=d+1 a");
        set(Key.PLUS, true);
        assertThat(register(Alu.D)).isOne();
    }

    @Test
    void aKeyInterruptsOncePerPressWhileTheTimerRuns() {
        run(START_TIMER + "lc(1) 1 | dat0=c 1 | lc(3) &3F | out=c");
        set(Key.ONE, true);
        set(Key.TWO, true);
        assertThat(interruptCount()).isOne();
        set(Key.ONE, false);
        set(Key.TWO, false);
        set(Key.ONE, true);
        assertThat(interruptCount()).isEqualTo(2);
    }

    @Test
    void withTheTimerStoppedOnlyAnInInstructionSeesAKey() {
        run("lc(3) &3F | out=c | wait: ?st=0 0 goyes wait | c=in");
        set(Key.ONE, true);
        assertThat(interruptCount()).isZero();
        chip.cpu.status = 1;
        pass(100);
        assertThat(interruptCount()).isOne();
    }

    @Test
    void aKeySeenUnderIntoffInterruptsAtInton() {
        run("intoff | lc(3) &3F | out=c | shutdn | c=b a | d=c a | inton");
        set(Key.ONE, true);
        assertThat(register(Alu.D)).isZero();
        assertThat(interruptCount()).isOne();
    }

    @Test
    void rsiTakesAHeldKeyAsNew() {
        run("lc(3) &3F | out=c | shutdn | rsi");
        set(Key.ONE, true);
        assertThat(interruptCount()).isEqualTo(2);
    }

    @Test
    void rsiInTheHandlerInterruptsAgainAtRti() {
        run("lc(3) &3F | out=c | shutdn", "b=b+1 a | ?st=1 0 goyes leave | st=1 0 | rsi | leave: rti");
        set(Key.ONE, true);
        assertThat(interruptCount()).isEqualTo(2);
    }

    @Test
    void onCannotBeMaskedAndInterruptsForAsLongAsItIsDown() {
        run("intoff | shutdn");
        set(Key.C, true);
        set(Key.C, false);
        long count = interruptCount();
        pass(2000);
        assertThat(interruptCount()).isEqualTo(count).isGreaterThan(50);
    }

    @Test
    void nothingInterruptsTheHandler() {
        run("shutdn", "b=b+1 a | stay: c=in | goto stay");
        set(Key.C, true);
        assertThat(interruptCount()).isOne();
        assertThat(register(Alu.C)).isEqualTo(0x8000);
    }

    @Test
    void theTimerWakesAfterItsCountAndClearsWke() {
        run(START_TIMER + "lc(1) 5 | dat0=c 1 | shutdn | a=dat0 1 | d0=(5) &243FA | c=dat0 6");
        chip.runTo(100 * Timer.CYCLES_PER_TICK - 1);
        assertThat(chip.interrupts.isAsleep()).isTrue();
        pass(100);
        assertThat(register(Alu.A)).isEqualTo(Timer.SRQ | Timer.RUN);
        assertThat(register(Alu.C)).isEqualTo(0xFFFFFF);
        assertThat(interruptCount()).isZero();
    }

    @Test
    void theTimerInterruptsUntilItIsWritten() {
        run(
                START_TIMER + "lc(1) 3 | dat0=c 1",
                "b=b+1 a | sreq? | d=c p | lc(5) 3 | ?b<c a goyes leave | d0=(5) &243FF | dat0=c 1 | leave: rti");
        pass(20_000);
        assertThat(interruptCount()).isEqualTo(3);
        assertThat(register(Alu.D)).as("SREQ?").isOne();
        assertThat(chip.cpu.hardwareStatus()).as("SR").isEqualTo(4);
        assertThat(chip.timer.control()).isEqualTo(Timer.INT | Timer.RUN);
    }

    @Test
    void withoutWkeTheTimerLeavesTheCpuAsleep() {
        run(START_TIMER + "lc(1) 3 | dat0=c 1 | shutdn");
        pass(20_000);
        assertThat(chip.interrupts.isAsleep()).isTrue();
        assertThat(interruptCount()).isZero();
    }

    @Test
    void shutdnDoesNotSleepPastAnAlarm() {
        run(START_TIMER + "lc(1) 5 | dat0=c 1 | wait: sreq? | ?c=0 p goyes wait | shutdn | d=d+1 a");
        pass(20_000);
        assertThat(register(Alu.D)).isOne();
        assertThat(chip.timer.has(Timer.WKE)).isFalse();
    }

    @Test
    void gramWithEgramResetsTheChipWhichKeepsRamAndSleeps() {
        run("d0=(5) &20000 | c=dat0 a | c=c+1 a | dat0=c a | d0=(5) &24308 | lc(2) &88 | dat0=c b");
        assertThat(chip.interrupts.isAsleep()).isTrue();
        assertThat(chip.cpu.pc).isZero();
        assertThat(chip.ram[0]).isOne();
        assertThat(chip.fetch(0x24309)).isOne();
    }

    @ParameterizedTest
    @CsvSource({"20010,true", "20011,false"})
    void anInInstructionAtAnOddRamAddressIsStuck(String address, boolean goesOn) {
        run("d0=(5) &" + address + " | lc(5) &10208 | dat0=c a | gosbvl &" + address + " | d=d+1 a");
        assertThat(register(Alu.D)).isEqualTo(goesOn ? 1 : 0);
    }

    @Test
    void theLcdShowsColumnsThroughTheRowMasksWhileItIsOn() {
        String draw = "d0=(5) &24078 | lc(16) &8040201008040102 | dat0=c w"
                + " | d0=(5) &24000 | lc(16) &8000008000000081 | dat0=c w";
        run(draw);
        assertThat(chip.lcdColumn(0)).isZero();
        run(draw + " | d0=(5) &24303 | lc(1) 8 | dat0=c 1");
        assertThat(chip.lcdColumn(0)).isEqualTo(0x82);
        assertThat(Wiring.lcd(chip).minus()).isTrue();
        assertThat(Wiring.lcd(chip).cells().get(0).point()).isTrue();
        assertThat(Wiring.lcd(chip).annunciators()).containsExactly(Annunciator.SHIFT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            0F;RTI
            802;A=IN
            807;SHUTDN
            8080;INTON
            80810;RSI
            808F;INTOFF
            80E;SREQ?
            80817;DN &8,&0,&8,&1,&7
            81B0;DN &8,&1,&B,&0
            105;DN &1,&0,&5
            """)
    void disassemblesWhatTheVectorsLeaveOut(String nibbles, String text) {
        assertThat(Disassembler.disassemble(i -> Character.digit(nibbles.charAt(i), 16), 0, i -> Optional.empty()))
                .isEqualTo(new Disassembler.Line(text, nibbles.length()));
    }
}
