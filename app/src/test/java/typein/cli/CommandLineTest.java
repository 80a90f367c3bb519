package typein.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static typein.cli.Run.typein;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    @TempDir
    Path folder;

    @Test
    void theCalculatorSaysThatAFileIsBasic() throws IOException {
        Path game = Files.writeString(folder.resolve("game.bas"), "10 PRINT 1\n");
        assertThat(typein("hp32s", game, "--headless").err()).contains("BASIC", "open it on the CPC");
    }

    @Test
    void aSingleLetterIsNotTakenForAKeyword() {
        assertThat(Run.withInput("10 PRINT i\n", "check", "-").out()).isEmpty();
    }

    @Test
    void theFileChoosesTheMachine() throws IOException {
        assertThat(typein(file("a.txt", "10 PRINT 6*7"), "--headless")).isEqualTo(new Run(0, " 42\nReady\n", ""));
        Path program = file("b.txt", "A01 LBL A\nA02 6\nA03 7\nA04 *\nA05 RTN\n");
        assertThat(typein("--headless", program, "-e", "keys XEQ A", "-e", "screen"))
                .isEqualTo(new Run(0, "42.0000\n", ""));
    }

    @Test
    void aBasicErrorInTheFileIsExit3WithOrWithoutSteps() throws IOException {
        Path file = file("a.bas", "10 CLS\n20 PRINT 1+\"a\"");
        assertThat(typein("cpc", "--headless", file))
                .isEqualTo(new Run(3, "Type mismatch in 20\nReady\n", file + ":2: Type mismatch in 20\n"));
        assertThat(typein("cpc", "--headless", file, "-e", "ready").exit()).isEqualTo(3);
        assertThat(typein("cpc", "--headless", "--empty", "-e", "type NEXT", "-e", "ready")
                        .exit())
                .isZero();
    }

    @Test
    void aProgramThatNeverWaitsIsExit4AndShowsItsScreen() throws IOException {
        Run run = typein("cpc", "--headless", "--limit", "0.5", file("a.bas", "10 PRINT \"busy\"\n20 GOTO 20"));
        assertThat(run.exit()).isEqualTo(4);
        assertThat(run.out()).isEqualTo("busy\n");
        assertThat(run.err()).hasLineCount(1).contains("0.5", "--limit");
    }

    @Test
    void stepsAndScriptsRunInTheOrderGiven() throws IOException {
        Path script = file("steps", "\uFEFF# comment\r\n\r\necho\u00A0two\r\n");
        Run run = Run.withInput(
                "echo four\n",
                "cpc",
                "--headless",
                "--empty",
                "-e",
                "echo one",
                "--script",
                script,
                "-e",
                "echo three",
                "--script",
                "-",
                "-e",
                "wait 1.5",
                "-e",
                "clock");
        assertThat(run.out()).startsWith("one\ntwo\nthree\nfour\n1.50");
    }

    @Test
    void runsRepeatByteForByte() throws IOException {
        Object[] args = {
            "--headless", file("a.bas", "10 RANDOMIZE TIME:PRINT RND"), "-e", "ready", "-e", "screen", "-e", "clock"
        };
        assertThat(typein(args)).isEqualTo(typein(args));
    }

    @Test
    void aScreenshotHasSquarePixels() throws IOException {
        Path png = folder.resolve("a shot.png");
        typein("--headless", "--empty", "-e", "type BORDER 6", "-e", "ready", "-e", "screenshot " + png);
        assertThat(ImageIO.read(png.toFile())).satisfies(image -> {
            assertThat(image.getWidth() + "x" + image.getHeight()).isEqualTo("768x544");
            assertThat(image.getRGB(5, 5) & 0xF0F0F0).isEqualTo(0xF00000);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cpc --headless nowhere.bas                  | 1 | nowhere.bas: no such file
            cpc --headless .                            | 1 | this is a folder
            cpc --headless --disc nowhere.dsk           | 1 | typein media new
            cpc --headless --rom pom.xml                | 1 | a system ROM has 32768
            cpc --headless --script nowhere             | 1 | nowhere: no such file
            cpc --headless --empty -e scren             | 1 | did you mean screen?
            cpc --headless --empty -e press~RETRUN      | 1 | did you mean RETURN?
            cpc --headless --empty -e wait~soon         | 1 | give seconds
            cpc --headless --empty -e dump~&FFFF~2      | 1 | past &FFFF
            cpc --headless --empty -e dump~1            | 1 | dump ADDRESS LENGTH
            cpc --headless --empty -e type~€            | 1 | cannot be typed
            hp32s --headless --empty -e psg             | 1 | no step psg on this machine
            chekc                                       | 1 | did you mean typein check?
            media put nowhere.dsk pom.xml               | 1 | typein media new
            my game.bas                                 | 2 | but game.bas follows my; put a name with blanks in quotes
            hp32s a.txt b.txt                           | 2 | one FILE is opened at a time
            cpc --model 128                             | 2 | 464, 664 or 6128
            cpc --crtc 7                                | 2 | 0, 1 or 2
            cpc --disc-rom x.rom                        | 2 | give --rom too
            cpc --speed 0                               | 2 | above 0
            cpc --empty a.bas                           | 2 | --empty
            hp32s --saturn --model 32sii                | 2 | 32sii
            --frobnicate                                | 2 | --help
            test                                        | 2 | FILE
            """)
    void badInputGetsOneLine(String command, int exit, String message) {
        Run run = typein(Arrays.stream(command.split(" "))
                .map(word -> word.replace('~', ' '))
                .toArray());
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "cpc --help", "hp32s --help", "test --help", "list --help", "check --help"})
    void helpShowsExamples(String command) {
        assertThat(typein((Object[]) command.split(" ")).out()).contains("Examples:");
    }

    @Test
    void theManualHasEveryCommandOptionAndStep() throws IOException {
        Path docs = Path.of(System.getProperty("typein.root"), "docs");
        String manual =
                Files.readString(docs.resolve("command-line.md")) + Files.readString(docs.resolve("debugging.md"));
        Pattern entry = Pattern.compile("(?m)^ {6}(--[a-z-]+)|^ {2}(?!typein)([a-z][a-z0-9-]+) ");
        String commands =
                "cpc,hp32s,scan,mend,check,test,list,export,lsp,roms,media,media new,media put,media get,media wav";
        List<String> names = Arrays.stream(commands.split(","))
                .map(command -> command + " --help")
                .map(line -> typein((Object[]) line.split(" ")).out())
                .flatMap(help -> entry.matcher(help.split("\\nA case:")[0]).results())
                .map(found -> found.group().strip())
                .toList();
        assertThat(names).contains("--disc-rom", "--no-header", "gatearray", "annunciators");
        assertThat(names).allSatisfy(name -> assertThat(manual).containsPattern("(`|\\[|media )" + name + "[] `]"));
    }

    @Test
    void completionKnowsTheCommands() {
        assertThat(typein("generate-completion").out())
                .contains("hp32s", "--disc-rom", "(\"464\" \"664\" \"6128\")", "(\"1.0\" \"1.1\")");
    }

    @Test
    void theRomsThatAreWrittenCanBeFitted() {
        assertThat(typein("roms", folder.resolve("roms")).out()).hasLineCount(8);
        Run run = typein(
                "cpc",
                "--headless",
                "--empty",
                "--rom",
                folder.resolve("roms/cpc-system.rom"),
                "--disc-rom",
                folder.resolve("roms/cpc-disc.rom"));
        assertThat(run.out()).endsWith("Ready\n");
    }

    @Test
    void aSavedProgramListsFromItsDisc() throws IOException {
        Path disc = folder.resolve("a.dsk");
        typein("media", "new", disc);
        typein("--headless", "--disc", disc, "-e", "type 10 ?\"£5 ♥\"", "-e", "type SAVE\"p\",P", "-e", "ready");
        assertThat(typein("list", disc + ":P")).isEqualTo(new Run(0, "10 PRINT\"£5 ♥\"\n", ""));
    }

    @Test
    void testRecordsComparesAndReports() throws IOException {
        file("p.bas", "10 PRINT#8,\"<one>\"");
        Path cases = file(
                "cases.txt",
                "# Mine\n=== basic\nopen p.bas\nready\nprinter\n\n=== calculator\nkeys 2 ENTER +\nscreen\n---\nwrong\n");
        assertThat(typein("test", "--record", cases).out()).endsWith("2 passed, 0 failed\n");
        assertThat(cases)
                .hasContent(
                        "# Mine\n=== basic\nopen p.bas\nready\nprinter\n---\n<one>\n\n=== calculator\nkeys 2 ENTER +\nscreen\n---\n4.0000\n");
        file("p.bas", "10 PRINT#8,\"<two>\"");
        Run run = typein("test", cases, "--junit", folder.resolve("report.xml"));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .contains("cases.txt:2: basic: FAILED", "\n-<one>\n+<two>\n")
                .endsWith("1 passed, 1 failed\n");
        assertThat(folder.resolve("report.xml")).content().contains("tests=\"2\" failures=\"1\"", "+&lt;two&gt;");
    }

    @Test
    @Timeout(120)
    void theDebuggerTakesStepsAndSurvivesSlips() throws IOException {
        Path file = file("a.bas", "10 a=5\n20 a=6");
        Run run = Run.withInput(
                "break 20\nvras\ntype RUN\ncontinue\nvars\nquit\necho never\n", "--headless", "--debug", file);
        assertThat(run.out()).isEqualTo("stopped at line 20 a=6\nA = 5\n");
        assertThat(run.err()).hasLineCount(1).contains("did you mean vars?");
    }

    @Test
    @Timeout(120)
    void aWatchedFileRunsAgainWhenItIsSaved() throws Exception {
        Path file = file("a.bas", "10 PRINT \"first\"");
        PipedInputStream pipe = new PipedInputStream(1 << 16);
        Terminal terminal = new Terminal(InputStream.nullInputStream(), new PipedOutputStream(pipe), System.err);
        Thread watcher =
                new Thread(() -> Main.run(terminal, "--headless", "--limit", "1000000", "--watch", file.toString()));
        watcher.start();
        try (BufferedReader out = new BufferedReader(new InputStreamReader(pipe))) {
            assertThat(out.readLine() + out.readLine()).isEqualTo("firstReady");
            file("a.bas", "10 PRINT \"second\":END\n20 GOTO 99");
            assertThat(out.readLine()).contains("a.bas:2:", "99");
            assertThat(out.lines().dropWhile(line -> !line.equals("second")).findFirst())
                    .isPresent();
            file("a.bas", "10 GOTO 10:endless");
            assertThat(out.lines().anyMatch(line -> line.contains("endless"))).isTrue();
            file("a.bas", "10 PRINT \"third\"");
            assertThat(out.lines().anyMatch("third"::equals)).isTrue();
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }

    @Test
    @Timeout(120)
    void aWatchedFileGetsEachRemarkOnce() throws Exception {
        Path file = file("a.bas", "10 fill=3:PRINT \"€\"");
        PipedInputStream pipe = new PipedInputStream(1 << 16);
        PipedOutputStream both = new PipedOutputStream(pipe);
        Terminal terminal = new Terminal(InputStream.nullInputStream(), both, both);
        Thread watcher = new Thread(() -> Main.run(terminal, "--headless", "--watch", file.toString()));
        watcher.start();
        try (BufferedReader out = new BufferedReader(new InputStreamReader(pipe))) {
            assertThat(out.lines().takeWhile(line -> !line.equals("Ready")))
                    .satisfiesExactly(
                            line -> assertThat(line).contains("taken for a CPC 464"),
                            line -> assertThat(line).contains("warning"),
                            line -> assertThat(line).isEqualTo("?"));
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aWrongOptionIsNamedAndNoOther() {
        assertThat(typein("--saturn", "--bogus").err())
                .contains("'--bogus'", "hp32s --help")
                .doesNotContain("saturn");
        assertThat(typein("test", "t.txt", "--only", "(").err()).contains("'(' is no regular expression");
    }

    @Test
    void helpIsForTheCommandThatItFollows() {
        assertThat(typein("media", "--help", "ls").out()).startsWith("Usage: typein media [-h] [COMMAND]");
        assertThat(typein("media", "ls", "--help").out()).startsWith("Usage: typein media ls");
    }
}
