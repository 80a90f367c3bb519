package typein.cpc.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static typein.cpc.media.Samples.name;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.machine.InputException;

class DiscFormatTest {
    @ParameterizedTest
    @CsvSource({"DATA, 178, 194816", "SYSTEM, 169, 194816", "IBM, 154, 174336"})
    void blankDiscsHaveThePublishedSizes(DiscFormat format, int free, int bytes) {
        byte[] image = Dsk.write(format.blank());
        CpmFileSystem files = new CpmFileSystem(Dsk.read(image));
        assertThat(image).hasSize(bytes);
        assertThat(files.format()).isEqualTo(format);
        assertThat(files.freeKilobytes()).isEqualTo(free);
    }

    /** The expected bytes are those that the original disc ROM writes in the case disc-sectors-directory-and-header. */
    @Test
    void anEntryAndAHeaderAreTheOriginals() {
        Disc disc = DiscFormat.DATA.blank();
        byte[] stored = Amsdos.store(new CpcFile("name.bin", CpcFile.BINARY, 0xC000, 0xC001, new byte[2000]));
        new CpmFileSystem(disc).write(name("name.bin"), stored);
        assertThat(disc.track(0, 0).sectors().get(0).data())
                .startsWith(Samples.hex("00 4E414D4520202020 42494E 00 00 00 11 02 03 04 00"));
        assertThat(Arrays.copyOfRange(stored, 64, 69)).isEqualTo(Samples.hex("D0 07 00 AB 05"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 127, 128, 129, 1024, 16384, 16385, 178 * 1024})
    void anyBytesComeBack(int length) {
        byte[] bytes = Samples.noise(length);
        Arrays.fill(bytes, 0, Math.min(length, 100), (byte) 0);
        Arrays.fill(bytes, Math.max(0, length - 2), length, CpcFile.END_OF_TEXT);
        Disc disc = DiscFormat.DATA.blank();
        new CpmFileSystem(disc).write(name("3:f"), bytes);
        assertThat(new CpmFileSystem(Dsk.read(Dsk.write(disc))).read(name("3:F")))
                .isEqualTo(bytes);
    }

    @Test
    void aFileThatDoesNotFitChangesNothing() {
        Disc disc = DiscFormat.IBM.blank();
        assertThatThrownBy(() -> new CpmFileSystem(disc).write(name("big"), new byte[154 * 1024 + 1]))
                .hasMessageContaining("no room for BIG");
        assertThat(disc.changes()).isZero();
    }

    @Test
    void aStandardImageStaysStandardAndKeepsItsTrailer() {
        byte[] image = Arrays.copyOf(Dsk.write(DiscFormat.DATA.blank()), 194_816 + 5);
        Bytes.put(image, 0, "MV - CPCEMU / 12 May 97 20:00");
        Bytes.put(image, 0x32, 2, 0x1300);
        Bytes.put(image, 194_816, "notes");
        Disc disc = Dsk.read(image);
        new CpmFileSystem(disc).write(name("a"), new byte[1]);
        assertThat(Dsk.write(disc))
                .hasSameSizeAs(image)
                .startsWith(Bytes.of("MV - CPC"))
                .endsWith(Bytes.of("notes"));

        disc.format(41, 0, new Track(1, 9, 0, List.of(sector(1, 0, 128))));
        assertThat(Dsk.write(disc)).startsWith(Bytes.of("EXTENDED"));
    }

    @Test
    void oddTracksSurviveAnExtendedImage() {
        Disc disc = DiscFormat.DATA.blank();
        disc.format(
                1,
                0,
                new Track(
                        0,
                        1,
                        0,
                        IntStream.range(0, 32).mapToObj(r -> sector(r, 0, 128)).toList()));
        disc.format(2, 0, new Track(2, 1, 0, List.of(sector(1, 2, 1536), sector(2, 255, 0), sector(3, 6, 6144))));
        disc.format(3, 0, Track.UNFORMATTED);
        Disc again = Dsk.read(Dsk.write(disc));
        for (int cylinder = 1; cylinder <= 4; cylinder++) {
            assertThat(again.track(cylinder, 0)).usingRecursiveComparison().isEqualTo(disc.track(cylinder, 0));
        }
        assertThat(again.track(2, 0).sectors().get(0).copies()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"100, cut short in its header", "100000, cut short in track 20"})
    void aShortImageIsRefused(int length, String message) {
        byte[] image = Arrays.copyOf(Dsk.write(DiscFormat.DATA.blank()), length);
        assertThatThrownBy(() -> Dsk.read(image))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ' c . d'   | C.D
        f-1#.{}    | F-1#.{}
        15b:x.     | 15:X
        16:x       |
        ninechars  |
        a.long     |
        a b        |
        ../up      |
        """)
    void namesFollowTheDiscRom(String text, String expected) {
        assertThat(DiscName.parse(text).map(DiscName::toString).orElse(null)).isEqualTo(expected);
    }

    @Test
    void zerosAreNoHeaderAndAShortFileIsRefused() {
        assertThat(Amsdos.parse("Z", new byte[300])).isEmpty();
        byte[] cut = Arrays.copyOf(Amsdos.store(Samples.binary("A", 300)), 200);
        assertThatThrownBy(() -> Amsdos.parse("A", cut)).hasMessageContaining("promises 300 bytes, but 72 follow");
    }

    private static Sector sector(int r, int n, int stored) {
        return new Sector(new Sector.Id(9, 1, r, n), 0x20, 0x60, Samples.noise(stored));
    }
}
