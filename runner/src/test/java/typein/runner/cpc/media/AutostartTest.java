package typein.runner.cpc.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.cpc.Model;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.media.CpmFileSystem;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.DiscName;
import typein.cpc.media.Sector;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;
import typein.cpc.media.TapeFiles.Speed;
import typein.machine.Machine;
import typein.runner.LimitException;

/** The discs and tapes are made up, after descriptions of real ones. */
class AutostartTest {
    private static final String TYPE_INS = "A.BAS B.BAS C.BAS D.BAS E.BAS F.BAS G.BAS H.BAS";

    @TempDir
    Path folder;

    /**
     * A file is NAME for BASIC, NAME>OTHER for BASIC that runs another, NAME! for code, NAME? for data and NAME/ for
     * BASIC that is cut short. One in brackets is hidden, and * is eight type-ins.
     */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        image                  ; GAME.BAS PIC.BIN?                      ; GAME.BAS
        image                  ; CODE.BIN! PIC.BIN?                     ; CODE.BIN
        image                  ; A.BAS DISC.BIN! MENU.BAS               ; DISC.BIN
        image                  ; A.BAS IMAGE.BAS                        ; IMAGE.BAS
        image                  ; X.BIN! X.BAS X.001                     ; X.BAS
        image                  ; CODE.BIN! LOAD.BAS                     ; LOAD.BAS
        image                  ; PART2.BAS INTRO.BAS>part2              ; INTRO.BAS
        image                  ; A.BAS A.BAK B.BAK 1:C.BAS              ; A.BAS
        image                  ; A.BAS B.BAS                            ;
        image                  ; PIC.BIN?                               ;
        image                  ; RUN.BAS -DEMO.BIN!                     ; -DEMO.BIN
        image                  ; AIDE.BAS ESAT!                         ; ESAT
        image                  ; LISEZMOI.BAS (CH90.BAS)                ; CH90.BAS
        image                  ; README.BAS                             ; README.BAS
        image                  ; OLD.BAS/ NEW.BIN!                      ; NEW.BIN
        image                  ; (MATHS.BAS) (R.BAS) (TEST.BAS)         ; R.BAS
        image                  ; DISC.BAS? PIC.BIN?                     ; DISC.BAS
        Fast Cars II (UK)      ; OTHER.BAS FASTII!                      ; FASTII
        Fast Cars II (UK)      ; GO.BAS>fast FAST.BIN!                  ; GO.BAS
        Fast Cars II (UK)      ; GO.BAS FAST1.BIN!                      ; GO.BAS
        Épée & Feu [original]  ; E&F.BAS PERSO.BAS                      ; E&F.BAS
        Warrior                ; WAR1B.BAS WAR1A.BAS SETUP.BAS          ; WAR1A.BAS
        image                  ; WAR1B.BIN! WAR1A.BIN!                  ; WAR1A.BIN
        image                  ; PROG1.BAS PROG2.BAS                    ;
        image                  ; * LOADER.BIN!                          ;
        image                  ; * START.BAS IMAGE.BAS                  ;
        image                  ; * MENU.BAS                             ; MENU.BAS
        image                  ; * LOADER.BAS>code CODE.BIN!            ; LOADER.BAS
        """)
    void theLikelyFileIsRunOrElseTheCatalogueShown(String title, String contents, String chosen) {
        assertThat(Autostart.ofDisc("a.dsk", title, disc(DiscFormat.DATA, contents))
                        .commands())
                .containsExactly(chosen == null ? "CAT" : "RUN\"" + chosen + "\"");
    }

    @Test
    void aFileWithABadSectorIsPassedOver() {
        Disc disc = disc(DiscFormat.DATA, "OLD.BAS NEW.BIN!");
        int index = disc.track(0, 0).indexOf(0xC5);
        Sector good = disc.track(0, 0).sectors().get(index);
        disc.writeSector(0, 0, index, new Sector(good.id(), Sector.ST1_CRC_ERROR, Sector.ST2_CRC_ERROR, good.data()));
        assertThat(Autostart.ofDisc("a", "a", disc).commands()).containsExactly("RUN\"NEW.BIN\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        PIC.BIN?                ; |CPM
        QUIZ.SDS!               ; |CPM
        BANK.BAS C10CPM3.EMS?   ; |CPM
        GAME.BAS                ; RUN"GAME.BAS"
        """)
    void aBootSectorIsStartedUnlessAFileIsLikelier(String contents, String command) {
        Disc disc = disc(DiscFormat.SYSTEM, contents);
        assertThat(Autostart.ofDisc("a", "a", disc).commands()).doesNotContain("|CPM");
        Sector boot = disc.track(0, 0).sectors().get(0);
        disc.writeSector(0, 0, 0, new Sector(boot.id(), 0, 0, new byte[] {0x18, -2}));
        assertThat(Autostart.ofDisc("a", "a", disc).commands()).containsExactly(command);
    }

    /** The loader rests for so many seconds, with the motor on or off, in front of a long pause and its last part. */
    @ParameterizedTest
    @CsvSource({"15, &BC71", "30, &BC6E"})
    void openWaitsForALoaderThatRests(int seconds, String motor) {
        CpcFile loader = Desk.basic(
                "A",
                "10 MEMORY &3FFF:CALL %s:t=TIME:WHILE TIME<t+300*%d:WEND:LOAD\"!\":PRINT PEEK(&4000)\n20 GOTO 20"
                        .formatted(motor, seconds));
        CpcFile code = new CpcFile("B", CpcFile.BINARY, 0x4000, 0, new byte[] {42});
        ByteArrayOutputStream image = new ByteArrayOutputStream();
        image.writeBytes(tape(loader).image());
        image.writeBytes(new byte[] {0x20, 0, (byte) (4 * seconds)});
        image.writeBytes(blocks(tape(code)));
        Desk desk = new Desk(folder, Model.CPC6128);
        desk.session.open(desk.write("t.cdt", image.toByteArray()));
        assertThat(desk.session.screenText()).contains(" 42");
    }

    @Test
    void openDoesNotWaitForTheNextProgramOnATape() {
        Desk desk = new Desk(folder, Model.CPC6128);
        Tape two = tape(Desk.basic("A", "10 GOTO 10")).followedBy(tape(Desk.basic("B", "10 END")));
        desk.session.open(
                desk.write("one.cdt", tape(Desk.basic("A", "10 GOTO 10")).image()));
        long alone = desk.session.machine().timeMicros();
        desk.session.open(desk.write("two.cdt", two.image()));
        assertThat(desk.session.machine().timeMicros()).isLessThan(alone + Machine.MICROS_PER_SECOND);
        assertThat(desk.notes).allMatch(note -> note.endsWith("starting the first file on the tape"));
    }

    @Test
    void aTapeOfEndlessNoiseMeetsALimit() {
        // 20,000 times over: four pulses of 18 ms, and a pause of a second.
        byte[] loop = {0x24, 0x20, 0x4E, 0x13, 4, -1, -1, -1, -1, -1, -1, -1, -1, 0x20, 0, 4, 0x25};
        ByteArrayOutputStream image = new ByteArrayOutputStream();
        image.writeBytes(Tape.blank().image());
        image.writeBytes(loop);
        Desk desk = new Desk(folder, Model.CPC6128);
        assertThatThrownBy(() -> desk.session.open(desk.write("t.cdt", image.toByteArray())))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("t.cdt: the tape was still loading after 60 minutes");
        assertThat(desk.notes).anyMatch(note -> note.contains("t.cdt: no CPC file can be made out"));
    }

    private static Tape tape(CpcFile file) {
        return TapeFiles.write(List.of(file), Speed.BAUD_2000);
    }

    private static byte[] blocks(Tape tape) {
        return Arrays.copyOfRange(tape.image(), 10, tape.image().length);
    }

    private static Disc disc(DiscFormat format, String contents) {
        Disc disc = format.blank();
        String[] files = contents.replace("*", TYPE_INS).split(" ");
        for (String file : files) {
            String[] parts = file.split(">");
            byte[] stored = file.endsWith("!") || file.endsWith("?")
                    ? Desk.storedBinary(0x4000, file.endsWith("!") ? 0x4000 : 0, 0xC9)
                    : Amsdos.store(Desk.basic("X", parts.length > 1 ? "10 RUN \"" + parts[1] + "\"" : "10 END"));
            new CpmFileSystem(disc)
                    .write(
                            DiscName.parse(parts[0].replaceAll("[!?/()]", "")).orElseThrow(),
                            file.endsWith("/") ? Arrays.copyOf(stored, Amsdos.HEADER_BYTES) : stored);
        }
        for (int entry = 0; entry < files.length; entry++) {
            if (files[entry].startsWith("(")) {
                disc.track(0, 0).sectors().get(0).data()[32 * entry + 10] |= (byte) 0x80;
            }
        }
        return disc;
    }
}
