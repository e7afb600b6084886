package dev.krait.judge.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Chromium;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Story;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;

/** A whole contest in Chromium: the admin sets it up, a contestant takes part, and the admin ends it. */
@Story
@Tag("slow")
class ContestInBrowserTest {
    private static final String HOSTILE = "<img src=x onerror=alert(1)> O'Neil";
    /** Right, and slow enough to be watched. */
    private static final String SLOW =
            "#include <stdio.h>\n#include <unistd.h>\nint main(){int n;scanf(\"%d\",&n);usleep(400000);printf(\"%d\\n\",2*n);}";

    private Tree tree;
    private String adasPassword;

    private ChromeDriver browser;
    private Served judge;

    @AfterAll
    void close() throws InterruptedException {
        Optional.ofNullable(browser).ifPresent(ChromeDriver::quit);
        if (judge != null) {
            judge.close();
        }
    }

    @BeforeAll
    void start(@TempDir Path folder) throws InterruptedException {
        browser = Chromium.start();
        browser.executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", "Asia/Kathmandu"));
        Chromium.emulate(browser, 1200, "light");
        tree = new Tree(folder);
        tree.in("p/zero").test("sample1", 1, 0);
        judge = new Served(tree.path("p"), "--data", tree.path("data"));
    }

    /** A script's error, a breach of the policy or a failed request would each be logged. */
    @AfterEach
    void theBrowserLoggedNothing() {
        assertThat(browser.manage().logs().get("browser").getAll())
                .extracting(LogEntry::getMessage)
                .isEmpty();
    }

    @Test
    @Order(1)
    void theAdminSignsInAndUploadsAProblem() throws InterruptedException {
        browser.get(judge.address() + "/admin/problems");
        look("login");
        signIn("admin", Served.PASSWORD);
        Path zip = tree.zip(
                "double.zip",
                "problem.yaml",
                "problem_format_version: 2025-09\nname: Doubling\nlimits: {time_limit: 2, memory: 256}\n",
                "statement/problem.en.md",
                "Print $2 \\cdot n_1$. <script>document.title = 'run'</script>\n\n![A circle](circle.svg)\n",
                "statement/circle.svg",
                "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='60'><circle cx='45' cy='30' r='20' fill='teal'/></svg>",
                "attachments/templates/c/start.c",
                "int main() { /* C */ }\n",
                "attachments/templates/cpp/start.cpp",
                "int main() { /* C++ */ }\n",
                "output_visualizer/run",
                "#!/bin/sh\necho \"<svg xmlns='http://www.w3.org/2000/svg' width='70' height='40'><rect width='70' height='40'/></svg>\" > $3/teamimage.svg\n",
                "data/sample/1.in",
                "3\n",
                "data/sample/1.ans",
                "6\n",
                "data/secret/1.in",
                "4\n",
                "data/secret/1.ans",
                "8\n",
                "data/secret/2.in",
                "5\n",
                "data/secret/2.ans",
                "10\n",
                "data/secret/3.in",
                "6\n",
                "data/secret/3.ans",
                "12\n");
        type("packages", zip.toString());
        click("Upload");
        sees("main", "Added double.");
        look("admin-problems");
    }

    @Test
    @Order(2)
    void theAdminMakesAccountsAndOpensRegistration() throws InterruptedException {

        click("Accounts");
        type(
                "file",
                tree.write("class.csv", "\uFEFFUsername;Name\r\nada;" + HOSTILE + "\r\nbo;Zoë Example\r\n")
                        .toString());
        click("Make them");
        sees("h1", "Made 2 accounts");
        look("admin-passwords");
        adasPassword = find("tbody code").getText();
        click("Back to the accounts");
        click("Open registration");
        sees("main", "can now register");
        look("admin-accounts");
    }

    @Test
    @Order(3)
    void theAdminMakesAContestInTheBrowsersTimeZone() throws InterruptedException {

        click("New contest");
        type("name", "Example Cup");
        type("id", "cup");
        assertThat(find("[name=zone]").getDomProperty("value")).startsWith("Asia/Kat");
        // The browser's own time, ten minutes ago.
        browser.executeScript(
                "arguments[0].value = new Date(Date.now() + (345 - 10) * 60000).toISOString().slice(0, 16)",
                find("[name=start]"));
        type("freeze", "300");
        find("[value=double]").click();
        look("admin-contest");
        click("Make the contest");
        sees("#clock", "4:4");
        click("Sign out");
    }

    @Test
    @Order(4)
    void aContestantReadsTheStatementAndKeepsADraft() throws InterruptedException {
        signIn("ada", adasPassword);
        sees("h1", "Contests");
        look("contests");
        click("Example Cup");
        click("A. Doubling");
        sees(".statement .katex", "2");
        assertThat(browser.getTitle()).startsWith("A. Doubling");
        assertThat(find(".statement img").getDomProperty("naturalWidth")).isEqualTo("90");
        assertThat(find("[name=code]").getDomProperty("value")).isEqualTo("int main() { /* C++ */ }\n");
        find("option[value=c]").click();
        assertThat(find("[name=code]").getDomProperty("value")).isEqualTo("int main() { /* C */ }\n");
        click("Copy");
        type("code", Keys.chord(Keys.CONTROL, "v"));
        assertThat(find("[name=code]").getDomProperty("value")).isEqualTo("3\n");
        browser.navigate().refresh();
        assertThat(find("[name=code]").getDomProperty("value")).isEqualTo("3\n");
        look("problem");
    }

    @Test
    @Order(5)
    void aWrongAnswerShowsItsDifferenceAndPicture() throws InterruptedException {

        type("files", tree.write("wrong.py", "print(int(input()) + 2)").toString());
        assertThat(find("[name=language]").getDomProperty("value")).isEqualTo("python3");
        find("button.main").click();
        sees(".difference", "Expected 1 6 Got 1 5");
        sees(".picture", "Picture");
        assertThat(find(".picture img").getDomProperty("naturalWidth")).isEqualTo("70");
        look("submission");
    }

    @Test
    @Order(6)
    void aFixedSubmissionIsWatchedTestByTest() throws InterruptedException {
        click("Edit and submit again");
        assertThat(find("[name=code]").getDomProperty("value")).isEqualTo("print(int(input()) + 2)");
        find("option[value=c]").click();
        type("code", SLOW + Keys.chord(Keys.CONTROL, Keys.ENTER));
        sees("h1", "Submission 2");
        browser.executeScript(
                "window.seen = []; new MutationObserver(() => seen.push(document.querySelector('main').innerText)).observe(document.body, {childList: true, subtree: true})");
        sees("#report", "Accepted");
        assertThat(String.valueOf(browser.executeScript("return seen.join()"))).containsPattern("[1-4] of 4 tests run");
        sees(".tests", "Hidden test 4 AC");
    }

    @Test
    @Order(7)
    void theContestantsListsShowTheVerdictAndTheFrozenScoreboardDoesNot() throws InterruptedException {

        click("Submissions");
        sees("#entries", "#2 A. Doubling AC");
        look("history");
        click("Problems");
        sees("#problems", "A. Doubling 2 s 256 MiB AC 2");
        look("problems");
        click("Scoreboard");
        sees(".own", "0 0 ? 0 + 2 tries");
        look("scoreboard-frozen");
    }

    @Test
    @Order(8)
    void aQuestionIsAskedAndAnsweredToEveryone() throws InterruptedException {
        click("Questions");
        type("text", "Is <b>n</b> whole?" + Keys.TAB + Keys.ENTER);
        sees("#questions", "Is <b>n</b> whole?");
        click("Sign out");
        signIn("admin", Served.PASSWORD);
        click("Admin");
        sees("#overview", "running");
        look("admin-queue");
        click("Is <b>n</b> whole?");
        type("answer-1", "Yes, always.");
        find("[name=everyone]").click();
        look("questions");
        click("Send");
        sees("#questions", "answered to everyone");
    }

    @Test
    @Order(9)
    void theAdminRejudgesTheWrongAnswers() throws InterruptedException {

        click("Admin");
        click("Submissions");
        find("select[name=state]").sendKeys("WA");
        click("Filter");
        sees("#rejudge", "Rejudge 1 submission");
        look("admin-submissions");
        click("Rejudge 1 submission");
        browser.switchTo().alert().accept();
        sees("#summary", "1 of 1 done; 0 changed");
        look("admin-rejudge");
        click("Rejudges");
        look("admin-rejudges");
    }

    @Test
    @Order(10)
    void theAdminSeesHiddenTestsThawsAndExportsTheResults() throws InterruptedException {

        browser.get(judge.address() + "/team/submission/2");
        sees(".tests", "secret/3 AC");
        click("Scoreboard");
        click("Thaw");
        browser.switchTo().alert().accept();
        sees("main", "is thawed");
        look("scoreboard");
        String export = find("a[href$='.csv']").getDomAttribute("href");
        assertThat(judge.signIn("admin").get(export).body())
                .containsPattern("\r\n1,ada,[^,]*O'Neil,1,3\\d,0,1\\d,2\r\n2,bo,Zoë Example,0,0,0,,0\r\n");
        click("Sign out");
    }

    @Test
    @Order(11)
    void aNewcomerRegistersAndSeesTheResultsAndTheAnswer() throws InterruptedException {
        click("Register");
        look("register");
        type("username", "dee");
        type("password", Served.PASSWORD + Keys.ENTER);
        click("Example Cup");
        click("Scoreboard");
        sees(".board tbody tr", "1 " + HOSTILE + " 1 ");
        click("Questions");
        sees("#questions", "Yes, always.");
        click("dee");
        look("account");
    }

    /** By keyboard alone. */
    private void signIn(String username, String password) throws InterruptedException {
        sees("h1", "Sign in");
        type("username", username + Keys.TAB + password + Keys.ENTER);
        sees(".top", "Sign out");
    }

    private void look(String name) {
        Chromium.emulate(browser, 360, "dark");
        Chromium.screenshot(browser, "judge-" + name + "-phone");
        Chromium.emulate(browser, 1200, "light");
        Chromium.screenshot(browser, "judge-" + name);
    }

    private WebElement find(String selector) throws InterruptedException {
        Programs.await(
                selector, () -> !browser.findElements(By.cssSelector(selector)).isEmpty());
        return browser.findElement(By.cssSelector(selector));
    }

    private void type(String field, String keys) throws InterruptedException {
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

    private void click(String words) throws InterruptedException {
        eventually("a link or button that says " + words, () -> {
            browser.findElement(By.xpath("(//a | //button)[normalize-space(text()) = '" + words
                            + "' or normalize-space() = '" + words + "']"))
                    .click();
            return true;
        });
    }

    private void sees(String selector, String words) throws InterruptedException {
        eventually(
                selector + " says " + words,
                () -> browser.findElement(By.cssSelector(selector))
                        .getText()
                        .replaceAll("\\s+", " ")
                        .toLowerCase(Locale.ROOT)
                        .contains(words.toLowerCase(Locale.ROOT)));
    }
}
