package typein.runner.basic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import typein.runner.cpc.media.Medium;

/** The examples of the BASIC reference print what stands under them, and no more. */
class ExamplesTest {
    private static final Pattern EXAMPLE = Pattern.compile("```basic\n([^`]+)```\n\n(?:```text\n([^`]+)```)?");

    static Stream<Arguments> examples() throws IOException {
        String reference = Files.readString(Path.of(System.getProperty("typein.root"), "docs", "basic.md"));
        return EXAMPLE.matcher(reference).results().map(found -> Arguments.of(found.group(1), found.group(2)));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void printsWhatThePageShows(String program, String printed) {
        Basic basic = new Basic();
        basic.session.media().insertBlank(Medium.DISC_A);
        program.lines().forEach(basic.session::type);
        basic.session.type("CLS:RUN");
        if (program.contains("INKEY")) {
            basic.session.step("press Q");
        }
        basic.session.step("ready");

        String screen = basic.session.step("screen");

        if (printed == null) {
            assertThat(screen.replace("*", "").strip()).isEqualTo("Ready");
        } else {
            assertThat(screen).startsWith(printed + "Ready");
        }
    }
}
