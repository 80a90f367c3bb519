package typein.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import typein.cpc.Model;
import typein.cpc.media.TapeFiles;
import typein.runner.Session;
import typein.runner.Typein;
import typein.runner.cpc.Wanted;
import typein.runner.files.Content;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;
import typein.runner.session.MachineKind;

/** Exported pages, opened from {@code file://} and used with real keys and clicks. */
@EnabledIfSystemProperty(named = "typein.full", matches = "true")
class PageInBrowserTest {
    /** Counts its runs in a file. */
    private static final String COUNTER = """
            10 ON ERROR GOTO 50
            20 OPENIN "runs":INPUT#9,n:CLOSEIN
            30 n=n+1:OPENOUT "runs":PRINT#9,n:CLOSEOUT
            40 PRINT "RUN NUMBER";n;"DONE":END
            50 RESUME 30
            """;

    @TempDir
    static Path downloads;

    private static Chromium browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        browser = new Chromium(downloads);
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    @AfterEach
    void nothingFailedAndNothingWasFetched() {
        assertThat(browser.errors()).isEmpty();
        assertThat(browser.script("return performance.getEntriesByType('resource')"
                        + ".filter(entry => !entry.name.startsWith('file:')).length"))
                .isEqualTo(0L);
    }

    @Test
    void mastermindIsPlayedToItsEnd() {
        browser.open(export(MachineKind.CPC.readBundled("mastermind.bas"), "game.html"));
        browser.click("#fast");
        browser.awaitScreen("TAPEZ 5 CHIFFRES");
        for (int tries = 0; tries < 19 && !browser.screen().contains("REJOUER"); tries++) {
            browser.type("12345");
            awaitSeconds(5);
        }

        assertThat(browser.awaitScreen("P POUR REJOUER")).containsPattern("SOLUTION|GAGNE");
        assertThat(browser.script("const c = document.getElementById('monitor');"
                        + "return new Set(new Uint32Array(c.getContext('2d').getImageData(0, 0, c.width, c.height)"
                        + ".data.buffer)).size > 9 && c.width >= c.clientWidth"))
                .as("the pegs' colours are drawn, on a canvas as fine as the screen")
                .isEqualTo(true);
        browser.type("p");
        browser.awaitScreen("TAPEZ 5 CHIFFRES");
    }

    /** The player moves the rearmost pawn, which it reads from the memory that the page keeps. */
    @Test
    void thePawnRaceIsPlayedToItsEndOnTheFaceplate() {
        browser.open(export(MachineKind.HP32S.readBundled("pawn-race.hp32s"), "race.html"));
        browser.click("#fast");
        assertThat(browser.script("return document.querySelectorAll('#faceplate button').length"))
                .isEqualTo(37L);
        press("XEQ", "SQRT");
        int turns = 0;
        for (String shown = browser.awaitScreen("H=|K="); !shown.matches("(?s)(OK|KO).*"); turns++) {
            if (shown.startsWith("H=")) {
                browser.type("ra");
                String position = browser.awaitScreen("\\A\\d").replaceAll("\\..*|\\D", "");
                long pawns = Long.parseLong(position);
                browser.type(Long.toString(Math.min(pawns % 100, Math.min(pawns / 100 % 100, pawns / 10_000 % 100))));
            }
            press("R/S");
            shown = browser.awaitScreen(shown.startsWith("H=") ? "K=|OK|KO" : "H=|OK|KO");
        }

        assertThat(turns).isGreaterThan(20);
    }

    @Test
    void aCalculatorRemembers() throws IOException {
        Path page = export(write("double.hp32s", "LBL A\nRCL B\n2\n*\nRTN\n"), "double.html");
        browser.open(page);
        browser.type("21sb");
        browser.awaitScreen("21.0000");
        awaitKept("variable B 21");
        browser.open(page);
        browser.type("xa");

        browser.awaitScreen("42.0000");
    }

    @Test
    void whatAProgramSavesStaysAndCanBeDownloaded() throws IOException {
        Path page = export(write("counter.bas", COUNTER), "counter.html");
        runCounter(page.toUri().toString(), 1);
        runCounter(page.toUri().toString(), 2);
        browser.click("#download summary");
        browser.click("#saved button");

        assertThat(Files.readString(downloaded("runs"))).isEqualTo(" 2 \r\n");
    }

    @Test
    void aDiscIsSavedOnAndComesBack() throws IOException {
        Path page = export(export(write("ondisc.bas", COUNTER), "ondisc.dsk"), "disc.html");
        runCounter(page.toUri().toString(), 1);
        runCounter(page.toUri().toString(), 2);

        browser.await(browser::listing, COUNTER::equalsIgnoreCase);
    }

    @Test
    void aLinkHasTheListingAndAShelfOfItsOwn() throws IOException {
        Path page = export(write("linked.bas", COUNTER), "linked.html");
        runCounter(page.toUri().toString(), 1);
        browser.click("#copy-link");
        String link = browser.await(browser.driver::getCurrentUrl, url -> url.contains("#listing1="));
        String other = page.toUri() + "#"
                + browser.script("return typein.engine.link('linked.bas', arguments[0])", COUNTER + "60 REM\n");

        runCounter(link, 1);
        assertThat(browser.listing()).isEqualTo(COUNTER);
        runCounter(other, 1);
        runCounter(link, 2);
        runCounter(page.toUri().toString(), 2);

        browser.open(link.substring(0, link.length() - 20));
        browser.awaitText("#messages", "cut short");
    }

    @Test
    void namesAndListingsStayText() throws IOException {
        String markup = "</script><img src=x onerror=window.hit=1>";
        String listing =
                "10 PRINT \"" + markup.substring(0, 20) + "\"\n20 REM <!-- {{script}} $1\n30 GOTO " + markup + "\n";
        String name = "<img src=x onerror=window.hit=1>{{title}}.bas";
        Path page = export(Recogniser.of(new Source(name, listing.getBytes(StandardCharsets.UTF_8))), "x.html");
        browser.open(page);
        browser.awaitScreen("</script><img");
        assertThat(browser.text("h1")).isEqualTo(name);
        browser.open(page.toUri() + "#" + browser.script("return typein.engine.link(...arguments)", markup, listing));
        browser.awaitScreen("</script><img.*Syntax error in 30");
        browser.find("#findings li");

        assertThat(browser.listing()).isEqualTo(listing);
        assertThat(browser.driver.getTitle()).isEqualTo(markup);
        assertThat(browser.script("return [window.hit ?? 0, document.images.length]"))
                .isEqualTo(List.of(0L, 0L));
    }

    @Test
    void aListingIsTypedMendedRunKeptAndDownloaded() throws IOException {
        browser.open(export(write("first.bas", "10 PRINT \"FIRST\"\n"), "first.html"));
        browser.click("#open summary");
        browser.click("[data-new='untitled.bas']");
        browser.awaitText("h1", "untitled");
        browser.type("10 PRNT 6*7");
        browser.awaitText("#findings", "PRINT");
        browser.click("#findings .cure");
        browser.awaitText("#size", "no findings");
        browser.click("#run");
        browser.awaitScreen(" 42");
        browser.driver.navigate().refresh();
        browser.awaitScreen(" 42");

        for (String form : List.of("bas", "dsk", "cdt")) {
            browser.click("#download summary");
            browser.click("[data-form=" + form + "]");
            try (Session cpc = Typein.cpc()) {
                cpc.open(downloaded("untitled." + form));
                cpc.step("ready");
                assertThat(cpc.step("screen")).as(form).contains(" 42");
            }
        }
        browser.type("20 END", Keys.ENTER);
        browser.await(browser::listing, "10 PRINT 6*7\n20 END\n"::equals);
    }

    @Test
    void aPageHasTheMachineThatWasAskedFor() throws IOException {
        Path listing = write("which.bas", "10 PRINT \"TOP \";HEX$(HIMEM)\n");
        new Export(note -> {}, TapeFiles.Speed.BAUD_1000, Wanted.of(Model.CPC464))
                .write(Recogniser.read(listing), folder.resolve("x.html"));
        browser.open(folder.resolve("x.html"));

        browser.awaitScreen("TOP AB7F");
    }

    @ParameterizedTest
    @ValueSource(strings = {"main.bas", "x.dsk", "x.cdt", "x.wav"})
    void aProgramFindsItsCompanionsInEachForm(String form) throws IOException {
        write("map.dat", "CASTLE\n");
        write("two.bas", "10 OPENIN \"!map.dat\":INPUT#9,a$:PRINT \"TWO READS \";a$\n");
        Path main = write("main.bas", "10 RUN \"!two\"\n");
        browser.open(export(form.equals("main.bas") ? main : export(main, form), "x.html"));

        browser.awaitScreen("TWO READS CASTLE");
        assertThat(browser.find("#revert").isDisplayed())
                .as("part two is taken for no edit")
                .isFalse();
    }

    @Test
    void filesAreOpenedAndABadOneCostsNothing() throws IOException {
        Path snapshot = export(write("snap.bas", "10 PRINT \"FROZEN\":GOTO 10\n"), "snap.sna");
        Path zip = folder.resolve("packed.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("jeu.bas"));
            out.write("10 PRINT \"UNZIPPED\"\n".getBytes(StandardCharsets.UTF_16));
        }
        browser.open(export(snapshot, "snap.html"));
        browser.awaitScreen("FROZEN");
        browser.find("#file").sendKeys(zip.toString());
        browser.awaitScreen("UNZIPPED");
        browser.find("#file").sendKeys(write("paper.bas", "%PDF-1.4").toString());
        browser.awaitText("#messages", "paper.bas: this is a PDF document");
        assertThat(browser.text("h1")).isEqualTo("packed.zip");

        browser.script("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File(['LBL A\\n->kg\\nRTN\\n'], 'weight.hp32s'));
                document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));""");
        browser.awaitText("#model", "32SII");
    }

    @Test
    void soundStartsAtTheFirstKeyAndAGamepadWorks() throws IOException {
        browser.open(
                export(write("toy.bas", "10 SOUND 1,200,10,15:LOCATE 1,1:PRINT \"JOY\";JOY(0):GOTO 10\n"), "x.html"));
        browser.script("""
                window.loudest = 0;
                const start = AudioBufferSourceNode.prototype.start;
                AudioBufferSourceNode.prototype.start = function (when) {
                  loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
                  start.call(this, when);
                };
                window.pad = {index: 0, axes: [0, 0], buttons: [{pressed: false}]};
                navigator.getGamepads = () => [pad];""");
        browser.awaitScreen("JOY 0");
        browser.type("a");
        browser.await(() -> browser.script("return loudest > 0.05"), Boolean.TRUE::equals);
        browser.script("pad.axes = [1, -1]; pad.buttons[0].pressed = true");

        browser.awaitScreen("JOY 25");
    }

    @Test
    void aPhoneGetsKeysAndAJoystick() throws IOException {
        Path page = export(write("ask.bas", "10 LINE INPUT a$:PRINT \"GOT \";a$\n20 PRINT JOY(0):GOTO 20\n"), "x.html");
        browser.driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 640, "deviceScaleFactor", 1, "mobile", false));
        try {
            browser.open(page);
            for (String key : List.of("ShiftLeft", "Screenh", "Screeni", "ShiftLeft", "Screen1", "Enter")) {
                browser.click("#keys [data-code=" + key + "]");
            }
            browser.awaitScreen("GOT Hi!");
            browser.click("#joystick");
            new Actions(browser.driver)
                    .moveToElement(browser.find("#stick"), -60, 0)
                    .clickAndHold()
                    .perform();
            browser.awaitScreen("\n 4\n");
            new Actions(browser.driver).release().perform();

            assertThat(browser.script("return [...document.querySelectorAll('nav > *, #strip > *, #monitor')]"
                            + ".every(part => part.getBoundingClientRect().right <= innerWidth)"))
                    .isEqualTo(true);
        } finally {
            browser.driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    @Test
    void timeIsPausedAndRewound() throws IOException {
        browser.open(export(write("clock.bas", "10 PRINT \"TICKING\"\n20 GOTO 20\n"), "x.html"));
        browser.awaitScreen("TICKING");
        awaitSeconds(1);
        browser.click("#pause");
        double paused = micros();
        browser.driver.executeAsyncScript("setTimeout(arguments[0], 200)");
        assertThat(micros()).isEqualTo(paused);
        new Actions(browser.driver).clickAndHold(browser.find("#rewind")).perform();
        browser.await(this::micros, now -> now < paused - 300_000);
        new Actions(browser.driver).release().perform();
        browser.click("#pause");

        browser.await(this::micros, now -> now > paused);
    }

    @Test
    void aSitesProgramsPlayFromItsIndex() throws IOException {
        Files.createDirectory(folder.resolve("archive"));
        write("archive/<b>one.bas", "10 PRINT \"FROM THE SITE\"\n");
        new Site(folder.resolve("archive"), folder.resolve("site"), Wanted.ANY, note -> {}).write((done, total) -> {});
        browser.driver.get(folder.resolve("site/index.html").toUri().toString());
        assertThat(browser.text("li h2")).isEqualTo("<b>one.bas");
        browser.await(() -> browser.script("return document.images[0].naturalWidth"), Long.valueOf(768)::equals);
        browser.click("li a");

        browser.find("#screen-text");
        browser.awaitScreen("FROM THE SITE");
    }

    private void runCounter(String url, int expected) {
        browser.open(url);
        assertThat(browser.awaitScreen("DONE\nReady")).contains("RUN NUMBER " + expected + " ");
        // A later transaction waits for the earlier ones.
        awaitKept("");
    }

    /** Waits until some shelf has a file with this text in it. */
    private void awaitKept(String text) {
        browser.await(() -> browser.driver.executeAsyncScript("""
                const [text, done] = arguments;
                indexedDB.open('typein').onsuccess = ({target: {result: database}}) =>
                  database.transaction('shelves').objectStore('shelves').getAll().onsuccess = ({target: {result}}) =>
                    done(result.flatMap(shelf => [...shelf.saved.values()])
                      .some(bytes => bytes && new TextDecoder().decode(bytes).includes(text)));
                """, text), Boolean.TRUE::equals);
    }

    private void awaitSeconds(int seconds) {
        double end = micros() + seconds * 1e6;
        browser.await(this::micros, now -> now > end);
    }

    private double micros() {
        return ((Number) browser.script("return typein.controls.micros()")).doubleValue();
    }

    private void press(String... keys) {
        for (String key : keys) {
            browser.click("#faceplate [data-key='" + key + "']");
        }
    }

    private Path downloaded(String name) {
        return browser.await(
                () -> downloads.resolve(name), file -> file.toFile().length() > 0);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path export(Path file, String name) {
        return export(Recogniser.read(file), name);
    }

    private Path export(Content content, String name) {
        List<String> notes = new ArrayList<>();
        new Export(notes::add, TapeFiles.Speed.BAUD_1000, Wanted.ANY).write(content, folder.resolve(name));
        return folder.resolve(name);
    }
}
