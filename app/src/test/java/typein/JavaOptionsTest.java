package typein;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Java ignores an option for a method that has been renamed, and only the speed would show it. */
class JavaOptionsTest {
    @Test
    void everyMethodThatTheOptionsNameExists() throws IOException, ClassNotFoundException {
        String options = Files.readString(Path.of(System.getProperty("typein.root"), "config", "java.options"));
        List<MatchResult> named = Pattern.compile(",(typein\\S*?)(?:\\$\\*)?::(\\w+)")
                .matcher(options)
                .results()
                .toList();
        assertThat(named).isNotEmpty();
        for (MatchResult method : named) {
            assertThat(Class.forName(method.group(1)).getDeclaredMethods())
                    .extracting(Method::getName)
                    .contains(method.group(2));
        }
    }
}
