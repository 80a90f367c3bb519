package typein.z80;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the public vectors leave out: interrupts, HALT and chains of prefixes. Times are from Zilog's manual. */
class Z80Test {
    private static final int START = 0x1000;

    private final TestBus bus = new TestBus();
    private final Z80 cpu = new Z80(bus);

    @BeforeEach
    void start() {
        cpu.setPc(START);
        cpu.setSp(0x8000);
        cpu.setIm(1);
        cpu.setIff1(true);
        cpu.setIff2(true);
    }

    private void steps(int count) {
        for (int i = 0; i < count; i++) {
            cpu.step();
        }
    }

    @ParameterizedTest(name = "IM {0} with {1} on the bus")
    @CsvSource({"0, 0xFF, 0x38, 13", "0, 0xD7, 0x10, 13", "1, 0xD7, 0x38, 13", "2, 0xFF, 0x1234, 19"})
    void anInterruptCallsItsHandler(int mode, int vector, int handler, int tStates) {
        cpu.setIm(mode);
        cpu.setI(0x20);
        bus.load(0x20FF, 0x34, 0x12);
        bus.vector = vector;
        cpu.setInterruptLine(true);
        cpu.step();
        assertThat(new long[] {cpu.pc(), cpu.memptr, cpu.tStates(), cpu.r(), bus.word(cpu.sp())})
                .containsExactly(handler, handler, tStates, 1, START);
        assertThat(cpu.iff1() || cpu.iff2()).isFalse();
    }

    @Test
    void noInterruptComesStraightAfterEi() {
        bus.load(START, 0xFB, 0xFB, 0x00, 0x00);
        cpu.setIff1(false);
        cpu.setInterruptLine(true);
        while (cpu.pc() != 0x38) {
            cpu.run(1000, new boolean[0x10000]);
        }
        assertThat(bus.word(cpu.sp())).isEqualTo(START + 3);
    }

    @Test
    void haltRefreshesUntilAnInterruptAndReturnsPastItself() {
        bus.load(START, 0x76);
        steps(5);
        assertThat(new long[] {cpu.tStates(), cpu.r()}).containsExactly(20, 5);
        cpu.setInterruptLine(true);
        cpu.step();
        assertThat(cpu.isHalted()).isFalse();
        assertThat(bus.word(cpu.sp())).isEqualTo(START + 1);
    }

    @Test
    void nmiKeepsIff2ForRetn() {
        bus.load(0x66, 0xED, 0x45);
        cpu.triggerNmi();
        cpu.step();
        assertThat(new long[] {cpu.pc(), cpu.tStates()}).containsExactly(0x66, 11);
        assertThat(new boolean[] {cpu.iff1(), cpu.iff2()}).containsExactly(false, true);
        cpu.step();
        assertThat(cpu.pc()).isEqualTo(START);
        assertThat(cpu.iff1()).isTrue();
    }

    @Test
    void anInterruptAfterLdAiClearsParity() {
        bus.load(START, 0xED, 0x57);
        cpu.step();
        assertThat(cpu.f & Alu.PARITY).isNotZero();
        cpu.setInterruptLine(true);
        cpu.step();
        assertThat(cpu.f & Alu.PARITY).isZero();
    }

    @Test
    void theLastPrefixOfAChainCountsAndNoInterruptSplitsIt() {
        bus.load(START, 0xDD, 0xDD, 0xFD, 0x21, 0x34, 0x12);
        cpu.step();
        cpu.setInterruptLine(true);
        steps(2);
        assertThat(new long[] {cpu.ix(), cpu.iy(), cpu.hl(), cpu.tStates(), cpu.r()})
                .containsExactly(0, 0x1234, 0, 22, 4);
        cpu.step();
        assertThat(bus.word(cpu.sp())).isEqualTo(START + 6);
    }

    @Test
    void edCancelsAnIndexPrefix() {
        bus.load(START, 0xDD, 0xED, 0x6B, 0x00, 0x10);
        cpu.step();
        assertThat(new long[] {cpu.hl(), cpu.ix(), cpu.tStates()}).containsExactly(0xEDDD, 0, 24);
    }

    @Test
    void unusedEdOpcodesDoNothing() {
        int unused = 0;
        for (int opcode = 0; opcode < 0x100; opcode++) {
            if (opcode >> 6 != 1 && !BlockInstructions.includes(opcode)) {
                cpu.reset();
                bus.load(0, 0xED, opcode);
                cpu.step();
                assertThat(new long[] {cpu.pc(), cpu.tStates(), cpu.r(), cpu.af(), cpu.bc(), cpu.hl()})
                        .containsExactly(2, 8, 2, 0xFFFF, 0, 0);
                unused++;
            }
        }
        assertThat(unused).isEqualTo(176);
    }
}
