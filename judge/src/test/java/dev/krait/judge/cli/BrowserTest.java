package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Chromium;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** The pages in Chromium.  */
@Tag("slow")
class BrowserTest {
    private static final String HOSTILE = "<img src=x onerror=alert(1)> O'Neil";

    @TempDir
    static Path folder;

    private static ChromeDriver browser;

    @BeforeAll
    static void gradeAndOpen() {
        browser = Chromium.start();
        Tree tree = new Tree(folder);
        tree.in("p/double").problem("").test("data/sample/1", 3, "start\n6").test("data/secret/1", 4, "start\n8");
        tree.script("p/double/output_visualizer/run", """
                echo '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><script>top.document.title = "run"</script>
                <circle cx="45" cy="30" r="20"/></svg>' > $3teamimage.svg""");
        tree.in("p/zero").test("1", 1, 0);
        tree.write("s/Zoë/double.py", "print('start', 2 * int(input()))");
        tree.write("s/Zoë/zero.py", "print(0)");
        tree.write("s/ada/double.py", "print('start', 2 * int(input()))");
        tree.write("s/ada/zero.py", "n = 0\nprint(1 // n)");
        tree.write("s/" + HOSTILE + "/double.py", "print('start\\n</td><script>alert(1)</script>', 'x' * 999)");
        Krait.run(
                        "grade",
                        tree.path("p"),
                        tree.path("s"),
                        "--html",
                        tree.path("report.html"),
                        "--feedback",
                        tree.path("f"))
                .expect(0);
    }

    @AfterAll
    static void close() {
        Optional.ofNullable(browser).ifPresent(ChromeDriver::quit);
    }

    /** A script's error, a breach of the policy or a failed request would each be logged. */
    @AfterEach
    void nothingWasLogged() {
        assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    }

    private static void open(String page, int width, String scheme) {
        Chromium.emulate(browser, width, scheme);
        browser.get("about:blank");
        browser.get(folder.toUri() + page);
    }

    private static List<String> shown(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .filter(WebElement::isDisplayed)
                .map(WebElement::getText)
                .toList();
    }

    private static void click(String selector) {
        browser.findElement(By.cssSelector(selector)).click();
    }

    @Test
    void theTableSortsAndFilters() {
        open("report.html", 1200, "light");
        click("th.total button");
        assertThat(shown(".standings tbody th")).containsExactly("Zoë", "ada", HOSTILE);
        click("th.total button");
        assertThat(shown("td.total")).containsExactly("0", "100", "200");
        click(".standings th button");
        assertThat(shown(".standings tbody th")).containsExactly(HOSTILE, "ada", "Zoë");
        browser.findElement(By.cssSelector("input")).sendKeys("zoe");
        assertThat(shown(".standings tbody th")).containsExactly("Zoë");
        assertThat(shown(".hardest td")).containsExactly("sample/1", "1 of 3 runs", "1", "1 of 2 runs");
    }

    @Test
    void aTestThatFailsMostLeadsToThoseWhoFailedItAndAPartialCountSaysSo() {
        for (int width : List.of(1200, 360)) {
            open("report.html", width, "light");
            assertThat(shown(".partial"))
                    .as("only the problem with a second test")
                    .singleElement()
                    .asString()
                    .contains("partial", "--all-tests");
            assertThat(shown(".hardest a")).isEmpty();
            browser.findElements(By.cssSelector(".hardest summary")).forEach(WebElement::click);
            assertThat(shown(".hardest a")).containsExactly(HOSTILE, "ada");
            Chromium.screenshot(browser, "report-hardest-" + width);
            browser.findElement(By.linkText("ada")).click();
            assertThat(shown("h1")).containsExactly("ada");
            assertThat(shown(".failure h3")).containsExactly("Failed on 1");
        }
    }

    @Test
    void aCellLeadsToItsSubmissionWhereEverythingStaysText() {
        open("report.html", 1200, "light");
        click(".cell .WA");
        assertThat(shown("h1")).containsExactly(HOSTILE);
        assertThat(shown(".standings")).isEmpty();
        assertThat(shown("mark")).containsExactly("6", "</td><script>alert(1)</script>");
        assertThat(browser.findElements(By.cssSelector("svg, script, img")))
                .extracting(WebElement::getTagName)
                .containsExactly("script", "img");
        assertThat(browser.findElement(By.tagName("img")).getDomProperty("naturalWidth"))
                .isEqualTo("90");
        assertThat(browser.getTitle()).isEqualTo("Grading report");

        click(":target .back");
        click(".cell .RTE");
        assertThat(shown(".why").get(0)).contains("ZeroDivisionError");
        assertThat(shown(".source .differs")).containsExactly("print(1 // n)");
    }

    @Test
    void everyPageFitsAPhoneAndHasADarkLook() {

        for (String page : List.of("report.html", "report.html#s1", "f/ada.html")) {
            for (String scheme : List.of("light", "dark")) {
                int width = scheme.equals("dark") ? 360 : 1200;
                open(page, width, scheme);
                Chromium.screenshot(browser, page.replaceAll("\\W", "-") + "-" + scheme);
                String red = browser.findElement(By.tagName("body"))
                        .getCssValue("background-color")
                        .split("\\D+")[1];
                assertThat(Integer.parseInt(red) < 128).as(page).isEqualTo(scheme.equals("dark"));
            }
        }
    }
}
