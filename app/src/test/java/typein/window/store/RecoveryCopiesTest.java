package typein.window.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryCopiesTest {
    private static final String GAME = "10 A=1\n20 B=2\n30 C=3\n40 D=4\n";

    @TempDir
    Path folder;

    private RecoveryCopies copies;

    @BeforeEach
    void start() {
        copies = nextRun();
    }

    @Test
    void aProgramHasOneCopyAsItGrowsAndIsEdited() {
        copies.keep("10 A=1\n");
        copies.keep("10 A=1\n20 B=3\n");
        copies.keep(GAME);
        assertThat(copies.earlier()).isEmpty();
        assertThat(onNextRun()).containsExactly(GAME);
    }

    @Test
    void aProgramAsLoadedNeedsNoCopy() {
        copies.noteLoaded(GAME);
        copies.keep(GAME);
        assertThat(onNextRun()).isEmpty();
    }

    @Test
    void whatNewOrDeleteTookAwayStays() {
        copies.keep(GAME);
        copies.keep("10 A=1\n");
        copies.keep("");
        copies.keep("10 END\n");
        assertThat(copies.earlier()).hasSize(2);
        assertThat(onNextRun()).containsExactly("10 END\n", "10 A=1\n", GAME);
    }

    @Test
    void loadingAnotherProgramLeavesTheCopyAlone() {
        copies.keep(GAME);
        copies.noteLoaded("10 END\n");
        assertThat(copies.earlier()).hasSize(1);
        assertThat(onNextRun()).containsExactly(GAME);
    }

    @Test
    void lookingAtADiscDoesNotEndTheCopy() {
        copies.keep(GAME);
        copies.noteLoaded(GAME);
        copies.keep(GAME + "50 END\n");
        assertThat(onNextRun()).containsExactly(GAME + "50 END\n");
    }

    @Test
    void onlyThisMachinesCopiesAreListed() throws IOException {
        for (String name : List.of("typein-19881201-183000.bas", "typein-19881201-183001.hp32s", "typein-9.bas", "a")) {
            Files.writeString(folder.resolve(name), GAME);
        }
        assertThat(nextRun().earlier())
                .extracting(RecoveryCopies.Copy::begun)
                .containsExactly(LocalDateTime.of(1988, 12, 1, 18, 30));
    }

    private List<String> onNextRun() {
        return nextRun().earlier().stream()
                .map(copy -> contentOf(copy.file().toFile()))
                .toList();
    }

    private RecoveryCopies nextRun() {
        return new RecoveryCopies(new DatedFiles(folder, Clock.fixed(Instant.EPOCH, ZoneOffset.UTC)), ".bas");
    }
}
