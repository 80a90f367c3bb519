package typein.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static typein.cli.Run.typein;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Listing;

class CheckCommandTest {
    private static final Path ROOT = Path.of(System.getProperty("typein.root"));

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void printsWhatTheManualShows() throws IOException {
        String[] blocks = Files.readString(ROOT.resolve("docs/listings.md")).split("```\\w*\\R", -1);
        Path game = file("game.bas", blocks[1]);
        Run run = typein("check", game);
        assertThat("$ typein check game.bas\n" + run.out().replace(game.toString(), "game.bas"))
                .isEqualToNormalizingNewlines(blocks[3]);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aProgramThatNoCpcHoldsIsNamedAndCheckedOnlySoFar() throws IOException {
        IntFunction<String> program = lines -> IntStream.rangeClosed(1, lines)
                .mapToObj(number -> number + " GOTO " + lines + "\n")
                .collect(Collectors.joining());
        assertThat(typein("check", file("a.bas", program.apply(4300))).out()).isEmpty();
        assertThat(typein("check", file("a.bas", program.apply(4400))).out())
                .contains("a.bas:4400:1: warning: the program takes 44002 bytes");
        assertThat(typein("check", file("a.bas", program.apply(60_000))).out())
                .contains("error: no CPC has room", "1 error and");
    }

    @Test
    void aCalculatorListingIsNotCutShortInSilence() throws IOException {
        assertThat(typein("check", file("a.32s", "LBL A\n" + "; a remark\n".repeat(20_000) + "RTN\n"))
                        .out())
                .contains("error: the file reaches the limit of 50,000 words");
    }

    @Test
    void ourOwnListingsAreClean() throws IOException {
        try (Stream<Path> tapes = Files.list(ROOT.resolve("tapes"))) {
            tapes.forEach(tape -> assertThat(typein("check", tape))
                    .isEqualTo(new Run(0, "", "typein: 0 errors and 0 warnings in 1 program\n")));
        }
    }

    @Test
    void warningsFailOnlyWhenAskedTo() throws IOException {
        Path file = file("a.bas", "20 END\n10 STOP\n");
        assertThat(typein("check", file).exit()).isZero();
        assertThat(typein("check", "--strict", file).exit()).isOne();
    }

    @Test
    void goesOnAfterAFileThatItCannotUse() throws IOException {
        Run run = typein("check", folder.resolve("none.bas"), file("empty.bas", ""), file("b.hp32s", "LBL A\nGTO B\n"));
        assertThat(run.exit()).isOne();
        assertThat(run.err()).hasLineCount(2).contains("none.bas: no such file", "empty.bas: ");
        assertThat(run.out()).contains("b.hp32s:2:", "\nGTO B\n");
    }

    @Test
    void aListingThatCannotLoadIsStillCheckedWhole() throws IOException {
        Run run = typein("check", file("a.bas", "10 REM " + "x".repeat(300) + "\n20 GOTO 5\n"));
        assertThat(run.out()).contains("a.bas:1:1: error: line 10 has 307 characters", "a.bas:2:9: error: line 5");
    }

    @Test
    void savedTokensAreShownAsTheyList() throws IOException {
        byte[] tokens = Listing.read("10 rem\n20 goto 5".getBytes(StandardCharsets.UTF_8))
                .program("", Dialect.BASIC_1_1)
                .bytes();
        assertThat(typein("check", Files.write(folder.resolve("A.BAS"), tokens)).out())
                .contains("A.BAS:2:9: error: line 5", "\n20 GOTO 5\n        ^\n");
    }

    @Test
    void everyProgramOfAnImageIsCheckedUnlessOneIsNamed() throws IOException {
        for (String name : List.of("work.dsk", "work.cdt")) {
            Path image = folder.resolve(name);
            typein("media", "new", image);
            typein("media", "put", image, file("a.bas", "10 GOTO 5\n"), file("b.bas", "10 END\n20 PRNT\n"), "--basic");
            assertThat(typein("check", image).out()).contains(":A.BAS:1:9: error", ":B.BAS:2:4: error");
            assertThat(typein("check", image + ":B.BAS").out())
                    .contains(":B.BAS:2:")
                    .doesNotContain(":A.BAS");
        }
    }

    @Test
    void aLetterInACalculatorsNumberIsNamed() throws IOException {
        assertThat(typein("check", file("a.hp32s", "LBL A\n1O\n")).out()).contains(":2:1: error", "did you mean 10?");
    }

    @Test
    void controlCodesDoNotReachTheTerminalOrMoveTheCaret() throws IOException {
        assertThat(typein("check", file("a.bas", "10\tPRINT \"£\u001B\":GOTO 5\n"))
                        .out())
                .endsWith("\n10 PRINT \"£?\":GOTO 5\n" + " ".repeat(19) + "^\n1 error and 0 warnings in 1 program\n");
    }

    @Test
    void aFolderIsSearchedForProgramsAmongItsOtherFiles() throws IOException {
        Files.createDirectories(folder.resolve("march/.old"));
        file("a.bas", "10 GOTO 5\n");
        file("a.bas.bak", "10 PRNT\n");
        file("notes.txt", "Games\n1 The first one is good\n2 The second one is not\n");
        file("march/b.txt", "10 MODE 3\n20 END\n");
        file("march/c.hp32s", "LBL A\n");
        file("march/.old/d.bas", "10 PRNT\n");
        typein("media", "new", folder.resolve("blank.dsk"));
        Run run = typein("check", folder);
        assertThat(run.out().lines().filter(line -> line.startsWith(folder.toString())))
                .satisfiesExactly(
                        line -> assertThat(line).contains("a.bas:1:9: error"),
                        line -> assertThat(line).contains("b.txt:1:9: warning"));
        assertThat(run.out()).endsWith("\n1 error and 1 warning in 3 programs\n");
        assertThat(run.err()).isEmpty();
        assertThat(typein("check", Files.createDirectory(folder.resolve("empty")))
                        .err())
                .contains("holds no listing");
    }

    @Test
    void aHyphenIsStandardInput() {
        assertThat(Run.withInput("10 PRNT\n", "check", "-").out()).startsWith("stdin:1:4: error: PRNT");
    }

    @Test
    void aFileThatIsNeededIsLookedForBesideTheProgram() throws IOException {
        file("Title.BIN", "");
        Path game = file("game.bas", """
                10 LOAD"!title",&C000:LOAD"gone.bin",&4000:LOAD"gone.bin"
                20 OPENOUT"scores":OPENIN"scores":LOAD"level"+"1":RUN""
                """);
        assertThat(typein("check", game).out())
                .contains("game.bas:1:28: warning: the program needs the file GONE.BIN")
                .endsWith("0 errors and 1 warning in 1 program\n");
        Path disc = folder.resolve("a.dsk");
        typein("media", "new", disc);
        typein("media", "put", disc, game, "--basic");
        assertThat(typein("check", disc).out()).contains("needs the file TITLE,", "needs the file GONE.BIN");
    }

    @Test
    void theMachineMayBeGiven() throws IOException {
        Path game = file("a.bas", "10 FRAME\n");
        assertThat(typein("check", game).out()).isEmpty();
        assertThat(typein("check", "--basic", "1.0", game).out()).contains("FRAME needs BASIC 1.1");
    }
}
