package typein.runner.cpc.media;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import typein.cpc.Model;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.TapeFiles;
import typein.runner.cpc.CpcOptions;
import typein.runner.files.HostWriter;
import typein.runner.files.Recogniser;

/** Disc and tape files on the host, under a running CPC. */
class ImagesTest {
    @TempDir
    Path folder;

    @Test
    void aSaveIsInTheDiscFileAtReady() {
        Desk desk = new Desk(folder, Model.CPC6128);
        Path disc = blank("b.dsk");
        desk.session.media().insert(Medium.DISC_B, Recogniser.read(disc));
        desk.type("10 PRINT 1", "SAVE\"b:one\"");
        assertThat(new MediaFiles(Recogniser.read(disc + ":one")).chosenFile())
                .isEqualTo(Desk.basic("ONE.BAS", "10 PRINT 1"));
    }

    @Test
    void aSaveIsInTheTapeFileAtReadyAndLoadsAgainAndAgain() {
        Desk desk = new Desk(folder, Model.CPC464);
        Path tape = blank("t.cdt");
        desk.session.media().insert(Recogniser.read(tape));
        desk.type("10 PRINT 6*7", "SPEED WRITE 1:SAVE\"!one\"");
        assertThat(new MediaFiles(Recogniser.read(tape + ":one")).chosenFile())
                .isEqualTo(Desk.basic("ONE", "10 PRINT 6*7"));
        desk.type("NEW", "LOAD\"!one\"", "NEW", "20 PRINT 43", "MERGE\"!\"");
        assertThat(desk.type("RUN")).contains(" 42\n 43");
    }

    @ParameterizedTest
    @EnumSource(names = {"CPC464", "CPC6128"})
    void aTapeOfSeveralPartsStartsByItself(Model model) {
        Desk desk = new Desk(folder, model);
        // LD A,"!": CALL TXT OUTPUT: CALL KM WAIT CHAR
        CpcFile code =
                Amsdos.file("CODE", Desk.storedBinary(0x8000, 0x8000, 0x3E, '!', 0xCD, 0x5A, 0xBB, 0xCD, 6, 0xBB));
        List<CpcFile> files = List.of(Desk.basic("LOADER", "10 RUN \"code\""), code);
        byte[] tape = TapeFiles.write(files, TapeFiles.Speed.BAUD_2000).image();
        assertThat(desk.open(desk.write("t.cdt", tape))).isEqualTo("!\n");
    }

    /** The ones of a standard-speed block are a fifth shorter than its leader's pulses. */
    @Test
    void recordsInStandardSpeedBlocksLoad() {
        ByteBuffer turbo = ByteBuffer.wrap(
                        TapeFiles.write(List.of(Desk.basic("P", "10 PRINT 6*7")), TapeFiles.Speed.BAUD_2000)
                                .image())
                .order(ByteOrder.LITTLE_ENDIAN);
        ByteArrayOutputStream standard = new ByteArrayOutputStream();
        standard.write(turbo.array(), 0, 13); // The signature and a pause.
        for (int at = 13; at < turbo.limit(); at += 19 + turbo.getShort(at + 16)) {
            standard.write(0x10);
            standard.write(turbo.array(), at + 14, 4); // The pause and the length.
            standard.write(turbo.array(), at + 19, turbo.getShort(at + 16));
        }
        Desk desk = new Desk(folder, Model.CPC464);
        assertThat(desk.open(desk.write("t.cdt", standard.toByteArray()))).contains(" 42");
    }

    @Test
    void aReadOnlyFileIsAProtectedDisc() throws IOException {
        Desk desk = new Desk(folder, Model.CPC6128);
        Path disc = blank("a.dsk");
        byte[] before = Files.readAllBytes(disc);
        assertThat(disc.toFile().setWritable(false, false)).isTrue();
        desk.session.media().insert(Recogniser.read(disc));
        assertThat(desk.type("SAVE\"x\"")).contains("Drive A: disc is write protected");
        desk.session.close();
        assertThat(disc).hasBinaryContent(before);
    }

    @Test
    void aSaveThatReadOnlyRefusesIsAFailureUntilTheNextStart() {
        Desk desk = new Desk(folder, CpcOptions.of(Model.CPC6128).asReadOnly());
        desk.session.media().insert(Recogniser.read(blank("a.dsk")));
        desk.type("SAVE\"x\"", "C");
        assertThat(desk.session.failure()).isPresent();
        desk.session.power();
        assertThat(desk.session.failure()).isEmpty();
    }

    @Test
    void aDiscThatTheHostNowRefusesIsProtectedUntilItIsMended() {
        Desk desk = new Desk(folder, Model.CPC6128);
        Path disc = blank("a.dsk");
        desk.session.media().insert(Recogniser.read(disc));
        assertThat(disc.toFile().setWritable(false, false)).isTrue();
        assertThat(desk.type("SAVE\"x\"")).contains("write protected");
        assertThat(desk.notes).singleElement().asString().startsWith("cannot save: " + disc);
        assertThat(desk.session.failure()).isPresent();
        assertThat(disc.toFile().setWritable(true)).isTrue();
        desk.type("C", "SAVE\"x\"");
        assertThat(names(disc)).containsExactly("X.BAS");
        assertThat(desk.session.failure()).isEmpty();
    }

    @Test
    void anotherProgramsChangeIsKept() {
        Desk desk = new Desk(folder, Model.CPC6128);
        Path disc = blank("a.dsk");
        desk.session.media().insert(Recogniser.read(disc));
        MediaFiles.change(
                disc, new HostWriter(note -> {}), files -> files.put("theirs", new byte[1], TapeFiles.Speed.BAUD_1000));
        desk.type("SAVE\"ours\"");
        assertThat(names(disc)).containsExactly("THEIRS", "OURS.BAS");
        assertThat(folder.resolve("a.dsk.bak")).doesNotExist();
    }

    @Test
    void goingBackInTimeTakesNothingOffTheDisc() {
        Desk desk = new Desk(folder, Model.CPC6128);
        Path disc = blank("a.dsk");
        desk.session.media().insert(Recogniser.read(disc));
        desk.type();
        byte[] state = desk.session.machine().saveState();
        desk.type("SAVE\"one\"");
        desk.session.machine().restoreState(state);
        desk.type("SAVE\"two\"");
        assertThat(names(disc)).containsExactly("ONE.BAS", "TWO.BAS");
        assertThat(names(folder.resolve("a.dsk.bak"))).containsExactly("ONE.BAS");
    }

    private Path blank(String name) {
        MediaFiles.create(folder.resolve(name), DiscFormat.DATA);
        return folder.resolve(name);
    }

    private static List<String> names(Path image) {
        return new MediaFiles(Recogniser.read(image))
                .items().stream().map(MediaFiles.Item::name).toList();
    }
}
