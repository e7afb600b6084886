package dev.krait.judge.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** A real browser with no window. Its screenshots are left in target/screenshots, to be looked at. */
public final class Chromium {
    private Chromium() {}

    public static ChromeDriver start() {
        Programs.require("chromium", "chromedriver");
        ChromeOptions options = new ChromeOptions()
                .setBinary(Programs.find("chromium").orElseThrow().toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(
                                Programs.find("chromedriver").orElseThrow().toFile())
                        .build(),
                options);
    }

    /** The scheme is "light" or "dark". */
    public static void emulate(ChromeDriver browser, int width, String scheme) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    /** Also checks that the page is no wider than the screen. */
    public static void screenshot(ChromeDriver browser, String name) {
        new Tree(Krait.ROOT.resolve("judge/target/screenshots"))
                .write(name + ".png", browser.getScreenshotAs(OutputType.BYTES));
        assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth - innerWidth"))
                .as(name)
                .isNotPositive();
    }
}
