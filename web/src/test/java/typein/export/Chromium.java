package typein.export;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.http.ClientConfig;

/** A headless browser from the PATH, with a new profile and no network. */
public final class Chromium implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("typein.patience", 90));
    /** It warns that it has no DevTools bindings for this version, and none are used. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    final ChromeDriver driver;

    public Chromium(Path downloads) {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--disable-gpu", "--window-size=1280,900", "--disable-dev-shm-usage")
                .addArguments("--no-first-run", "--disable-sync", "--disable-quic", "--disable-component-update")
                .addArguments("--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND")
                .setExperimentalOption(
                        "prefs",
                        Map.of(
                                "download.default_directory",
                                downloads.toString(),
                                "profile.default_content_setting_values.automatic_downloads",
                                1));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options,
                ClientConfig.defaultConfig().readTimeout(PATIENCE));
        driver.manage().timeouts().scriptTimeout(PATIENCE);
    }

    public void open(Path page) {
        open(page.toUri().toString());
    }

    /** Afresh, with nothing left of the last page but its storage. */
    void open(String url) {
        driver.get("about:blank");
        driver.get(url);
        await(() -> script("return !!document.body.dataset.kind"), Boolean.TRUE::equals);
    }

    public Object script(String code, Object... arguments) {
        return driver.executeScript(code, arguments);
    }

    String text(String selector) {
        return (String) script("return document.querySelector(arguments[0]).textContent", selector);
    }

    String screen() {
        return text("#screen-text");
    }

    /** Waits until the display has text that matches. */
    String awaitScreen(String regex) {
        return awaitText("#screen-text", regex);
    }

    String awaitText(String selector, String regex) {
        return await(() -> text(selector), text -> text.matches("(?s).*(" + regex + ").*"));
    }

    <T> T await(Supplier<T> value, Predicate<T> isReady) {
        long end = System.nanoTime() + PATIENCE.toNanos();
        for (T now = value.get(); ; now = value.get()) {
            if (isReady.test(now)) {
                return now;
            }
            if (System.nanoTime() > end) {
                throw new AssertionError("still " + now + "\nMessages: " + text("#messages") + "\n" + errors());
            }
            driver.executeAsyncScript("setTimeout(arguments[0], 40)");
        }
    }

    WebElement find(String selector) {
        return await(() -> driver.findElements(By.cssSelector(selector)), found -> !found.isEmpty())
                .get(0);
    }

    void click(String selector) {
        find(selector).click();
    }

    void type(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    String listing() {
        return (String) script("return document.querySelector('.CodeMirror').CodeMirror.getValue()");
    }

    /** What has gone wrong in the page since the last call, such as an exception or a request that was refused. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError(program + " is not on the PATH"))
                .toFile();
    }
}
