package typein.benchmarks;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/** Each command on a usual input and on ten times as much, as CPU time of the whole process. */
public final class Sizes {
    private static final int ROUNDS = 3;
    private static final int USUAL_LINES = 60;
    private static final int USUAL_STEPS = 50;
    private static final int USUAL_PROGRAMS = 10;
    private static final int ROW_PIXELS = 40;

    /** What a row is, and its command for a shell that has the inputs in its folder. */
    private static final String ROWS = """
            run 60 lines|cpc a.bas --headless
            `check` them|check a.bas
            `list` them|list a.bas
            `mend` them, with a slip in every other line|mend slips.bas
            `lsp`: open them, and publish the slips|lsp <lsp.txt
            `scan` a page of them|scan page*.png
            `export` them as a page|export a.bas out/a.html
            as a disc|export a.bas out/a.dsk
            as sound|export a.bas out/a.wav
            as a snapshot|export a.bas out/a.sna
            `media ls` of that sound|media ls out/a.wav
            `media get` from that disc|media get out/a.dsk A.BAS
            `export` a site of 10 programs|export programs out/site
            `test` 50 cases|test cases.txt
            50 steps on the CPC|cpc --empty --headless --script cpc.txt
            50 on the calculator|hp32s --headless --script calculator.txt
            50 on the Saturn|hp32s --saturn --headless --script calculator.txt
            """;

    private final Listings listings = new Listings();

    private Sizes() {}

    /** The argument is the launcher. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Sizes sizes = new Sizes();
        List<Path> usual = new ArrayList<>();
        List<Path> large = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            usual.add(sizes.inputs(1));
            large.add(sizes.inputs(10));
        }
        System.out.println("| CPU seconds | Usual | Ten times | ratio |\n| --- | --: | --: | --: |");
        for (String row : ROWS.lines().toList()) {
            String[] parts = row.split("\\|", 2);
            List<String> command = List.of("sh", "-c", "exec \"$0\" " + parts[1], args[0]);
            Waits.print(parts[0], seconds(command, usual), seconds(command, large));
        }
    }

    private static double seconds(List<String> command, List<Path> folders) throws IOException, InterruptedException {
        double[] seconds = new double[folders.size()];
        for (int i = 0; i < seconds.length; i++) {
            seconds[i] = CpuTime.seconds(command, folders.get(i));
        }
        return SideBySide.median(seconds);
    }

    private Path inputs(int times) throws IOException {
        Path folder = Files.createTempDirectory("typein-sizes");
        Files.createDirectories(folder.resolve("out"));
        Path programs = Files.createDirectories(folder.resolve("programs"));
        for (int i = 0; i < USUAL_PROGRAMS * times; i++) {
            Files.writeString(programs.resolve("p" + i + ".bas"), listings.next(USUAL_LINES));
        }
        String listing = listings.next(USUAL_LINES * times);
        String slips = listing.replace("PRINT", "PR1NT").replace("THEN", "TNEN");
        Files.writeString(folder.resolve("a.bas"), listing);
        Files.writeString(folder.resolve("slips.bas"), slips);
        Files.writeString(folder.resolve("lsp.txt"), editorOpening(slips));
        for (int page = 0; page < times; page++) {
            print(
                    listing.lines()
                            .skip((long) page * USUAL_LINES)
                            .limit(USUAL_LINES)
                            .toList(),
                    folder,
                    page);
        }
        int steps = USUAL_STEPS * times;
        StringBuilder cases = new StringBuilder();
        for (int i = 0; i < steps; i++) {
            cases.append("=== case%d\ntype CLS:PRINT %<d\nready\nscreen\n---\n %<d\nReady\n".formatted(i));
        }
        Files.writeString(folder.resolve("cases.txt"), cases);
        Files.writeString(folder.resolve("cpc.txt"), "type PRINT SQR(2)\nscreen\n".repeat(steps / 2));
        Files.writeString(folder.resolve("calculator.txt"), "keys 2 SIN 3 *\nscreen\n".repeat(steps / 2));
        return folder;
    }

    private static String editorOpening(String text) {
        String opening = """
                "id":1,"method":"initialize","params":{"capabilities":{}}
                "method":"textDocument/didOpen","params":{"textDocument":\
                {"uri":"a.bas","languageId":"","version":1,"text":"%s"}}
                "id":2,"method":"shutdown"
                "method":"exit"
                """;
        StringBuilder messages = new StringBuilder();
        for (String body : opening.formatted(text.replace("\"", "\\\"").replace("\n", "\\n"))
                .lines()
                .toList()) {
            String json = "{\"jsonrpc\":\"2.0\"," + body + "}";
            messages.append("Content-Length: " + json.length() + "\r\n\r\n" + json);
        }
        return messages.toString();
    }

    private static void print(List<String> lines, Path folder, int number) throws IOException {
        BufferedImage page = new BufferedImage(2000, (USUAL_LINES + 4) * ROW_PIXELS, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = page.createGraphics();
        pen.fillRect(0, 0, page.getWidth(), page.getHeight());
        pen.setColor(Color.BLACK);
        pen.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 3 * ROW_PIXELS / 4));
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        for (int row = 0; row < lines.size(); row++) {
            pen.drawString(lines.get(row), 2 * ROW_PIXELS, (row + 3) * ROW_PIXELS);
        }
        ImageIO.write(page, "png", folder.resolve("page" + number + ".png").toFile());
    }
}
