package typein.firmware.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static typein.cpc.media.Samples.name;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.media.CpmFileSystem;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.Samples;
import typein.cpc.media.Sector;

/** The disc ROM against the controller and the Java file system. The case file disc.txt drives it from BASIC. */
class DiscRomTest {
    private final Bench bench = new Bench();
    private Disc disc = DiscFormat.DATA.blank();

    DiscRomTest() {
        bench.startDiscRom(0xABFF);
        bench.controller.drive(0).insert(disc, false);
    }

    @ParameterizedTest
    @CsvSource({"DATA, 0, 2, 16256", "SYSTEM, 1, 1, 700", "IBM, 0, 3, 17000"})
    void filesGoBothWaysInEveryFormat(DiscFormat format, int drive, int type, int length) {
        disc = format.blank();
        bench.controller.drive(drive).insert(disc, false);
        String place = (char) ('A' + drive) + ":";
        CpcFile file = new CpcFile(place + "IN.X", type, 0x170, 0x1234, Samples.noise(length));
        new CpmFileSystem(disc).write(name("IN.X"), Amsdos.store(file));

        assertThat(bench.load(file.name())).isEqualTo(file);
        assertThat(bench.save(file.named(place + "OUT.X")))
                .as(bench.printed::toString)
                .isTrue();
        assertThat(stored("OUT.X").named(file.name())).isEqualTo(file);
    }

    @Test
    void screenMemoryIsReachedUnderTheRom() {
        CpcFile file = new CpcFile("PIC.BIN", CpcFile.BINARY, 0xC000, 0, Samples.noise(1000));
        assertThat(bench.save(file)).isTrue();
        assertThat(bench.load("PIC.BIN")).isEqualTo(file);
    }

    @Test
    void theWorkspaceMayLieAnywhere() {
        bench.call("JUMP_RESTORE");
        bench.startDiscRom(0x8123);
        bench.poke(0xA700, Samples.noise(0x500));
        assertThat(bench.save(Samples.binary("A.BIN", 10))).isTrue();
        assertThat(bench.load("A.BIN")).isEqualTo(Samples.binary("A.BIN", 10));
        assertThat(bench.peek(0xA700, 0x500)).isEqualTo(Samples.noise(0x500));
    }

    @Test
    void aBinaryWrittenByCharacterGetsItsHeader() {
        byte[] bytes = Samples.noise(2500);
        bench.openOut("chars");
        bench.poke(bench.cpu.hl() + 18, new byte[] {CpcFile.BINARY});
        assertThat(bench.write(bytes) && bench.call("CAS_OUT_CLOSE")).isTrue();
        assertThat(stored("CHARS.BIN").data()).isEqualTo(bytes);
        bench.openIn("chars");
        assertThat(bench.readToEnd()).isEqualTo(bytes);
    }

    @Test
    void theCatalogueIsSortedAndLeftInTheBuffer() {
        CpmFileSystem files = new CpmFileSystem(disc);
        files.write(name("B"), new byte[17000]);
        files.write(name("C"), new byte[1]);
        files.write(name("A.X"), new byte[1]);
        files.makeReadOnly(name("A.X"));
        assertThat(bench.call("CAS_CATALOG", 0, 0, Bench.BUFFER, 0)).isTrue();
        assertThat(bench.printed.toString().replace("\r", "")).isEqualTo("""

                Drive A: user  0

                A       .X  *  1K   C       .      1K
                B       .     17K

                159K free

                """);
        assertThat(bench.peek(Bench.BUFFER + 14, 14)).isEqualTo(Samples.hex("FF 42 20202020202020 202020 11 00"));
    }

    @Test
    void aReadOnlyFileIsNotReplaced() {
        CpmFileSystem files = new CpmFileSystem(disc);
        files.write(name("A.BIN"), new byte[] {1});
        files.makeReadOnly(name("A.BIN"));
        assertThat(bench.save(Samples.binary("A", 5))).isFalse();
        assertThat(bench.a()).isEqualTo(0x96);
        assertThat(bench.printed.toString()).isEqualTo("\r\nA       .BIN is read only\r\n");
        assertThat(stored("A.BIN").data()).containsExactly(1);
    }

    @Test
    void aMissingDiscCanBeRetried() {
        new CpmFileSystem(disc).write(name("A"), new byte[1]);
        bench.controller.drive(0).eject();
        bench.enterOpen("CAS_IN_OPEN", "a", Bench.BUFFER);
        bench.cpc.run(2_000_000);
        assertThat(bench.printed.toString()).isEqualTo("\r\nDrive A: disc missing\r\n\r\nRetry, Ignore or Cancel? ");
        bench.controller.drive(0).insert(disc, false);
        bench.press("R", 0);
        assertThat(bench.finish()).isTrue();
    }

    @Test
    void aProtectedDiscOpensAFileButTakesNoData() {
        bench.controller.drive(0).insert(disc, true);
        assertThat(bench.openOut("d") && bench.call("CAS_OUT_CLOSE"))
                .as("how listings reserve a buffer")
                .isTrue();
        bench.openOut("d");
        bench.enter("CAS_OUT_DIRECT", 2, 0, 1, 0);
        bench.press("C", 1);
        assertThat(bench.finish()).isFalse();
        assertThat(bench.a()).isEqualTo(0xC2);
        assertThat(bench.printed.toString()).startsWith("\r\nDrive A: disc is write protected\r\n");
    }

    @Test
    void sectorCommandsFormatWriteAndRead() {
        bench.command("\u0081", 0xFF, 0, 0, 0);
        bench.command("\u0083", 1, 0, 0, 0);
        for (int i = 0; i < 8; i++) {
            bench.poke(0x4000 + 4 * i, new byte[] {40, 0, (byte) (i + 1), 2});
        }
        assertThat(bench.command("\u0086", 0, 0, 40 << 8, 0x4000)).isTrue();
        bench.poke(0x4000, Samples.noise(512));
        assertThat(bench.command("\u0085", 0, 8, 40 << 8, 0x4000)).isTrue();
        assertThat(bench.command("\u0084", 0, 8, 40 << 8, 0x5000)).isTrue();
        assertThat(bench.cpu.hl()).isEqualTo(0x5000);
        assertThat(bench.peek(0x5000, 512)).isEqualTo(Samples.noise(512));
        assertThat(bench.command("\u0087", 0, 0, 0, 0) && bench.command("\u0088", 0, 0, 0, 0))
                .isTrue();
        assertThat(bench.a()).isEqualTo(0x30);

        bench.command("\u0089", 1, 0, 0, 0);
        assertThat(bench.a()).isEqualTo(16);
        assertThat(bench.command("\u0084", 0, 9, 40 << 8, 0x5000)).isFalse();
        assertThat(bench.a()).isEqualTo(0x44);
        assertThat(bench.printed).isEmpty();
        bench.cpc.run(5_100_000);
        bench.cpc.output(0xFB7F, 4);
        bench.cpc.output(0xFB7F, 0);
        assertThat(bench.controller.read(0xFB7F, bench.cpc.timeMicros()) & 0x20)
                .as("ready, with the motor stopped")
                .isZero();
    }

    @Test
    void aSectorCanBeReadAtTheAddressThatProgramsAssume() {
        new CpmFileSystem(disc).write(name("A"), new byte[1]);
        // LD HL,&5000: RST &18: DW &4007: RET; and then the far address
        bench.poke(0x4000, Samples.hex("210050 DF 0740 C9 66C607"));
        assertThat(bench.call("PCHL_INSTRUCTION", 0, 0xC1, 0, 0x4000)).isTrue();
        assertThat(bench.peek(0x5000, 3)).containsExactly(0, 'A', ' ');
    }

    @Test
    void cpmRunsTheBootSectorWhichCanReadMore() {
        disc = DiscFormat.SYSTEM.blank();
        // LD DE,0: LD C,&46: LD HL,&4000: CALL &BE89: JR $
        List<byte[]> sectors = List.of(Samples.hex("110000 0E46 210040 CD89BE 18FE"), Samples.noise(512));
        for (int i = 0; i < 2; i++) {
            Sector.Id id = disc.track(0, 0).sectors().get(i).id();
            disc.writeSector(0, 0, i, new Sector(id, 0, 0, Arrays.copyOf(sectors.get(i), 512)));
        }
        bench.controller.drive(0).insert(disc, false);
        bench.enterCommand("CPM", 0, 0, 0, 0);
        bench.runTo(0x10B);
        assertThat(bench.peek(0x4000, 512)).isEqualTo(Samples.noise(512));
    }

    @Test
    void aFileIsNotFinishedOnAnotherDisc() {
        bench.openOut("a");
        bench.write(new byte[2049]);
        Disc other = DiscFormat.DATA.blank();
        new CpmFileSystem(other).write(name("KEEP"), Samples.noise(9000));
        int changes = other.changes();
        bench.controller.drive(0).insert(other, false);
        assertThat(bench.call("CAS_OUT_CLOSE")).isFalse();
        assertThat(bench.a()).isEqualTo(0x95);
        assertThat(other.changes()).isEqualTo(changes);
    }

    @Test
    void aFileOutlastsTheMotorAndACatalogue() {
        bench.openOut("a");
        bench.write(new byte[2049]);
        bench.call("CAS_CATALOG", 0, 0, Bench.BUFFER, 0);
        bench.cpc.run(6_000_000);
        assertThat(bench.call("CAS_OUT_CLOSE")).isTrue();
        assertThat(stored("A").data()).isEqualTo(new byte[2049]);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 300, 420, 700, 1000})
    void goingBackIntoASaveHarmsNoLaterFile(int millis) {
        bench.poke(0x4000, Samples.noise(5000));
        bench.openOut("first");
        bench.enter("CAS_OUT_DIRECT", CpcFile.BINARY, 0, 5000, 0x4000);
        bench.cpc.run(millis * 1000L);
        byte[] state = bench.cpc.saveState();
        bench.finish();
        bench.call("CAS_OUT_ABANDON");
        CpcFile later = Samples.binary("LATER.BIN", 6000);
        bench.save(later);

        bench.cpc.restoreState(state);
        bench.poke(0xBE78, new byte[] {-1}); // no questions
        if (bench.finish() && bench.call("CAS_OUT_CLOSE")) {
            assertThat(stored("FIRST.BIN").data()).isEqualTo(Samples.noise(5000));
        }
        assertThat(stored("LATER.BIN")).isEqualTo(later);
    }

    private CpcFile stored(String name) {
        return Amsdos.file(name, new CpmFileSystem(disc).read(name(name)));
    }
}
