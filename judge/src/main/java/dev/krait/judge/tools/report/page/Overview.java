package dev.krait.judge.tools.report.page;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.tools.grading.Grading;
import dev.krait.judge.tools.intake.Skipped;
import dev.krait.judge.tools.report.GradeText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The figures of a whole grading. */
public final class Overview {
    private static final int HARDEST_SHOWN = 5;

    private final Grading grading;
    private final UnaryOperator<String> paths;
    private final List<Grading.Row> rows;
    private final IdentityHashMap<Result, String> anchors = new IdentityHashMap<>();

    /** A test, the submissions that failed it, and how many ran it. */
    public record HardTest(String name, List<Result> failedBy, int ran) {
        public int failed() {
            return failedBy.size();
        }
    }

    Overview(Grading grading, UnaryOperator<String> paths) {
        this.grading = grading;
        this.paths = paths;
        this.rows = grading.rows();
        grading.results().forEach(result -> anchors.put(result, "s" + (anchors.size() + 1)));
    }

    public Grading grading() {
        return grading;
    }

    public List<Grading.Row> rows() {
        return rows;
    }

    /** Why a result is not accepted, in a few words. */
    public static String gist(Result result) {
        return result.verdict() == Verdict.AC ? "" : Words.start(GradeText.cause(result), 200);
    }

    public String anchor(Result result) {
        return requireNonNull(anchors.get(result));
    }

    public String shown(Object pathOrMessage) {
        return Excerpts.line(paths.apply(pathOrMessage.toString()));
    }

    /** The files that were not graded, those that need attention first. */
    public List<Skipped> skipped() {
        return grading.skipped().stream()
                .sorted(Comparator.comparing(Skipped::routine))
                .toList();
    }

    public double maxTotal() {
        return grading.problems().stream()
                .mapToDouble(problem -> problem.scoring().maxScore())
                .sum();
    }

    public double meanTotal() {
        return rows.stream().mapToDouble(grading::total).average().orElse(0);
    }

    /** How many submissions got each verdict that occurs. */
    public SortedMap<Verdict, Long> verdicts() {
        return grading.results().stream()
                .collect(Collectors.groupingBy(Result::verdict, TreeMap::new, Collectors.counting()));
    }

    public long solvers(Problem problem) {
        return counted(problem).filter(result -> result.verdict() == Verdict.AC).count();
    }

    /** A judge error says nothing about how hard a test is. */
    public List<HardTest> hardest(Problem problem) {
        Map<String, List<Result>> failures = new LinkedHashMap<>();
        Map<String, Integer> runs = new HashMap<>();
        for (Result result : counted(problem).toList()) {
            for (TestResult test : result.tests()) {
                String name = test.test().name();
                if (test.verdict() != Verdict.JE) {
                    runs.merge(name, 1, Integer::sum);
                    if (!test.passed()) {
                        failures.computeIfAbsent(name, key -> new ArrayList<>()).add(result);
                    }
                }
            }
        }
        return failures.entrySet().stream()
                .map(test -> new HardTest(
                        Excerpts.line(test.getKey()), test.getValue(), runs.getOrDefault(test.getKey(), 0)))
                .sorted(Comparator.comparingInt(HardTest::failed).reversed().thenComparingInt(HardTest::ran))
                .limit(HARDEST_SHOWN)
                .toList();
    }

    /** Whether a submission ran only some of the tests, which makes the counts of {@link #hardest} partial. */
    public boolean skippedTests(Problem problem) {
        return counted(problem)
                .anyMatch(result -> !result.tests().isEmpty()
                        && result.tests().size() < problem.tests().size());
    }

    private Stream<Result> counted(Problem problem) {
        return rows.stream().flatMap(row -> row.best(problem).stream());
    }
}
