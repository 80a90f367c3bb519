package typein.runner.cpc;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import typein.cpc.Model;
import typein.cpc.media.CpcFile;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.Dsk;
import typein.cpc.media.TapeFiles;
import typein.cpc.snapshot.Sna;
import typein.machine.Picture;
import typein.roms.CpcRom;
import typein.roms.FreeRoms;

/** Our ROMs on somebody else's CPC: Debian's MAME, which is typed on through its key matrix. */
@EnabledIfSystemProperty(named = "typein.full", matches = "true")
class MameTest {
    private static final String MAME = System.getenv().getOrDefault("MAME", "/usr/games/mame");

    @TempDir
    Path folder;

    @Test
    void aTypedProgramComputesTakesTimersAndDrawsAsOnOurBoard() throws Exception {
        List<String> typed = List.of(
                "10 cls:after 5 gosub 40:while t=0:wend",
                "20 print#8,6*7;sqr(2);mid$(\"typein\",5)",
                "30 print\"hello\":draw 639,300:goto 50",
                "40 t=1:return",
                "50 goto 50",
                "run");

        assertThat(mame(26, String.join("\n", typed) + "\n")).isEqualTo(" 42  1.41421356 in\r\n");

        BufferedImage theirs = ImageIO.read(folder.resolve("last.png").toFile());
        try (CpcSession session = new CpcSession(CpcOptions.of(Model.CPC6128))) {
            typed.forEach(session::type);
            session.step("wait 2");
            Picture ours = session.machine().picture();
            assertThat(shape(theirs.getWidth(), theirs.getHeight(), theirs::getRGB))
                    .hasSizeGreaterThan(640)
                    .isEqualTo(shape(ours.width(), ours.height(), ours::rgb));
        }
    }

    @Test
    void the464sImageStartsOnA464() throws Exception {
        Path roms = Files.createDirectories(folder.resolve("roms/cpc464"));
        Files.write(roms.resolve("cpc464.rom"), new CpcRom(CpcRom.BASIC_1_0, "uk").image());
        assertThat(run("cpc464", 10, "fill=3:print#8,fill;himem;peek(6)\n")).endsWith(" 3  43903  128 \r\n");
    }

    @Test
    void theDiscRomSavesAndLoadsThroughAnotherController() throws Exception {
        Files.write(folder.resolve("blank.dsk"), Dsk.write(DiscFormat.DATA.blank()));
        String typed = "1 print#8,himem\nsave\"a\":run\"a\"\n";
        assertThat(mame(16, typed, "-flop1", "blank.dsk")).isEqualTo(" 42619 \r\n");
    }

    @Test
    void theCassetteManagerLoadsOurTapeFromAnotherDeck() throws Exception {
        CpcFile program = CpcFile.ascii("A", "1 PRINT#8,\"from tape\"\r\n".getBytes(US_ASCII));
        Files.write(
                folder.resolve("a.cdt"),
                TapeFiles.write(List.of(program), TapeFiles.Speed.BAUD_2000).image());
        Files.writeString(folder.resolve("play.lua"), """
                manager.machine.cassettes[":cassette"]:play()
                manager.machine.natkeyboard:post('|tape\\nrun"!\\n')
                """);
        assertThat(mame(20, " ", "-cassette", "a.cdt", "-autoboot_script", "play.lua"))
                .isEqualTo("from tape\r\n");
    }

    @Test
    void ourSnapshotGoesOnThere() throws Exception {
        try (CpcSession session = new CpcSession(CpcOptions.of(Model.CPC6128))) {
            session.type("a$=\"carried over\":for i=1 to 1000:next:print#8,a$");
            session.step("wait 0.3");
            Files.write(folder.resolve("ours.sna"), Sna.write(session.machine()));
        }
        assertThat(mame(4, " ", "-snapshot", "ours.sna")).isEqualTo("carried over\r\n");
    }

    /** Where the pixels that are not background lie, from the first of them: the two monitors are set differently. */
    private static List<String> shape(int width, int height, IntBinaryOperator colours) {
        int background = colours.applyAsInt(width / 2, height / 2 - 40);
        List<String> points = new ArrayList<>();
        int[] origin = null;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (colours.applyAsInt(x, y) != background) {
                    origin = origin == null ? new int[] {x, y} : origin;
                    points.add((x - origin[0]) + "," + (y - origin[1]));
                }
            }
        }
        return points;
    }

    private String mame(int seconds, String typed, String... media) throws IOException, InterruptedException {
        Path roms = Files.createDirectories(folder.resolve("roms/cpc6128"));
        Files.write(roms.resolve("cpc6128.rom"), FreeRoms.cpcSystem());
        Files.write(roms.resolve("cpcados.rom"), FreeRoms.cpcDisc());
        return run("cpc6128", seconds, typed, media);
    }

    /** Runs a machine for some emulated seconds, and returns what went to the printer. */
    private String run(String machine, int seconds, String typed, String... media)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(MAME, machine, "-rompath", "roms", "-printout", "paper.prn"));
        command.addAll(List.of("-video", "none", "-sound", "none", "-nothrottle", "-skip_gameinfo", "-noreadconfig"));
        command.addAll(List.of("-snapshot_directory", ".", "-snapname", "last", "-seconds_to_run", "" + seconds));
        command.addAll(List.of("-autoboot_delay", "1", "-autoboot_command", typed.replace("\n", "\\n")));
        command.addAll(List.of(media));
        Path log = folder.resolve("log.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("SDL_VIDEODRIVER", "dummy");
        builder.environment().put("SDL_AUDIODRIVER", "dummy");
        Process process = builder.start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("MAME ends").isTrue();
        } finally {
            process.destroyForcibly();
        }
        // Not by its exit code: given a Lua script, MAME 0.251 often crashes on its way out, with its files closed.
        assertThat(log).content().as("MAME ran to the end").contains("Average speed");
        return Files.readString(folder.resolve("paper.prn"), US_ASCII);
    }
}
