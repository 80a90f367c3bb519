package typein.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/walk-through.md: writes the files that it shows, runs its commands and compares what they print. */
class WalkThroughTest {
    private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+) ?(\\S*)\n(.*?)```");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    @TempDir
    Path folder;

    @Test
    void itsCommandsPrintWhatItShows() throws IOException {
        Path docs = Path.of(System.getProperty("typein.root"), "docs");
        Files.copy(docs.resolve("images/page.jpg"), folder.resolve("page.jpg"));
        String page = Files.readString(docs.resolve("walk-through.md"));
        List<MatchResult> blocks = BLOCK.matcher(page).results().toList();
        assertThat(blocks).anyMatch(block -> block.group(1).equals("console"));
        for (MatchResult block : blocks) {
            if (block.group(1).equals("console")) {
                assertThat(transcript(block.group(3))).isEqualTo(block.group(3));
            } else if (!block.group(2).isEmpty()) {
                Files.writeString(folder.resolve(block.group(2)), block.group(3));
            }
        }
    }

    private String transcript(String shown) throws IOException {
        StringBuilder transcript = new StringBuilder();
        for (String command :
                shown.lines().filter(line -> line.startsWith("$ typein ")).toList()) {
            String[] redirected = command.split(" > ");
            Run run = Run.typein(WORD.matcher(redirected[0])
                    .results()
                    .skip(2)
                    .map(this::argument)
                    .toArray());
            if (redirected.length > 1) {
                Files.writeString(folder.resolve(redirected[1]), run.out());
            }
            transcript
                    .append(command)
                    .append('\n')
                    .append(redirected.length > 1 ? "" : run.out())
                    .append(run.err());
        }
        return transcript.toString().replace(folder + File.separator, "");
    }

    private Object argument(MatchResult word) {
        String text = word.group(1) == null ? word.group(2) : word.group(1);
        return text.matches("\\w+\\.\\w{3}") ? folder.resolve(text) : text;
    }
}
