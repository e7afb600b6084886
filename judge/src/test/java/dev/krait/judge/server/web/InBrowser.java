package dev.krait.judge.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.testing.Chromium;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Files;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** What a person does on the judge's pages. */
abstract class InBrowser {
    ChromeDriver browser;

    /** The browser saves files in its folder "downloads". */
    Tree tree;

    /** By keyboard alone. */
    void signIn(String username, String password) throws InterruptedException {
        sees("h1", "Sign in");
        type("username", username + Keys.TAB + password + Keys.ENTER);
        sees(".top", "Sign out");
    }

    void look(String name) {
        Chromium.emulate(browser, 360, "dark");
        Chromium.screenshot(browser, "judge-" + name + "-phone");
        Chromium.emulate(browser, 1200, "light");
        Chromium.screenshot(browser, "judge-" + name);
    }

    WebElement find(String selector) throws InterruptedException {
        Programs.await(
                selector, () -> !browser.findElements(By.cssSelector(selector)).isEmpty());
        return browser.findElement(By.cssSelector(selector));
    }

    void type(String field, String keys) throws InterruptedException {
        WebElement input = find("[name=" + field + "]");
        input.clear();
        input.sendKeys(keys);
    }

    /** Tries until it holds, as a page may be loading or replacing its live parts. */
    private static void eventually(String what, BooleanSupplier attempt) throws InterruptedException {
        Programs.await(what, () -> {
            try {
                return attempt.getAsBoolean();
            } catch (WebDriverException e) {
                return false;
            }
        });
    }

    void click(String words) throws InterruptedException {
        eventually("a link or button that says " + words, () -> {
            browser.findElement(By.xpath("(//a | //button)[normalize-space(text()) = '" + words
                            + "' or normalize-space() = '" + words + "']"))
                    .click();
            return true;
        });
    }

    void sees(String selector, String words) throws InterruptedException {
        eventually(
                selector + " says " + words,
                () -> browser.findElement(By.cssSelector(selector))
                        .getText()
                        .replaceAll("\\s+", " ")
                        .toLowerCase(Locale.ROOT)
                        .contains(words.toLowerCase(Locale.ROOT)));
    }

    /** Replaces the code, by keyboard. */
    void code(String keys) throws InterruptedException {
        find(".ace_scroller").click();
        browser.switchTo().activeElement().sendKeys(Keys.chord(Keys.CONTROL, "a") + keys);
    }

    /** Clicks a link, and reads the file that the browser saves. */
    String download(String link, String name) throws InterruptedException {
        click(link);
        Programs.await(name + " is saved", () -> Files.exists(tree.path("downloads/" + name)));
        return new String(Folders.read(tree.path("downloads/" + name), 1 << 20), UTF_8);
    }
}
