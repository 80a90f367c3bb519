package typein.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApiExampleTest {
    @Test
    void theManualsExampleCompilesAndRuns(@TempDir Path folder) throws Exception {
        String page = Files.readString(Path.of(System.getProperty("typein.root"), "docs", "java-api.md"));
        Path source = Files.writeString(folder.resolve("Example.java"), page.split("```(java)?")[1]);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process run = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), source.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(run.getInputStream()).hasContent(" 42\nReady\n");
        assertThat(run.waitFor()).isZero();
    }
}
