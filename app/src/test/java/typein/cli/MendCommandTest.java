package typein.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static typein.cli.Run.typein;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MendCommandTest {
    private static final Path ROOT = Path.of(System.getProperty("typein.root"));

    @TempDir
    Path folder;

    @Test
    void printsWhatTheManualShows() throws IOException {
        String[] blocks = Files.readString(ROOT.resolve("docs/listings.md")).split("```\\w*\\R", -1);
        Path page = Files.writeString(folder.resolve("page.txt"), blocks[5]);
        Run run = typein("mend", page);
        assertThat("$ typein mend page.txt\n" + (run.err() + run.out()).replace(page.toString(), "page.txt"))
                .isEqualToNormalizingNewlines(blocks[7]);
        assertThat(run.exit()).isZero();
    }

    @Test
    void writeKeepsTheOldTextAndItsLineEnds() throws IOException {
        Path game = Files.writeString(folder.resolve("game.bas"), "1O CLS\r\n20 EHD\r\n");
        assertThat(typein("mend", "--write", game).out()).isEmpty();
        assertThat(Files.readString(game)).isEqualTo("10 CLS\r\n20 END\r\n");
        assertThat(Files.readString(folder.resolve("game.bas.bak"))).isEqualTo("1O CLS\r\n20 EHD\r\n");
        assertThat(typein("mend", "--write", game)).isEqualTo(new Run(0, "", ""));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game.bas", "game.bas.bak");
    }

    @Test
    void writeKeepsATitleAndNotes() throws IOException {
        String text = "GUESS, from a magazine\n\n10 PRlNT 1\n20 END\n\nTo do: add sound\n";
        Path game = Files.writeString(folder.resolve("game.bas"), text);
        assertThat(typein("mend", game).out()).isEqualTo("10 PRINT 1\n20 END\n");
        assertThat(typein("mend", "--write", game).err()).contains("1 change").doesNotContain("dropped");
        assertThat(Files.readString(game)).isEqualTo(text.replace("PRlNT", "PRINT"));
        assertThat(typein("mend", "--write", game)).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void aProgramOnADiscIsMendedButNotWrittenBack() throws IOException {
        Path disc = folder.resolve("a.dsk");
        typein("media", "new", disc);
        typein("media", "put", disc, Files.writeString(folder.resolve("a.bas"), "10 PRINT 1O\n"), "--basic");
        assertThat(typein("mend", disc + ":A.BAS").out()).isEqualTo("10 PRINT 10\n");
        assertThat(typein("mend", "--write", disc + ":A.BAS").err()).contains("--write mends only a text file");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            Dear editor, where is the listing? => holds no numbered BASIC line
            {\\rtf1 10 PRINT}                  => rich text
            """)
    void whatIsNoListingIsRefused(String text, String words) {
        Run run = Run.withInput(text, "mend", "-");
        assertThat(run.exit()).isOne();
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(words);
    }

    @Test
    void aControlCodeComesOutAsItsPicture() {
        assertThat(Run.withInput("10 PRINT \"\u001B\"\n", "mend", "-").out()).isEqualTo("10 PRINT \"␛\"\n");
    }
}
