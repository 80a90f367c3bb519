package typein.runner.cpc.media;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import typein.cpc.media.Amsdos;
import typein.cpc.media.Cdt;
import typein.cpc.media.CpcFile;
import typein.cpc.media.CpmFileSystem;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.DiscName;
import typein.cpc.media.Dsk;
import typein.cpc.media.TapeFiles;
import typein.cpc.storage.TapeDeck;
import typein.cpc.storage.Upd765;
import typein.machine.InputException;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;

/** Damages valid files. Each must then be used or refused in one line, with no other exception. */
@StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
class MutationTest {
    private static final CpcFile PROGRAM = Desk.basic("GAME", "10 PRINT \"x\";1.5:GOTO 10\n20 |DISC:DATA 1,a");
    private static final int HEADERS = 0x600;
    private static final Map<Boolean, byte[]> DISCS = Map.of(true, disc(true), false, disc(false));

    /** One block of each kind that has a length or a count. */
    private static final byte[] RARE_BLOCKS = HexFormat.of()
            .parseHex("5A5854617065211A0114" + "1000000100FF" + "240200" + "130205000001" + "25" + "230100"
                    + "2601000100"
                    + "27" + "1404000800030000010000" + "5F" + "150700000003010000DF" + "2B0100000001" + "32010000"
                    + "1810000000000030570501020000000300" + "00010000"
                    + "191F000000000001000000010102000000020200090000020000040000000308000600" + "40");

    @Property(seed = "765", tries = 150, shrinking = ShrinkingMode.OFF)
    void discs(@ForAll long seed, @ForAll boolean standard) {
        Random random = new Random(seed);
        useOrRefuse(mutate(DISCS.get(standard), HEADERS, random), bytes -> {
            Disc disc = Dsk.read(bytes);
            assertThat(Dsk.read(Dsk.write(disc)).fingerprint()).isEqualTo(disc.fingerprint());
            Autostart.ofDisc("a", "a", disc);
            bang(Dsk.read(bytes), random);
            DiscContents contents = new DiscContents(Dsk.read(bytes));
            contents.items().forEach(MediaFiles.Item::file);
            contents.put("game.bas", new byte[2000], TapeFiles.Speed.BAUD_2000);
            contents.image();
        });
    }

    @Property(seed = "3500", tries = 300, shrinking = ShrinkingMode.OFF)
    void tapes(@ForAll long seed, @ForAll boolean rare) {
        byte[] tape = rare
                ? RARE_BLOCKS
                : TapeFiles.write(List.of(PROGRAM), TapeFiles.Speed.BAUD_2000).image();
        useOrRefuse(mutate(tape, 330, new Random(seed)), bytes -> {
            TapeDeck deck = new TapeDeck();
            deck.insert(Cdt.read(bytes), false);
            deck.setMotor(true, 0);
            deck.read(20_000_000);
            assertThat(deck.progress()).isBetween(0.0, 1.0);
            TapeContents contents = new TapeContents(Cdt.read(bytes));
            contents.put("more", new byte[1], TapeFiles.Speed.BAUD_2000);
            contents.items();
        });
    }

    @Property(seed = "128", tries = 500, shrinking = ShrinkingMode.OFF)
    void filesWithAHeader(@ForAll long seed) {
        byte[] stored = mutate(Amsdos.store(PROGRAM), Integer.MAX_VALUE, new Random(seed));
        if (stored.length > 68) { // Otherwise nearly every mutant would merely have no header.
            int sum = 0;
            for (int i = 0; i < 67; i++) {
                sum += stored[i] & 0xFF;
            }
            stored[67] = (byte) sum;
            stored[68] = (byte) (sum >> 8);
        }
        useOrRefuse(stored, bytes -> {
            Amsdos.file("a", bytes);
            CpcProgram.of(Recogniser.of(new Source("a", bytes)), note -> {}).list();
        });
    }

    /** Sends the controller commands that are nearly right, and takes or gives their data. */
    private static void bang(Disc disc, Random random) {
        Upd765 chip = new Upd765();
        chip.drive(0).insert(disc, false);
        chip.write(0xFA7E, 1, 0);
        long now = 0;
        for (int round = 0; round < 8; round++) {
            int[] command = {random.nextInt(256) & 0xEF, 0, 0, 0, 0xC1 + random.nextInt(9), 2, 0xC9, 0x2A, 0xFF};
            command[random.nextInt(command.length)] = random.nextInt(256);
            for (int value : command) {
                chip.write(0xFB7F, value, now++);
            }
            for (int polls = 0; polls < 5000 && (chip.read(0xFB7E, now) & 0x10) != 0; polls++) {
                now += polls < 4000 ? 30 : 100_000;
                chip.read(0xFB7F, now);
                chip.write(0xFB7F, random.nextInt(256), now);
            }
        }
        Dsk.read(Dsk.write(disc));
    }

    /** Both must be common, or the reader refuses everything or the damage never reaches it. */
    private static void useOrRefuse(byte[] bytes, Consumer<byte[]> use) {
        try {
            use.accept(bytes);
            Statistics.collect("used");
        } catch (InputException e) {
            assertThat(e.getMessage()).isNotBlank().doesNotContain("\n");
            Statistics.collect("refused");
        }
        Statistics.coverage(outcomes -> {
            outcomes.check("used").percentage(share -> share > 10);
            outcomes.check("refused").percentage(share -> share > 2);
        });
    }

    private static byte[] mutate(byte[] valid, int within, Random random) {
        byte[] bytes = valid.clone();
        int[] extremes = {0, 1, 0x7F, 0x80, 0xFF};
        for (int changes = 1 + random.nextInt(12); changes > 0; changes--) {
            // Most of a header is padding, so the fields at the start of each page are favoured.
            int at = random.nextInt(Math.min(within, bytes.length)) & (random.nextBoolean() ? ~0xC0 : ~0);
            bytes[at] = (byte) (random.nextBoolean() ? random.nextInt(256) : extremes[random.nextInt(extremes.length)]);
        }
        return random.nextInt(8) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }

    private static byte[] disc(boolean standard) {
        Disc disc = DiscFormat.DATA.blank();
        List<String> names = List.of("game.bas", "menu.bas");
        names.forEach(name -> new CpmFileSystem(disc).write(DiscName.nearest(name), Amsdos.store(PROGRAM)));
        new CpmFileSystem(disc).write(DiscName.nearest("long"), new byte[17_000]);
        byte[] image = Arrays.copyOf(Dsk.write(disc), 0x100 + 6 * 0x1300);
        image[0x30] = 6;
        if (standard) {
            System.arraycopy(Desk.bytes("MV - CPC"), 0, image, 0, 8);
            image[0x33] = 0x13;
        }
        return image;
    }
}
