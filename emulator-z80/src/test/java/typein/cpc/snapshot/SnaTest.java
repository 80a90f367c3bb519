package typein.cpc.snapshot;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.Cpc;
import typein.cpc.CpcConfig;
import typein.cpc.Model;
import typein.machine.InputException;

/** Files are built here byte by byte from the published layout, not by the writer under test. */
class SnaTest {
    private static final int BANK = 0x10000;

    private final Cpc cpc = machine(Model.CPC6128);

    private static Cpc machine(Model model) {
        return new Cpc(new CpcConfig(model, 1, new byte[0x8000], Map.of()));
    }

    private static byte[] file(int version, int kilobytes) {
        byte[] file = new byte[0x100 + kilobytes * 1024];
        System.arraycopy("MV - SNA".getBytes(US_ASCII), 0, file, 0, 8);
        file[0x10] = (byte) version;
        put(file, 0x11, "0102 0304 0506 0708 89 0A 01 01 0B0C 0D0E 0F90 0080 01 1112 1314 1516 1718");
        put(file, 0x2E, "03 000102030405060708090A0B0C0D0E0F1A 8D 00");
        put(file, 0x42, "0C 3F282E8E2600191E000700003000 00000000 07 55003782 08 0102030405060738090A0B0C0D0E0000");
        file[0x6B] = (byte) kilobytes;
        file[0x6C] = (byte) (kilobytes >> 8);
        file[0x6D] = 2;
        put(file, 0xA4, "01 00000000 05 00 0A 03 00 00 00 0000 00 21 00");
        return file;
    }

    private static void put(byte[] file, int offset, String hex) {
        byte[] bytes = hex(hex);
        System.arraycopy(bytes, 0, file, offset, bytes.length);
    }

    private static byte[] hex(String text) {
        return HexFormat.of().parseHex(text.replace(" ", ""));
    }

    private static byte[] withChunk(byte[] file, String name, byte[] data) {
        return ByteBuffer.allocate(file.length + 8 + data.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(file)
                .put(name.getBytes(US_ASCII))
                .putInt(data.length)
                .put(data)
                .array();
    }

    /** 11, E5, 22 22 22, and zeros to the end of the bank. */
    private static byte[] packedBank() {
        return hex("11 E500 E50322" + "E5FF00".repeat(256) + "E5FB00");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyChipGetsItsRegisters(int version) {
        byte[] file = file(version, 64);
        file[0x100 + 0x8000] = 0x76;
        Sna.parse(file).applyTo(cpc);

        var cpu = cpc.cpu();
        assertThat(new int[] {cpu.af(), cpu.bc(), cpu.de(), cpu.hl(), cpu.r(), cpu.i(), cpu.ix(), cpu.iy(), cpu.sp()})
                .containsExactly(0x0201, 0x0403, 0x0605, 0x0807, 0x89, 0x0A, 0x0C0B, 0x0E0D, 0x900F);
        assertThat(new int[] {cpu.pc(), cpu.im(), cpu.altAf(), cpu.altBc(), cpu.altDe(), cpu.altHl()})
                .containsExactly(0x8000, 1, 0x1211, 0x1413, 0x1615, 0x1817);
        assertThat(cpu.iff1() && cpu.iff2()).isTrue();
        assertThat(cpc.memory().read(0x8000)).isEqualTo(0x76);
        assertThat(cpc.memory().isLowerRomOn() || cpc.memory().isUpperRomOn()).isFalse();
        assertThat(cpc.memory().upperRom()).isEqualTo(7);
        var gateArray = cpc.gateArray();
        assertThat(new int[] {gateArray.selectedPen(), gateArray.ink(15), gateArray.ink(16), gateArray.mode()})
                .containsExactly(3, 15, 0x1A, 1);
        assertThat(new int[] {
                    cpc.crtc().selected(), cpc.crtc().register(2), cpc.crtc().register(12)
                })
                .containsExactly(12, 46, 0x30);
        assertThat(new int[] {
                    cpc.ppi().register(0),
                    cpc.ppi().register(2),
                    cpc.psg().selected(),
                    cpc.psg().register(7)
                })
                .containsExactly(0x55, 0x37, 8, 0x38);
        assertThat(cpc.crtc().counters().row()).isEqualTo(version == 3 ? 10 : 0);
        assertThat(gateArray.interrupt().lines()).isEqualTo(version == 3 ? 33 : 0);
    }

    @Test
    void whatIsReadIsWrittenBack() {
        byte[] file = file(3, 128);
        byte[] ram = new byte[2 * BANK];
        new Random(1).nextBytes(ram);
        System.arraycopy(ram, 0, file, 0x100, ram.length);
        Sna.parse(file).applyTo(cpc);

        byte[] written = Sna.write(cpc);

        System.arraycopy(written, 0xE0, file, 0xE0, 0x20); // the creator's name
        assertThat(written).isEqualTo(file);
    }

    @Test
    void aHaltedProgramGoesOnInStepWithTheOriginal() {
        byte[] file = file(3, 128);
        put(file, 0x100 + 0x38, "FB C9"); // EI, RET
        put(file, 0x100 + 0x8000, "76 23 22 00 C0 18 F9"); // HALT, INC HL, LD (&C000),HL, and again
        Sna.parse(file).applyTo(cpc);
        cpc.run(50_000);
        Cpc copy = machine(Model.CPC6128);
        Sna.parse(Sna.write(cpc)).applyTo(copy);

        cpc.run(100_000);
        copy.run(100_000);

        assertThat(cpc.cpu().hl())
                .isGreaterThan(0x0807 + 40)
                .isEqualTo(copy.cpu().hl());
        assertThat(copy.memory().copyRam()).isEqualTo(cpc.memory().copyRam());
        assertThat(copy.picture().pixels()).isEqualTo(cpc.picture().pixels());
    }

    @ParameterizedTest(name = "flags {0}, delay {1}")
    @CsvSource({"01, 02, 2", "01, 01, 1", "00, 01, 1", "00, 02, 0"})
    void aVsyncDelayCountsOnlyIfAVsyncCanHaveStartedIt(String flags, String delay, int pending) {
        byte[] file = file(3, 64);
        put(file, 0xB0, flags + "00" + delay);
        Sna.parse(file).applyTo(cpc);
        assertThat(cpc.gateArray().vsyncDelay()).isEqualTo(pending);
    }

    @Test
    void memoryComesFromChunksPackedOrRaw() {
        byte[] raw = new byte[BANK];
        raw[0] = (byte) 0xE5;
        byte[] file =
                withChunk(withChunk(withChunk(file(3, 0), "REMU", new byte[3]), "MEM1", raw), "MEM0", packedBank());
        Sna.parse(file).applyTo(cpc);

        byte[] ram = cpc.memory().copyRam();
        assertThat(Arrays.copyOf(ram, 6)).isEqualTo(hex("11 E5 22 22 22 00"));
        assertThat(ram[BANK]).isEqualTo((byte) 0xE5);
    }

    @Test
    void textAfterTheMemoryIsIgnored() {
        byte[] file = Arrays.copyOf(file(3, 64), 0x100 + BANK + 20);
        Arrays.fill(file, 0x100 + BANK, file.length, (byte) 'x');
        assertThat(Sna.parse(file).notes()).isEmpty();
    }

    @Test
    void itTellsWhatMachineItWants() {
        byte[] file = file(3, 128);
        file[0x6D] = 0;
        assertThat(Sna.parse(file).model()).contains(Model.CPC464);
        assertThat(Sna.parse(file).crtcType()).hasValue(1);
        assertThat(Sna.parse(file(1, 64)).model()).isEmpty();
        assertThat(Sna.parse(file(2, 64)).crtcType()).isEmpty();

        file[0x100 + BANK] = 1;
        assertThat(Sna.parse(file).model()).contains(Model.CPC6128);
        assertThatThrownBy(() -> Sna.parse(file).applyTo(machine(Model.CPC464))).hasMessageContaining("--model 6128");
    }

    @Test
    void missingHardwareIsNoted() {
        byte[] file = withChunk(file(3, 64), "MEM4", packedBank());
        file[0xA4] = 4;
        assertThat(Sna.parse(file).notes()).hasSize(2).anyMatch(note -> note.contains("CRTC type 4"));
        file[0x6D] = 4;
        assertThat(Sna.parse(file).notes()).anyMatch(note -> note.contains("Plus"));
    }

    @ParameterizedTest
    @CsvSource({"0010, 89, true", "0010, 85, false", "00C0, 85, true", "00C0, 89, false", "0080, 81, false"})
    void insideARomMeansThatItIsMappedAtPc(String pc, String switches, boolean inside) {
        byte[] file = file(2, 64);
        put(file, 0x23, pc);
        put(file, 0x40, switches);
        assertThat(Sna.parse(file).isInsideRom()).isEqualTo(inside);
        assertThat(Sna.parse(file).mayNeedOtherRoms(cpc)).isEqualTo(inside);
    }

    @Test
    void onlyAnotherRomIsWarnedOf() {
        Sna own = Sna.parse(Sna.write(cpc));
        byte[] otherRom = new byte[0x8000];
        otherRom[0] = 1;
        assertThat(own.mayNeedOtherRoms(cpc)).isFalse();
        assertThat(own.mayNeedOtherRoms(new Cpc(new CpcConfig(Model.CPC6128, 0, otherRom, Map.of()))))
                .isTrue();

        byte[] inRamUnderFirmware = file(2, 64);
        put(inRamUnderFirmware, 0x100 + 0x38, "C3 41 B9");
        assertThat(Sna.parse(inRamUnderFirmware).mayNeedOtherRoms(cpc)).isTrue();
    }

    @Test
    void brokenFilesSayWhatIsWrong() {
        byte[] packed = withChunk(file(3, 0), "MEM0", packedBank());
        Map.of(
                        "inside its header", Arrays.copyOf(file(3, 64), 100),
                        "version 9", file(9, 64),
                        "promises 65536 bytes", Arrays.copyOf(file(2, 64), 5000),
                        "less than any CPC", file(2, 16),
                        "holds no memory", file(3, 0),
                        "runs past the end", Arrays.copyOf(packed, packed.length - 1),
                        "more than 64K", withChunk(file(3, 0), "MEM0", hex("E5FF00".repeat(258))),
                        "less than 64K", withChunk(file(3, 0), "MEM0", hex("E5FF00")),
                        "middle of a run", withChunk(file(3, 0), "MEM0", hex("E5FF")),
                        "not a CPC snapshot", new byte[49_179])
                .forEach((reason, file) -> assertThatThrownBy(() -> Sna.parse(file))
                        .isInstanceOf(InputException.class)
                        .hasMessageContaining(reason));
    }

    @Property(seed = "4", tries = 300)
    void aMutatedFileRunsOrIsRefusedInOneLine(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] file =
                random.nextBoolean() ? file(1 + random.nextInt(3), 64) : withChunk(file(3, 0), "MEM0", packedBank());
        for (int changes = 1 + random.nextInt(30); changes > 0; changes--) {
            file[8 + random.nextInt(random.nextInt(8) == 0 ? file.length - 8 : 0x108)] = (byte) random.nextInt();
        }
        try {
            Sna.parse(random.nextInt(8) == 0 ? Arrays.copyOf(file, random.nextInt(file.length)) : file)
                    .applyTo(cpc);
        } catch (InputException e) {
            assertThat(e.getMessage()).doesNotContain("\n").contains("; ");
            return;
        }
        cpc.run(25_000);
        assertThat(cpc.timeMicros()).isBetween(25_000L, 25_010L);
        assertThat(cpc.picture().pixels()).hasSize(768 * 272);
    }
}
