package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.media.CpcFile;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;
import typein.cpc.storage.TapeDeck;
import typein.machine.state.State;
import typein.z80.Z80;

/** A machine that is watched at every instruction skips nothing, and so is the reference. */
class WaitLoopTest {
    /** Sets the PPI up, starts the motor, and then for ever stores at HL how many passes each pulse took. */
    private static final String TIMING_PULSES =
            "0182F7ED49" + "0110F6ED49" + "210080" + "0600" + "04280B3EF5DB00A9F20F00" + "792F4F" + "7023CBB4CBFC18E8";

    private static final List<CpcFile> FILES = List.of(CpcFile.ascii("A", new byte[] {1, 2, 3}));

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTapeIsTimedAsIfEveryPassWereRun(boolean patient) {
        Tape tape = patient ? TapeFiles.writeForDeck(FILES) : TapeFiles.write(FILES, TapeFiles.Speed.BAUD_1000);
        Cpc quick = listening(tape);
        Cpc slow = listening(tape);
        slow.watches().onEveryInstruction(() -> {});
        Random slices = new Random(1);
        while (quick.timeMicros() < (patient ? 2_000_000 : 5_000_000)) {
            int micros = 1 + slices.nextInt(3000);
            quick.run(micros);
            slow.run(micros);
            assertThat(quick.cpu().af()).isEqualTo(slow.cpu().af());
        }
        assertThat(quick.cpu().hl()).as("pulses were heard").isGreaterThan(0x8200);
        assertThat(Arrays.mismatch(quick.saveState(), slow.saveState())).isEqualTo(-1);
    }

    @Test
    void watchesSeeEveryPass() {
        Cpc cpc = listening(Tape.blank());
        int[] seen = new int[2];
        Watches.Handle ports = cpc.watches().onPort((port, value, write) -> seen[0]++);
        cpc.run(1300);
        ports.remove();
        cpc.watches().onExecute(0x12, () -> seen[1]++);
        cpc.run(1300);
        assertThat(seen[0]).isBetween(105, 110);
        assertThat(seen[1]).isBetween(105, 110);
    }

    @Test
    void aWatchSeesItsPlaceInARowOfNops() {
        Cpc cpc = new Cpc(new CpcConfig(Model.CPC464, 0, new byte[0x8000], Map.of()));
        long[] seenAt = new long[1];
        cpc.watches().onExecute(40, () -> seenAt[0] = cpc.timeMicros());
        cpc.run(100);
        assertThat(seenAt[0]).isEqualTo(40);
    }

    /** Each round turns the loop's DEC E into INC E or back, and adds R to D. */
    @Test
    void aLoopThatHasBeenRewrittenIsNotRecalled() {
        byte[] code = HexFormat.of().parseHex("1E40" + "1D20FD" + "3A0280EE01320280" + "ED5F8257" + "18ED");
        Cpc quick = listening(Tape.blank());
        Cpc slow = listening(Tape.blank());
        slow.watches().onEveryInstruction(() -> {});
        for (Cpc cpc : List.of(quick, slow)) {
            for (int i = 0; i < code.length; i++) {
                cpc.memory().write(0x8000 + i, code[i]);
            }
            cpc.cpu().setPc(0x8000);
            cpc.run(20_000);
        }
        assertThat(State.save("Z80", 1, quick.cpu())).isEqualTo(State.save("Z80", 1, slow.cpu()));
    }

    /** Short loops of any opcodes, most of them of the kinds that a wait may hold. */
    @Test
    void randomLoopsEndAsIfEveryPassWereRun() {
        byte[] likely = HexFormat.of().parseHex("000405050C0D14151C1D3C3D3D1F170F7847794FA9B7B880883F");
        Random random = new Random(21);
        byte[] rom = new byte[0x8000];
        for (int trial = 0; trial < 60; trial++) {
            ByteBuffer code = ByteBuffer.wrap(rom);
            while (code.position() < 0x3F00) {
                int head = code.position();
                code.put(new byte[] {0x06, (byte) 0xF5}, 0, 2 * random.nextInt(2));
                int loop = code.position();
                for (int count = random.nextInt(4); count > 0; count--) {
                    code.put(likely[random.nextInt(likely.length)]);
                }
                code.put(HexFormat.of()
                        .parseHex(List.of("", "", "ED78", "3EF5DB00").get(random.nextInt(4))));
                code.put(likely, random.nextInt(likely.length), random.nextInt(2));
                if (code.position() > head && random.nextBoolean()) {
                    code.put((byte) (0xC2 | random.nextInt(8) << 3)).putShort(Short.reverseBytes((short) loop));
                } else {
                    code.put((byte) (0x10 + 8 * random.nextInt(6))).put((byte) (loop - code.position() - 1));
                }
            }
            compareFromManyPlaces(rom, random);
        }
    }

    private static void compareFromManyPlaces(byte[] rom, Random random) {
        CpcConfig config = new CpcConfig(Model.CPC464, 0, rom, Map.of());
        Cpc quick = new Cpc(config);
        Cpc slow = new Cpc(config);
        slow.watches().onEveryInstruction(() -> {});
        for (Cpc cpc : List.of(quick, slow)) {
            for (int register = 0; register < Rig.STANDARD_CRTC.length; register++) {
                cpc.output(0xBC00, register);
                cpc.output(0xBD00, Rig.STANDARD_CRTC[register]);
            }
        }
        for (int place = 0; place < 100; place++) {
            int[] values = random.ints(5).toArray();
            for (Cpc cpc : List.of(quick, slow)) {
                Z80 cpu = cpc.cpu();
                cpu.wake();
                cpu.setPc(Math.floorMod(values[0], 0x3E00));
                cpu.setAf(values[1]);
                cpu.setBc(values[2]);
                cpu.setDe(values[3]);
                cpc.run(1 + (values[4] & 0x7FF));
            }
            assertThat(State.save("Z80", 1, quick.cpu())).isEqualTo(State.save("Z80", 1, slow.cpu()));
        }
    }

    private static Cpc listening(Tape tape) {
        TapeDeck deck = new TapeDeck();
        deck.insert(tape, false);
        byte[] rom = Arrays.copyOf(HexFormat.of().parseHex(TIMING_PULSES), 0x8000);
        Cpc cpc = new Cpc(new CpcConfig(Model.CPC464, 0, rom, Map.of()), deck, List.of());
        for (int register = 0; register < Rig.STANDARD_CRTC.length; register++) {
            cpc.output(0xBC00, register);
            cpc.output(0xBD00, Rig.STANDARD_CRTC[register]);
        }
        return cpc;
    }
}
