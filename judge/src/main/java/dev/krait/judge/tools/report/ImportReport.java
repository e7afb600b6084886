package dev.krait.judge.tools.report;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.format.ProblemReader;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.tools.author.ImportTool;
import java.util.List;

/** What {@code import} wrote, for a person and as JSON. */
public record ImportReport(List<ImportTool.Imported> problems) {
    public void print(Screen screen) {
        for (ImportTool.Imported problem : problems) {
            screen.line("Wrote " + problem.folder() + ": " + problem.name() + ", in format " + ProblemReader.VERSION
                    + ", with " + Quantities.count(problem.tests(), "test") + ".");
            if (!problem.losses().isEmpty()) {
                screen.line("Not carried over:");
                problem.losses().forEach(loss -> screen.line("  - " + Excerpts.line(loss)));
            }
        }
    }

    public Json json(Isolation isolation) {
        return Json.report(isolation)
                .with(
                        "problems",
                        problems.stream()
                                .map(problem -> new Json()
                                        .with("problem", problem.name())
                                        .with("out", problem.folder())
                                        .with("tests", problem.tests())
                                        .with("not_carried_over", problem.losses()))
                                .toList());
    }
}
