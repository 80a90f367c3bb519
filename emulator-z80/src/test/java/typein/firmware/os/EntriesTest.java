package typein.firmware.os;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Calls every restart, jumpblock entry and indirection. The tables follow the published interface. */
class EntriesTest {
    @TestFactory
    Stream<DynamicTest> entryGivesItsResultsAndKeepsTheOtherRegisters() throws IOException {
        Map<String, Set<String>> mayChange = mayChange();
        return rows("entries.txt").stream()
                .map(row -> dynamicTest(row[0], () -> {
                    assertThat(row[2]).contains(row[0]).contains(">");
                    new Steps(mayChange, mayChange.get(row[0])).play(row[2]);
                }));
    }

    @TestFactory
    Stream<DynamicTest> ruleHolds() throws IOException {
        Map<String, Set<String>> mayChange = mayChange();
        return rows("rules.txt").stream()
                .map(row -> dynamicTest(row[0], () -> new Steps(mayChange, registers("*")).play(row[1])));
    }

    @Test
    void tableHasEveryPublishedEntry() throws IOException {
        Path entries = Path.of(System.getProperty("typein.root"), "firmware/cpc/os/entries.asm");
        List<String> published = Files.readAllLines(entries).stream()
                .filter(line -> line.contains(" equ "))
                .map(line -> line.split(" ")[0])
                .filter(name -> Os.SYMBOLS.find(name).isPresent())
                .distinct()
                .toList();
        assertThat(mayChange().keySet()).containsExactlyInAnyOrderElementsOf(published);
    }

    private static Map<String, Set<String>> mayChange() throws IOException {
        return rows("entries.txt").stream().collect(Collectors.toMap(row -> row[0], row -> registers(row[1])));
    }

    private static Set<String> registers(String names) {
        return Arrays.stream(names.replace("*", "AF BC DE HL").split(" "))
                .flatMap(name -> name.matches("[AFBCDEHL]*") ? Arrays.stream(name.split("")) : Stream.of(name))
                .collect(Collectors.toSet());
    }

    /** Columns are separated by "|", and an indented line continues the row above. */
    private static List<String[]> rows(String file) throws IOException {
        try (InputStream in = EntriesTest.class.getResourceAsStream(file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .replaceAll("\\R +", " ")
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.split(" *\\| *"))
                    .toList();
        }
    }
}
