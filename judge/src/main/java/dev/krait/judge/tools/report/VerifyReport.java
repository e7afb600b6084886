package dev.krait.judge.tools.report;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.tools.author.Findings;
import dev.krait.judge.tools.author.Verification;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code verify} found, for a person and as JSON. */
public final class VerifyReport {
    private static final int MOST_LISTED = 40;

    private final Screen screen;

    public VerifyReport(Screen screen) {
        this.screen = screen;
    }

    public void print(Verification verification) {
        screen.line(Excerpts.line(verification.name()));
        verification.problem().ifPresent(problem -> {
            screen.line(Quantities.count(problem.tests().size(), "test") + "; time limit "
                    + Quantities.time(problem.limits().time())
                    + problem.limits().timeFactors().keySet().stream()
                            .map(language ->
                                    ", " + Quantities.time(problem.limits().timeFor(language)) + " for " + language)
                            .collect(Collectors.joining())
                    + verification
                            .slowest()
                            .map(time -> "; the slowest run that must pass took " + Quantities.time(time))
                            .orElse(""));
            GradeText.generated(problem).ifPresent(screen::line);
            if (!verification.examples().isEmpty()) {
                matrix(problem, verification.examples());
            }
        });
        List<List<String>> lone = verification.examples().stream()
                .flatMap(judged ->
                        judged
                                .onlyCaughtBy()
                                .map(test -> List.of("  " + judged.example().name(), test))
                                .stream())
                .toList();
        if (!lone.isEmpty()) {
            screen.line("\nCaught by only one test:");
            screen.table(lone);
        }
        Findings findings = verification.findings();
        screen.line("");
        if (findings.errors().isEmpty()) {
            screen.line("krait strengthen looks for wrong programs that these tests would let pass.");
        }
        list("error", findings.errors());
        list("warning", findings.warnings());
        boolean clean = findings.errors().isEmpty() && findings.warnings().isEmpty();
        screen.line(Excerpts.line(verification.name()) + ": "
                + Screen.paint(
                        findings.errors().isEmpty() ? Verdict.AC : Verdict.WA,
                        findings.errors().isEmpty() ? "verified" : "failed")
                + (clean
                        ? ""
                        : ", with " + Quantities.count(findings.errors().size(), "error") + " and "
                                + Quantities.count(findings.warnings().size(), "warning")));
    }

    private void list(String kind, List<String> messages) {
        messages.stream()
                .limit(MOST_LISTED)
                .forEach(message -> screen.line(kind + ": " + message.replace("\n", "\n    ")));
        if (messages.size() > MOST_LISTED) {
            screen.line(kind + ": " + (messages.size() - MOST_LISTED) + " more, which --json lists");
        }
    }

    /** A column for each folder of tests, and in it a mark for each test. */
    private void matrix(Problem problem, List<Verification.Judged> examples) {
        Map<String, List<TestCase>> folders = problem.judgedTests().stream()
                .collect(Collectors.groupingBy(
                        test -> test.name().contains("/") ? test.name().replaceFirst("/[^/]*$", "") : "tests",
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("Submission", ""), folders.keySet().stream())
                .toList());
        for (Verification.Judged judged : examples) {
            Result result = judged.result();
            Map<String, String> marks = result.tests().stream()
                    .collect(Collectors.toMap(
                            test -> test.test().name(),
                            test -> Screen.paint(
                                    test.verdict(),
                                    test.passed() ? "." : test.verdict().name().substring(0, 1))));
            List<String> row = new ArrayList<>(List.of(
                    judged.example().name(),
                    result.verdict() + (problem.scoring().partial() ? " " + Words.points(result.score()) : "")));
            folders.values()
                    .forEach(tests -> row.add(tests.stream()
                            .map(test -> marks.getOrDefault(test.name(), " "))
                            .collect(Collectors.joining())));
            row.add(judged.asExpected() ? "" : "not as expected");
            rows.add(row);
        }
        screen.line("");
        screen.table(rows);
        screen.line("A mark for each test, in order: . AC, W WA, T TLE, M MLE, O OLE, R RTE, J JE");
    }

    public static Json json(Isolation isolation, List<Verification> verifications) {
        return Json.report(isolation)
                .with("problems", verifications.stream().map(VerifyReport::json).toList());
    }

    private static Json json(Verification verification) {
        return new Json()
                .with("problem", verification.name())
                .with("errors", verification.findings().errors())
                .with("warnings", verification.findings().warnings())
                .with(
                        "time_limit",
                        verification
                                .problem()
                                .map(problem ->
                                        Quantities.seconds(problem.limits().time())))
                .with(
                        "submissions",
                        verification.examples().stream()
                                .map(judged -> GradeJson.result(judged.result())
                                        .with("as_expected", judged.asExpected())
                                        .with("only_caught_by", judged.onlyCaughtBy()))
                                .toList());
    }
}
