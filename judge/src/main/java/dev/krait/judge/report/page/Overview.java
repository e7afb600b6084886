package dev.krait.judge.report.page;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.Excerpts;
import dev.krait.judge.grade.Result;
import dev.krait.judge.intake.Skipped;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.report.Grading;
import java.util.Comparator;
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

    /** A test, and how many contestants failed it of those whose programs got as far. */
    public record HardTest(String name, long failed, long ran) {}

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

    public String anchor(Result result) {
        return requireNonNull(anchors.get(result));
    }

    public String shown(Object pathOrMessage) {
        return Excerpts.line(paths.apply(pathOrMessage.toString()));
    }

    /** Those that need a look come first. */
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

    /** A judge error says nothing of how hard a test is. */
    public List<HardTest> hardest(Problem problem) {
        Map<String, HardTest> tests = new LinkedHashMap<>();
        counted(problem)
                .flatMap(result -> result.tests().stream())
                .filter(test -> test.verdict() != Verdict.JE)
                .forEach(test -> tests.merge(
                        test.test().name(),
                        new HardTest(Excerpts.line(test.test().name()), test.passed() ? 0 : 1, 1),
                        (sum, one) -> new HardTest(sum.name(), sum.failed() + one.failed(), sum.ran() + 1)));
        return tests.values().stream()
                .filter(test -> test.failed() > 0)
                .sorted(Comparator.comparingLong(HardTest::failed).reversed().thenComparingLong(HardTest::ran))
                .limit(HARDEST_SHOWN)
                .toList();
    }

    private Stream<Result> counted(Problem problem) {
        return rows.stream().flatMap(row -> row.best(problem).stream());
    }
}
