package dev.krait.judge.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Chromium;
import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Story;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.testing.Visitor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;

/** A whole contest in Chromium: the admin sets it up, a contestant takes part, and the admin ends it. */
@Story
@Tag("slow")
class ContestInBrowserTest extends InBrowser {
    private static final String HOSTILE = "<img src=x onerror=alert(1)> O'Neil";
    /** Right, and slow enough to be watched. */
    private static final String SLOW =
            "#include <stdio.h>\n#include <unistd.h>\nint main(){int n;scanf(\"%d\",&n);usleep(600000);printf(\"%d\\n\",2*n);}";

    private String adasPassword;
    private String joinCode;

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
        browser.executeCdpCommand(
                "Browser.setDownloadBehavior",
                Map.of(
                        "behavior",
                        "allow",
                        "downloadPath",
                        tree.path("downloads").toString()));
        tree.in("p/zero").test("sample1", 1, 0);
        judge = new Served(tree.path("p"), "--data", tree.path("data"), "--jobs", 1);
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
        click("Preview");
        sees("#preview", "bo Zoë Example contestant");
        look("admin-account-preview");
        click("Make them");
        sees("h1", "Made 2 accounts");
        browser.navigate().refresh();
        look("admin-passwords");
        adasPassword = find("tbody code").getText();
        assertThat(download("Download as CSV", "accounts.csv"))
                .contains("username,name,password\r\nada,", adasPassword);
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
        browser.navigate().refresh();
        assertThat(find("[name=name]").getDomProperty("value")).isEqualTo("Example Cup");
        click("Make the contest");
        sees("main", "is in the past");
        look("confirm");
        click("Confirm");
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
        assertThat(download("Download", "1.in")).isEqualTo("3\n");
        click("Copy");
        code(Keys.chord(Keys.CONTROL, "v"));
        assertThat(find("[name=code]").getDomProperty("value")).isEqualTo("3\n");
        browser.navigate().refresh();
        sees(".ace_content", "3");
        click("Reset the code");
        browser.switchTo().alert().accept();
        sees(".ace_comment", "/* C */");

        find("option[value=python3]").click();
        code("if 1:\nprint(int(input()) + 4)");
        assertThat(find("[name=code]").getDomProperty("value")).isEqualTo("if 1:\n    print(int(input()) + 4)");
        click("Run");
        sees("#run .difference", "Expected 1 6 Got 1 7");
        find("form summary").click();
        type("input", "40");
        click("Run on this input");
        sees("#run", "Output 44");
        click("Find");
        sees(".ace_search", "All");
        look("problem");
    }

    @Test
    @Order(5)
    void aWrongAnswerShowsItsDifferenceAndPicture() throws InterruptedException {

        find("option[value=c]").click();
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
        assertThat(download("wrong.py", "wrong.py")).isEqualTo("print(int(input()) + 2)");
        click("Edit and submit again");
        sees(".ace_content", "print(int(input()) + 2)");
        find("option[value=c]").click();
        code("int half_typed");
        browser.navigate().refresh();
        sees(".ace_content", "int half_typed");
        click("Use a plain box");
        type("code", SLOW);
        browser.manage().deleteCookieNamed("krait_session");
        find("#send").click();
        sees("main", "You were signed out; this was not sent");
        signIn("ada", adasPassword);
        sees("main", "Your text is back");
        assertThat(find("[name=code]").getDomProperty("value")).isEqualTo(SLOW);
        click("Use the editor");
        find(".ace_scroller").click();
        browser.switchTo().activeElement().sendKeys(Keys.chord(Keys.CONTROL, Keys.ENTER));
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
        type("text", "Half an announce");
        find("[name=everyone]").click();
        look("questions");
        click("Send");
        sees("#questions", "answered to everyone");
        assertThat(find("[name=text]").getDomProperty("value")).isEqualTo("Half an announce");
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
        click("Confirm");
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
        click("Confirm");
        sees("main", "is thawed");
        look("scoreboard");
        assertThat(download("Export CSV", "cup-results.csv"))
                .containsPattern("\r\n1,ada,[^,]*O'Neil,1,3\\d,0,1\\d,2\r\n2,bo,Zoë Example,0,0,0,,0\r\n");
    }

    @Test
    @Order(11)
    void theAdminWritesAProblemAndSetsItAsHomeworkForAGroup() throws InterruptedException {
        click("Admin");
        click("Problems");
        click("Write a problem");
        type("id", "sum");
        click("Check");
        sees("main", "As contestants will see it: Sum");
        look("admin-editor");
        click("Publish");
        sees("main", "Added sum.");
        click("Groups");
        type("name", "Class 7b" + Keys.ENTER);
        click("New code");
        joinCode = find("#code").getText();
        type("usernames", "ada");
        click("Add them");
        sees("#members", "ada");
        look("admin-group");
        click("New contest");
        type("name", "Lab 1");
        type("id", "lab");
        find("[value=HOMEWORK]").click();
        type("start", "");
        type("tries", "3");
        find("[value=sum]").click();
        find("[name=group]").click();
        look("admin-homework");
        click("Make the contest");
        sees("#clock", "left");
    }

    @Test
    @Order(12)
    void theAdminAdjustsAScoreAndDownloadsTheGradesAndSources() throws InterruptedException, IOException {
        Visitor ada = judge.stranger().signIn("ada", adasPassword);
        ada.awaitVerdict(ada.submit("lab", "sum", "python3", "print(0)"));
        click("Grades");
        find("#grades a").click();
        type("points-sum", "25");
        type("comment-sum", "Good start" + Keys.ENTER);
        sees(".heading .score", "25");
        look("admin-student");
        click("Grades");
        look("admin-grades");
        download("Sources as a zip", "lab-sources.zip");
        try (ZipFile zip = new ZipFile(tree.path("downloads/lab-sources.zip").toFile())) {
            assertThat(zip.getInputStream(zip.getEntry("ada/sum/solution.py"))).hasContent("print(0)");
        }
        String canvas =
                "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (77)\nPoints Possible,,,,,20.00\n\"Example, Ada\",101,,ada,7b,";
        type("gradebook", tree.write("canvas.csv", canvas + "\n").toString());
        click("Fill it in");
        assertThat(download("Download the gradebook", "canvas.csv")).isEqualTo(canvas + "5\n");
        click("Admin");
        click("Log");
        sees("#log", "admin ada in lab: no extension, sum +25 (Good start)");
        look("admin-log");
        click("Sign out");
    }

    @Test
    @Order(13)
    void aNewcomerRegistersAndSeesTheResultsAndTheAnswer() throws InterruptedException {
        browser.get(judge.address() + "/join?code=" + joinCode);
        click("Register");
        look("register");
        type("username", "dee");
        type("password", Served.PASSWORD + Keys.ENTER);
        click("Join");
        sees("#contests", "Lab 1");
        click("Example Cup");
        sees("#latest", "New answer: Yes, always.");
        look("news");
        click("Scoreboard");
        sees(".board tbody tr", "1 " + HOSTILE + " 1 ");
        click("Questions");
        sees("#questions", "Yes, always.");
        click("dee");
        look("account");
    }
}
