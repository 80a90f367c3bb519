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
        String page = Files.readString(Path.of(System.getProperty("typein.root"), "docs", "walk-through.md"));
        List<MatchResult> blocks = BLOCK.matcher(page).results().toList();
        assertThat(blocks).anyMatch(block -> block.group(1).equals("console"));
        for (MatchResult block : blocks) {
            if (block.group(1).equals("console")) {
                assertThat(transcript(block.group(3))).isEqualTo(block.group(3));
            } else {
                Files.writeString(folder.resolve(block.group(2)), block.group(3));
            }
        }
    }

    private String transcript(String shown) {
        StringBuilder transcript = new StringBuilder();
        shown.lines().filter(line -> line.startsWith("$ typein ")).forEach(command -> {
            Run run = Run.typein(
                    WORD.matcher(command).results().skip(2).map(this::argument).toArray());
            transcript.append(command).append('\n').append(run.out()).append(run.err());
        });
        return transcript.toString().replace(folder + File.separator, "");
    }

    private Object argument(MatchResult word) {
        String text = word.group(1) == null ? word.group(2) : word.group(1);
        return Files.isRegularFile(folder.resolve(text)) ? folder.resolve(text) : text;
    }
}
