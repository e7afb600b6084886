package dev.krait.judge.tools.report;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.tools.generate.DataFolder;
import dev.krait.judge.tools.generate.GenerateTool;
import java.util.List;

/** What {@code generate} found, for a person and as JSON. */
public record GenerateReport(GenerateTool.Rebuilt rebuilt) {
    private static final int MOST_LISTED = 20;

    public void print(Screen screen) {
        DataFolder.Differences differences = rebuilt.differences();
        boolean checkOnly = rebuilt.checkOnly();
        String count = Quantities.count(rebuilt.tests(), "test");
        if (differences.isEmpty()) {
            screen.line(count + "; the data is up to date.");
            return;
        }
        list(screen, checkOnly ? "missing" : "added", differences.added());
        list(screen, checkOnly ? "differs" : "changed", differences.changed());
        list(screen, checkOnly ? "not generated" : "removed", differences.surplus());
        screen.line(
                count + (checkOnly ? "; the data is out of date. Run krait generate to rebuild it." : " generated."));
        rebuilt.removedTo().ifPresent(folder -> screen.line("The removed files are kept in " + folder));
    }

    private static void list(Screen screen, String what, List<String> names) {
        names.stream().limit(MOST_LISTED).forEach(name -> screen.line(what + ": data/" + Excerpts.line(name)));
        if (names.size() > MOST_LISTED) {
            screen.line(what + ": " + (names.size() - MOST_LISTED) + " more");
        }
    }

    public Json json(Isolation isolation) {
        DataFolder.Differences differences = rebuilt.differences();
        return Json.report(isolation)
                .with("tests", rebuilt.tests())
                .with("added", differences.added())
                .with("changed", differences.changed())
                .with("removed", differences.surplus());
    }
}
