package typein.runner.cpc.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.cpc.Model;

/** What a listing from anywhere can do to the files beside it. */
@DisabledOnOs(OS.WINDOWS)
class StrangerTest {
    private static final Map<String, String> NEIGHBOURS = Map.of(
            "run.sh", "#!/bin/sh\necho hello\n",
            "tool", "echo hello\r\n",
            "notes.txt", "my notes\n",
            "go.bat", "echo hello\r\n",
            "me.png", "\u0089PNG\r\n\u001A\n");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        CPC6128; OPENOUT n$:PRINT#9,"x":CLOSEOUT
        CPC6128; SAVE n$,B,0,100
        CPC6128; |ERA,n$
        CPC6128; |ERA,"*.*"
        CPC6128; |REN,"gone",n$
        CPC464;  OPENOUT "!"+n$:PRINT#9,"x":CLOSEOUT
        """)
    void itChangesNothingThatIsNotACpcs(Model model, String deed) {
        Desk desk = new Desk(folder, model);
        NEIGHBOURS.forEach(desk::write);
        assertThat(folder.resolve("tool").toFile().setExecutable(true)).isTrue();
        desk.open(desk.write("p.bas", "10 END"));
        NEIGHBOURS.keySet().forEach(name -> desk.type("n$=\"" + name + "\":" + deed));
        desk.session.close();
        NEIGHBOURS.forEach((name, text) -> assertThat(folder.resolve(name)).hasBinaryContent(Desk.bytes(text)));
    }

    @Test
    void aWindowsEditorsDocumentIsNotTakenForACpcsData() throws IOException {
        assumeTrue(Files.getFileStore(folder).supportsFileAttributeView("user"));
        for (int run = 1; run <= 2; run++) {
            Desk desk = new Desk(folder, Model.CPC6128);
            desk.write("notes.txt", "my notes\r\n");
            desk.open(desk.write(
                    "p.bas", "10 OPENOUT \"out.txt\":PRINT#9,\"run " + run + "\":CLOSEOUT:|ERA,\"notes.txt\""));
            desk.session.close();
            assertThat(folder.resolve("out.txt")).hasBinaryContent(Desk.bytes("run " + run + "\r\n"));
            assertThat(folder.resolve("notes.txt")).exists();
        }
    }

    @Test
    void whatItWritesIsNothingThatTheHostWouldRun() throws IOException {
        Desk desk = new Desk(folder, Model.CPC6128);
        desk.open(desk.write("p.bas", """
                10 FOR i=1 TO 3:READ n$:OPENOUT n$:PRINT#9,"echo":CLOSEOUT:NEXT
                20 DATA new.sh,new.bat,makefile"""));
        assertThat(desk.files()).containsExactly("makefile_", "new_bat_", "new_sh_", "p.bas");
        assertThat(folder.toFile().listFiles()).noneMatch(File::canExecute);
    }

    @Test
    void onTapeASaveGoesBesideAFileThatItMayNotReplace() {
        Desk desk = new Desk(folder, Model.CPC464);
        desk.write("notes", "my notes\n");
        desk.open(desk.write("p.bas", "10 OPENOUT \"!notes\":PRINT#9,\"x\":CLOSEOUT"));
        assertThat(folder.resolve("1_notes")).hasBinaryContent(Desk.bytes("x\r\n"));
    }

    @Test
    void dataThatACpcWroteIsItsOwnInTheNextRunToo() {
        for (int run = 1; run <= 2; run++) {
            Desk desk = new Desk(folder, Model.CPC6128);
            String screen = desk.open(desk.write("p.bas", """
                    10 OPENOUT "score":PRINT#9,"run %d";:CLOSEOUT
                    20 OPENIN "score":LINE INPUT#9,a$:CLOSEIN:PRINT "<";a$;">"
                    """.formatted(run)));
            assertThat(screen).contains("<run " + run + ">");
            desk.session.close();
        }
    }
}
