package typein.runner.cpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.Model;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Listing;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.TapeFiles;
import typein.machine.InputException;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.files.HostWriter;

/** One file, whatever it is, starts. */
class OpeningTest {
    private static final String HELLO = "10 PRINT \"HI\";6*7\n";
    private static final byte[] TOKENS =
            Listing.read(HELLO.getBytes()).program("", Dialect.BASIC_1_1).bytes();

    /** LD A,'*' : CALL TXT OUTPUT : JP KM WAIT KEY. */
    private static final byte[] STAR = {0x3E, '*', (byte) 0xCD, 0x5A, (byte) 0xBB, (byte) 0xC3, 0x18, (byte) 0xBB};

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Model.class)
    void aListingRunsOnEveryModel(Model model) {
        TestCpc cpc = new TestCpc(CpcOptions.of(model)).open(folder, "10 PRINT HIMEM");
        assertThat(cpc.run("ready", "screen")).isEqualTo((model.hasDisc() ? " 42619" : " 43903") + "\nReady\n");
        assertThat(cpc.notes).isEmpty();
    }

    @Test
    void tokensRunWithOrWithoutHeaderOrProtection() throws IOException {
        CpcFile guarded = new CpcFile("P", CpcFile.PROTECTED, CpcFile.BASIC_START, 0, TOKENS);
        for (byte[] bytes : List.of(
                TOKENS, Amsdos.store(CpcFile.basic("P", TOKENS)), Amsdos.store(guarded), Amsdos.scramble(TOKENS))) {
            assertThat(screenOf(new TestCpc(), Files.write(folder.resolve("any.txt"), bytes)))
                    .isEqualTo("HI 42\nReady\n");
        }
    }

    @Test
    void aListingFullOfControlCodesIsNotTakenForABinary() throws IOException {
        Path file = Files.writeString(folder.resolve("c"), "10 REM " + "\b".repeat(60) + "\n20 PRINT 6*7");
        assertThat(screenOf(new TestCpc(), file)).contains(" 42");
    }

    @Test
    void aBinaryStartsAtItsEntry() throws IOException {
        Path file = Files.write(
                folder.resolve("star"), Amsdos.store(new CpcFile("S", CpcFile.BINARY, 0x1000, 0x1000, STAR)));
        assertThat(screenOf(new TestCpc(), file)).endsWith("*\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0200", "1000", "1180", "8000"})
    void aBinaryWithNoEntryIsOnlyLoaded(String address) throws IOException {
        TestCpc cpc = new TestCpc();
        cpc.session.open(Files.write(
                folder.resolve("s"),
                Amsdos.store(new CpcFile("S", CpcFile.BINARY, Integer.parseInt(address, 16), 0, STAR))));
        assertThat(cpc.run("dump &" + address + " 2")).isEqualTo(address + ": 3E 2A\n");
        assertThat(cpc.notes).singleElement().asString().contains("&" + address, "no entry");
    }

    @ParameterizedTest
    @EnumSource(Model.class)
    void aTapeInTwoPartsStartsByItself(Model model) throws IOException {
        CpcFile loader = CpcFile.basic(
                "ONE",
                Listing.read("10 RUN\"two\"".getBytes())
                        .program("", Dialect.BASIC_1_1)
                        .bytes());
        byte[] tape = TapeFiles.write(List.of(loader, CpcFile.basic("TWO", TOKENS)), TapeFiles.Speed.values()[0])
                .image();
        TestCpc cpc = new TestCpc(CpcOptions.of(model));
        cpc.session.setLimitMicros(1_000_000);
        assertThat(screenOf(cpc, Files.write(folder.resolve("two.cdt"), tape))).endsWith("HI 42\nReady\n");
    }

    @Test
    void aDiscStartsAndSaysWhich() {
        Path image = folder.resolve("a.dsk");
        MediaFiles.create(image, DiscFormat.DATA);
        MediaFiles.change(
                image,
                new HostWriter(note -> {}),
                files -> files.put(
                        "GAME.BAS", Amsdos.store(CpcFile.basic("GAME.BAS", TOKENS)), TapeFiles.Speed.values()[0]));
        TestCpc cpc = new TestCpc();
        assertThat(screenOf(cpc, image)).endsWith("HI 42\nReady\n");
        assertThat(cpc.notes).singleElement().asString().contains("GAME.BAS");
    }

    @Test
    void aSnapshotGoesOnWhereItWasTaken() {
        Path file = folder.resolve("a.sna");
        new TestCpc().run("type a=1234", "ready", "snapshot " + file);
        TestCpc cpc = new TestCpc();
        cpc.session.open(file);
        assertThat(cpc.run("type PRINT#8,a", "ready", "printer")).isEqualTo(" 1234 \n");
        assertThat(cpc.notes).isEmpty();
    }

    @Test
    void anErrorNamesItsRowInTheFile() {
        TestCpc cpc = new TestCpc().open(folder, "\n10 CLS\n\n20 NEXT\n");
        cpc.run("ready");
        assertThat(cpc.notes).containsExactly(folder.resolve("test.bas") + ":4: Unexpected NEXT in 20");
        assertThat(cpc.session.programError()).hasValue("Unexpected NEXT in 20");
        cpc.run("type 20 RETURN", "type RUN", "ready");
        assertThat(cpc.notes).as("the row no longer holds that line").hasSize(1);
    }

    @Test
    void aResetLeavesNoError() {
        TestCpc cpc = new TestCpc().open(folder, "10 NEXT");
        cpc.run("ready", "type CALL 0", "ready");
        assertThat(cpc.session.programError()).isEmpty();
    }

    @Test
    void aTrappedErrorIsNone() {
        TestCpc cpc = new TestCpc().open(folder, "10 ON ERROR GOTO 30\n20 NEXT\n30 STOP");
        cpc.run("ready");
        assertThat(cpc.session.programError()).isEmpty();
    }

    @Test
    void aProgramThatDoesNotFitSaysSo() {
        String big = IntStream.range(1, 200)
                .mapToObj(line -> line + " REM " + "x".repeat(230))
                .collect(Collectors.joining("\n"));
        assertThatThrownBy(() -> new TestCpc().open(folder, big))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("test.bas", "split the program");
    }

    @Test
    void aBadFileLeavesTheMachineAlone() throws IOException {
        TestCpc cpc = new TestCpc().open(folder, HELLO);
        Path zip = Files.write(folder.resolve("game.zip"), "PK\3\4\1\2\3\4\5\6\7\1\2\3\4\5\6\7x".getBytes());
        assertThatThrownBy(() -> cpc.session.open(zip))
                .hasMessageContaining("game.zip: this zip archive holds no listing");
        assertThat(cpc.run("listing")).isEqualTo(HELLO);
    }

    @Test
    void pastedTextArrivesExactly() {
        TestCpc cpc = new TestCpc();
        cpc.run("ready");
        String listing = "10 INPUT a$\n20 k$=INKEY$:b$=b$+k$:IF k$<>\".\" THEN 20\n30 PRINT#8,a$;b$\n";
        cpc.session.paste(listing.strip());
        cpc.run("ready");
        cpc.session.paste("RUN\nbookkeeper\nMississippi.");
        assertThat(cpc.run("ready", "printer", "listing")).isEqualTo("bookkeeperMississippi.\n" + listing);
    }

    @Test
    void aCommandPastedAfterALongLineIsNotJoinedToIt() {
        TestCpc cpc = new TestCpc();
        cpc.run("ready");
        cpc.session.paste("10 REM a\n20 PRINT#8,\"line\";300:IF a>b THEN GOSUB 10:REM xx\nRUN\n");
        assertThat(cpc.run("ready", "printer")).isEqualTo("line 300 \n");
    }

    private static String screenOf(TestCpc cpc, Path file) {
        cpc.session.open(file);
        return cpc.run("ready", "screen");
    }
}
