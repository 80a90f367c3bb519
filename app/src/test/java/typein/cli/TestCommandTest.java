package typein.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static typein.cli.Run.typein;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class TestCommandTest {
    @TempDir
    Path folder;

    private Path cases(String text) throws IOException {
        return Files.writeString(folder.resolve("cases.txt"), text);
    }

    @Test
    void recordingKeepsEveryCaseItsFormAndTheLineEnds() throws IOException {
        Path file = cases("=== a\r\nkeys: 2\r\nkeys: ENTER\r\ndisplay: ?\r\n===b\r\nkeys 1\r\n=== FN=\r\nkeys 1\r\n");
        String recorded = Files.readString(file).replace("?", "2.0000");
        assertThat(typein("test", "--record", file).out()).endsWith("3 passed, 0 failed\n");
        assertThat(Files.readString(file)).isEqualTo(recorded);
    }

    @Test
    void aLongDifferenceIsShownFromItsStart() throws IOException {
        String out = typein("test", cases("=== a\necho x\necho y\n---\nx\n" + "z\n".repeat(100_000)))
                .out();
        assertThat(out).contains(" x\n-z\n", "+y\n", "only up to line 1001 of 100001 expected and 2 printed");
    }

    @Test
    void outputThatWouldStartACaseIsNotRecorded() throws IOException {
        Path file = cases("=== a\nkeys 1\necho === b\n");
        Run run = typein("test", "--record", file);
        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains("not recorded");
        assertThat(file).hasContent("=== a\nkeys 1\necho === b\n");
    }

    @Test
    void aDifferenceThatCannotBeSeenIsPointedOut() throws IOException {
        assertThat(typein("test", cases("=== a\nkeys 1\necho x\n---\nx \n")).out())
                .contains("blanks at their ends");
    }

    @Test
    void theReportIsWellFormedWhateverACasePrints() throws Exception {
        Path report = folder.resolve("report.xml");
        typein("test", "--junit", report, cases("=== <&\"\u0001>\nkeys 1\necho ]]>\n"));
        Document xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(report.toFile());
        assertThat(xml.getElementsByTagName("failure").item(0).getTextContent()).contains("+]]>");
    }
}
