package typein.runner.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import typein.assembler.Assembler;
import typein.assembler.z80.Z80Set;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.Dsk;
import typein.cpc.media.Sector;

/** The BIOS, under a stand-in that lies on the disc where CP/M 2.2 does. CP/M itself is not ours to hold. */
class CpmTest {
    private static final int SECTOR_BYTES = 512;

    private static final String BOOT_SECTOR = """
             phase &100
             push bc
             ld hl,typed
             call &BEA4
             pop hl
             inc hl
             inc hl
             inc hl
             jp (hl)
            typed: db 2,"hi"
             dephase
            """;

    /** It echoes three characters into a record, writes that, starts again, and prints the record from the disc. */
    private static final String SYSTEM = """
            CONIN equ &AD09
            CONOUT equ &AD0C
            SELDSK equ &AD1B
            SETTRK equ &AD1E
            SETSEC equ &AD21
            SETDMA equ &AD24
            READ equ &AD27
            WRITE equ &AD2A
             phase &9700
             jp cold
             jp warm
             ds &9A5C-$
            cold: exx
             ld bc,&1234
             exx
             call select
             ld hl,&2000
            .key: push hl
             call CONIN
             pop hl
             ld (hl),a
             inc l
             ld a,l
             cp 3
             jr nz,.key
             ld (hl),0
             ld c,0
             call WRITE
             ld (&8000),a
             ld a,'?'
             ld (&2000),a
             jp 0
            warm: call select
             call READ
             ld (&8001),a
             ld hl,&2000
            .print: ld c,(hl)
             inc l
             push hl
             call CONOUT
             pop hl
             ld a,(hl)
             or a
             jr nz,.print
             exx
             ld (&8002),bc
             exx
             ld c,2
             call SELDSK
             ld (&8004),hl
             jr $
             ds &AC80-$
            select: ld c,0
             ld e,c
             call SELDSK
             ld de,10
             add hl,de
             ld e,(hl)
             inc hl
             ld d,(hl)
             ld hl,13
             add hl,de
             ld c,(hl)
             ld b,0
             call SETTRK
             ld bc,7
             call SETSEC
             ld bc,&2000
             jp SETDMA
             dephase
            """;

    @TempDir
    Path folder;

    @Test
    void aSystemIsLoadedAndUsesTheConsoleAndTheDisc() throws IOException {
        Path file = disc(assemble(SYSTEM));
        TestCpc cpc = new TestCpc();
        cpc.session.open(file);
        cpc.run("wait 8", "press X", "wait 8");

        assertThat(cpc.run("screen")).isEqualTo("hix\n");
        assertThat(cpc.run("dump &8000 6")).isEqualTo("8000: 00 00 34 12 00 00\n");
        assertThat(cpc.run("dump 0 3", "dump 4 4")).isEqualTo("0000: C3 03 AD\n0004: 00 C3 06 9F\n");
        assertThat(cpc.notes).noneMatch(note -> note.contains("-rom"));
        cpc.session.close();
        Disc after = Dsk.read(Files.readAllBytes(file));
        byte[] second = after.track(2, 0).sectors().get(index(after, 2, 0x42)).data();
        assertThat(Arrays.copyOfRange(second, 383, 388)).containsExactly(0xE5, 'h', 'i', 'x', 0);
    }

    @Test
    void aDiscWithNoSystemSaysSo() throws IOException {
        TestCpc cpc = new TestCpc();
        cpc.session.open(disc(new byte[0]));
        assertThat(cpc.run("wait 8", "screen")).contains("Failed to load CP/M");
    }

    private Path disc(byte[] system) throws IOException {
        Disc disc = DiscFormat.SYSTEM.blank();
        write(disc, 0, assemble(BOOT_SECTOR));
        for (int at = 0; at < system.length; at += SECTOR_BYTES) {
            write(disc, 7 + at / SECTOR_BYTES, Arrays.copyOfRange(system, at, at + SECTOR_BYTES));
        }
        return Files.write(folder.resolve("system.dsk"), Dsk.write(disc));
    }

    private static void write(Disc disc, int number, byte[] bytes) {
        int track = number / 9;
        int index = index(disc, track, 0x41 + number % 9);
        Sector.Id id = disc.track(track, 0).sectors().get(index).id();
        disc.writeSector(track, 0, index, new Sector(id, 0, 0, Arrays.copyOf(bytes, SECTOR_BYTES)));
    }

    private static int index(Disc disc, int track, int record) {
        return disc.track(track, 0).sectors().stream()
                .map(sector -> sector.id().r())
                .toList()
                .indexOf(record);
    }

    private static byte[] assemble(String source) {
        return new Assembler(new Z80Set()).assemble("code", source).bytes();
    }
}
