package dev.krait.judge.report;

import dev.krait.judge.files.Excerpts;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.generate.DataFolder;
import dev.krait.judge.sandbox.Isolation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What {@code generate} found, for a person and as JSON. */
public record GenerateReport(int tests, DataFolder.Differences differences, boolean checkOnly, Optional<Path> attic) {
    private static final int MOST_LISTED = 20;

    public void print(Screen screen) {
        String count = Quantities.count(tests, "test");
        if (differences.isEmpty()) {
            screen.line(count + "; the data is up to date.");
            return;
        }
        list(screen, checkOnly ? "missing" : "added", differences.added());
        list(screen, checkOnly ? "differs" : "changed", differences.changed());
        list(screen, checkOnly ? "not generated" : "removed", differences.surplus());
        screen.line(
                count + (checkOnly ? "; the data is out of date. Run krait generate to rebuild it." : " generated."));
        attic.ifPresent(folder -> screen.line("The removed files are kept in " + folder));
    }

    private static void list(Screen screen, String what, List<String> names) {
        names.stream().limit(MOST_LISTED).forEach(name -> screen.line(what + ": data/" + Excerpts.line(name)));
        if (names.size() > MOST_LISTED) {
            screen.line(what + ": " + (names.size() - MOST_LISTED) + " more");
        }
    }

    public Json json(Isolation isolation) {
        return Json.report(isolation)
                .with("tests", tests)
                .with("added", differences.added())
                .with("changed", differences.changed())
                .with("removed", differences.surplus());
    }
}
