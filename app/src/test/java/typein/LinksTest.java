package typein;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every relative link in the README, the changelog and the manual leads to a file, and to a heading in it. */
class LinksTest {
    private static final Path ROOT = Path.of(System.getProperty("typein.root"));
    private static final Pattern LINK = Pattern.compile("(?:]\\(|(?:src|href)=\")(?!\\w+:)([^)\"#]*)#?([^)\"]*)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

    @Test
    void everyLinkResolves() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")));
        try (Stream<Path> files = Files.walk(ROOT.resolve("docs"))) {
            files.filter(file -> file.toString().endsWith(".md")).forEach(pages::add);
        }
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            broken.addAll(brokenLinks(page));
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(folder.resolve("a.md"), """
                # BASIC's 1.0
                [here](#basics-10) [there](a.md#basics-10) [away](https://example.org/b.md) `[code](b.md)`
                [no page](b.md) [no heading](a.md#comment) <img src="c.png">
                ```
                # comment
                ```
                """);
        assertThat(brokenLinks(page)).containsExactly("a.md: b.md", "a.md: a.md#comment", "a.md: c.png");
    }

    private static List<String> brokenLinks(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (var link :
                LINK.matcher(prose(page).replaceAll("`[^`]*`", "")).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            String anchor = link.group(2);
            if (!Files.exists(target) || !anchor.isEmpty() && !anchors(target).contains(anchor)) {
                broken.add(page.getFileName() + ": " + link.group(1) + (anchor.isEmpty() ? "" : "#" + anchor));
            }
        }
        return broken;
    }

    /** As GitHub makes them. */
    private static List<String> anchors(Path page) throws IOException {
        return HEADING.matcher(prose(page))
                .results()
                .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
                .map(title -> title.replaceAll("(?U)[^\\w -]", "").replace(' ', '-'))
                .toList();
    }

    private static String prose(Path page) throws IOException {
        return Files.readString(page).replaceAll("(?ms)^```.*?^```", "");
    }
}
