package typein.runner.cpc.media;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.cpc.Model;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.TapeFiles;
import typein.runner.files.HostWriter;
import typein.runner.files.Recogniser;

/**
 * Two CPCs and the host take turns, by seed, at the same files. A kill drops a CPC part of the way through a save,
 * without closing it; {@link SeparateProcessTest} kills real processes.
 */
class InterleavingTest {
    private static final int TURNS = 16;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1, CPC6128", "2, CPC6128", "3, CPC464"})
    void inAFolderNoOneDestroysWhatAnotherWrote(long seed, Model model) throws IOException {
        Random random = new Random(seed);
        Supplier<Desk> start = () -> {
            Desk desk = new Desk(folder, model);
            desk.session.media().setHome(folder);
            return desk;
        };
        Desk[] desks = {start.get(), start.get()};
        // A run may supersede its own earlier saves, and nothing else.
        Map<Object, String> mustSurvive = new HashMap<>();
        for (int turn = 0; turn < TURNS; turn++) {
            String line = "10 REM <" + turn + ">";
            String save = "SAVE\"" + (model == Model.CPC464 ? "!" : "") + "f.bas\",A";
            int who = random.nextInt(2);
            switch (random.nextInt(5)) {
                case 0 -> {
                    desks[who].write("f.bas", line + "\n");
                    mustSurvive.put("host " + turn, line);
                    // The host's own editor takes away whatever was in the file.
                    List<String> left = contents();
                    mustSurvive.values().removeIf(text -> left.stream().noneMatch(file -> file.contains(text)));
                }
                case 1 -> {
                    desks[who].type(line);
                    kill(desks[who], save, random);
                    if (contents().stream().anyMatch(file -> file.contains(line))) {
                        mustSurvive.put(desks[who], line);
                    }
                    desks[who] = start.get();
                }
                default -> {
                    desks[who].type(line, save);
                    mustSurvive.put(desks[who], line);
                    assertThat(folder.resolve("f.bas")).content().contains(line);
                }
            }
            List<String> files = contents();
            assertThat(mustSurvive.values()).allMatch(text -> files.stream().anyMatch(file -> file.contains(text)));
            assertThat(files).doesNotHaveDuplicates().allMatch(file -> file.matches("10 REM <\\d+>\r?\n"));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, w.dsk", "2, w.dsk", "3, w.cdt"})
    void anImageEndsUpWithEveryonesFiles(long seed, String name) {
        Random random = new Random(seed);
        Path image = folder.resolve(name);
        boolean tape = name.endsWith(".cdt");
        MediaFiles.create(image, DiscFormat.DATA);
        Supplier<Desk> start = () -> {
            Desk desk = new Desk(folder, tape ? Model.CPC464 : Model.CPC6128);
            desk.session.media().insert(Recogniser.read(image));
            return desk;
        };
        Desk[] desks = {start.get(), start.get()};
        List<String> saved = new ArrayList<>();
        for (int turn = 0; turn < TURNS; turn++) {
            String file = "F" + turn + ".BIN";
            String save = "SAVE\"" + (tape ? "!" : "") + file + "\",B,&C000,3000";
            int who = random.nextInt(2);
            switch (random.nextInt(5)) {
                case 0 -> {
                    MediaFiles.change(
                            image,
                            new HostWriter(note -> {}),
                            files -> files.put(file, new byte[3000], TapeFiles.Speed.BAUD_2000));
                    saved.add(file);
                }
                case 1 -> {
                    kill(desks[who], save, random);
                    desks[who] = start.get();
                }
                default -> {
                    desks[who].type(save);
                    saved.add(file);
                }
            }
            for (String each : saved) {
                assertThat(new MediaFiles(Recogniser.read(image + ":" + each))
                                .chosenFile()
                                .data())
                        .as("%s after turn %d", each, turn)
                        .hasSize(3000);
            }
        }
    }

    private static void kill(Desk desk, String save, Random random) {
        desk.session.type(save);
        int longestSeconds = desk.session.media().nameIn(Medium.DISC_A).isPresent() ? 3 : 30;
        desk.session.step("wait " + random.nextInt(longestSeconds * 10) / 10.0);
    }

    private List<String> contents() throws IOException {
        List<String> contents = new ArrayList<>();
        for (String name : folder.toFile().list()) {
            contents.add(Files.readString(folder.resolve(name), StandardCharsets.ISO_8859_1));
        }
        return contents;
    }
}
